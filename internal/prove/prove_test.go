package prove

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// drawn returns a level whose legend also has the given lines.
func drawn(t testing.TB, rows string, legend ...string) *level.Level {
	t.Helper()
	l, err := level.Parse("a.toml", []byte("format = 1\nmap = '''"+rows+"'''\n[legend]\n"+strings.Join(legend, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func sealed(l *level.Level) *level.Level {
	l.Exit = level.Clear
	return l
}

// expect compares problems with patterns, one for each.
func expect(t *testing.T, problems level.Problems, want ...string) {
	t.Helper()
	ok := len(problems) == len(want)
	for i := 0; ok && i < len(want); i++ {
		ok = regexp.MustCompile(want[i]).MatchString(problems[i].String())
	}
	if !ok {
		t.Errorf("got\n%v\nwant %q", problems, want)
	}
}

func check(l *level.Level) level.Problems { return Check(l, level.Source{}).Digest() }

func TestSamples(t *testing.T) {
	for name, want := range map[string][]string{
		"clean.txt": nil, "clean.toml": nil, "notepad.txt": nil, "utf16.txt": nil, "indented.txt": nil,
		"sealed-room.txt":     {":4:2: warning: this floor cannot be reached"},
		"key-behind-door.txt": {":3:7: error: the red key at 3:7 lies behind the red door.*so the exit cannot be reached"},
		"sealed-enemy.toml":   {":8:3: error: the enemy .* cannot be reached, so the exit never opens", ":8:2: warning: this floor"},
	} {
		data, err := os.ReadFile("../level/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		_, problems, err := Read(name, data)
		if err != nil {
			t.Fatal(err)
		}
		expect(t, problems, want...)
	}
}

func TestManualsExamplesAreSound(t *testing.T) {
	manual, err := os.ReadFile("../../docs/levels.md")
	examples := regexp.MustCompile("(?s)```(grid|toml)\n(.*?)```").FindAllSubmatch(manual, -1)
	if err != nil || len(examples) < 3 {
		t.Fatalf("found %d examples: %v", len(examples), err)
	}
	for _, example := range examples {
		if _, problems, err := Read("example."+string(example[1]), example[2]); err != nil || len(problems) > 0 {
			t.Errorf("%s\n%v%v", example[2], err, problems)
		}
	}
}

// corridor returns a level that is one row of cells between walls.
func corridor(t testing.TB, row string, legend ...string) *level.Level {
	t.Helper()
	wall := strings.Repeat("#", len(row))
	return drawn(t, wall+"\n"+row+"\n"+wall, legend...)
}

func TestLocksOpenInOrder(t *testing.T) {
	expect(t, check(corridor(t, "/.y.B.R.P.r.Y.b.L.X")),
		"^0,1: error: the switch", "^2,1: error: the yellow key .* behind the blue door", "^14,1: error: the blue key")
	expect(t, check(corridor(t, "/.B.y.R.P.r.Y.b.L.X")))
}

func TestLocksThatWaitOnEachOther(t *testing.T) {
	expect(t, check(corridor(t, "#b.R.P.B.r.X")),
		"^1,1: error: the blue key .* behind the red door at 3,1, so the exit cannot be reached",
		"^9,1: error: the red key .* behind the blue door at 7,1, so the exit cannot be reached")
	expect(t, check(corridor(t, "/.L.P.X")), "^0,1: error: the switch at 0,1 lies behind the door of link 1 at 2,1; put")
}

func TestMissingParts(t *testing.T) {
	expect(t, check(corridor(t, "#P.#")), "^1,1: error: the level has no exit")
	expect(t, check(corridor(t, "#PRX")), "^3,1: error: .*nothing opens the red door at 2,1; add a red key", "^2,1: warning")
	expect(t, check(corridor(t, "/P.X")), "^0,1: warning: this switch opens nothing")
	expect(t, check(corridor(t, "X#PX")), "^0,1: warning: this exit cannot be reached")
	expect(t, check(corridor(t, "@#PX", `"@" = { is = "exit", secret = true }`)), "^0,1: error: the secret exit")
}

func TestPropsAreProvedAtEveryDifficulty(t *testing.T) {
	expect(t, check(corridor(t, "#PCX", `C = { is = "crate", from = "hard" }`)),
		`^3,1: error: the exit .* the crate at 2,1 is in the way; move the crate \(on hard, dire\)$`)
	expect(t, check(corridor(t, "#PrRX", `r = { is = "red-key", from = "normal" }`)), `error: .*\(on easy\)$`, "warning")
	expect(t, check(corridor(t, "#PtxX")))
}

func TestNobodySqueezesBetweenCorners(t *testing.T) {
	expect(t, check(drawn(t, `
		####
		#PI#
		#I.X
		####`)), "error: the exit .* pillar", "warning: this floor")
}

func TestAnOpenPadEndsTheWay(t *testing.T) {
	expect(t, check(corridor(t, "#PEE#")))
	expect(t, check(corridor(t, "#PEr#")), "error: the red key .* the exit pad at 2,1 ends the level first", "warning")
	expect(t, check(sealed(corridor(t, "#PEDg#"))))
}

func TestOnlyASealedExitNeedsEveryEnemy(t *testing.T) {
	const away = `g = { is = "guard", facing = "west" }`
	expect(t, check(corridor(t, "#g.|.PX", away)))
	expect(t, check(sealed(corridor(t, "#g.|.PX", away))), "^1,1: error: the enemy .* so the exit never opens")
	expect(t, check(corridor(t, "#+.|.PX")), "^1,1: warning: this floor")
}

func TestPushWallMustNotCutTheWay(t *testing.T) {
	expect(t, check(corridor(t, "#P?..X")), "^2,1: error: this push-wall comes to rest at 4,1, where it cuts off the exit at 5,1")
	expect(t, check(corridor(t, "XP?#")), "^2,1: error: this push-wall has nowhere to slide")
	expect(t, check(corridor(t, "#.?...PX", `"?" = { is = "push-wall", slides = "east", distance = 1 }`)),
		"^2,1: error: this push-wall .* cuts off the place to push", "warning")
	expect(t, check(corridor(t, "#?...PX", `"?" = { is = "push-wall", slides = "east" }`)),
		"^1,1: error: this push-wall is pushed from 0,1, where nobody can stand", "warning")
	expect(t, check(drawn(t, `
		######
		#P?..#
		###.##
		  #X#`)))
}

func TestTracksMustNotCross(t *testing.T) {
	expect(t, check(drawn(t, `
		######
		XP...#
		#.#?##
		#.?..#
		###.##
		  ###`)), "^2,3: error: this push-wall's track crosses that of the one at 3,2, at 3,3")
}

func TestWarnsOfAnEnemyThatSeesTheStart(t *testing.T) {
	expect(t, check(corridor(t, "XP...g#")), "^5,1: warning: this guard sees the start")
	expect(t, check(corridor(t, "XP.D.g#")))
	expect(t, check(corridor(t, "XP...g#", `g = { is = "guard", facing = "east" }`)))
}

func TestWarnsOfTooLittleAmmunition(t *testing.T) {
	expect(t, check(corridor(t, "XPDM#")), "^1,1: warning: there is too little ammunition")
	expect(t, check(corridor(t, "XPccccDM#")), "too little ammunition") // with no gun to fire it
	expect(t, check(corridor(t, "XPZcDM#")))
}

func TestRouteTakesOnlyWhatWinningNeeds(t *testing.T) {
	l := drawn(t, `
		############
		#..?.y######
		####.###/###
		#r~~.P.R.L.X
		#....#######
		######`)
	var tasks []Task
	for _, leg := range Route(l, content.Normal) {
		tasks = append(tasks, leg.Goal.Task)
		for _, p := range leg.Path {
			if l.At(p).Floor.Harmful() {
				t.Errorf("the route wades through %v", p)
			}
		}
	}
	if want := []Task{FetchKey, ThrowSwitch, Leave}; !slices.Equal(tasks, want) {
		t.Errorf("the route's tasks are %v, want %v", tasks, want)
	}
}

// labyrinth returns the largest level: one winding corridor with every key, every link and many secrets along it.
func labyrinth() *level.Level {
	keys := []*content.Thing{content.RedKeyPickup, content.BlueKeyPickup, content.YellowKeyPickup}
	const side = level.MaxSide
	l := level.New(content.Keep, side, side)
	for i := range l.Cells {
		l.Cells[i].Shape = level.Wall
	}
	gates := 0
	for y, way := int32(1), int32(1); y+5 < side; y, way = y+5, -way {
		x := map[int32]int32{1: 1, -1: side - 2}[way]
		for n := range side - 2 {
			p := level.Point{X: x + int32(n)*way, Y: y}
			l.Set(p, level.Cell{Shape: level.Floor})
			switch n % 40 {
			case 10:
				l.Set(p.Add(level.Point{Y: 1}), level.Cell{Shape: level.PushWall})
				l.Set(p.Add(level.Point{Y: 2}), level.Cell{Shape: level.Floor})
				l.Set(p.Add(level.Point{Y: 3}), level.Cell{Shape: level.Floor})
			case 20:
				gates++
				if before := p.Sub(level.Point{X: way}); gates < int(content.NumKeys) {
					l.Set(p, level.Cell{Shape: level.Door, Lock: content.Key(gates)})
					l.Things = append(l.Things, level.Thing{Kind: keys[gates-1], At: before})
				} else {
					l.Set(p, level.Cell{Shape: level.Door, Link: uint8(gates%255 + 1)})
					l.Set(before.Add(level.Point{Y: 1}), level.Cell{Shape: level.Switch, Link: uint8(gates%255 + 1)})
				}
			case 25, 27, 29, 31, 33, 35, 37, 39:
				l.Things = append(l.Things, level.Thing{Kind: content.Guard, At: p})
			}
		}
		for down := range int32(5) {
			l.Set(level.Point{X: side - 1 - x, Y: y + down}, level.Cell{Shape: level.Floor})
		}
	}
	l.Set(level.Point{X: 1, Y: 251}, level.Cell{Shape: level.ExitSwitch})
	l.Start, l.Exit = level.Point{X: 1, Y: 1}, level.Clear
	l.Settle()
	return l
}

func TestLargestLevel(t *testing.T) {
	data := level.Encode(labyrinth())
	if _, problems, err := Read("a.toml", data); err != nil || problems.Err() != nil {
		t.Errorf("%v%v", err, problems)
	}
	if _, problems, _ := Read("a.toml", bytes.Replace(data, []byte("yY"), []byte("Yy"), 1)); problems.Err() == nil {
		t.Error("it is proved even with a key behind its door")
	}
}

// BenchmarkCheck256 reads and proves a level of the largest size that has every kind of lock.
func BenchmarkCheck256(b *testing.B) {
	data := level.Encode(labyrinth())
	b.ReportAllocs()
	for b.Loop() {
		if _, problems, err := Read("a.toml", data); err != nil || problems.Err() != nil {
			b.Fatal(err, problems)
		}
	}
}
