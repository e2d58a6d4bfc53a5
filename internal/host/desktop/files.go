package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"gloomcast/internal/game"
	"gloomcast/internal/picture"
	"gloomcast/internal/save"
)

// The folders in a Home for the files that the user asks for.
const (
	photosFolder  = "photos"
	exportsFolder = "exports"
)

// A Home is the folder of the user's settings, saves and photos. It is a [save.Disk], and is made when first written.
type Home string

// FindHome returns the folder named by GLOOMCAST_HOME, or else the game's own in the user's configuration folder.
func FindHome() (Home, error) {
	if dir := os.Getenv("GLOOMCAST_HOME"); dir != "" {
		return Home(dir), nil
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for saves (%w); name one in GLOOMCAST_HOME", err)
	}
	return Home(filepath.Join(dir, "gloomcast")), nil
}

// Read implements [save.Store].
func (h Home) Read(name string) ([]byte, error) { return readCapped(os.DirFS(string(h)), name) }

// Write implements [save.Store].
func (h Home) Write(name string, data []byte) error {
	return writeFile(filepath.Join(string(h), name), data)
}

// Remove implements [save.Store].
func (h Home) Remove(name string) error {
	if err := os.Remove(filepath.Join(string(h), name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Names implements [save.Store].
func (h Home) Names() (names []string, err error) {
	entries, err := os.ReadDir(string(h))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, e := range entries {
		if !e.IsDir() {
			names = append(names, e.Name())
		}
	}
	return names, err
}

// Go implements [save.Disk]. A write waits for the disk to flush, which can take many frames.
func (Home) Go(job func()) { go job() }

// keep writes a new file for the user and returns its path. A name that is taken gets a number.
func (h Home) keep(folder, name string, data []byte) (string, error) {
	path := filepath.Join(string(h), folder, filepath.Base(name))
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path, writeFile(path, data)
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func (h Home) keepPhoto(name string, frame *picture.Image) (string, error) {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // the game waits for it
	if err := encoder.Encode(&encoded, frame.RGBA()); err != nil {
		return "", err
	}
	return h.keep(photosFolder, name, encoded.Bytes())
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return maybe.WriteFile(path, data, 0o666)
}

// readCapped reads at most one byte more than the game takes, which is enough for it to say that the file is too big.
func readCapped(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, save.MaxSize+1))
}

// folders returns where the game looks for files: where it saves them, and where the game was started.
func (h Home) folders() []game.Folder {
	return []game.Folder{
		{Title: "Saved by the game", Files: os.DirFS(filepath.Join(string(h), exportsFolder))},
		{Title: "Current folder", Files: os.DirFS(".")},
	}
}

func importFile(g *game.Game, path string) error {
	return g.OpenIn(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

// openDropped opens the first of the files that were dropped on the window in this frame, if any were.
func openDropped(g *game.Game, dropped fs.FS) {
	if dropped == nil {
		return
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err == nil && len(entries) > 0 {
		err = g.OpenIn(dropped, entries[0].Name())
	}
	if err != nil {
		g.Notify("Cannot open that: " + err.Error())
	}
}
