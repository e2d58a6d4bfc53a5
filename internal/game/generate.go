package game

import (
	"errors"

	"gloomcast/internal/level"
	"gloomcast/internal/save"
)

func generate(save.Run) (*level.Level, error) {
	return nil, errors.New("this build has no level generator")
}
