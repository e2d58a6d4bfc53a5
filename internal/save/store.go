// Package save owns the stored formats (settings, records, saved games and drafts) and keeps them safe in a host's
// storage.
package save

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
)

// A Store is a host's storage. Names are made of a-z, 0-9, '-' and '.', and data is UTF-8 text.
//
// A Store keeps nothing in memory, because another tab or window may share it.
type Store interface {
	// Read returns what was last written under the name, or an error that is [fs.ErrNotExist].
	Read(name string) ([]byte, error)
	// Write replaces the data under the name, atomically where the platform can.
	Write(name string, data []byte) error
	// Remove deletes the data under the name, if there is any.
	Remove(name string) error
	// Names lists what is stored, in any order.
	Names() ([]string, error)
}

// A Disk is a [Store] that may be slow, and that two goroutines may use at once.
type Disk interface {
	Store
	// Go does a job while the game plays on.
	Go(job func())
}

// A Fickle is a [Store] that may lose what it seems to have kept.
type Fickle interface {
	Store
	// Caveat says when it will, in words for the player, or is empty.
	Caveat() string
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

// Remove implements [Store].
func (m Memory) Remove(name string) error {
	delete(m, name)
	return nil
}

// Names implements [Store].
func (m Memory) Names() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }

// MaxSize is the most bytes that a stored or imported file may have. The largest level's save takes under half.
const MaxSize = 16 << 20
