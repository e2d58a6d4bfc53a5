package run

import (
	"cmp"
	"errors"

	"gloomcast/internal/campaign"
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
	// Ending returns the story that follows the last level, or "" if there is none.
	Ending() string
}

type campaignLevels struct{}

func (campaignLevels) Load(number int32, _ int64) (*level.Level, error) {
	return campaign.Load(int(number))
}

func (campaignLevels) Next(number int32, secretExit bool) (int32, bool) {
	next, more := campaign.Next(int(number), secretExit)
	return int32(next), more
}

func (campaignLevels) Compare(a, b int32) int     { return campaign.Compare(int(a), int(b)) }
func (campaignLevels) IsSecret(number int32) bool { return number == campaign.Secret }
func (campaignLevels) Ending() string             { return campaign.Ending() }

// generated levels go on for ever.
type generated struct{ style levelgen.Style }

func (g generated) Load(depth int32, seed int64) (*level.Level, error) {
	return levelgen.Generate(levelgen.Recipe{Seed: seed, Depth: depth, Style: g.style})
}

func (generated) Next(depth int32, _ bool) (int32, bool) { return depth + 1, true }
func (generated) Compare(a, b int32) int                 { return cmp.Compare(a, b) }
func (generated) IsSecret(int32) bool                    { return false }
func (generated) Ending() string                         { return "" }

// A givenLevel is the only one of its run, and is handed over by whoever starts that.
type givenLevel struct{}

func (givenLevel) Load(int32, int64) (*level.Level, error) {
	return nil, errors.New("a single level is not part of a series")
}

func (givenLevel) Next(int32, bool) (int32, bool) { return 0, false }
func (givenLevel) Compare(a, b int32) int         { return cmp.Compare(a, b) }
func (givenLevel) IsSecret(int32) bool            { return false }
func (givenLevel) Ending() string                 { return "" }
