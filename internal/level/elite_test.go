package level

import (
	"strings"
	"testing"

	"gloomcast/internal/content"
)

func withEnemy(format, entry string) (*Level, error) {
	return Parse("yard.toml", []byte("format = "+format+"\nlegend.e = "+entry+"\nmap = '''\n#####\n#P.eX\n#####'''"))
}

func TestATraitPassesThroughAFileAndAShareCode(t *testing.T) {
	for _, trait := range content.All[content.Trait]() {
		l, err := withEnemy("2", `{ is = "guard", trait = "`+trait.String()+`" }`)
		if err != nil {
			t.Fatal(err)
		}
		for how, again := range map[string]*Level{"a file": rewritten(t, l), "a code": shared(t, l)} {
			if got := again.Things[0].Trait; got != trait {
				t.Errorf("through %s, %v became %q", how, trait, got)
			}
		}
	}
}

func TestALaterEnemyIsWrittenAsFormat2(t *testing.T) {
	l, err := withEnemy("2", `"ram"`)
	if err != nil {
		t.Fatal(err)
	}
	if l.OldestFormat() != 2 || rewritten(t, l).Things[0].Kind != content.Ram || shared(t, l).Things[0].Kind != content.Ram {
		t.Errorf("the ram was lost, or its format is %d", l.OldestFormat())
	}
}

func TestWhatCannotBeAnEliteIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ format, entry, want string }{
		{"1", `{ is = "guard", trait = "swift" }`, "format 2"},
		{"1", `"ram"`, "format 2"},
		{"2", `{ is = "regent", trait = "swift" }`, "a boss"},
		{"2", `{ is = "drifter", trait = "undying" }`, "no corpse"},
		{"2", `{ is = "guard", trait = "swfit" }`, "swift"},
		{"2", `{ is = "barrel", trait = "swift" }`, "unknown field"},
	} {
		if _, err := withEnemy(c.format, c.entry); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in format %s: the error is %v, want one about %q", c.entry, c.format, err, c.want)
		}
	}
}

func rewritten(t *testing.T, l *Level) *Level {
	t.Helper()
	again, err := Parse("again.toml", Encode(l))
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func shared(t *testing.T, l *Level) *Level {
	t.Helper()
	again, err := ParseCode(Code(l))
	if err != nil {
		t.Fatal(err)
	}
	return again
}
