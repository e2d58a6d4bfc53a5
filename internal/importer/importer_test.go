package importer

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

const (
	castle sketch = `
		###############
		#P...#>..v#####
		#.*..|.II.#.$.#
		#....#^.p<?...#
		#!...#...g#####
		##-#####Y##..$#
		#y..##X#.######
		######X..X#####
		###############`
	closet     sketch = "##### #P..X #####"
	twoWaysOut sketch = "###### Xs.P.X ######"
)

// won returns the level of a file, which passes check with no message and is won by the bot.
func won(t *testing.T, f File) *level.Level {
	t.Helper()
	l, problems, err := prove.Read(f.Name, f.Text)
	if err != nil || len(problems) > 0 {
		t.Fatalf("%v %v\n%s", err, problems, f.Text)
	}
	w := sim.New(l, sim.Options{Difficulty: content.Hard, Invulnerable: true})
	if match.PlayBot(w, bot.Options{}, 600*sim.Second); !w.Outcome.Won() {
		t.Fatalf("the bot does not win\n%s", f.Text)
	}
	return l
}

func imported(t *testing.T, name string, data []byte, o Options) (*level.Level, string) {
	t.Helper()
	files, err := Import(name, data, fstest.MapFS{}, o)
	if err != nil || len(files) != 1 {
		t.Fatalf("%s gives %d files: %v", name, len(files), err)
	}
	return won(t, files[0]), fmt.Sprint(files[0].Notes)
}

func thingAt(l *level.Level, x, y int32) level.Thing {
	return l.Things[slices.IndexFunc(l.Things, func(t level.Thing) bool { return t.At == level.Point{X: x, Y: y} })]
}

func TestAMapKeepsWhatItsMakerMeant(t *testing.T) {
	l, notes := imported(t, "castle.wad", wad("PLANES", castle.wdc()), Options{})
	at := func(x, y int32) level.Cell { return l.At(level.Point{X: x, Y: y}) }
	guard := thingAt(l, 9, 4)
	for fact, holds := range map[string]bool{
		"it has its name and its start":         l.Name == "Sketch" && l.Start == level.Point{X: 1, Y: 1} && l.Facing == 0,
		"the gold lock is yellow":               at(8, 5).Lock == content.YellowKey,
		"the guard is as he was":                guard.Facing == 270 && guard.Ambush && !guard.On(content.Normal) && guard.On(content.Hard),
		"the patrol follows the arrows":         fmt.Sprint(thingAt(l, 8, 3).Patrol) == "[{9 3} {6 3} {6 1} {9 1}]",
		"the push-wall slides into its room":    at(10, 3).Rest == level.Point{X: 12, Y: 3} && at(10, 3).Material == content.Wood,
		"a lever that faces no floor is a wall": at(6, 6).Shape == level.Wall && at(9, 7).Shape == level.ExitSwitch,
		"the room is taller than its door":      at(2, 2).Loft > 0 && at(5, 2).Loft == 0,
		"the sealed room is reported":           strings.Contains(notes, "dropped coins: it cannot be reached [{13 5}]"),
		"the strange code is reported":          strings.Contains(notes, "dropped thing 999, which is not known [{1 4}]"),
	} {
		if !holds {
			t.Errorf("it is not so that %s\n%s\n%s", fact, level.Encode(l), notes)
		}
	}
	if flat, _ := imported(t, "castle.map", castle.wdc(), Options{Flat: true}); flat.At(level.Point{X: 2, Y: 2}).Loft != 0 {
		t.Error("a flat level has a tall room")
	}
}

func TestPushWallThatWouldBlockTheOnlyWayBreaksInstead(t *testing.T) {
	if l, _ := imported(t, "a", sketch("######## #P.?...X ########").wdc(), Options{}); !l.At(level.Point{X: 3, Y: 1}).Cracked() {
		t.Errorf("the wall is %+v", l.At(level.Point{X: 3, Y: 1}))
	}
}

func TestBossesGiveTheirKeyOrTheVictory(t *testing.T) {
	l, notes := imported(t, "a", sketch("############### #P#...H#......# #.|....Y....R.# ###....#......# ###....#......# ###############").wdc(), Options{})
	if len(l.Answers) != 1 || strings.Contains(notes, "added an exit") {
		t.Errorf("the answers are %v, and the notes %s", l.Answers, notes)
	}
}

// episodeOf returns the names of an imported episode's levels, as a player who takes secret exits meets them.
func episodeOf(t *testing.T, name string, folder fstest.MapFS) (names string) {
	t.Helper()
	files, err := Import(name, folder[name].Data, folder, Options{})
	if err != nil {
		t.Fatal(err)
	}
	written := fstest.MapFS{}
	for _, f := range files {
		written[f.Name] = &fstest.MapFile{Data: f.Text}
	}
	work, problems, err := episode.Prove(episodeFile, files[len(files)-1].Text, written)
	if err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	for n, more := int32(1), true; more; n, more = work.Episode.Next(n, true) {
		l := won(t, files[n-1])
		names += fmt.Sprintf("%s (%d) ", l.Name, l.Par)
	}
	return names
}

func TestGameMapsAreFoundInAnyCaseAndKeepTheirSecretLevel(t *testing.T) {
	for name, twice := range map[string]bool{"gamemaps.WL6": true, "MapTemp.wl6": false} {
		head, maps := gameMapsOf(twice, twoWaysOut, castle, "", "", "", "", "", "", "", closet, closet)
		folder := fstest.MapFS{name: {Data: maps}, "MAPHEAD.WL6": {Data: head}, "MAPHEAD.SOD": {}}
		for _, given := range []string{name, "MAPHEAD.WL6"} {
			if got, want := episodeOf(t, given, folder), "Floor 1 (0) Floor 10 (0) Floor 2 (0) Floor 11 (0) "; got != want {
				t.Errorf("%s: got %s, want %s", given, got, want)
			}
		}
	}
}

var pk3 = zipOf(
	"maps/A.wad", string(wad("PLANES", closet.wdc())), "maps/b.wad", string(wad("PLANES", twoWaysOut.wdc())),
	"MAPS/c.WAD", string(wad("TEXTMAP", []byte(textMap))), "textures/wall.png", "art",
	"mapinfo.txt", `
		clearepisodes
		map "A" "Last" { next = "EndTitle" par = 30 }
		// the first
		map b "First"
		{
			next = "A"
			secretnext = "C"
			par = 90
		}
		map C lookup "NAME" { next = "A" }`)

func TestArchiveGivesNamesParTimesAndOrder(t *testing.T) {
	if got, want := episodeOf(t, "set.pk3", fstest.MapFS{"set.pk3": {Data: pk3}}), "First (90) Text (0) Last (30) "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

const textMap = `namespace = "Wolf3D"; tilesize = 64; name = "Text"; width = 7; height = 3;
	tile { texturenorth = "WOOD1"; } tile { offsetvertical = true; }
	sector { texturefloor = "#707070"; } zone {} plane { depth = 64; }
	planemap { /* three rows */
		{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1},
		{0,0,-1},{-1,0,0},{-1,0,0},{1,0,-1},{-1,0,0},{-1,0,0,7},{0,0,-1},
		{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1},{0,0,-1}
	}
	thing { x = 1.5; y = 1.5; type = "$Player1Start"; angle = 90; }
	thing { x = 2.5; y = 1.5; type = 54; }
	thing { x = 4.5; y = 1.5; type = "Dog"; angle = 180; ambush = true; skill3 = true; skill4 = true; }
	trigger { x = 3; y = 1; action = "Door_Open"; arg3 = 2; }
	trigger { x = 6; y = 1; action = "Exit_Normal"; }`

func TestTextMapIsReadAsItsCodes(t *testing.T) {
	l, _ := imported(t, "TEXTMAP", []byte(textMap), Options{})
	dog := thingAt(l, 4, 1)
	if l.Facing != 270 || l.Cells[0].Material != content.Wood || l.At(level.Point{X: 3, Y: 1}).Lock != content.BlueKey ||
		dog.Kind != content.Hound || dog.Facing != 180 || !dog.Ambush || dog.On(content.Easy) {
		t.Errorf("%s", level.Encode(l))
	}
}

var grids = map[string]string{
	"nested.c":  "#define N 4\nint w[4][5]=\n{\n {1,1,1,1,1}, // top 2, 3\n {1,0,0,0,1},\n {1,0,2,0,1},\n {1,1,1,1,1}\n};\nfloat x = 1.5;",
	"flat.c":    "int mapX=5,mapY=4;\nint map[]={1,1,1,1,1,1,0,0,0,1,1,0,2,0,1,1,1,1,1,1};",
	"lines.js":  "const map = [\r\n1, 1, 1, 1, 1,\r\n1, 0, 0, 0, 1,\r\n1, 0, 2, 0, 1,\r\n1, 1, 1, 1, 1];",
	"world.go":  "var world = [4][5]int{{1, 1, 1, 1, 1}, {1, 0, 0, 0, 1}, {1, 0, 2, 0, 1}, {1, 1, 1, 1, 1}}",
	"blanks.py": "_ = False\nm = [ # it's 5 by 4\n [1, 1, 1, 1, 1],\n [1, _, _, _, 1],\n [1, _, 2, _, 1],\n [1, 1, 1, 1, 1],\n]",
	"tiled.js":  `{"height":4,"layers":[{"data":[1,1,1,1,1,1,0,0,0,1,1,0,2,0,1,1,1,1,1,1],"width":5,"x":0}]}`,
	"sheet.csv": "\ufeff1;1;1;1;1\r\n1;0;0;0;1\r\n1;0;2;0;1\r\n1;1;1;1;1\r\n",
	"empty.csv": "1,1,1,1,1\n1,-1,-1,-1,1\n1,-1,2,-1,1\n1,1,1,1,1",
	"art.c":     "int tex[]={0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0};\nint map[4][5]={{1,1,1,1,1},{1,0,0,0,1},{1,0,2,0,1},{1,1,1,1,1}};",
	"deep.js":   "a=[[[1,1,1,1,1],[1,0,0,0,1],[1,0,2,0,1],[1,1,1,1,1]],[[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]]",
	"rows.cs":   "int[][] a={new int[]{1,1,1,1,1},\nnew int[]{1,0,0,0,1},\nnew int[]{1,0,2,0,1},\nnew int[]{1,1,1,1,1}};",
	"rows.rs":   "let a=vec![vec![1,1,1,1,1],vec![1,0,0,0,1],vec![1,0,0x2,0,1],vec![1,1,1,1,1]];",
	"two.tmj":   `{"layers":[{"data":[7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7],"id":1},{"data":[1,1,1,1,1,1,0,0,0,1,1,0,2,0,1,1,1,1,1,1],"id":2}],"width":5}`,
	"digits":    "11111\n10001\n10201\n11111\n",
}

func TestAGridIsTheSameHoweverAProgramHoldsIt(t *testing.T) {
	var first []level.Cell
	for name, text := range grids {
		l, _ := imported(t, name, []byte(text), Options{})
		if first == nil {
			first = l.Cells
		}
		if l.W != 5 || l.H != 4 || !slices.Equal(l.Cells, first) || l.Start != (level.Point{X: 3, Y: 2}) {
			t.Errorf("%s became\n%s", name, level.Encode(l))
		}
	}
}

const threeGrids = `int fib[] = {0,1,1,2,3,5,8,13,21,34,55};
int icon[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};
int maps[2][3][5] = {
 {{1,1,1,1,1},{1,0,0,0,1},{1,1,1,1,1}},
 {{1,1,1,1,1,1},{1,0,0,0,0,1},{1,1,1,1,1,1}}};`

func TestTheGridThatIsTakenIsNamedAndAnotherCanBeChosen(t *testing.T) {
	for number, want := range []struct {
		width int32
		notes string
	}{
		{5, "took grid 2 of 3 (5x3, on line 4) []} {--grid N takes another: 1 is 4x3, on line 2; 3 is 6x3, on line 5"},
		{4, "took grid 1 of 3"}, {5, "took grid 2 of 3"}, {6, "took grid 3 of 3"},
	} {
		if l, notes := imported(t, "game.c", []byte(threeGrids), Options{Grid: number}); l.W != want.width || !strings.Contains(notes, want.notes) {
			t.Errorf("grid %d is %d wide, with the notes %s", number, l.W, notes)
		}
	}
	if _, notes := imported(t, "nested.c", []byte(grids["nested.c"]), Options{}); strings.Contains(notes, "grid") {
		t.Errorf("the only grid has the notes %s", notes)
	}
	for _, c := range []struct {
		text   string
		number int
		want   string
	}{
		{threeGrids, 4, "no grid 4; 1 is 4x3"},
		{strings.Replace(threeGrids, "{1,0,0,0,1}", "{1,0,0,1}", 1), 0, "in grid 2 of 3 (uneven, on line 4), row 2 has 4 numbers"},
		{drawings["ruled"], 1, "no grids of numbers"},
	} {
		if _, err := Import("game.c", []byte(c.text), nil, Options{Grid: c.number}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("the error is %v, want %q", err, c.want)
		}
	}
}

var drawings = map[string]string{
	"titled": "A maze, seed 12345\n\n  #######\n  S     #\n  # ### #\n  #   # #\n  ### # #\n  #   # E\n  #######\n",
	"ruled":  "+  +--+--+\n|  |     |\n+  +  +  +\n|     |\n+--+--+--+\n",
	"blocks": "██████████\n██      ██\n██  ██  ██\n██  ██  ██\n██████████\n",
	"hut":    "NO a.xpm\nSO a.xpm\nF 10,10,10\nC 0,0,0\n\n  1111\n111001\n1W0D21\n111111\n",
}

func TestDrawingsAreWonEmptyOrPopulated(t *testing.T) {
	widths := map[string]int32{"titled": 9, "ruled": 12, "blocks": 5, "hut": 6}
	for name, text := range drawings {
		if l, _ := imported(t, name, []byte(text), Options{}); l.W != widths[name] || name == "hut" && l.Facing != 180 {
			t.Errorf("%s became\n%s", name, level.Encode(l))
		}
	}
	l, _ := imported(t, "titled", []byte(drawings["titled"]), Options{Populate: true})
	if sim.New(l, sim.Options{}).Tally.Enemies == 0 {
		t.Errorf("it has no enemies\n%s", level.Encode(l))
	}
}

func TestAMazeIsTheSameHoweverItIsPrinted(t *testing.T) {
	const want = "####### #...#.# #.#.#.# #.#...# #######"
	for name, text := range map[string]string{
		"dots":        "#######\n#...#.#\n#.#.#.#\n#.#...#\n#######\n",
		"solved":      "Maze:\n#######\n#ooo#o#\n#o#o#o#\n#o#ooo#\n#######\n",
		"crosses":     "3x2\r\nXXXXXXX\r\nX   X X\r\nX X X X\r\nX X   X\r\nXXXXXXX\r\n",
		"strings.py":  "maze = [\n  '#######',\n  '#   # #',\n  '# # # #',\n  '# #   #',\n  '#######',\n]\n",
		"underscores": " _____\n|   | |\n|_|___|\n",
		"lines":       "┌───┬─┐\n│   │ │\n│ ╷ ╵ │\n│ │   │\n└─┴───┘\n",
		"blanks.csv":  "1,1,1,1,1,1,1\n1,,,,1,,1\n1,,1,,1,,1\n1,,1,,,,1\n1,1,1,1,1,1,1\n",
		"gaps.cub":    "\t1111111\n\t1N00101\n\n\t1010101\n\t1010001\n\t1111111\n",
	} {
		l, _ := imported(t, name, []byte(text), Options{})
		_, _, planes := sketch(want).planes()
		if !slices.EqualFunc(l.Cells, planes[0], func(c level.Cell, code uint16) bool { return c.Shape.Open() == (code == plainFloor) }) {
			t.Errorf("%s became\n%s", name, level.Encode(l))
		}
	}
}

func TestALevelWithSpacesIsNotBlamedOnAMaze(t *testing.T) {
	if got := level.Foreign("a.txt", []byte("#######\n#P  # #\n# # # #\n# #g  X\n#######\n")); got != "" {
		t.Errorf("it is taken for %s", got)
	}
}

func TestCutAndLyingFilesAreRefusedWithTheCause(t *testing.T) {
	planes := castle.wdc()
	head, maps := gameMapsOf(true, castle)
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"cut.map", planes[:len(planes)-1], "cut short"},
		{"many.map", bytesOf("WDC3.1", int32(1<<30), uint16(3), uint16(16)), "it claims"},
		{"huge.map", bytesOf("WDC3.1", int32(1), uint16(3), uint16(0), uint16(65535), uint16(65535)), "cut short"},
		{"lumps.wad", bytesOf("PWAD", int32(1<<30), int32(12)), "cut short"},
		{"doom.wad", wad("LINEDEFS", nil), "not grids"},
		{"GAMEMAPS.WL1", maps[:len(maps)-20], "level 1: it is cut short"},
		{"GAMEMAPS.WL6", maps, "needs MAPHEAD.WL6 beside it"},
		{"cut.pk3", pk3[:len(pk3)/2], "cut short"},
		{"bomb.pk3", zipOf("maps/a.wad", strings.Repeat("0", maxMapBytes+1)), "past the limits"},
		{"climb.pk3", zipOf(`..\maps\a.wad`, ""), "leads out of the archive"},
		{"short.txt", []byte(strings.Replace(textMap, "height = 3", "height = 4", 1)), "has 21 cells"},
		{"ragged.csv", []byte("1,1,1,1\n1,0,0,0,1\n1,1,1,1\n"), "row 2 has 5 numbers"},
		{"ours.txt", []byte("#####\n#P.gX\n#####\n"), "Gloomcast's own"},
		{"letter.txt", []byte("Dear Ada,"), "no map that import knows"},
	} {
		_, err := Import(c.name, c.data, fstest.MapFS{"MAPHEAD.WL1": {Data: head}}, Options{})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

// samples has a file for each reader.
func samples() map[string][]byte {
	_, maps := gameMapsOf(true, castle)
	_, temp := gameMapsOf(false, castle)
	all := map[string][]byte{
		"GAMEMAPS": maps, "MAPTEMP": temp, "a.map": castle.wdc(), "a.wad": wad("PLANES", castle.wdc()), "a.pk3": pk3, "TEXTMAP": []byte(textMap),
	}
	for _, texts := range []map[string]string{grids, drawings} {
		for name, text := range texts {
			all[name] = []byte(text)
		}
	}
	return all
}

func TestEveryOtherReaderNamesTheFormatInOneMessage(t *testing.T) {
	for name, data := range samples() {
		_, err := episode.Winnable(name, data, nil)
		if err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), "gloomcast import") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// FuzzImport holds that no file stops a reader, and that whatever is written can be read.
func FuzzImport(f *testing.F) {
	for name, data := range samples() {
		head, _ := gameMapsOf(name == "GAMEMAPS", castle)
		f.Add(name, data, head)
	}
	f.Fuzz(func(t *testing.T, name string, data, head []byte) {
		files, _ := Import(name, data, fstest.MapFS{"MAPHEAD": {Data: head}}, Options{Populate: true})
		for _, f := range files {
			if _, err := level.Parse(f.Name, f.Text); err != nil && !f.Episode {
				t.Errorf("%v\n%s", err, f.Text)
			}
		}
	})
}

// BenchmarkSixtyLevels imports as many 64x64 levels as a whole game has, each of forty-nine furnished rooms.
func BenchmarkSixtyLevels(b *testing.B) {
	room := strings.Fields("####-#### #.......# #.*...g.? #..I....# |....p.v# #....^.<# #$..*...# #.......# #.......#")
	var rows []string
	for y := range 63 {
		rows = append(rows, strings.Repeat(room[y%len(room)], 7)+"#")
	}
	rows[7] = "#P" + rows[7][2:]
	head, maps := gameMapsOf(true, slices.Repeat([]sketch{sketch(strings.Join(append(rows, strings.Repeat("#", 64)), " "))}, 60)...)
	for b.Loop() {
		if _, err := Import("GAMEMAPS", maps, fstest.MapFS{"MAPHEAD": {Data: head}}, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
