package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestZipHoldsOneFolder(t *testing.T) {
	file, err := zipFile("game", files{"gloomcast.exe": []byte("program"), "README.txt": []byte("words")})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(archive, "game/gloomcast.exe"); string(got) != "program" {
		t.Errorf("the program is %q, %v", got, err)
	}
	if top, err := fs.ReadDir(archive, "."); len(top) != 1 {
		t.Errorf("it unpacks to %v, %v; want one folder", top, err)
	}
}

func TestModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	folder := t.TempDir()
	if _, err := licenceIn(folder); err == nil || !strings.Contains(err.Error(), "no licence") {
		t.Errorf("got %v, want it to say that there is no licence", err)
	}
	for name, text := range map[string]string{"COPYING": "terms", "NOTICE.md": "credits", "license.go": "code"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := licenceIn(folder); string(got) != "terms\ncredits\n" {
		t.Errorf("got %q, %v; want the licence and the notice", got, err)
	}
}
