package level

import (
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gloomcast/internal/content"
)

func scrambled(seed uint64) *Level { return scrambler{rand.New(rand.NewPCG(seed, 0))}.level() }

func TestAnyLevelSurvivesItsCodeAndItsLink(t *testing.T) {
	for seed := range uint64(150) {
		l := scrambled(seed)
		for _, text := range []string{Code(l), Address("https://example.org/a.html?b#old", Code(l)), Address("file:///a b.html", Code(l))} {
			if got, err := Parse("code", []byte(text)); !reflect.DeepEqual(l, got) {
				t.Fatalf("seed %d: %v\n%s", seed, err, cmp.Diff(l, got))
			}
		}
	}
}

func TestEveryKindHasAPlaceInACode(t *testing.T) {
	for list, names := range map[string][]string{
		packedThemes: namesOf(content.All[content.Theme]()), packedKeys: namesOf(content.All[content.Key]()),
		packedMaterials: namesOf(content.All[content.Material]()),
	} {
		for _, name := range names {
			if !slices.Contains(strings.Fields(list), name) {
				t.Errorf("add %q to the end of its list in pack.go", name)
			}
		}
	}
}

func TestACodeOfVersionOneStillOpens(t *testing.T) {
	var levels [2]*Level
	for i, name := range []string{"testdata/version-1.code", "testdata/version-1.toml"} {
		data, err := os.ReadFile(name)
		if err == nil {
			levels[i], err = Parse(name, data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	levels[0].Notes, levels[1].Notes = Notes{}, Notes{}
	if diff := cmp.Diff(levels[0], levels[1]); diff != "" {
		t.Error(diff)
	}
}

func TestWhatAChatProgramAddsDoesNoHarm(t *testing.T) {
	l := scrambled(1)
	for _, gap := range []string{" ", "\r\n", "\n> ", "\u200b", "\u00ad", "\u00a0", "%20"} {
		var text string
		for part := range slices.Chunk([]byte(Code(l)), 4) {
			text += string(part) + gap
		}
		if got, err := ParseCode("`" + text + "`"); !reflect.DeepEqual(l, got) {
			t.Errorf("with %q: %v", gap, err)
		}
	}
}

func wantRefusal(t *testing.T, code string, words ...string) {
	t.Helper()
	_, err := ParseCode(code)
	if err == nil || !slices.ContainsFunc(words, func(w string) bool { return strings.Contains(err.Error(), w) }) {
		t.Fatalf("%.60s (%d characters) gives %v, want one of %q", code, len(code), err, words)
	}
}

func TestACodeCutAnywhereIsSaidToBeCutShort(t *testing.T) {
	code := Code(scrambled(2))
	for n := len("gloom1-"); n < len(code); n++ {
		wantRefusal(t, code[:n], "cut short")
	}
}

func TestACodeAlteredAnywhereIsRefused(t *testing.T) {
	code := Code(scrambled(3))
	for n := len("gloom1-"); n < len(code); n++ {
		other := codeDigits[(strings.IndexByte(codeDigits, code[n])+1+n%61)%62]
		wantRefusal(t, code[:n]+string(other)+code[n+1:], "altered", "cut short") // the length may be what was altered
	}
	wantRefusal(t, code+"0", "altered")
	wantRefusal(t, code[:40]+"é"+code[41:], "altered")
}

func TestNewerAndOversizeCodesAreRefused(t *testing.T) {
	wantRefusal(t, "gloom3-anything", "newer release")
	wantRefusal(t, "gloom99999999999999999999-", "newer release")
	wantRefusal(t, "hello", "not a level code")
	wantRefusal(t, "gloom1-"+strings.Repeat("0", MaxBytes), "limit of 1 MiB")
	wantRefusal(t, Code(New(content.Keep, MaxSide+1, 1)), "limit of 256 cells")
	crowded := scrambled(4)
	crowded.Things = slices.Repeat([]Thing{{Kind: content.Bones}}, MaxThings+1)
	wantRefusal(t, Code(crowded), "limit of 4096 things")
	wordy := scrambled(4)
	wordy.Prompts = slices.Repeat([]Prompt{{Text: strings.Repeat("😀", MaxText)}}, MaxPrompts)
	wantRefusal(t, Code(wordy), "limit of 1 MiB")
}

func TestACodeCannotSmuggleControlCharacters(t *testing.T) {
	l := scrambled(5)
	l.Name, l.Story = "a\x1b[2Jb\xff", "c\u202ed\a"
	if got, err := ParseCode(Code(l)); err != nil || got.Name != "a[2Jb\ufffd" || got.Story != "cd" {
		t.Errorf("got %+v, %v", got, err)
	}
}

// FuzzCode seals what it is given, so that the checksum does not keep it from the unpacking.
func FuzzCode(f *testing.F) {
	for seed := range uint64(8) {
		version, packed, _ := levelCoding.Open(Code(scrambled(seed)))
		f.Add(uint8(version-1), packed)
	}
	f.Fuzz(func(t *testing.T, version uint8, packed []byte) {
		_, _ = ParseCode("gloom1-" + string(packed))
		l, err := unpack(content.Standard, levelCoding.Seal(1+int(version)%levelCoding.Newest, packed))
		if err != nil {
			return
		}
		_ = l.Validate() // it may find problems, but must not panic
		if again, err := unpack(content.Standard, Code(l)); !reflect.DeepEqual(l, again) {
			t.Errorf("%v\n%s", err, cmp.Diff(l, again))
		}
	})
}
