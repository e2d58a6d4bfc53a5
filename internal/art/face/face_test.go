package face

import (
	"fmt"
	"testing"

	"gloomcast/internal/picture"
)

func TestEveryFaceIsItsOwnAndFitsItsSquare(t *testing.T) {
	for _, size := range []int{30, 61} {
		seen := map[string]string{}
		for i := range int(NumMoods) * Degrees {
			m, name := Bake(Mood(i/Degrees), size, nil)[i%Degrees], fmt.Sprint(Mood(i/Degrees), " ", i%Degrees)
			if m.W != size || m.H != size || m.At(size/2, size/2).Alpha() != picture.Solid {
				t.Fatalf("%s does not fill the middle of a square of %d", name, size)
			}
			for y := range size * 3 / 4 { // the shoulders run off the edges
				if m.At(0, y) != 0 || m.At(size-1, y) != 0 {
					t.Errorf("%s at %d touches a side in row %d", name, size, y)
				}
			}
			if twin, ok := seen[string(m.Bytes())]; ok && Mood(i/Degrees) != Dead { // the dead show every wound
				t.Errorf("%s at %d is the same as %s", name, size, twin)
			}
			seen[string(m.Bytes())] = name
		}
	}
}

func TestEachDegreeOfWoundsIsBloodier(t *testing.T) {
	last := -1
	for wounds, m := range Bake(Calm, 60, nil) {
		blood := 0
		for _, c := range m.Pix {
			if r, g, _ := c.RGB(); r > 60 && g < r/3 {
				blood++
			}
		}
		if blood <= last {
			t.Errorf("degree %d shows %d pixels of blood, and the one before it %d", wounds, blood, last)
		}
		last = blood
	}
}

func BenchmarkBake(b *testing.B) {
	for b.Loop() {
		Bake(Grit, 60, nil)
	}
}
