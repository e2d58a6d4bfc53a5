package scene

import (
	"slices"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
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

// skipped takes a hurried picture, and returns how many of its billboards stayed blank. None of those may have shown.
func (s set) skipped(v View) (n int) {
	s.t.Helper()
	got, whole, p := s.picture(v), picture.New(viewW, viewH), &s.art.shot
	s.art.renderer.Draw(got, &p.Scene) // without what is drawn over the world
	for i := range p.Billboards {
		if b := &p.Billboards[i]; s.art.slots[b.Sprite] != nil && s.art.slots[b.Sprite].finish == blank {
			s.art.supply(b)
			n++
		}
	}
	if s.art.renderer.Draw(whole, &p.Scene); !slices.Equal(got.Pix, whole.Pix) {
		s.t.Fatalf("in %s at tick %d, something that can be seen is left out", s.world.Level.Name, s.world.Tick)
	}
	return n
}

func TestNothingIsInvisibleBeforeItIsBaked(t *testing.T) {
	s := justReady(t, newSet(t, crowd).world)
	s.fight(120, func() {
		v := hurried
		v.Bloodless = s.world.Tick > 60
		s.skipped(v)
	})
}

func TestWhatWallsHideIsNotDrafted(t *testing.T) {
	for _, number := range []int{1, 9, 12, 18} {
		if justReady(t, campaignWorld(t, number)).skipped(hurried) == 0 {
			t.Errorf("the first picture of level %d drafts all that lies ahead", number)
		}
	}
}

func TestEveryDraftShowsSomethingWithinTheRenderersBounds(t *testing.T) {
	s := justReady(t, newSet(t, crowd).world)
	for _, thing := range content.Standard.Things {
		s.planThing(thing, 0)
	}
	for _, one := range s.art.slots {
		if one.direction%2 != 0 {
			continue
		}
		d := one.of.bake(one.frame, one.direction, pace.Draft())
		tiles := func(texels int) float64 { return float64(texels) / float64(d.PerTile) }
		wide, tall, deep := tiles(max(d.Anchor.X, d.W-d.Anchor.X)), tiles(d.Anchor.Y), tiles(d.H-d.Anchor.Y)
		if one.frame == 0 && !(wide > 0) || wide > raycast.WidestSprite || tall > raycast.TallestSprite || deep > raycast.DeepestSprite {
			t.Errorf("frame %d of %d goes %.2f tiles aside, %.2f up and %.2f down", one.frame, one.of.frames, wide, tall, deep)
		}
	}
}

func TestWhatIsSeenIsBakedFirstAndInSlices(t *testing.T) {
	s := justReady(t, newSet(t, duel).world)
	s.picture(hurried)
	p := &s.art.shot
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
