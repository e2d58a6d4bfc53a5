package web

import (
	"errors"
	"io/fs"
	"strings"
	"unsafe"
)

// storage is the browser's localStorage, in which each write is atomic.
type storage struct{}

var storageErrors = map[int32]error{
	-1: fs.ErrNotExist,
	-2: errors.New("the browser's storage is blocked"),
	-3: errors.New("the browser's storage is full"),
}

// listItems loads the names of the items, a line each, and returns as loadItem does.
//
//go:wasmimport host listItems
func listItems() int32

// removeItem returns zero, or a key of storageErrors.
//
//go:wasmimport host removeItem
func removeItem(name string) int32

// itemsFleeting reports whether the browser forgets the items when it closes.
//
//go:wasmimport host itemsFleeting
func itemsFleeting() bool

func (storage) Read(name string) ([]byte, error) { return take(loadItem(name)) }

func (storage) Names() ([]string, error) {
	names, err := take(listItems())
	return strings.Fields(string(names)), err
}

func (storage) Remove(name string) error { return storageErrors[removeItem(name)] }

func (storage) Caveat() string {
	if !itemsFleeting() {
		return ""
	}
	return "Inside another site, Safari forgets saves when it closes. To keep them, choose Export everything under Load."
}

// take returns the item that has just been loaded, given its size.
func take(size int32) ([]byte, error) {
	if size < 0 {
		return nil, storageErrors[size]
	}
	data := make([]byte, size)
	takeItem(unsafe.Pointer(unsafe.SliceData(data)))
	return data, nil
}

func (storage) Write(name string, data []byte) error {
	return storageErrors[storeItem(name, string(data))]
}
