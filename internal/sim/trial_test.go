package sim

import (
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A trial is a world under test, with all that has happened in it.
type trial struct {
	*World
	t   testing.TB
	log []Event
}

// drawn reads a level from its map and any further lines of TOML. The player faces east.
func drawn(t testing.TB, rows string, more ...string) *level.Level {
	t.Helper()
	text := "format = 2\nfacing = 'east'\nmap = '''" + rows + "\n'''\n" + strings.Join(more, "\n")
	l, err := level.Parse("trial.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// world starts a drawn level at normal difficulty.
func world(t testing.TB, rows string, more ...string) *trial {
	t.Helper()
	return &trial{World: New(drawn(t, rows, more...), Options{Difficulty: content.Normal, Seed: 1}), t: t}
}

// hold gives one command for some time.
func (w *trial) hold(c Cmd, time Ticks) {
	for range time {
		w.log = append(w.log, w.Step(c)...)
	}
}

func (w *trial) wait(time Ticks) { w.hold(Cmd{}, time) }

// tap gives a command for one tick, and lets go for the next.
func (w *trial) tap(c Cmd) {
	w.hold(c, 1)
	w.wait(1)
}

func (w *trial) press() { w.tap(Cmd{Use: true}) }

// fire lets one shot go, and waits for the weapon.
func (w *trial) fire() {
	w.hold(Cmd{Fire: true}, 1)
	w.wait(w.Player(0).Weapon.Cycle)
}

func (w *trial) forwards(time Ticks) { w.hold(Cmd{Move: fixed.One}, time) }

// until waits for the next event of a kind.
func (w *trial) until(what EventKind) Event {
	w.t.Helper()
	for before, end := len(w.all(what)), w.Tick+40*Second; w.Tick < end; {
		if w.wait(1); len(w.all(what)) > before {
			return w.all(what)[before]
		}
	}
	w.t.Fatalf("no event of kind %d came", what)
	return Event{}
}

// all returns the events of a kind so far.
func (w *trial) all(what EventKind) (found []Event) {
	for _, e := range w.log {
		if e.Kind == what {
			found = append(found, e)
		}
	}
	return found
}

// refusal returns the latest refusal.
func (w *trial) refusal() (last Event) {
	for _, e := range w.all(Refused) {
		last = e
	}
	return last
}

func vec(x, y float64) fixed.Vec { return fixed.Vec{X: fixed.FromFloat(x), Y: fixed.FromFloat(y)} }

func (w *trial) stand(x, y float64, a fixed.Angle) {
	w.t.Helper()
	if err := w.Place(0, vec(x, y), a); err != nil {
		w.t.Fatal(err)
	}
}

func (w *trial) aimAt(place fixed.Vec) { w.Player(0).Angle = place.Sub(w.Player(0).Pos).Angle() }

// arm puts a weapon in the player's hands, with all the ammunition that can be carried.
func (w *trial) arm(weapon *content.Weapon) {
	p := w.Player(0)
	p.Weapons, p.Weapon, p.Hands.Next, p.Ammo = p.Weapons.With(weapon), weapon, weapon, fullPouch()
}

func fullPouch() (p Pouch) {
	for ammo := range p {
		p[ammo] = content.Ammo(ammo).Max()
	}
	return p
}

// freeze makes dummies of the enemies, which stay where they are until they are hurt.
func (w *trial) freeze() {
	for i := range w.Enemies {
		w.Enemies[i].enter(Flinching, maxWait)
	}
}

// is checks one fact.
func is[T comparable](t testing.TB, what string, got, want T) {
	if got != want {
		t.Helper()
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// within checks that a figure lies between two others, both included.
func within[T ~int | ~int32 | ~float64](t testing.TB, what string, got, low, high T) {
	if got < low || got > high {
		t.Helper()
		t.Errorf("%s: got %v, want from %v to %v", what, got, low, high)
	}
}
