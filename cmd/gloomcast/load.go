package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gloomcast/internal/arena"
	"gloomcast/internal/campaign"
	"gloomcast/internal/episode"
	"gloomcast/internal/ghost"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/replay"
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
	case err == nil && replay.Recognise(s.data):
		return source{}, fmt.Errorf("%s is a replay, not a level; play, serve, export, share and replay take one", arg)
	case err == nil:
		return source{name: arg, data: s.data, folder: confined(filepath.Dir(arg))}, nil
	case isArena(arg):
		s.name, s.data, err = arena.File(int32(arg[len(arenaPrefix)] - '0'))
		return s, err
	case ghost.IsCode(arg):
		return source{}, errors.New("that is a challenge, not a level; play takes one")
	case isCode(arg):
		return source{name: "code", data: []byte(arg)}, nil
	}
	return source{}, fmt.Errorf("cannot read %s: %w", arg, cause(err))
}

// filesOf returns the file that an argument names, if any, and for an episode those of its levels.
func filesOf(arg string) []string {
	if !isFile(arg) { // a pipe can be read only once
		return nil
	}
	paths := []string{arg}
	s, err := readSource(arg)
	if err != nil || !episode.Recognise(s.data) {
		return paths
	}
	if e, err := episode.Gather("", s.name, s.data, s.folder); err == nil {
		for n := range e.Len() {
			path, _, _ := e.File(n + 1)
			paths = append(paths, filepath.Join(filepath.Dir(arg), path))
		}
	}
	return paths
}

const arenaPrefix = "arena"

// isArena reports whether an argument names a built-in arena, as "arena1" does.
func isArena(arg string) bool {
	digit, ok := strings.CutPrefix(arg, arenaPrefix)
	return ok && len(digit) == 1 && digit >= "0" && digit <= "9"
}

func isCode(arg string) bool { return level.IsCode(arg) || episode.IsCode(arg) || ghost.IsCode(arg) }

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

// A levelFlag is the number of the level to take from an episode, for a command that takes one level.
type levelFlag struct{ number int32 }

func (f *levelFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().Int32Var(&f.number, "level", 0, "take level `N` of an episode; its secret levels come last")
}

// read returns what a LEVEL argument names, and the episode, if that is one.
func (f *levelFlag) read(arg string) (s source, e *episode.Episode, err error) {
	if s, err = readSource(arg); err != nil {
		return s, nil, err
	}
	switch several := episode.Recognise(s.data); {
	case several && f.number == 0:
		err = fmt.Errorf("%s is an episode, and this command takes one level; choose it with --level N", s.name)
	case several:
		e, err = episode.Read(s.name, s.data, s.folder)
	case f.number != 0:
		err = fmt.Errorf("%s is one level, and --level is for an episode; leave it out", s.name)
	}
	return s, e, err
}

// load returns the one level that a LEVEL argument and the flag name.
func (f *levelFlag) load(arg string) (*level.Level, error) {
	s, e, err := f.read(arg)
	switch {
	case err != nil:
		return nil, err
	case e != nil:
		return e.Level(f.number)
	}
	return level.Parse(s.name, s.data)
}

// prove is load, and also returns what the proof finds.
func (f *levelFlag) prove(arg string) (*level.Level, level.Problems, error) {
	s, e, err := f.read(arg)
	switch {
	case err != nil:
		return nil, nil, err
	case e != nil:
		return e.ProveLevel(f.number)
	}
	return prove.Read(s.name, s.data)
}
