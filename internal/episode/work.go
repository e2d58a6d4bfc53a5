package episode

import (
	"io/fs"

	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// A Work is what a maker shares: an episode, or one level.
type Work struct {
	Episode *Episode     // nil for one level
	Level   *level.Level // that level, or the episode's first
}

// Open returns the work in a file, a share code or a link, without proving it. The folder is as for [Read].
func Open(name string, data []byte, folder fs.FS) (w Work, err error) {
	if Recognise(data) {
		return openEpisode(name, data, folder)
	}
	w.Level, err = level.Parse(name, data)
	return w, err
}

func openEpisode(name string, data []byte, folder fs.FS) (w Work, err error) {
	if w.Episode, err = Read(name, data, folder); err == nil {
		w.Level, err = w.Episode.Level(1)
	}
	return w, err
}

// Prove is [Open], and also returns what the proof finds.
func Prove(name string, data []byte, folder fs.FS) (w Work, problems level.Problems, err error) {
	if !Recognise(data) {
		w.Level, problems, err = prove.Read(name, data)
	} else if w, err = openEpisode(name, data, folder); err == nil {
		problems = w.Episode.Check()
	}
	return w, problems, err
}

// Winnable is [Open] for a work that is to be played: it refuses one that cannot be won.
func Winnable(name string, data []byte, folder fs.FS) (Work, error) {
	w, problems, err := Prove(name, data, folder)
	if err != nil {
		return w, err
	}
	return w, problems.Err()
}

// Title returns the episode's title, or the level's name.
func (w Work) Title() string {
	if w.Episode != nil {
		return w.Episode.Title
	}
	return w.Level.Name
}

// ID returns a name that is the same for the work in all its forms.
func (w Work) ID() string {
	if w.Episode != nil {
		return w.Episode.ID
	}
	return digest("level", []byte(level.Code(w.Level)))
}

// Code returns the work's share code.
func (w Work) Code() (string, error) {
	if w.Episode != nil {
		return w.Episode.Code()
	}
	return level.Code(w.Level), nil
}

// OneFile returns the work as one TOML file.
func (w Work) OneFile() []byte {
	if w.Episode != nil {
		return w.Episode.OneFile()
	}
	return level.Encode(w.Level)
}
