package run

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"
)

// A seed as the game shows it names one level of one mode: "16" in Endless, "maze-16", or a Daily's "2026-05-01".
// A level after the first adds its number, as in "maze-16/3".
const (
	mazeMark  = "maze-"
	depthMark = "/"
)

// LongestSeed is the most characters in a seed as the game shows it.
const LongestSeed = 32

func decimal(seed int64) string { return strconv.FormatInt(seed, 10) }

func mazeSeed(seed int64) string { return mazeMark + decimal(seed) }

func date(yyyymmdd int64) string {
	return fmt.Sprintf("%04d-%02d-%02d", yyyymmdd/10000, yyyymmdd/100%100, yyyymmdd%100)
}

func depthText(number int32) string {
	if number <= 1 {
		return ""
	}
	return depthMark + decimal(int64(number))
}

// FreshSeed returns a seed that is short enough to tell a friend.
func FreshSeed(now time.Time) int64 { return now.UnixMilli() % 1_000_000 }

// ParseSeed reads a seed as [Run.Place] shows it. Any other text is the seed of a first sector.
func ParseSeed(text string) (mode Mode, number int32, seed int64) {
	name, depth, deeper := strings.Cut(strings.ToLower(text), depthMark)
	n, err := strconv.ParseInt(depth, 10, 32)
	if !deeper {
		n = 1
	} else if err != nil || n < 1 || n > MaxDepth {
		return Seeded, 1, TypedSeed(text)
	}
	if day, err := time.Parse(time.DateOnly, strings.TrimPrefix(name, "daily ")); err == nil {
		return Daily, int32(n), DailySeed(day)
	}
	if rest, maze := strings.CutPrefix(name, mazeMark); maze {
		return Maze, int32(n), TypedSeed(rest)
	}
	return Seeded, int32(n), TypedSeed(name)
}

// TypedSeed returns the seed that some text stands for: a number is itself, as on the command line, and words are
// hashed without regard to case.
func TypedSeed(text string) int64 {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	return int64(crc32.ChecksumIEEE([]byte(strings.ToLower(text))))
}

// DailySeed returns the UTC date as YYYYMMDD.
func DailySeed(t time.Time) int64 {
	year, month, day := t.UTC().Date()
	return int64(year*10000 + int(month)*100 + day)
}
