package scene

import (
	"slices"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

var hurried = View{Between: 1, Hurried: true}

// justReady returns a set with art of its own, of which it has baked no more than it must.
func justReady(t *testing.T, w *sim.World) set {
	s := set{New(NewArt(), w, 0), t}
	for !s.ready() {
		s.Bake()
	}
	return s
}

func campaignWorld(t *testing.T, number int) *sim.World {
	t.Helper()
	l, err := campaign.Load(number)
	if err != nil {
		t.Fatal(err)
	}
	return sim.New(l, sim.Options{Difficulty: content.Normal})
}

func TestHurriedPictureSharpensIntoTheExactOne(t *testing.T) {
	w := campaignWorld(t, 1)
	whole := New(sharedArt(), w, 0)
	whole.BakeAll()
	want := set{whole, t}.picture(View{Between: 1})

	s := justReady(t, w)
	if off := meanDifference(s.picture(hurried), want); off == 0 || off > 12 {
		t.Errorf("the first picture is off by %.1f in 255, want it rough but alike", off)
	}
	img := picture.New(viewW, viewH)
	for slice, done, total := 0, 0, 1; done < total; slice++ {
		if done, total = s.Bake(); slice%100 == 0 {
			s.Draw(img, hurried)
		}
	}
	if s.Draw(img, hurried); !slices.Equal(img.Pix, want.Pix) {
		t.Error("baked in slices between pictures, it is not as it is when baked at once")
	}
	steady := func() {
		s.Bake()
		s.Draw(img, hurried)
	}
	if n := alloctest.Count(func() func() { return steady }); n != 0 {
		t.Errorf("once it is baked, a frame allocates %d times", n)
	}
}

func meanDifference(a, b *picture.Image) float64 {
	sum, other := 0, b.Bytes()
	for i, x := range a.Bytes() {
		sum += int(max(x, other[i]) - min(x, other[i]))
	}
	return float64(sum) / float64(3*len(a.Pix))
}

func TestLargeLevelBakesNoMoreBeforePlayThanASmallOne(t *testing.T) {
	for _, number := range []int{1, 8} {
		a := justReady(t, campaignWorld(t, number)).art
		surfaces := len(a.textures) + len(a.crests)
		for _, flat := range a.flats {
			if !flat.Borrowed() {
				surfaces++
			}
		}
		if surfaces > firstSurfaces {
			t.Errorf("level %d bakes %d surfaces first, want at most %d", number, surfaces, firstSurfaces)
		}
		for _, one := range a.slots {
			if one.finish != blank {
				t.Fatalf("level %d bakes a sprite before it is seen", number)
			}
		}
	}
}

func TestNothingIsInvisibleBeforeItIsBaked(t *testing.T) {
	s := justReady(t, newSet(t, crowd).world)
	s.fight(120, func() {
		v := hurried
		v.Bloodless = s.world.Tick > 60
		for _, b := range s.composed(v).Billboards {
			if !(b.Sprite.Reach() > 0) {
				t.Fatalf("at tick %d a billboard at %v, %v is blank", s.world.Tick, b.X, b.Y)
			}
		}
	})
	for _, thing := range content.Standard.Things {
		s.planThing(thing, 0)
	}
	for _, one := range s.art.slots {
		if one.frame == 0 && one.direction%4 == 0 {
			if one.draft(); !(one.Reach() > 0) {
				t.Errorf("a draft of a sheet of %d frames is empty", one.of.frames)
			}
		}
	}
}

func TestWhatIsSeenIsBakedFirstAndInSlices(t *testing.T) {
	s := justReady(t, newSet(t, duel).world)
	p := s.composed(hurried)
	weapon := s.art.slots[p.Overlays[0].Sprite]
	seen := map[*slotRow]bool{weapon.of: true}
	for _, b := range p.Billboards {
		seen[s.art.slots[b.Sprite].of] = true
	}
	guard, steps := s.art.slots[p.Billboards[0].Sprite], 0
	for ; weapon.finish != baked; steps++ {
		s.Bake()
	}
	if steps < 20 {
		t.Errorf("the weapon took only %d slices", steps)
	}
	for guard.finish != baked {
		s.Bake()
	}
	for _, one := range s.art.slots {
		if one.finish == baked && !seen[one.of] {
			t.Errorf("a sheet of %d frames that is out of sight came before the guard", one.of.frames)
		}
	}
}

func TestSceneStillDrawsAFigureThatALaterOneHasWiped(t *testing.T) {
	s := justReady(t, newSet(t, duel).world)
	want := s.picture(View{HideWeapon: true})
	guard := s.art.slots[s.composed(View{HideWeapon: true}).Billboards[0].Sprite]
	w := newSet(t, duel).world
	w.Enemies = nil
	if New(s.art, w, 0); guard.finish != blank {
		t.Error("a level without the guard keeps him")
	}
	if !slices.Equal(s.picture(View{HideWeapon: true}).Pix, want.Pix) {
		t.Error("the guard is not as he was")
	}
}
