// Package levelgen owns how a seed becomes a level. It uses sized integers and its own dice, so one recipe gives one
// level on every platform.
//
// Levels are winnable by construction: a key is placed on the near side of its lock, every drop has a way back up in
// its own room, and a solid prop stands only where it cuts no way. The tests hold that against package prove.
package levelgen

import (
	"fmt"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A Style is a way of laying a level out.
type Style uint8

// The styles.
const (
	Rooms Style = iota // furnished rooms behind locks, with an exit that is sealed until a goal is met
	Maze               // a labyrinth, with an exit that has only to be found
	NumStyles
)

func (s Style) String() string {
	if s >= NumStyles {
		return ""
	}
	return [...]string{Rooms: "rooms", Maze: "maze"}[s]
}

// MinSide is the fewest cells that a generated level can have each way. The most is level.MaxSide.
const MinSide = 16

// A Recipe is all that decides a generated level.
type Recipe struct {
	Seed  int64
	Depth int32 // from 1, for which 0 also stands; deeper levels are larger and harder
	W, H  int32 // both 0 for a size that suits the depth
	Style Style
	Twist *Twist // or nil
}

// Generate returns the level of a recipe. It fails only if the recipe is out of range.
func Generate(r Recipe) (*level.Level, error) {
	if r.Depth == 0 {
		r.Depth = 1
	}
	if r.W == 0 && r.H == 0 {
		r.W, r.H = r.suitedSize()
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	s := newSite(r)
	if r.Style == Maze {
		s.buildMaze()
	} else {
		s.buildRooms()
	}
	s.populate()
	s.supply()
	s.bend()
	s.addOrdnance()
	s.Settle()
	s.Par = s.par()
	return s.Level, nil
}

func (r Recipe) check() error {
	switch {
	case r.Style >= NumStyles:
		return fmt.Errorf("there is no style %d", r.Style)
	case r.Depth < 1:
		return fmt.Errorf("the depth is %d, but must be 1 or more", r.Depth)
	case min(r.W, r.H) < MinSide || max(r.W, r.H) > level.MaxSide:
		return fmt.Errorf("the size is %dx%d, but each side must be from %d to %d", r.W, r.H, MinSide, level.MaxSide)
	}
	return nil
}

// suitedSize stops growing where par is about ten minutes.
func (r Recipe) suitedSize() (w, h int32) {
	grown := min(r.Depth, 11) - 1
	if r.Style == Maze {
		return 31 + 2*grown, 25 + 2*grown
	}
	percent := int32(100)
	if r.Twist != nil {
		percent += r.Twist.Size
	}
	return (48 + 2*grown) * percent / 100, (42 + 2*grown) * percent / 100
}

// themes is the round that the depths go through. It brings each boss to its own theme.
var themes = [...]content.Theme{
	content.Keep, content.Foundry, content.Lab, content.Crags, content.Foundry,
	content.City, content.Keep, content.Crags, content.City, content.Lab,
}

// twist returns the recipe's, or else one that leaves the level as its depth has it.
func (r Recipe) twist() *Twist {
	if r.Twist != nil {
		return r.Twist
	}
	return &Twist{Theme: r.theme(), Boss: r.boss()}
}

func (r Recipe) theme() content.Theme { return themes[(r.Depth-1)%int32(len(themes))] }

func (r Recipe) boss() *content.Thing {
	switch {
	case r.Style != Rooms || r.Depth%5 != 0:
		return nil
	case r.Depth%10 == 0:
		return content.Regent
	}
	return content.Smelter
}
