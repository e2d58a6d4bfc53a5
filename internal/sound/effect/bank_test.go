package effect

import (
	"math"
	"slices"
	"testing"

	"gloomcast/internal/content"
)

func TestEveryEffectHasARecipe(t *testing.T) {
	book := Recipes()
	want := make([]bool, Count)
	for e := None + 1; e < firstVoice; e++ {
		want[e] = true
	}
	for _, thing := range content.Standard.Things {
		for c := range numCries {
			if thing.Class == content.Enemy {
				want[Voice(thing, c)] = c != Signal || thing.Boss || thing.Breed.Calls || thing.Breed.Makes(content.Raise)
			}
		}
	}
	for e, r := range book {
		if has := r.Name != "" && len(r.Layers) > 0; has != want[e] {
			t.Errorf("effect %d (%q) has a recipe: %v, want %v", e, r.Name, has, want[e])
		}
	}
}

func TestEffectsAreClean(t *testing.T) {
	bank := NewBank()
	for done, total := 0, 1; done < total; {
		done, total = bank.Bake()
	}
	for e, r := range Recipes() {
		clip := bank.Clip(Effect(e))
		if r.Name == "" {
			continue
		}
		s := clip.Samples
		level := func(x int16) float64 { return math.Abs(float64(x) * float64(clip.Gain)) }
		if peak := max(level(slices.Max(s)), level(slices.Min(s))); !(peak > 0.05 && peak <= float64(r.Peak)*1.001) {
			t.Errorf("%s peaks at %v, want it heard and at most %v", r.Name, peak, r.Peak)
		}
		if first, last := level(s[0]), level(s[len(s)-1]); first > 0.05 || last > 0 {
			t.Errorf("%s starts at %v and ends at %v, which would click", r.Name, first, last)
		}
		var sum float64
		for _, x := range s {
			sum += float64(x)
		}
		if offset := sum / float64(len(s)) * float64(clip.Gain); math.Abs(offset) > 0.001 {
			t.Errorf("%s has a mean of %v", r.Name, offset)
		}
	}
}

func TestSkippedVoiceIsBakedWhenItIsWanted(t *testing.T) {
	bank := NewBank()
	baked := func(absent Absent) (hound, guard bool) {
		bank.Skip(absent)
		for done, total := 0, 1; done < total; {
			done, total = bank.Bake()
		}
		return bank.Clip(Voice(content.Hound, Death)).Samples != nil, bank.Clip(Voice(content.Guard, Death)).Samples != nil
	}
	if hound, guard := baked(AllBut(Cast{Enemies: []*content.Thing{content.Guard}})); hound || !guard {
		t.Errorf("without hounds, the hound is baked: %v, and the guard: %v", hound, guard)
	}
	if hound, _ := baked(Absent{}); !hound {
		t.Error("the hound is still silent in a level that has one")
	}
	if hound, guard := baked(AllBut(Cast{})); hound || guard {
		t.Error("a level with no enemies keeps the voices of the last")
	}
}
