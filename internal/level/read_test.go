package level

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
)

func load(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustParse(t testing.TB, name string, data []byte) *Level {
	t.Helper()
	l, err := Parse(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// file returns a TOML level whose rows begin on line 3, with more text after its map.
func file(rows, more string) []byte {
	return []byte("format = 1\nmap = '''" + rows + "\n'''\n" + more)
}

func problemsOf(t *testing.T, name string, data []byte) Problems {
	t.Helper()
	_, err := Parse(name, data)
	problems, ok := errors.AsType[Problems](err)
	if !ok {
		t.Fatalf("got the error %v, want problems", err)
	}
	return problems
}

func TestSampleSpellingsAreOneLevel(t *testing.T) {
	want := mustParse(t, "clean.txt", load(t, "clean.txt"))
	for _, name := range []string{"notepad.txt", "utf16.txt", "indented.txt"} {
		if diff := cmp.Diff(want, mustParse(t, name, load(t, name))); diff != "" {
			t.Errorf("%s differs from clean.txt:\n%s", name, diff)
		}
	}
}

func TestSpellingChangesNeitherLevelNorPositions(t *testing.T) {
	encode := func(e encoding.Encoding) func(string) string {
		return func(s string) string {
			s, _ = e.NewEncoder().String(s)
			return s
		}
	}
	replace := func(old, by string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, old, by) }
	}
	spellings := map[string]struct {
		respell func(string) string
		shift   Position
	}{
		"byte-order mark": {respell: encode(utf.UTF8BOM)},
		"UTF-16 LE":       {respell: encode(utf.UTF16(utf.LittleEndian, utf.UseBOM))},
		"UTF-16 BE":       {respell: encode(utf.UTF16(utf.BigEndian, utf.UseBOM))},
		"CRLF":            {respell: replace("\n", "\r\n")},
		"CR":              {respell: replace("\n", "\r")},
		"trailing blanks": {respell: replace("\n", " \t \n")},
		"no last newline": {respell: func(s string) string { return strings.TrimSuffix(s, "\n") }},
		"blank lines":     {respell: func(s string) string { return "\n  \n" + s + "\n\t\n" }, shift: Position{Line: 2}},
		"spaces":          {respell: func(s string) string { return "   " + replace("\n", "\n   ")(s) }, shift: Position{Column: 3}},
		"tabs":            {respell: func(s string) string { return "\t\t" + replace("\n", "\n\t\t")(s) }, shift: Position{Column: 2}},
	}
	for _, name := range []string{"clean.txt", "clean.toml"} {
		want, source, _ := Read(name, load(t, name))
		at := source.Position(want.Start)
		for how, s := range spellings {
			got, source, err := Read(name, []byte(s.respell(string(load(t, name)))))
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Fatalf("%s with %s: %v\n%s", name, how, err, diff)
			}
			if got, want := source.Position(got.Start), (Position{at.Line + s.shift.Line, at.Column + s.shift.Column}); got != want {
				t.Errorf("%s with %s has its start at %v, want %v", name, how, got, want)
			}
		}
	}
}

func TestErrorsNameTheirPlaceAndRemedy(t *testing.T) {
	const room = "\n#####\n#P.gX\n#####"
	more := func(text string) []byte { return file(room, text) } // which begins on line 7
	tests := []struct {
		name string
		data []byte
		want []string // for each problem, its position and then some of its words
	}{
		{"a.txt", load(t, "short-row.txt"), []string{"3:8 open to the void", "4:7 open to the void"}},
		{"a.txt", load(t, "unknown-character.txt"), []string{"3:3 '§' is not in the legend"}},
		{"a.txt", nil, []string{"1:1 the map is empty"}},
		{"a.txt", []byte("\x89PNG\x00"), []string{"1:1 not a text file"}},
		{"a.txt", []byte("####\n#P\xa7#\n####"), []string{"2:3 not UTF-8"}},
		{"a.txt", []byte("###\n#.X\n###"), []string{"1:1 no start"}},
		{"a.txt", []byte("####\n#PS#\n####"), []string{"2:3 already a start at 2:2"}},
		{"a.txt", []byte("###\nP.X\n###"), []string{"2:1 void on its west side"}},
		{"a.txt", []byte("####\n#P#\t#\n####"), []string{"2:4 a tab"}},
		{"a.txt", more(""), []string{"1:1 rename the file"}},
		{"a.toml", []byte("####\n#P.X\n####"), []string{"1:1 format is missing", "1:1 map is missing"}},
		{"a.toml", []byte("format = 3\nnovelty = 1"), []string{"1:1 newer release"}},
		{"a.toml", []byte("format = 1\nname = \"é\" é"), []string{"2:11 not TOML"}},
		{"a.toml", []byte("format = 1\nmap = '''###§#\n#P.X#\n#####'''"), []string{"2:13 '§'"}},
		{"a.toml", []byte("story = '''\nmap = 'x'\n'''\n# map = 1\nformat = 1\n'map' = \"\"\"\n###\n#P§\n###\"\"\""), []string{"8:3 '§'"}},
		{"a.toml", more("  naem = 'x'\npar = '9'\ntheme = 'labs'"), []string{`7:3 did you mean "name"`, "8:1 whole number", `9:1 did you mean "lab"`}},
		{"a.toml", more("exit = 'all'"), []string{"7:1 one of reach, clear"}},
		{"a.toml", more("[legend]\n'é' = { is = 'guard', lock = 'red' }"), []string{`8:23 unknown field "lock"`}},
		{"a.toml", more("[legend]\ng = 'gaurd'\nname = 'x'"), []string{`8:1 did you mean "guard"`, "9:1 one visible character"}},
		{"a.toml", more("[legend.X]\nis = 'switch'"), []string{"4:5 no link", "7:9 link is missing"}},
		{"a.toml", more("[legend]\nX = { is = 'door', lock = 'red', link = 1 }"), []string{"4:5 both a lock and a link"}},
		{"a.toml", more("[legend]\ng = { is = 'guard', patrol = ['X'] }"), []string{"4:4 stops at 4:5"}},
		{"a.toml", more("[legend]\ng = { is = 'push-wall', slides = 'east', distance = 1 }"), []string{"4:4 slide into 4:5"}},
		{"a.toml", more("[[light]]\nat = 'P'\n[[light]]\nat = [9, 1]\ncolor = 'red'"), []string{"10:1 off the map", "11:1 hexadecimal"}},
		{"a.toml", more("light = [{ at = 'P' }, { at = '#' }]"), []string{"7:26 11 times"}},
		{"a.toml", more("[light]\nat = 'P'"), []string{"7:2 [[light]]"}},
		{"a.toml", more("[[thing]]\nis = 'clip'\nat = [0, 0]"), []string{"3:1 not on floor"}},
		{"a.toml", more("[[region]]\nroom = 'X'\nfloor = 'stone'"), []string{"8:1 not floor", "9:1 one of flagstones"}},
		{"a.toml", more("[[prompt]]\nfrom = 'P'"), []string{"7:1 text is missing"}},
	}
	for _, test := range tests {
		problems := problemsOf(t, test.name, test.data)
		ok := len(problems) == len(test.want)
		for i := 0; ok && i < len(problems); i++ {
			at, words, _ := strings.Cut(test.want[i], " ")
			ok = strings.HasPrefix(problems[i].String(), test.name+":"+at+": error: ") && strings.Contains(problems[i].Message, words)
		}
		if !ok {
			t.Errorf("%s\ngives\n%v\nwant %q", test.data, problems, test.want)
		}
	}
}

// hall returns a bare grid of the given size that is full of one character.
func hall(w, h int, fill string) []byte {
	wall, row := strings.Repeat("#", w)+"\n", "#"+strings.Repeat(fill, w-2)+"#\n"
	return []byte(wall + strings.Replace(strings.Repeat(row, h-2), fill, "P", 1) + wall)
}

func TestLimits(t *testing.T) {
	mustParse(t, "a.txt", hall(MaxSide, MaxSide, "."))
	mustParse(t, "a.txt", hall(17+2, 241+2, "g")) // 4,096 guards and the start
	for want, data := range map[string][]byte{
		"257 cells":   hall(MaxSide+1, 3, "."),
		"257 rows":    hall(3, MaxSide+1, "."),
		"4097 things": bytes.Replace(hall(17+2, 241+2, "g"), []byte("#"), []byte("g"), 1),
		"1 MiB":       make([]byte, MaxBytes+1),
	} {
		if got := problemsOf(t, "a.txt", data).Error(); !strings.Contains(got, want) {
			t.Errorf("got %q, want a refusal that says %q", got, want)
		}
	}
	for _, nest := range []string{"a = [", "a = {", "a."} {
		data := []byte(nest + strings.Repeat(strings.TrimPrefix(nest, "a = ["), MaxBytes/6) + strings.Repeat("[", 100))
		if got := problemsOf(t, "a.toml", data).Error(); !strings.Contains(got, "nested") {
			t.Errorf("got %q for %q without end, want a refusal", got, nest)
		}
	}
}

func TestProblemsAreCapped(t *testing.T) {
	problems := problemsOf(t, "a.txt", []byte("P"+strings.Repeat(".", 99)))
	if last := problems[len(problems)-1].Message; len(problems) != maxShown+1 || !strings.HasPrefix(last, "80 more") {
		t.Errorf("got %d problems, ending with %q", len(problems), last)
	}
}

func hasControls(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
}

func TestControlCharactersNeverComeOut(t *testing.T) {
	const nasty = `\u001b[2J\u0007\u009b\u202e`
	l := mustParse(t, "a.toml", file("\n###\n#PX\n###", fmt.Sprintf(
		"name = \"a\\nb%[1]s\"\nstory = \"a\\nb%[1]s\"\nprompt = [{ from = 'P', text = \"%[1]s\" }]", nasty)))
	if l.Name != "a b[2J" || l.Story != "a\nb[2J" || l.Prompts[0].Text != "[2J" {
		t.Errorf("got the name %q, the story %q and the prompt %q", l.Name, l.Story, l.Prompts[0].Text)
	}
	for _, text := range []string{`"` + nasty + `" = 1`, `theme = "` + nasty + `"`, "\x1b[2J"} {
		if got := problemsOf(t, "\x1b.toml", file("\n###\n#P\u009b\n###", text)).Error(); hasControls(got) {
			t.Errorf("the error is %q", got)
		}
	}
}

func FuzzParse(f *testing.F) {
	names, _ := filepath.Glob("testdata/*.t*")
	for _, name := range names {
		f.Add(filepath.Ext(name) == ".toml", load(f, filepath.Base(name)))
	}
	for _, example := range manualExamples(f) {
		f.Add(example.name == "a.toml", example.data)
	}
	for seed := range uint64(8) { // for the look, the signs and the lamps, which no example has
		f.Add(true, Encode(scrambled(seed)))
	}
	f.Fuzz(func(t *testing.T, isTOML bool, data []byte) {
		name := map[bool]string{false: "a.txt", true: "a.toml"}[isTOML]
		l, err := Parse(name, data)
		if err != nil {
			for _, p := range problemsOf(t, name, data) {
				if p.Line < 1 || p.Column < 1 || hasControls(p.String()) {
					t.Fatalf("bad problem %q", p)
				}
			}
			return
		}
		l.ThemeLamps()
		again := mustParse(t, "a.toml", Encode(l))
		again.Comment, again.Remarks = l.Comment, l.Remarks // which move, if their subjects are not written
		if diff := cmp.Diff(l, again); diff != "" {
			t.Fatalf("encoding lost something:\n%s", diff)
		}
	})
}

func BenchmarkParse256(b *testing.B) {
	data := hall(MaxSide, MaxSide, ".")
	for b.Loop() {
		mustParse(b, "a.txt", data)
	}
}
