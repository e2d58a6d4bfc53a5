package level

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/content"
)

// A scrambler makes valid levels that use every field, with no regard for sense.
type scrambler struct{ *rand.Rand }

func oneOf[T any](s scrambler, choices []T) T { return choices[s.IntN(len(choices))] }

func (s scrambler) coin() bool { return s.IntN(2) == 0 }

func (s scrambler) material(use content.Use) content.Material {
	for use != 0 {
		if m := oneOf(s, content.All[content.Material]()); m.Use() == use {
			return m
		}
	}
	return content.NoMaterial
}

func (s scrambler) text() string {
	text := "x"
	for range s.IntN(8) {
		text += oneOf(s, []string{"a", " ", "\n", `"`, `"""`, "'''", `\`, "é", "😀", "#", "\t", "\x1b", "\u2028", "map = "})
	}
	return text
}

func (s scrambler) cell(shape Shape) Cell {
	c := Cell{Shape: shape, NorthSouth: s.coin(), SecretExit: s.coin(), Link: uint8(1 + s.IntN(255))}
	if shape == Door && s.coin() {
		c.Link, c.Lock = 0, content.Key(s.IntN(int(content.NumKeys)))
	}
	if s.coin() {
		c.Material = s.material(shape.use())
	}
	if s.coin() {
		c.Floor, c.Ceiling, c.Gloom = s.material(content.ForFloor), s.material(content.ForCeiling), uint8(s.IntN(3)*50)
	}
	return c
}

func (s scrambler) level() *Level {
	l := New(oneOf(s, content.All[content.Theme]()), 7+s.Int32N(14), 7+s.Int32N(14))
	l.Name, l.Story, l.Exit, l.Par, l.Facing = s.text(), s.text(), ExitRule(s.IntN(2)), s.Int32N(3)*77, Degrees(s.IntN(48)*15)
	from, to := Point{s.Int32N(3), s.Int32N(3)}, Point{l.W - 1 - s.Int32N(3), l.H - 1 - s.Int32N(3)}
	var floors []Point
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			p, shape := Point{x, y}, Floor
			switch {
			case x == from.X || x == to.X || y == from.Y || y == to.Y:
				shape = oneOf(s, []Shape{Wall, Wall, Switch, ExitSwitch, Door, Screen, PushWall})
			case len(floors) > 0 && s.IntN(3) == 0:
				shape = Shape(1 + s.IntN(int(Screen)))
			}
			if l.Set(p, s.cell(shape)); shape == Floor {
				floors = append(floors, p)
			}
		}
	}
	l.Start = oneOf(s, floors)
	if s.coin() {
		s.raise(l)
	}
	s.aimPushWalls(l)
	if s.coin() {
		s.dress(l)
	}
	s.furnish(l, floors)
	if l.Settle(); s.coin() {
		s.wire(l, floors)
		l.Settle()
	}
	return l
}

// wire gives a level links of every sort.
func (s scrambler) wire(l *Level, floors []Point) {
	link := func() Link { return oneOf(s, []Link{0, 0, 1, MaxLink}) }
	for i := range l.Cells {
		c := &l.Cells[i]
		c.Shot = s.coin()
		switch {
		case c.Lift():
			c.Link = link()
		case c.Shape == Door && c.Link != 0 && s.coin():
			c.Hidden, c.Seconds = s.coin(), uint8(s.IntN(MaxDoorTime+1))
		case c.Shape == Door:
			c.Shuts = c.Link + 1
		case c.Shape == Floor && s.IntN(4) == 0:
			plain := *c
			if c.Teleports, c.Destination, c.Link = true, l.Start, link(); l.Validate() != nil {
				*c = plain
			}
		}
	}
	for i := range l.Things {
		l.Things[i].Wiring = Wiring{link(), link(), [2]Link{link(), link()}, link()%2 == 1, Switched{link(), link()}}
	}
	for i := range l.Lights {
		l.Lights[i].Switched = Switched{link(), link()}
		l.Triggers = append(l.Triggers, Trigger{oneOf(s, floors), oneOf(s, floors), 7, link(), s.Int32N(MaxDelay + 1)})
		l.Answers = append(l.Answers, Answer{3, s.text(), Tune(s.IntN(3)), Lighting(s.IntN(3)), s.Int32N(2) * MaxDelay, s.coin()})
		l.Goals = append(l.Goals, Goal{9, s.text()})
	}
}

// dress gives a level a look, signs and enemies of its own.
func (s scrambler) dress(l *Level) {
	color := func() content.Color { return oneOf(s, []content.Color{0, content.RGB(0), content.RGB(s.Uint32())}) }
	l.Look = Look{
		Sky: oneOf(s, content.All[Sky]()), Tune: oneOf(s, content.All[Tune]()), Weather: oneOf(s, content.All[Weather]()),
		Fog: color(), Visibility: oneOf(s, []int32{0, MinVisibility, MaxVisibility}), Ambient: color(), Daylight: color(),
	}
	for range 12 {
		i := s.Int32N(l.W * l.H)
		l.Cells[i].Variant, l.Signs = uint8(s.IntN(MaxVariant+1)), append(l.Signs, Sign{l.Point(i), s.text()})
	}
	var own []content.Variation
	for _, name := range []string{"warden", "x-1", "9"}[:s.IntN(4)] {
		v := content.Variation{
			Name: name, Like: oneOf(s, content.Standard.OfClass(content.Enemy)), Title: oneOf(s, []string{"", `"é\`}), Tint: color(),
			Size: s.Int32N(2) * 57, Health: s.Int32N(2) * content.MaxHealth, Speed: s.Int32N(2) * 229,
			Attacks: orNil(AttackNames()[:s.IntN(4)]), Boss: s.coin(), NoDrop: s.coin(),
		}
		if !v.NoDrop && s.coin() {
			v.Drop = oneOf(s, Drops())
		}
		own = append(own, v)
	}
	if err := l.Vary(own); err != nil {
		panic(err)
	}
}

// raise gives a level heights, and lifts that keep apart from each other.
func (s scrambler) raise(l *Level) {
	for i := range l.Cells {
		c, p := &l.Cells[i], l.Point(int32(i))
		c.Elevation, c.Loft = oneOf(s, []Height{1, 1, 1, 0, MinElevation, MaxElevation}), oneOf(s, []Height{0, 0, 3, MaxHeight - Tile})
		c.Rise = oneOf(s, []Height{0, 0, 1, MaxHeight})
		if c.Shape == PushWall { // or it would take its neighbours' elevation, after its track was laid
			c.Floor = content.Planks
		}
		if c.Shape == Floor && p != l.Start && (p.X+p.Y)%2 == 0 && s.IntN(4) == 0 {
			c.Travel = oneOf(s, []Height{MinElevation, 5, MaxElevation}) - c.Elevation
		}
	}
}

func (s scrambler) aimPushWalls(l *Level) {
	for i := range l.Cells {
		if rest, sides := l.Point(int32(i)), Sides(); l.Cells[i].Shape == PushWall && s.coin() {
			for way := oneOf(s, sides[:]); l.At(rest.Add(way)).Bears(l.Cells[i]) && s.IntN(5) > 0; {
				rest = rest.Add(way)
			}
			l.Cells[i].Rest = rest
		}
	}
}

func (s scrambler) furnish(l *Level, floors []Point) {
	for range s.IntN(len(floors)) {
		t := Thing{Kind: oneOf(s, l.Content.Things), At: oneOf(s, floors), Facing: Degrees(s.IntN(24) * 15), Ambush: s.coin()}
		for range s.IntN(3) {
			t.Patrol = append(t.Patrol, oneOf(s, floors))
		}
		for range s.IntN(3) * s.IntN(4) {
			t.Skip[s.IntN(len(t.Skip))] = true
		}
		if !t.Kind.Solid || !l.At(t.At).Lift() {
			l.Things = append(l.Things, t)
		}
	}
	for range s.IntN(4) {
		l.Lights = append(l.Lights, Light{At: oneOf(s, floors), Color: s.Uint32N(1 << 24), Radius: 1 + s.Int32N(8), Flicker: s.coin()})
		l.Prompts = append(l.Prompts, Prompt{From: oneOf(s, floors), To: oneOf(s, floors), Text: s.text()})
	}
}

func TestAnyLevelSurvivesItsFile(t *testing.T) {
	for seed := range uint64(150) {
		l := scrambler{rand.New(rand.NewPCG(seed, 0))}.level()
		if problems := l.Validate(); problems != nil {
			t.Fatalf("seed %d is not valid: %v", seed, problems)
		}
		again := l.Clone()
		if again.Settle(); !reflect.DeepEqual(l, again) {
			t.Fatalf("settling seed %d twice changes it:\n%s", seed, cmp.Diff(l, again))
		}
		if got, err := Parse("a.toml", Encode(l)); !reflect.DeepEqual(l, got) {
			t.Fatalf("seed %d: %v\n%s\n%s", seed, err, Encode(l), cmp.Diff(l, got))
		}
	}
}

func TestEncodeWritesOnlyWhatIsNeeded(t *testing.T) {
	const tidy = `format = 1
name = "Yard"
theme = "foundry"
exit = "clear"
floor = "slab"

map = '''
  #########
###P.D,,h,#
#..?.#,0,:X
#..########
####
'''

[legend]
"h" = { is = "hound", facing = "north", from = "hard" }
"0" = { is = "hound", ambush = true }
":" = { is = "grass", ceiling = "sky" }

[[light]]
at = [4, 1]
flicker = true
`
	if diff := cmp.Diff(tidy, string(Encode(mustParse(t, "a.toml", []byte(tidy))))); diff != "" {
		t.Error(diff)
	}
}

const plainFile = "format = 1\nname = \"Hall\"\ntheme = \"keep\"\n\nmap = '''\n####\n#P.X\n####\n'''\n"

func TestTheCommentsThatBeginAFileAreKept(t *testing.T) {
	for name, c := range map[string]struct{ head, want string }{
		"none":         {"\n \n", ""},
		"paragraphs":   {"# By Zoë\n#\n\n  #\tCC0, 100% '''\n\n\n", "# By Zoë\n#\n\n  #\tCC0, 100% '''\n\n"},
		"from Windows": {"\ufeff\r\n# One\r\n# Two\r\n", "# One\n# Two\n\n"},
		"its own code": {"# gloom1-OoIaeh7opgK\n", "# gloom1-OoIaeh7opgK\n\n"},
	} {
		got := Encode(mustParse(t, "a.toml", []byte(c.head+plainFile)))
		if diff := cmp.Diff(c.want+plainFile, string(got)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestASettledCommentIsNothingButAComment(t *testing.T) {
	l := mustParse(t, "a.toml", []byte(plainFile))
	l.Comment = "# One\x1b\r\npar = 5\n# Two"
	l.Settle()
	if got := string(Encode(l)); !strings.HasPrefix(got, "# One\n\nformat = 1\n") {
		t.Errorf("got\n%s", got)
	}
}
