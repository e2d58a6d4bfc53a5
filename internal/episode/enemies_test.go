package episode

import (
	"testing"
	"testing/fstest"
)

func TestAnEpisodesOwnEnemyIsInItsLevelsInEveryForm(t *testing.T) {
	const file = `
		format = 2
		title = "Kennels"
		levels = ["yard.toml"]
		enemy = [{ name = "mastiff", like = "hound", health = 90 }]`
	folder := fstest.MapFS{"yard.toml": {Data: []byte("format = 2\nlegend.e = 'mastiff'\nmap = '''\n######\n#PD.eX\n######'''")}}
	first, err := Read("kennels.toml", []byte(file), folder)
	if err != nil {
		t.Fatal(err)
	}
	packed, err := first.Packed()
	if err != nil {
		t.Fatal(err)
	}
	for form, data := range map[string][]byte{"one file": first.OneFile(), "packed": packed} {
		e, err := Read("kennels.toml", data, nil)
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		if l, err := e.Level(1); err != nil || l.Things[0].Kind.Breed.Health != 90 || e.ID != first.ID {
			t.Errorf("%s: the level or the episode's ID has changed: %v", form, err)
		}
	}
}
