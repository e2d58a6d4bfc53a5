package sim

import (
	"reflect"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// midFight returns a world that has some of everything in it, and the monkey that has brought it there.
func midFight(t *testing.T) (*World, *monkey) {
	w, m := romp(melee(t), 1)
	w.Lifts, w.summonses = []Lift{{}}, []summons{{}}
	for len(w.Missiles) == 0 {
		w.Step(m.cmd())
	}
	w.Waves = append(w.Waves, Wave{Reach: farthest, Stride: 1, Owner: EnemyActor(0)})
	return w, m
}

// nudge changes each number, flag and kind in a value in turn, and visits the value while it is changed.
func nudge(v reflect.Value, path string, visit func(path string)) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			nudge(v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
		return
	case reflect.Slice, reflect.Array:
		nudge(v.Index(v.Len()-1), path, visit)
		return
	}
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // it may be unexported
	was := reflect.ValueOf(v.Interface())
	switch {
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	case v.CanUint():
		v.SetUint(v.Uint() + 1)
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	default:
		v.Set(reflect.New(v.Type().Elem())) // a row with no name
	}
	visit(path)
	v.Set(was)
}

func TestTheHashLeavesNoFieldOut(t *testing.T) {
	w, _ := midFight(t)
	derived := map[string]bool{"Level": true, "Tally": true, "grid": true, "skill": true, "events": true, "changed": true}
	hash, world := w.Hash(), reflect.ValueOf(w).Elem()
	for i := range world.NumField() {
		if name := world.Type().Field(i).Name; !derived[name] {
			nudge(world.Field(i), name, func(path string) { is(t, path+" is hashed", w.Hash() != hash, true) })
		}
	}
	w.Tally.Time++
	is(t, "the time is hashed", w.Hash() != hash, true)
}

func TestACopyPlaysOnAlikeAndSharesNothing(t *testing.T) {
	w, m := midFight(t)
	for _, copied := range []*World{new(World), world(t, hall).World, New(w.Level, w.Options)} {
		copied.CopyFrom(w)
		before, again := w.Hash(), *m
		for range 5 * Second {
			copied.Step(again.cmd())
		}
		is(t, "the original's hash", w.Hash(), before)
		for range 5 * Second {
			w.Step(m.cmd())
		}
		is(t, "the copy's hash", copied.Hash(), w.Hash())
	}
}

// The terrain's columns never change, and are shared.
func TestEveryListOfAWorldIsCopied(t *testing.T) {
	w, _ := midFight(t)
	copied := new(World)
	copied.CopyFrom(w)
	for _, f := range reflect.VisibleFields(reflect.TypeFor[World]()) {
		a, b := reflect.ValueOf(*w).FieldByIndex(f.Index), reflect.ValueOf(*copied).FieldByIndex(f.Index)
		if f.Type.Kind() == reflect.Slice && f.Name != "columns" && a.Pointer() == b.Pointer() {
			t.Errorf("the two worlds share their %s", f.Name)
		}
	}
}

func TestCopyingAndHashingAllocateNothing(t *testing.T) {
	is(t, "allocations", alloctest.Count(func() func() {
		w, m := romp(melee(t), 2)
		copied := New(w.Level, w.Options)
		return func() {
			for range 10 * Second {
				w.Step(m.cmd())
				copied.CopyFrom(w)
				copied.Step(Cmd{Fire: true})
				copied.Hash()
			}
		}
	}), 0)
}

func TestAnEnemyFromALargerSetIsReadAndFights(t *testing.T) {
	mastiff := *content.Hound
	mastiff.Name, mastiff.Character, mastiff.Code, mastiff.Like = "mastiff", 'ħ', 200, content.Hound
	mastiff.Breed.Health = 90
	l, _, err := level.ReadWith(content.Standard.With(&mastiff), "yard.txt", []byte("#####\n#P.ħX\n#####"))
	if err != nil {
		t.Fatal(err)
	}
	w := &trial{World: New(l, Options{Difficulty: content.Normal}), t: t}
	is(t, "its health", w.Enemies[0].Health, 90)
	is(t, "who bites", w.until(PlayerHurt).Thing, &mastiff)
}
