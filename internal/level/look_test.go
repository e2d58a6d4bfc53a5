package level

import (
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const cell = "\n#####\n#P.eX\n#####"

func TestAnEnemyOfOnesOwnIsItsOriginalWithWhatIsGivenChanged(t *testing.T) {
	l := tall(t, cell, `legend.e = "warden"`, `[[enemy]]`, `name = "warden"`, `like = "guard"`, `title = "Warden"`,
		`health = 300`, `size = 2`, `attacks = ["fireball", "bite"]`, `drop = "nothing"`, `boss = true`)
	warden, guard := l.Things[0].Kind, content.Guard
	b := &warden.Breed
	if warden.Original() != guard || !warden.Boss || b.Health != 300 || b.Score != 1000 || b.Drop != nil || b.Speed != guard.Breed.Speed {
		t.Errorf("the warden is %+v", warden)
	}
	if b.Radius != content.MaxRadius || b.Phases[0][1].Range > 2*fixed.One || b.Words.Alert != "Warden shouts" {
		t.Errorf("it should fit a door, bite second, and be captioned by its title: %+v", b)
	}
	if guard.Breed.Health != 30 || content.Standard.Thing("warden") != nil {
		t.Error("the standard set has changed")
	}
}

func TestAPlacedEnemyFollowsItsDefinitionOrBecomesItsOriginal(t *testing.T) {
	l := tall(t, cell, `legend.e = "mastiff"`, `enemy = [{ name = "mastiff", like = "hound" }]`)
	own := l.Content.Variations()
	own[0].Health = 99
	if err := l.Vary(own); err != nil || l.Things[0].Kind.Breed.Health != 99 {
		t.Errorf("after a change it is %+v: %v", l.Things[0].Kind, err)
	}
	if err := l.Vary(nil); err != nil || l.Things[0].Kind != content.Hound || l.OldestFormat() != 1 {
		t.Errorf("without its definition it is a %v: %v", l.Things[0].Kind, err)
	}
}

func TestFiguresOutOfRangeAreErrorsWhereTheyStand(t *testing.T) {
	enemy := func(field string) string { return "[[enemy]]\nname = 'e1'\nlike = 'guard'\n" + field }
	for text, want := range map[string]string{
		enemy(`size = 2.01`):                        "10:1: error: size must be a number from 0.5 to 2",
		enemy(`speed = inf`):                        "10:1: error: speed must be a number from 0.25 to 6",
		enemy(`health = 0`):                         "10:1: error: health must be a whole number from 1 to 20000",
		enemy(`attacks = []`):                       "10:1: error: attacks must list from 1 to 8",
		enemy(`attacks = ["bight"]`):                "bite, fireball",
		enemy(`drop = "red-key"`):                   `10:1: error: the name "red-key" is not known here`,
		enemy(enemy("")):                            `11:1: error: the name "e1" is taken`,
		"[[enemy]]\nname = 'stone'\nlike = 'guard'": `8:1: error: the name "stone" is taken`,
		"[[enemy]]\nname = '<b>'\nlike = 'guard'":   "8:1: error: an enemy's name is small letters",
		"visibility = 2":                            "7:1: error: visibility must be a whole number from 3 to 48",
		"legend.w = { is = 'wall', variant = 5 }":   "variant must be a whole number from 1 to 4",
		"[[sign]]\nat = 'P'\ntext = 'Hello'":        "8:1: error: a sign hangs on a plain wall",
	} {
		_, err := Parse("a.toml", tallFile("\n####\n#P.X\n####", text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %q", text, err, want)
		}
	}
}

func TestACodeCannotSmuggleAFigureOutOfRange(t *testing.T) {
	l := tall(t, "\n####\n#P.X\n####")
	l.Content = content.Varied([]content.Variation{{Name: "giant", Like: content.Guard, Size: 9000}})
	wantRefusal(t, Code(l), "altered")
}
