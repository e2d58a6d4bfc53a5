package main

import (
	"fmt"
	"io"
	"os"
	"strconv"

	"gloomcast/internal/campaign"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// loadLevel returns the level that a LEVEL argument names.
func loadLevel(arg string) (*level.Level, error) {
	name, data, err := readLevel(arg)
	if err != nil {
		return nil, err
	}
	return level.Parse(name, data)
}

// loadWinnable is loadLevel for a level that is to be played: it refuses one that cannot be won.
func loadWinnable(arg string) (*level.Level, error) {
	name, data, err := readLevel(arg)
	if err != nil {
		return nil, err
	}
	return parseWinnable(name, data)
}

func parseWinnable(name string, data []byte) (*level.Level, error) {
	l, problems, err := prove.Read(name, data)
	if err != nil {
		return nil, err
	}
	return l, problems.Err()
}

// proveLevel returns the level that a LEVEL argument names, and what the proof finds in it.
func proveLevel(arg string) (*level.Level, level.Problems, error) {
	name, data, err := readLevel(arg)
	if err != nil {
		return nil, nil, err
	}
	return prove.Read(name, data)
}

// readLevel returns the file that a LEVEL argument names, or the share code that it is. It reads at most one byte more
// than a level may have, which is enough for the parser to refuse it.
func readLevel(arg string) (name string, data []byte, err error) {
	if number, err := strconv.Atoi(arg); err == nil {
		return campaign.File(number)
	}
	file, err := os.Open(arg)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, level.MaxBytes+1))
	}
	if err != nil && level.IsCode(arg) {
		return "code", []byte(arg), nil
	}
	if err != nil {
		return "", nil, fmt.Errorf("cannot read %s: %w", arg, cause(err))
	}
	return arg, data, nil
}
