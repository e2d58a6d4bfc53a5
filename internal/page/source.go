package page

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A file is one of the files that the build may read.
type file struct {
	path string
	data []byte
}

// readSource returns the files of the module, in order.
func readSource(source fs.FS) ([]file, error) {
	var files []file
	err := fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(source, path)
		files = append(files, file{path, data})
		return err
	})
	return files, err
}

// writeSource lays the files out under dir.
func writeSource(dir string, files []file) error {
	for _, f := range files {
		path := filepath.Join(dir, filepath.FromSlash(f.path))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// fingerprint names the module that a version of Go makes from the files.
func fingerprint(goVersion string, noWasm bool, files []file) string {
	sum := sha256.New()
	fmt.Fprintln(sum, goVersion, noWasm, buildFlags, buildEnv)
	for _, f := range files {
		fmt.Fprintln(sum, f.path, len(f.data))
		sum.Write(f.data)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}
