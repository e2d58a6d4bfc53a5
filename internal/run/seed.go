package run

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"
)

// A seed as the game shows it names one level of one mode: "16" in Endless, "maze-16", or a Daily's "2026-05-01".
// A level after the first adds its number, as in "maze-16/3", and a sector that was chosen the letter of its way: "16/3b".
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

// FromSeed returns a run that starts now, at the level whose seed [Run.Place] shows. Any other text is the seed of a
// first sector.
func FromSeed(text string, now time.Time) Run {
	name, depth, deeper := strings.Cut(strings.ToLower(text), depthMark)
	depth, way := cutWay(depth)
	n, err := strconv.ParseInt(depth, 10, 32)
	mazeName, maze := strings.CutPrefix(name, mazeMark)
	day, notADay := time.Parse(time.DateOnly, strings.TrimPrefix(name, "daily "))
	if !deeper {
		n = 1
	}
	r := New(Seeded, int32(n), TypedSeed(name), now)
	r.Way = way
	switch {
	case deeper && (err != nil || n < 1 || n > MaxDepth) || way != Plain && (maze || n == 1):
		r = New(Seeded, 1, TypedSeed(text), now)
	case notADay == nil:
		r.Mode, r.Seed = Daily, DailySeed(day)
	case maze:
		r.Mode, r.Seed = Maze, TypedSeed(mazeName)
	}
	r.Typed = true
	return r
}

func cutWay(depth string) (string, Way) {
	for _, way := range Ways {
		if number, found := strings.CutSuffix(depth, way.String()); found {
			return number, way
		}
	}
	return depth, Plain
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
