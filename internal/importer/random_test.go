package importer

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"gloomcast/internal/prove"
)

// randomCastle draws nine rooms with the habits of that game's makers: doors and push-walls in pairs and at corners,
// guards in doorways, pillars in the way, and keys and lifts wherever they fall.
func randomCastle(seed uint64) sketch {
	const room, side = 6, 3*6 + 1
	r := rand.New(rand.NewPCG(seed, 0))
	pick := func(from string) byte { return from[r.IntN(len(from))] }
	rows := make([][]byte, side)
	for y := range rows {
		rows[y] = []byte(strings.Repeat("#", side))
		for x := range side {
			if x%room != 0 && y%room != 0 {
				rows[y][x] = pick(strings.Repeat(".", 60) + "IIII##??$*gpv<^>")
			}
		}
	}
	for y := 0; y < side-1; y += room {
		for x := 0; x < side-1; x += room {
			for range 2 {
				if x > 0 {
					rows[y+1+r.IntN(room-1)][x] = pick("|||??.#YB")
				}
				if y > 0 {
					rows[y][x+1+r.IntN(room-1)] = pick("---??.#")
				}
			}
		}
	}
	for _, c := range []byte{pick("y.H"), pick("XX."), pick("Xs."), 'P'} {
		rows[1+r.IntN(3)*room+r.IntN(room-1)][1+r.IntN(3)*room+r.IntN(room-1)] = c
	}
	return sketch(bytes.Join(rows, []byte(" ")))
}

func TestRandomCastlesPassCheck(t *testing.T) {
	for _, seed := range []uint64{0, 1, 2, 3, 4, 5, 23, 30, 35, 46, 75, 95, 109, 121, 131, 259, 362, 569} {
		files, err := Import("a", randomCastle(seed).wdc(), nil, Options{})
		if err != nil {
			t.Fatal(seed, err)
		}
		if _, problems, err := prove.Read(files[0].Name, files[0].Text); err != nil || problems.Err() != nil {
			t.Errorf("seed %d: %v %v\n%s", seed, err, problems, files[0].Text)
		}
	}
}

func TestAGuardStepsOutOfADoorway(t *testing.T) {
	if l, notes := imported(t, "a", sketch("######### #P.|.G..X #########").wdc(), Options{}); len(l.Things) == 0 || !strings.Contains(notes, "out of a doorway") {
		t.Error(notes)
	}
}
