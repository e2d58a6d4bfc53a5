package prove_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

const sketchW, sketchH = 9, 7

// A sketch is a small level that is being drawn at random.
type sketch struct {
	cells   [sketchH][sketchW]byte
	sealed  bool
	walls   int
	enemies int
	legend  string
}

func (s *sketch) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "format = 1\nexit = %q\nmap = '''\n", map[bool]string{false: "reach", true: "clear"}[s.sealed])
	for _, row := range s.cells {
		fmt.Fprintf(&text, "%s\n", row)
	}
	return text.String() + "'''\n[legend]\n0 = { is = \"exit\", secret = true }\n" + s.legend
}

// features are what may be added to a sketch: the characters of each go in together. A ? is a push-wall.
var features = []string{
	"?", "?", "?", "?#", "?#", "?O", "?R", "##", "##", "#", "Rr", "Rr", "Bb", "R", "R", "Y", "L/", "L", "D",
	"O", "O", "C", "g", "g", "h", "E", "0", "|",
}

// grow returns a level that check accepts, with its problems. It keeps each random feature that brings no error, so it
// ends among the tightest levels that check lets through. The levels that were refused go to a function.
func grow(seed uint64, refused func(*level.Level)) (*sketch, *level.Level, level.Problems) {
	dice := rand.New(rand.NewPCG(seed, 0))
	s := blank(dice)
	l, problems, _ := prove.Read("sketch.toml", []byte(s.String()))
	fussy := dice.IntN(2) == 0 // so that many levels end with no message at all
	for range 8 + dice.IntN(12) {
		next := *s
		for _, char := range []byte(features[dice.IntN(len(features))]) {
			next.add(dice, char)
		}
		switch read, found, err := prove.Read("sketch.toml", []byte(next.String())); {
		case err != nil:
		case found.Err() != nil:
			refused(read)
		case !fussy || len(found) == 0:
			s, l, problems = &next, read, found
		}
	}
	return s, l, problems
}

// blank returns a lattice of corridors with a start and an exit.
func blank(dice *rand.Rand) *sketch {
	s := &sketch{sealed: dice.IntN(2) == 0}
	for y := range sketchH {
		for x := range sketchW {
			s.cells[y][x] = '.'
			if x%(sketchW-1) == 0 || y%(sketchH-1) == 0 || x%2 == 0 && y%2 == 0 {
				s.cells[y][x] = '#'
			}
		}
	}
	s.add(dice, 'P')
	s.cells[1+2*dice.IntN(sketchH/2)][0] = 'X'
	return s
}

// pick returns a cell inside the outer wall that holds a character.
func (s *sketch) pick(dice *rand.Rand, char byte) (x, y int) {
	for {
		if x, y = 1+dice.IntN(sketchW-2), 1+dice.IntN(sketchH-2); s.cells[y][x] == char || dice.IntN(1000) == 0 {
			return x, y
		}
	}
}

func (s *sketch) add(dice *rand.Rand, char byte) {
	on := byte('.')
	switch char {
	case '?':
		s.addPushWall(dice)
		return
	case '/', '0':
		on = '#'
	case 'g', 'h':
		if s.enemies++; s.enemies > maxEnemies {
			return
		}
	}
	x, y := s.pick(dice, on)
	s.cells[y][x] = char
}

func (s *sketch) addPushWall(dice *rand.Rand) {
	if s.walls == maxWalls {
		return
	}
	for range 20 {
		x, y := s.pick(dice, ".#"[dice.IntN(2)])
		way, distance := dice.IntN(4), 1+dice.IntN(3)
		dx, dy := int(level.Sides()[way].X), int(level.Sides()[way].Y)
		inside := func(n int) bool { return x+n*dx > 0 && y+n*dy > 0 && x+n*dx < sketchW-1 && y+n*dy < sketchH-1 }
		if !inside(-1) || !inside(distance) {
			continue
		}
		for n := -1; n <= distance; n++ {
			if cell := &s.cells[y+n*dy][x+n*dx]; *cell == '#' {
				*cell = '.'
			}
		}
		s.cells[y][x] = "(){"[s.walls]
		s.legend += fmt.Sprintf("'%c' = { is = \"push-wall\", slides = %q, distance = %d }\n",
			s.cells[y][x], [...]string{"east", "south", "west", "north"}[way], distance)
		s.walls++
		return
	}
}
