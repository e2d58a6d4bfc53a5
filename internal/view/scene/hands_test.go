package scene

import (
	"slices"
	"testing"

	"gloomcast/internal/art/weapon"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// shootingRange has a guard 12 tiles east of the player.
const shootingRange = `
###############
#.............#
#P...........g#
#.............X
###############`

func (s set) arm(w *content.Weapon) {
	you := s.world.Player(0)
	you.Weapon, you.Hands.Next, you.Weapons = w, w, you.Weapons.With(w)
	s.planThings(surveyNearness(s.world))
	s.BakeAll()
}

// held returns the weapon as a picture of a size would show it.
func (s set) held(w, h int, v View) raycast.Overlay {
	return s.compose(&picture.Image{W: w, H: h}, &v).Overlays[0]
}

func TestNoRestingWeaponCoversAGuard(t *testing.T) {
	s := newSet(t, shootingRange)
	s.world.Player(0).Angle = 0
	guard := &s.world.Enemies[0]
	shoot := func(ahead fixed.Length, hide bool) []picture.Color {
		guard.Pos.X = s.world.Player(0).Pos.X + ahead
		guard.Last = guard.Pos
		img := picture.New(960, 540)
		s.Draw(img, View{Between: 1, HideWeapon: hide})
		return img.Pix
	}
	empty := shoot(-fixed.One, true)
	var onGuard []int
	for tiles := fixed.Length(2); tiles <= 12; tiles++ {
		before := len(onGuard)
		for i, c := range shoot(tiles*fixed.One, true) {
			if c != empty[i] {
				onGuard = append(onGuard, i)
			}
		}
		if len(onGuard) == before {
			t.Fatalf("no guard is seen at %d tiles", tiles)
		}
	}
	for _, w := range content.Standard.Weapons {
		s.arm(w)
		armed := shoot(-fixed.One, false)
		if slices.Equal(armed, empty) {
			t.Errorf("the %v is not drawn", w)
		}
		if i := slices.IndexFunc(onGuard, func(i int) bool { return armed[i] != empty[i] }); i >= 0 {
			t.Errorf("the %v covers a guard at %d,%d", w, onGuard[i]%960, onGuard[i]/960)
		}
	}
}

func TestArmsReachTheFootOfAnyPicture(t *testing.T) {
	s := newSet(t, shootingRange)
	s.arm(content.Shotgun)
	s.world.Player(0).Ammo[content.Shells] = 9
	for range sim.Second {
		s.play(sim.Cmd{Fire: true, Move: fixed.One}, 1)
		for _, size := range [][3]int{{320, 200, 200}, {960, 464, 540}, {390, 844, 844}, {800, 600, 600}, {3840, 2160, 2160}} {
			o := s.held(size[0], size[1], View{Lines: size[2], Bob: 1, Flashes: 1})
			if cut := o.Y + int(o.Scale*(weapon.Lines/2+weapon.Spare)); cut < size[1] {
				t.Fatalf("in a picture of %v the arms end at row %d", size, cut)
			}
		}
	}
}

func TestWeaponBobsOnlyWhileThePlayerWalks(t *testing.T) {
	s := newSet(t, shootingRange)
	s.play(sim.Cmd{}, sim.Second/2)
	at := func(bob float64) raycast.Overlay { return s.held(960, 540, View{Between: 1, Bob: bob}) }
	start := at(1)
	s.play(sim.Cmd{Move: fixed.One}, sim.Second/4)
	if at(1) == start || at(0) != start {
		t.Errorf("from %+v, walking moved it to %+v with bob and %+v without", start, at(1), at(0))
	}
	for you := s.world.Player(0); you.Pos != you.Last; {
		s.play(sim.Cmd{}, 1)
	}
	stopped := at(1)
	s.play(sim.Cmd{}, 7)
	if at(1) != stopped {
		t.Errorf("it drifted from %+v to %+v", stopped, at(1))
	}
}

func TestWeaponScale(t *testing.T) {
	for size, want := range map[[2]int]float64{
		{960, 540}: 1, {1024, 576}: 1, {1920, 1040}: 2, {3840, 2160}: 4, {480, 270}: 0.5, {240, 520}: 0.5,
	} {
		if got := weaponScale(size[0], size[1]); got != want {
			t.Errorf("the scale at %v is %v, want %v", size, got, want)
		}
	}
}

func TestOnlyWeaponsWithinReachAreBaked(t *testing.T) {
	w := newSet(t, shootingRange).world
	w.Items = append(w.Items, sim.Item{Kind: content.RiflePickup, Pos: w.Player(0).Pos})
	s := New(NewArt(), w, 0)
	for _, w := range content.Standard.Weapons {
		if planned, want := s.art.weapons[w] != nil, w.Slot <= content.Pistol.Slot || w == content.Rifle; planned != want {
			t.Errorf("%v: planned is %v, want %v", w, planned, want)
		}
	}
}
