package prove

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func sample(t testing.TB, name string) (*level.Level, level.Problems) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	l, problems, err := Read(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return l, problems
}

func TestSamplesOfTraps(t *testing.T) {
	for name, want := range map[string][]string{
		"softlock-barrel.toml": nil, "softlock-race.toml": nil, "crushed-lamp.toml": nil,
		"softlock-enemy.toml":         {"warning: nothing opens this red door", "warning: this floor"},
		"secret-exit-beyond-pad.toml": {":5:7: warning: .*this secret exit cannot be reached, because an exit pad"},
		"acid-corridor.txt": {
			`:2:2: warning: .* 70 cells of acid, which needs 141 health .*\(on normal\)`, "169 health", "225 health",
		},
	} {
		_, problems := sample(t, name)
		expect(t, problems, want...)
	}
}

func TestManyPushWallsAreOnlyWarnedOf(t *testing.T) {
	if _, problems := sample(t, "many-push-walls.toml"); problems.Err() != nil || len(problems) == 0 {
		t.Errorf("got %v, want warnings of the nooks that they shut off", problems)
	}
}

func TestWhatAWallCrushesIsNotInTheWay(t *testing.T) {
	const rows = `
		#######
		#P?CC.#
		####.##
		   #X#`
	expect(t, check(drawn(t, rows, `"?" = { is = "push-wall", slides = "east", distance = 3 }`)))
}

func TestASecretExitMustNotDependOnCrossingASealedPad(t *testing.T) {
	const exit, pad = `"@" = { is = "exit", secret = true }`, `"@" = { is = "exit-pad", secret = true }`
	expect(t, check(sealed(corridor(t, "#gDP.E.@", exit))), "^7,1: warning: once the last enemy is dead")
	expect(t, check(sealed(corridor(t, "@R.P.E.r#", exit))), "^0,1: warning: once the last enemy is dead")
	expect(t, check(sealed(corridor(t, "@..P.E#", exit))))
	expect(t, check(sealed(corridor(t, "X..P.@@#", pad))))
}

func TestHarmfulFloorIsBlamedOnlyWhenEveryRouteKills(t *testing.T) {
	pool := func(cells int) string { return "." + strings.Repeat("~", cells) + "." }
	expect(t, check(corridor(t, "#P"+pool(30)+"X")))
	expect(t, check(corridor(t, "#P"+pool(31)+"X")), `^3,1: warning: .* 31 cells .* 105 health .* only 100.*\(on dire\)`)
	expect(t, check(corridor(t, "#P"+pool(16)+"+"+pool(15)+"X")))
	expect(t, check(corridor(t, "XP"+pool(60)+"#")))
	expect(t, check(corridor(t, "XRP"+pool(16)+"r#")), "^4,1: warning: .* 32 cells") // there and back
	expect(t, check(corridor(t, "XRPr"+pool(60)+"X")))                               // the dry way is the locked one
}

func TestRouteFetchesTheKeyBeforeAWallThatWouldSlideBack(t *testing.T) {
	// The wall's front can be reached with no key by way of 4,4, but that is where the wall comes to rest.
	l := drawn(t, `
		########
		#.R...r#
		#.####P#
		#.#X##.#
		#..?...#
		#.##.###
		#....###
		######`, `"?" = { is = "push-wall", slides = "east", distance = 1 }`)
	var tasks []Task
	for _, leg := range Route(l, content.Normal) {
		tasks = append(tasks, leg.Goal.Task)
	}
	if want := []Task{FetchKey, PushWall, Leave}; !slices.Equal(tasks, want) {
		t.Errorf("the route's tasks are %v, want %v", tasks, want)
	}
}

// pocked returns a square hall with a push-wall in every twelfth cell, each of which shuts off a nook.
func pocked(side int) []byte {
	var rows strings.Builder
	for y := range side {
		for x := range side {
			switch inner := x > 2 && y > 3 && x < side-4 && y < side-4; {
			case x == 0 && y == 1:
				rows.WriteByte('X')
			case x == 1 && y == 1:
				rows.WriteByte('P')
			case x == 0 || y == 0 || x == side-1 || y == side-1:
				rows.WriteByte('#')
			default:
				tile := [4]string{"?..", "#.#", ".#.", "..."}[y%4]
				if !inner {
					tile = "..."
				}
				rows.WriteByte(tile[x%3])
			}
		}
		rows.WriteByte('\n')
	}
	return []byte("format = 1\nmap = '''\n" + rows.String() + "'''\n" +
		`legend."?" = { is = "push-wall", slides = "east", distance = 1 }`)
}

// BenchmarkCheckPushWalls shows that the time for a cell stays the same as a level grows.
func BenchmarkCheckPushWalls(b *testing.B) { checkAtThreeSizes(b, pocked) }

func checkAtThreeSizes(b *testing.B, text func(side int) []byte) {
	for _, side := range []int{64, 128, level.MaxSide} {
		data := text(side)
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			for b.Loop() {
				if _, problems, err := Read("a.toml", data); err != nil || problems.Err() != nil {
					b.Fatal(err, problems)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/cell")
		})
	}
}
