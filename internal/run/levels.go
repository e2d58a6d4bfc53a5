package run

import (
	"cmp"
	"errors"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
)

// Levels are a series of levels, numbered from 1.
type Levels interface {
	Load(number int32, seed int64) (*level.Level, error)
	// Next returns the level that follows one, given which exit was taken. After the last, more is false.
	Next(number int32, secretExit bool) (next int32, more bool)
	// Compare is negative if level a is played before level b, and positive if after.
	Compare(a, b int32) int
	IsSecret(number int32) bool
}

type episodeLevels struct{ *episode.Episode }

func (e episodeLevels) Load(number int32, _ int64) (*level.Level, error) { return e.Level(number) }

// generated levels go on for ever.
type generated struct{ style levelgen.Style }

func (g generated) Load(depth int32, seed int64) (*level.Level, error) {
	return levelgen.Generate(levelgen.Recipe{Seed: seed, Depth: depth, Style: g.style})
}

func (generated) Next(depth int32, _ bool) (int32, bool) { return depth + 1, true }
func (generated) Compare(a, b int32) int                 { return cmp.Compare(a, b) }
func (generated) IsSecret(int32) bool                    { return false }

// A givenLevel is the only one of its run, and is handed over by whoever starts that.
type givenLevel struct{}

func (givenLevel) Load(int32, int64) (*level.Level, error) {
	return nil, errors.New("a single level is not part of a series")
}

func (givenLevel) Next(int32, bool) (int32, bool) { return 0, false }
func (givenLevel) Compare(a, b int32) int         { return cmp.Compare(a, b) }
func (givenLevel) IsSecret(int32) bool            { return false }
