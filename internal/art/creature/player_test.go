package creature

import (
	"fmt"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

func TestEveryActWeaponAndSeatLooksDifferent(t *testing.T) {
	seen := map[string]string{}
	look := func(p Player, a Act, frame, direction int) {
		name, s := fmt.Sprintf("%+v %v frame %d direction %d", p, a, frame, direction), p.Bake(a, frame, direction, nil)
		if twin, ok := seen[string(s.Bytes())]; ok {
			t.Errorf("%s is the same picture as %s", name, twin)
		}
		if seen[string(s.Bytes())] = name; height(s) > 1 || a == Lifeless && height(s) >= 0.5 {
			t.Errorf("%s is %.2f tiles high", name, height(s))
		}
	}
	for a := range NumActs {
		for i := range a.Frames() * a.Directions() {
			look(Player{Weapon: content.Rifle}, a, i/a.Directions(), i%a.Directions())
		}
	}
	for _, w := range content.Standard.Weapons {
		if _, ok := sidearms[w]; !ok {
			t.Errorf("a player cannot be seen to hold the %v", w)
		}
		for seat := 1; seat < Liveries; seat++ {
			look(Player{Seat: seat, Weapon: w}, Firing, 0, 2)
		}
	}
}

func TestSeatsCanBeToldApartWithoutColour(t *testing.T) {
	seen := map[string]int{}
	for seat := range Liveries {
		s := Player{Seat: seat, Weapon: content.Pistol}.Bake(Standing, 0, 4, nil)
		for i, c := range s.Pix {
			s.Pix[i] = picture.RGBA(0, 0, 0, c.Alpha())
		}
		if twin, ok := seen[string(s.Bytes())]; ok {
			t.Errorf("seats %d and %d have one outline", twin, seat)
		}
		seen[string(s.Bytes())] = seat
	}
}

func BenchmarkBakePlayer(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		Player{Weapon: content.Rifle}.Bake(Running, 0, i%8, nil)
	}
}
