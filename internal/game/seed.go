package game

import (
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"gloomcast/internal/save"
)

// A seed as the game shows it names one level of one mode: "16" in Endless, "maze-16", or a Daily's "2026-05-01".
// A level after the first adds its number, as in "maze-16/3".
const (
	mazeMark    = "maze-"
	depthMark   = "/"
	longestSeed = 32
)

// seedText returns what to type for the level that a generated run has come to.
func seedText(r save.Run) string {
	text := strconv.FormatInt(r.Seed, 10)
	switch r.Mode {
	case save.Maze:
		text = mazeMark + text
	case save.Daily:
		text = date(r.Seed)
	}
	if r.Number > 1 {
		text += depthMark + strconv.Itoa(int(r.Number))
	}
	return text
}

// parseSeed is the inverse of seedText. Any other text is the seed of a first sector.
func parseSeed(text string) (mode save.Mode, number int32, seed int64) {
	name, depth, deeper := strings.Cut(strings.ToLower(text), depthMark)
	n, err := strconv.ParseInt(depth, 10, 32)
	if !deeper {
		n = 1
	} else if err != nil || n < 1 || n > save.MaxDepth {
		return save.Seeded, 1, typedSeed(text)
	}
	if day, err := time.Parse(time.DateOnly, strings.TrimPrefix(name, "daily ")); err == nil {
		return save.Daily, int32(n), dailySeed(day)
	}
	if rest, maze := strings.CutPrefix(name, mazeMark); maze {
		return save.Maze, int32(n), typedSeed(rest)
	}
	return save.Seeded, int32(n), typedSeed(name)
}

// typedSeed returns the seed that some text stands for: a number is itself, as on the command line, and words are
// hashed without regard to case.
func typedSeed(text string) int64 {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	return int64(crc32.ChecksumIEEE([]byte(strings.ToLower(text))))
}

// dailySeed returns the UTC date as YYYYMMDD.
func dailySeed(t time.Time) int64 {
	year, month, day := t.UTC().Date()
	return int64(year*10000 + int(month)*100 + day)
}
