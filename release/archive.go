package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// tree returns the files in a folder. They all have one date, so that the same commit gives the same archives.
func tree(folder string, contents files) fs.FS {
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	all := fstest.MapFS{folder: {Mode: fs.ModeDir | 0o755, ModTime: date}}
	for name, data := range contents {
		mode := fs.FileMode(0o755)
		if path.Ext(name) == ".txt" {
			mode = 0o644
		}
		all[path.Join(folder, name)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: date}
	}
	return all
}

func tarball(folder string, contents files) ([]byte, error) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	archive := tar.NewWriter(packer)
	err := errors.Join(archive.AddFS(tree(folder, contents)), archive.Close(), packer.Close())
	return file.Bytes(), err
}

func zipFile(folder string, contents files) ([]byte, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	err := errors.Join(archive.AddFS(tree(folder, contents)), archive.Close())
	return file.Bytes(), err
}
