package main

import (
	"fmt"
	"io"
	"os"
	"strconv"

	"gloomcast/internal/campaign"
	"gloomcast/internal/level"
)

// loadLevel returns the level that a LEVEL argument names.
func loadLevel(arg string) (*level.Level, error) {
	name, data, err := readLevel(arg)
	if err != nil {
		return nil, err
	}
	return level.Parse(name, data)
}

// readLevel returns the file that a LEVEL argument names. It reads at most one byte more than a level may have, which
// is enough for the parser to refuse it.
func readLevel(arg string) (name string, data []byte, err error) {
	if number, err := strconv.Atoi(arg); err == nil {
		return campaign.File(number)
	}
	file, err := os.Open(arg)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, level.MaxBytes+1))
	}
	if err != nil {
		return "", nil, fmt.Errorf("cannot read %s: %w", arg, cause(err))
	}
	return arg, data, nil
}
