package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"gloomcast/internal/campaign"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// A source is what a LEVEL argument names: a level or an episode, yet to be parsed.
type source struct {
	name   string
	data   []byte
	folder fs.FS // that it is in, if it is a file
}

// readSource returns the file that a LEVEL argument names, or the share code that it is. It reads at most one byte more
// than an episode may have, which is enough for either parser to refuse it.
func readSource(arg string) (s source, err error) {
	if number, err := strconv.Atoi(arg); err == nil {
		s.name, s.data, err = campaign.File(number)
		return s, err
	}
	file, err := os.Open(arg)
	if err == nil {
		defer file.Close()
		s.data, err = io.ReadAll(io.LimitReader(file, episode.MaxBytes+1))
	}
	switch {
	case err == nil:
		return source{name: arg, data: s.data, folder: confined(filepath.Dir(arg))}, nil
	case isCode(arg):
		return source{name: "code", data: []byte(arg)}, nil
	}
	return source{}, fmt.Errorf("cannot read %s: %w", arg, cause(err))
}

func isCode(arg string) bool { return level.IsCode(arg) || episode.IsCode(arg) }

// A confined is a folder that no path or symbolic link can lead out of. It is held open only while it is in use.
type confined string

// Open implements [fs.FS].
func (c confined) Open(name string) (fs.File, error) { return os.OpenInRoot(string(c), name) }

// Stat implements [fs.StatFS].
func (c confined) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(c))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.Stat(name)
}

// whole returns the source as one file, which needs no folder. What cannot be gathered is left for its reader to refuse.
func (s source) whole() []byte {
	if !episode.Recognise(s.data) {
		return s.data
	}
	if _, err := episode.Gather("", s.name, s.data, nil); err == nil {
		return s.data
	}
	if e, err := episode.Gather("", s.name, s.data, s.folder); err == nil {
		return e.Copy()
	}
	return s.data
}

// loadWinnable returns the level or episode that a LEVEL argument names, and refuses one that cannot be won.
func loadWinnable(arg string) (episode.Work, error) {
	s, err := readSource(arg)
	if err != nil {
		return episode.Work{}, err
	}
	return episode.Winnable(s.name, s.data, s.folder)
}

// proveWork returns the level or episode that a LEVEL argument names, and what the proof finds in it.
func proveWork(arg string) (episode.Work, level.Problems, error) {
	s, err := readSource(arg)
	if err != nil {
		return episode.Work{}, nil, err
	}
	return episode.Prove(s.name, s.data, s.folder)
}

// readOneLevel is readSource for a command that has no use for an episode.
func readOneLevel(arg string) (source, error) {
	s, err := readSource(arg)
	if err == nil && episode.Recognise(s.data) {
		err = fmt.Errorf("%s is an episode, and this command takes one level; name one of its files", s.name)
	}
	return s, err
}

// loadLevel returns the one level that a LEVEL argument names.
func loadLevel(arg string) (*level.Level, error) {
	s, err := readOneLevel(arg)
	if err != nil {
		return nil, err
	}
	return level.Parse(s.name, s.data)
}

// proveLevel is loadLevel, and also returns what the proof finds.
func proveLevel(arg string) (*level.Level, level.Problems, error) {
	s, err := readOneLevel(arg)
	if err != nil {
		return nil, nil, err
	}
	return prove.Read(s.name, s.data)
}
