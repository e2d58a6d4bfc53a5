// Package save owns the stored formats (settings, records, saved games and drafts) and keeps them safe in a host's
// storage.
package save

import (
	"bytes"
	"io/fs"
)

// A Store is a host's storage. Names are made of a-z, 0-9, '-' and '.', and data is UTF-8 text.
//
// A Store keeps nothing in memory, because another tab or window may share it.
type Store interface {
	// Read returns what was last written under the name, or an error that is [fs.ErrNotExist].
	Read(name string) ([]byte, error)
	// Write replaces the data under the name, atomically where the platform can.
	Write(name string, data []byte) error
}

// Memory is a [Store] that lasts as long as the program.
type Memory map[string][]byte

// Read implements [Store].
func (m Memory) Read(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

// Write implements [Store].
func (m Memory) Write(name string, data []byte) error {
	m[name] = bytes.Clone(data)
	return nil
}

// MaxSize is the most bytes that a stored or imported file may have.
const MaxSize = 4 << 20
