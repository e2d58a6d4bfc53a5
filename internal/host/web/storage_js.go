package web

import (
	"errors"
	"io/fs"
	"unsafe"
)

// storage is the browser's localStorage, in which each write is atomic.
type storage struct{}

var storageErrors = map[int32]error{
	-1: fs.ErrNotExist,
	-2: errors.New("the browser's storage is blocked"),
	-3: errors.New("the browser's storage is full"),
}

func (storage) Read(name string) ([]byte, error) {
	size := loadItem(name)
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
