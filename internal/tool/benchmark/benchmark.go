// Package benchmark owns the measure of drawing speed that the command line and the page both report.
package benchmark

import (
	"fmt"
	"strings"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/scene"
)

// A Job says what to draw.
type Job struct {
	Level   *level.Level
	W, H    int
	At      [][2]float64 // x and y in tiles; the level's start if there are none
	Threads int
}

// ParseLevel reads a level that has no file name to tell its form by: a whole level file, or a bare grid.
func ParseLevel(text string) (*level.Level, error) {
	name := "level"
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimLeft(line, "\ufeff \t"), "format") { // a grid's row starts with a wall
			name = "level.toml"
		}
	}
	return level.Parse(name, []byte(text))
}

// MaxSide is the most pixels that a picture may have on a side.
const MaxSide = 8192

const (
	headings = 8
	warmUp   = 500 * time.Millisecond
	atLeast  = 500 * time.Millisecond // is spent measuring, in whole rounds of every view
)

// Run returns the mean time in milliseconds to draw the world from each position at eight headings, and the last view.
// It draws as play does, but with no weapon.
func Run(job Job) (ms float64, last *picture.Image, err error) {
	if job.W < 1 || job.H < 1 || job.W > MaxSide || job.H > MaxSide {
		return 0, nil, fmt.Errorf("cannot draw at %dx%d: each side must be from 1 to %d", job.W, job.H, MaxSide)
	}
	w := sim.New(job.Level, sim.Options{Difficulty: content.Normal})
	places, err := job.places()
	if err != nil {
		return 0, nil, err
	}
	s := scene.New(scene.NewArt(), w, 0)
	s.BakeAll()

	last = picture.New(job.W, job.H)
	measure := func(d time.Duration) float64 {
		start, views := time.Now(), 0
		for ; views == 0 || time.Since(start) < d; views += len(places) * headings {
			for _, place := range places {
				for k := range int32(headings) {
					eye := sim.Body{Pos: place, Last: place, Angle: fixed.Degrees(6 + 45*k)}
					s.Draw(last, scene.View{Eye: &eye, Flashes: 1, HideWeapon: true, Threads: job.Threads})
				}
			}
		}
		return time.Since(start).Seconds() * 1000 / float64(views)
	}
	measure(warmUp)
	return measure(atLeast), last, nil
}

func (job Job) places() ([]fixed.Vec, error) {
	l := job.Level
	if len(job.At) == 0 {
		return []fixed.Vec{sim.Centre(l.Start)}, nil
	}
	var places []fixed.Vec
	for _, at := range job.At {
		x, y := at[0], at[1]
		if inside := x >= 0 && y >= 0 && x < float64(l.W) && y < float64(l.H); !inside {
			return nil, fmt.Errorf("cannot stand at %g,%g: the map is %dx%d", x, y, l.W, l.H)
		}
		if !sim.Walkable(l.At(level.Point{X: int32(x), Y: int32(y)}).Shape) {
			return nil, fmt.Errorf("cannot stand at %g,%g: that cell is solid", x, y)
		}
		places = append(places, fixed.Vec{X: fixed.FromFloat(x), Y: fixed.FromFloat(y)})
	}
	return places, nil
}
