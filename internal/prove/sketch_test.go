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
	tall    bool
	regions string
	entries int // that addLinks has made
}

func (s *sketch) String() string {
	var text strings.Builder
	text.WriteString(map[bool]string{false: "format = 1\n", true: "format = 2\nheight = 3\n"}[s.tall])
	fmt.Fprintf(&text, "exit = %q\nmap = '''\n", map[bool]string{false: "reach", true: "clear"}[s.sealed])
	for _, row := range s.cells {
		fmt.Fprintf(&text, "%s\n", row)
	}
	return text.String() + "'''\n[legend]\n0 = { is = \"exit\", secret = true }\n" + s.legend + s.regions
}

// features are what may be added to a sketch: the characters of each go in together. A ? is a push-wall.
var features = []string{
	"?", "?", "?", "?#", "?#", "?O", "?R", "##", "##", "#", "Rr", "Rr", "Bb", "R", "R", "Y", "L/", "L", "D",
	"O", "O", "C", "g", "g", "h", "E", "0", "|",
}

// tallFeatures may be added to a sketch with heights: ^ is a terrace or a pit, w a ramp that ends in a drop, _ a low
// ceiling, e stairs, and the rest of the new characters are lifts.
var tallFeatures = append([]string{
	"^", "^", "^", "^", "^", "w", "w", "w", "w", "w", "w#", "w#", "^e", "^e", "^@", "^@", "^<", "^>", "^[", "@", "[", "_", "d", "d",
	"Rr", "L/", "##",
}, features...)

const tallLegend = `e = "stairs"
"@" = { is = "lift", elevation = 0, to = 1 }
"<" = { is = "lift", elevation = 0, to = -1 }
">" = { is = "lift", elevation = 0.5, to = 0 }
"[" = { is = "lift", elevation = -1, to = 1 }
`

// A sort is what a random level may have in it.
type sort uint8

const (
	flat sort = iota
	tall
	linked // and tall
)

// grow returns a level that check accepts, with its problems. It keeps each random feature that brings no error, so it
// ends among the tightest levels that check lets through. The levels that were refused go to a function.
func grow(seed uint64, of sort, refused func(*level.Level)) (*sketch, *level.Level, level.Problems) {
	dice := rand.New(rand.NewPCG(seed, 0))
	s, features, tries := blank(dice), features, 8
	if of != flat {
		s.tall, s.legend, features, tries = true, tallLegend, tallFeatures, 14
	}
	l, problems, _ := prove.Read("sketch.toml", []byte(s.String()))
	fussy := dice.IntN(2) == 0 // so that many levels end with no message at all
	for range tries + dice.IntN(12) {
		next := *s
		switch {
		case of == linked && dice.IntN(3) > 0:
			next.addLinks(dice)
		case of == linked && dice.IntN(2) == 0:
			next.addPushWall(dice)
		default:
			for _, char := range []byte(features[dice.IntN(len(features))]) {
				next.add(dice, char)
			}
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
	case '^', 'w', '_':
		s.addRelief(dice, char)
		return
	case '/', '0':
		on = '#'
	case 'g', 'h', 'd':
		if s.enemies++; s.enemies > maxEnemies {
			return
		}
	}
	x, y := s.pick(dice, on)
	s.cells[y][x] = char
}

func (s *sketch) addRelief(dice *rand.Rand, char byte) {
	x, y := s.pick(dice, '.')
	region := func(right, bottom int, field string, value float64) {
		s.regions += fmt.Sprintf("[[region]]\nfrom = [%d, %d]\nto = [%d, %d]\n%s = %v\n", x, y, right, bottom, field, value)
	}
	switch char {
	case '^':
		right, bottom := s.pick(dice, '.')
		region(right, bottom, "elevation", [...]float64{-1, -0.5, -0.25, 0.25, 0.5, 1}[dice.IntN(6)])
	case '_':
		region(x, y, "height", 1)
	case 'w':
		way, rise := level.Sides()[dice.IntN(4)], [...]float64{-0.25, 0.25}[dice.IntN(2)]
		for n := 1; n <= 2 && s.cells[y][x] != '#'; n++ {
			region(x, y, "elevation", rise*float64(n))
			x, y = min(max(x+int(way.X), 1), sketchW-2), min(max(y+int(way.Y), 1), sketchH-2)
		}
	}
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
