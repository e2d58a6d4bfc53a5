package episode

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gloomcast/internal/level"
)

const (
	hall = "#####\n#P.E#\n#####\n"
	fork = `# Two ways out.
format = 1
name = "The \"Fork\""
story = """
Left,\\ or right?"""
map = '''
#####
{.P.X
#####
'''

[legend]
"{" = { is = "exit", secret = true }
`
	cellars = `format = 2
title = "The Cellars"
author = "Ada"
ending = "Out.\nAt last \"\"\"."
levels = ["hall.txt", "deep/fork.toml", "./hall.txt"]

[[secret]]
level = "vault.txt"
from = "deep/fork.toml"
`
	kennels = `format = 2
title = "Kennels"
levels = ["yard.toml"]
enemy = [{ name = "mastiff", like = "hound", title = "Mastiff", tint = "#806040", size = 1.5, health = 90, attacks = ["bite"], boss = true }]

[[file]]
path = "yard.toml"
text = """
format = 2
weather = "rain"
sign = [{ at = [1, 0], text = "Beware" }]
trigger = [{ from = [3, 1], fires = 1 }]
goal = [{ link = 2, text = "Kill the mastiff" }]
answer = [{ link = 2, countdown = 9 }]
legend.e = { is = "mastiff", appears = 1, fires = 2 }
map = '''
#######
#PD..eX
#######'''
"""
`
)

func folder() fstest.MapFS {
	return fstest.MapFS{
		"hall.txt": {Data: []byte(hall)}, "deep/fork.toml": {Data: []byte(fork)},
		"vault.txt":  {Data: []byte("######\n#P.$E#\n######\n")},
		"walled.txt": {Data: []byte("#####\n#P#E#\n#####\n")}, "wrong.txt": {Data: []byte("#####\n#PéE#\n#####\n")},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string) *Episode { return must(Read("e.toml", []byte(text), folder())) }

// problems returns all that check would print.
func problems(text string, files fstest.MapFS) string {
	_, found, err := Prove("e.toml", []byte(text), files)
	if err != nil {
		return err.Error()
	}
	return found.Error()
}

func TestSecretLevelIsADetourFromItsOwnEntrance(t *testing.T) {
	e := read(cellars)
	for secretExit, want := range map[bool][]int32{false: {1, 2, 3}, true: {1, 2, 4, 3}} {
		var order []int32
		for n, more := int32(1), true; more; n, more = e.Next(n, secretExit) {
			order = append(order, n)
		}
		if !slices.Equal(order, want) || !slices.IsSortedFunc(order, e.Compare) {
			t.Errorf("with secret exits %v the order is %v, want %v", secretExit, order, want)
		}
	}
}

func TestSecretLevelAfterTheLastLeadsToTheEnding(t *testing.T) {
	e := read(strings.Replace(cellars, `, "./hall.txt"`, "", 1))
	secret, _ := e.Next(2, true)
	if _, more := e.Next(secret, true); !e.IsSecret(secret) || more {
		t.Errorf("the last level leads to %d, after which more is %v", secret, more)
	}
}

// wantSame fails unless two episodes play alike and have one ID.
func wantSame(t *testing.T, got, want *Episode) {
	t.Helper()
	outline := func(e *Episode) string {
		return fmt.Sprintf("%q %d", []string{e.ID, e.Title, e.Author, e.Ending}, e.Len())
	}
	if outline(got) != outline(want) {
		t.Fatalf("the episode is %s, want %s", outline(got), outline(want))
	}
	for n := int32(1); n <= want.Len(); n++ {
		a, b := must(got.Level(n)), must(want.Level(n))
		if a.Notes, b.Notes = (level.Notes{}), (level.Notes{}); !reflect.DeepEqual(a, b) || got.entrance(n) != want.entrance(n) {
			t.Errorf("level %d differs", n)
		}
	}
}

func TestEveryFormHoldsTheWholeEpisode(t *testing.T) {
	e := read(cellars)
	code := must(e.Code())
	for _, form := range []string{string(e.OneFile()), string(must(e.Packed())), code, level.Address("https://example.org/a.html", code) + "\n"} {
		if !Recognise([]byte(form)) || level.IsCode(form) {
			t.Errorf("this is not taken for an episode: %s", form)
		}
		wantSame(t, must(Read("", []byte(form), nil)), e)
	}
	if other := read(strings.Replace(cellars, "Ada", "Eve", 1)); other.ID == e.ID {
		t.Error("another author's episode has the same ID")
	}
}

func TestLevelIsNotTakenForAnEpisode(t *testing.T) {
	for _, text := range []string{hall, fork, "title = 'A'\n" + fork, "story = '''\nlevels = []\n'''", level.Code(must(read(cellars).Level(1)))} {
		if Recognise([]byte(text)) {
			t.Errorf("this is taken for an episode: %s", text)
		}
	}
}

func TestMistakesAreReportedWhereTheyStand(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"format = 2", "format = 1"}:                     "e.toml:1:1: error: an episode needs format 2",
		{"format = 2", "format = 99"}:                    "e.toml:1:1: error: format 99 is from a newer release",
		{`"The Cellars"`, `" "`}:                         "e.toml:2:1: error: the title is empty",
		{`title = "The Cellars"`, ""}:                    "e.toml:1:1: error: title is missing",
		{"Ada", "阿达"}:                                    "e.toml:3:1: warning: the font lacks 阿 达",
		{"author", "athor"}:                              `e.toml:3:1: error: unknown field "athor"; did you mean "author"?`,
		{"Ada", strings.Repeat("a", 81)}:                 "e.toml:3:1: error: author has 81 characters",
		{`"./hall.txt"`, "3"}:                            "e.toml:5:1: error: levels must be a list of texts",
		{"./hall", "lost"}:                               `e.toml:5:42: error: cannot read "lost.txt"`,
		{"./hall", "../hall"}:                            `e.toml:5:42: error: "../hall.txt" is not a path inside the episode's folder`,
		{"./hall", "/hall"}:                              `e.toml:5:42: error: "/hall.txt" is not a path inside`,
		{"./hall.txt", "deep"}:                           `e.toml:5:42: error: cannot read "deep": it is not a file`,
		{"./hall", "wrong"}:                              "wrong.txt:2:3: error: ",
		{"./hall", "walled"}:                             "walled.txt:2:4: error: ",
		{`from = "deep/`, `from = "`}:                    `e.toml:9:1: error: "fork.toml" is not in levels`,
		{`from = "deep/fork.toml"`, `from = "hall.txt"`}: "e.toml:8:10: error: this secret level cannot be reached",
		{"[[secret]]", "[[secret]]\nlevel = 'hall.txt'\nfrom = 'deep/fork.toml'\n[[secret]]"}: "e.toml:12:1: error: \"deep/fork.toml\" already leads",
	} {
		if got := problems(strings.Replace(cellars, change[0], change[1], 1), folder()); !strings.HasPrefix(got, want) {
			t.Errorf("with %q: got %s\nwant %s", change[1], got, want)
		}
	}
}

func TestProblemOfAHeldLevelIsPlacedInTheOneFile(t *testing.T) {
	whole := string(read(cellars).OneFile())
	above, _, _ := strings.Cut(whole, "#P.$E#")
	line := 1 + strings.Count(above, "\n")
	for row, column := range map[string]int{"#P.éE#": 4, "#P.#E#": 5} {
		want := fmt.Sprintf("e.toml:%d:%d: error", line, column)
		if got := problems(strings.Replace(whole, "#P.$E#", row, 1), nil); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestProblemOfACopiedLevelIsPlacedInItsOwnFile(t *testing.T) {
	copied := strings.Replace(string(read(cellars).Copy()), "#P.$E#", "#P.#E#", 1)
	if got := problems(copied, nil); !strings.HasPrefix(got, "vault.txt:2:5: error") {
		t.Errorf("got %s", got)
	}
}

func TestFileWithoutItsFolderSaysHowToMakeOneThatIsWhole(t *testing.T) {
	if _, err := Read("e.toml", []byte(cellars), nil); err == nil || !strings.Contains(err.Error(), "share EPISODE -o FILE") {
		t.Errorf("the error is %v", err)
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	wide := strings.Repeat("#", level.MaxSide) + "\n"
	files := fstest.MapFS{
		"hall.txt": {Data: []byte(hall)},
		"vast.txt": {Data: []byte(wide + "#PE" + wide[3:] + strings.Repeat(wide, level.MaxSide-2))},
		"long.txt": {Data: []byte(hall + strings.Repeat("\n", MaxBytes/5))},
	}
	of := func(name string, times int) string {
		return "format = 2\ntitle = 'A'\nlevels = [" + strings.Repeat("'"+name+"',", times) + "]"
	}
	code := must(read(cellars).Code())
	for _, c := range []struct{ text, want string }{
		{of("hall.txt", 0), "from 1 to 100"},
		{of("hall.txt", MaxLevels+1), "from 1 to 100"},
		{of("vast.txt", MaxCells/level.MaxSide/level.MaxSide+1), "limit of 2097152 cells"},
		{of("long.txt", 6), "limit of 4 MiB"},
		{of(strings.Repeat("a", MaxPath+1), 1), "limit of 200 characters"},
		{of("hall.txt", 1) + strings.Repeat(" ", MaxBytes), "limit of 4 MiB"},
		{sealCode(make([]byte, MaxBytes+1)), "limit of 4 MiB"},
		{code[:len(code)-20], "this episode code is cut short"},
		{strings.Replace(code, "gloomep1", "gloomep2", 1), "newer release"},
	} {
		if got := problems(c.text, files); !strings.Contains(got, c.want) {
			t.Errorf("%.60q: got %.200q, want %q", c.text, got, c.want)
		}
	}
}

func TestTitlesCannotCommandATerminal(t *testing.T) {
	e := read(strings.Replace(cellars, "The Cellars", `\u001b[2J<b>\n\u202e\"A\"`, 1))
	if want := `[2J<b> "A"`; e.Title != want {
		t.Errorf("the title is %q, want %q", e.Title, want)
	}
}

// The code was made by the release that brought episodes. It must always open, and keep its saves and records.
func TestFirstCodeKeepsItsMeaningAndItsID(t *testing.T) {
	const id = "episode-a3e210d517165db87482551e8c479895"
	e := must(Read("", must(os.ReadFile("testdata/version-1.code")), nil))
	if wantSame(t, e, read(cellars)); e.ID != id {
		t.Errorf("its ID is %s, want %s", e.ID, id)
	}
}

func FuzzRead(f *testing.F) {
	e := read(cellars)
	for _, seed := range []string{cellars, string(e.OneFile()), string(must(e.Packed())), must(e.Code())} {
		f.Add([]byte(seed))
	}
	f.Add([]byte(kennels))
	f.Add(must(read(kennels).Packed()))
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := Read("e.toml", data, folder())
		if err != nil {
			return
		}
		_ = e.Check()
		for _, form := range [][]byte{e.OneFile(), e.Copy(), []byte(must(e.Code()))} {
			wantSame(t, must(Read("e.toml", form, nil)), e)
		}
	})
}
