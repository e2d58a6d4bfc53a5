package page

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A file is one of the files that the build may read.
type file struct {
	path string
	data []byte
}

// readSource returns the files of the module, in order, without its tests and their data.
func readSource(source fs.FS) ([]file, error) {
	var files []file
	err := fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir() || strings.HasSuffix(path, "_test.go"):
			return nil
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
