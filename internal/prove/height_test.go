package prove

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// tallText returns a level with room overhead, in which a digit is floor so many quarters of a tile high.
func tallText(rows string, legend ...string) []byte {
	for digit := 1; digit <= 9; digit++ {
		legend = append(legend, fmt.Sprintf("%d = { elevation = %v }", digit, float64(digit)/4))
	}
	return []byte("format = 2\nheight = 3\nmap = '''" + rows + "'''\n[legend]\n" + strings.Join(legend, "\n"))
}

func tall(t testing.TB, rows string, legend ...string) *level.Level {
	t.Helper()
	l, err := level.Parse("a.toml", tallText(rows, legend...))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// slope returns a tall level that is one row of cells between walls.
func slope(t testing.TB, row string, legend ...string) *level.Level {
	t.Helper()
	wall := strings.Repeat("#", len(row))
	return tall(t, wall+"\n"+row+"\n"+wall, legend...)
}

func TestAStepThatIsTooHighIsNamedAtItsCell(t *testing.T) {
	expect(t, check(slope(t, "#P.123X")))
	expect(t, check(slope(t, "#P.134X")),
		`^4,1: error: the exit at 6,1 .* the step from 3,1 \(elevation 0.25\) up to 4,1 \(elevation 0.75\) is too high`, "warning")
}

func TestTheLowestLedgeIsTheOneThatIsBlamed(t *testing.T) {
	expect(t, check(tall(t, `
		#######
		#P.444X
		#.###4#
		#..124#
		#######`)), `^5,3: error: .* from 4,3 \(elevation 0.5\) up to 5,3`, "warning")
}

func TestACeilingThatIsTooLowIsNamed(t *testing.T) {
	expect(t, check(slope(t, "#P.12e.X", "e = { height = 1 }")),
		"^5,1: error: the exit .* the ceiling at 5,1 is too low: it leaves 0.5 between 4,1 and 5,1", "warning")
}

func TestALiftLeadsBothWays(t *testing.T) {
	const lift = `"@" = { is = "lift", elevation = 0, to = 1 }`
	expect(t, check(slope(t, "XR.P@44r#", lift)))
	expect(t, check(slope(t, "#P.@6X", lift)), `error: .*\(elevation 1\) up to 4,1 \(elevation 1.5\)`, "warning")
}

func TestAHighLedgeWithNothingOnItIsScenery(t *testing.T) {
	expect(t, check(slope(t, "XP.44#")))
	expect(t, check(slope(t, "XP.44$#")), "^3,1: warning: this floor .* is too high")
}

func TestAPitNeedsAWayOut(t *testing.T) {
	expect(t, check(slope(t, "X4P4..#")), "^4,1: error: this pit has no way out: a player who drops here from 3,1 cannot reach the exit")
	expect(t, check(slope(t, "#4P4..X")))
	expect(t, check(tall(t, `
		#######
		X4P4..#
		#321..#
		#######`)))
}

func TestADropMustNotLeaveAKeyBehind(t *testing.T) {
	expect(t, check(slope(t, "#r4P4..R.X")),
		"^5,1: error: a player who drops here from 4,1 without the red key cannot go back for it, and is stopped by the red door")
	expect(t, check(slope(t, "/4P4..L.X")), "^4,1: error: .* without the switch of link 1")
	expect(t, check(slope(t, "#r4P4R4..R.X")))
	expect(t, check(slope(t, "#b4R4r4P4B4..R.X"))) // the blue key cannot be had without the red
}

func TestOnlyAKeyInALowPassageCannotBeMissed(t *testing.T) {
	const key = `r = { is = "red-key", height = 1 }`
	expect(t, check(slope(t, "#P4r44..R.X", key)))
	expect(t, check(slope(t, "#P4r44..R.X")), "error: .* without the red key")
	expect(t, check(tall(t, `
		###########
		#P4r44..R.X
		#44444#####
		#######`, key)), "error: .* without the red key")
}

func TestAPitBehindABarrelStillCounts(t *testing.T) {
	expect(t, check(slope(t, "X4P4O4..#")), "^6,1: error: this pit has no way out", "warning")
	expect(t, check(slope(t, "X4P4I4..#")), "warning")
}

func TestNoEnemyOfASealedLevelMayBeLeftAbove(t *testing.T) {
	const away = `g = { is = "guard", facing = "west" }`
	expect(t, check(slope(t, "#g4P4..X", away)))
	expect(t, check(sealed(slope(t, "#g4P4..X", away))), "^5,1: error: .* cannot go back for the guard at 1,1, so the exit never opens")
	expect(t, check(sealed(slope(t, "#4P4..DgX"))))
}

func TestAFloatingEnemyMustNotGetOutOfReach(t *testing.T) {
	expect(t, check(sealed(slope(t, "XPD.g.44#"))))
	expect(t, check(sealed(slope(t, "XPD.d.44#"))), "^6,1: error: the drifter at 4,1 can float up here")
}

func TestNorMustAFlierOrALeaper(t *testing.T) {
	for kind, want := range map[*content.Thing]string{
		content.Shrike:    "the shrike at 4,1 can float up here",
		content.Castellan: "the castellan at 4,1 can leap up here",
		content.Ram:       "",
	} {
		l := sealed(slope(t, "XPD.g.44#"))
		l.Things[0].Kind = kind
		if got := check(l); (got.Err() == nil) != (want == "") || want != "" && !strings.Contains(got.Err().Error(), want) {
			t.Errorf("a %v gives %v", kind, got)
		}
	}
}

func TestADropInASecretRoomIsNoTrap(t *testing.T) {
	expect(t, check(tall(t, `
		#########
		XP?.....#
		###.....#
		  #..12.#
		  #######`)))
}

func TestAPushWallMustNotRestUnderADrop(t *testing.T) {
	expect(t, check(tall(t, `
		######
		XP?..#
		###.4#
		  ####`)), "^2,1: error: this push-wall comes to rest at the foot of a drop")
}

func TestRouteTakesStairsUpAndADropDown(t *testing.T) {
	l := tall(t, `
		######
		XRP.r#
		##123#
		######`, `r = { is = "red-key", elevation = 1 }`)
	route := Route(l, content.Normal)
	if len(route) != 2 || !slices.Contains(route[0].Path, level.Point{X: 4, Y: 2}) || len(route[1].Path) != 5 {
		t.Errorf("the route is %v", route)
	}
}

// cascade returns rows of pits, each left by a ramp and a drop into the next. Some also have a door, and its key.
func cascade(side int) []byte {
	rooms := [...]string{".r.R12", "12.12.", "12.12."}
	var rows strings.Builder
	for y := range side {
		row := []byte(strings.Repeat("#", side))
		for x := 1; x < side-1 && y > 0 && y < side-1; x++ {
			switch {
			case x < 3 || x >= side-9:
				row[x] = '.'
			case y%2 == 1:
				row[x] = rooms[y/2%len(rooms)][(x-3)%6]
			}
		}
		if y == 1 {
			row[1], row[side-1] = 'P', 'X'
		}
		rows.Write(append(row, '\n'))
	}
	return tallText(rows.String())
}

func TestALevelFullOfDropsIsProved(t *testing.T) {
	if _, problems, err := Read("a.toml", cascade(64)); err != nil || problems.Err() != nil {
		t.Errorf("%v%v", err, problems)
	}
}

// BenchmarkCheckDrops shows that the time for a cell stays the same as a level grows.
func BenchmarkCheckDrops(b *testing.B) { checkAtThreeSizes(b, cascade) }
