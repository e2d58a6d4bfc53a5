package sim

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// Hands is what the player is doing with the weapon, and how far through it.
type Hands struct {
	Action Action
	Timer
	Next   *content.Weapon // the weapon to bring up; the one in hand when no change is wanted
	Spread fixed.Turn      // what holding the trigger has added to the weapon's own spread
	Second bool            // the firing is the second trigger's
	Owed   int32           // the shots of this firing that have yet to leave

	Fire, Alt Trigger
}

// A Trigger is what the player has been doing with one of the two.
type Trigger struct {
	Tapped bool // a pull is owed as soon as the weapon is ready
	Held   bool // in the last tick
}

// follow notes whether the trigger is held, and reports whether it asks for a shot.
func (t *Trigger) follow(held, nearlyReady bool) bool {
	t.Tapped, t.Held = t.Tapped || held && !t.Held && nearlyReady, held
	return t.Tapped || held
}

// An Action is what the hands are doing.
type Action uint8

// The actions.
const (
	Ready      Action = iota
	Firing            // the shot leaves at the start, or after a wind-up; the rest is recoil, and the pump or cycle
	Raising           // the weapon comes up from below the view
	Lowering          // it goes down, before the next is raised
	Inspecting        // anything else interrupts it
	Clicking          // the trigger was pulled on an empty weapon
)

const (
	lowerTime   = Second / 10
	raiseTime   = Second / 6
	inspectTime = 2 * Second
	clickTime   = Second / 4
	tapWindow   = Second / 5 // how long before the weapon is ready a tap is kept for it

	mostOwed  = 16            // more than any burst has
	steadying = MaxBloom / 20 // the spread that is shed in each tick that the weapon is not firing
)

func (h *Hands) begin(a Action, duration Ticks) { h.Action, h.Timer = a, Timer{Duration: duration} }

func (w *World) useWeapon(p *Player, c Cmd) {
	h := &p.Hands
	w.choose(p, c)
	h.run()
	nearlyReady := h.Duration-h.Elapsed <= tapWindow
	first, second := h.Fire.follow(c.Fire, nearlyReady), h.Alt.follow(c.Alt, nearlyReady)
	if h.Owed > 0 {
		w.payOut(p)
		return
	}
	if h.Action != Firing {
		h.Spread = max(h.Spread-steadying, 0)
	}
	changing := h.Next != p.Weapon
	// A change of weapon may cut off the last third of a shot's recoil.
	if !h.done() && h.Action != Inspecting && (!changing || h.Action != Firing || h.Elapsed < h.Duration*2/3) {
		return
	}
	switch {
	case h.Action == Lowering:
		p.Weapon = h.Next
		h.begin(Raising, raiseTime)
		w.tellOfWeapon(p, WeaponRaised)
	case changing:
		h.begin(Lowering, lowerTime)
	case first || second || h.Action == Firing && !p.CanFire(p.Weapon): // the last round is followed by a click
		h.Fire.Tapped, h.Alt.Tapped = false, false
		w.pullTrigger(p, second)
	case c.Inspect && h.Action != Inspecting:
		h.begin(Inspecting, inspectTime)
		w.tellOfWeapon(p, Inspected)
	case h.done():
		h.begin(Ready, 0)
	}
}

func (w *World) tellOfWeapon(p *Player, what EventKind) {
	w.emit(Event{Kind: what, At: p.Pos, Who: p.Actor(), Weapon: p.Weapon, Second: p.Hands.Second})
}

func (w *World) choose(p *Player, c Cmd) {
	switch wanted := w.Level.Content.InSlot(c.Slot); {
	case wanted == nil:
	case !p.Weapons.Has(wanted):
		w.refuse(p.Actor(), NotCarried, Event{At: p.Pos, Weapon: wanted})
	case !p.CanFire(wanted):
		w.refuse(p.Actor(), OutOfAmmo, Event{At: p.Pos, Weapon: wanted})
	default:
		p.Hands.Next = wanted
	}
	if c.Cycle == 0 {
		return
	}
	all, step := w.Level.Content.Weapons, 1
	if c.Cycle < 0 {
		step = len(all) - 1
	}
	next := (slices.Index(all, p.Hands.Next) + step) % len(all)
	for !p.CanFire(all[next]) { // the knife always can
		next = (next + step) % len(all)
	}
	p.Hands.Next = all[next]
}

func (w *World) pullTrigger(p *Player, second bool) {
	h, f := &p.Hands, p.Figures(p.Weapon, second)
	if !p.CanFire(p.Weapon) || p.Rounds() < f.Rounds {
		w.click(p)
		return
	}
	h.begin(Firing, f.Cycle)
	h.Second, h.Owed = second, 1+f.Repeats
	if f.Recoil < 0 {
		w.shove(p.Actor(), p.Angle.Vec().Scale(-f.Recoil))
	}
	if f.WindUp > 0 {
		w.tellOfWeapon(p, WoundUp)
	}
	w.payOut(p)
}

// payOut lets the next of a firing's shots go, if its time has come. A burst ends early when the rounds do.
func (w *World) payOut(p *Player) {
	h := &p.Hands
	f := p.Figures(p.Weapon, h.Second)
	switch due := f.WindUp + content.BurstGap*Ticks(1+f.Repeats-h.Owed); {
	case p.Rounds() < f.Rounds:
		h.Owed = 0
	case h.Elapsed >= due || h.done():
		h.Owed--
		w.discharge(p, &f)
	}
}

// click tells the player that the weapon has too few rounds and, if it has none, sends for the best one that has.
func (w *World) click(p *Player) {
	p.Hands.begin(Clicking, clickTime)
	if !p.CanFire(p.Weapon) {
		p.Hands.Next = p.best(w.Level.Content)
	}
	w.refuse(p.Actor(), OutOfAmmo, Event{At: p.Pos, Weapon: p.Weapon})
}
