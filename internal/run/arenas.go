package run

import (
	"cmp"

	"gloomcast/internal/arena"
	"gloomcast/internal/level"
)

// arenas are played in turn, round and round.
type arenas struct{}

func (arenas) Load(number int32, _ int64) (*level.Level, error) { return arena.Load(number) }
func (arenas) Next(number int32, _ bool) (int32, bool)          { return number%arena.Count + 1, true }
func (arenas) Compare(a, b int32) int                           { return cmp.Compare(a, b) }
func (arenas) IsSecret(int32) bool                              { return false }
