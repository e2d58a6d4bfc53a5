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
	Tapped bool            // a shot is owed as soon as the weapon is ready
	Held   bool            // fire was held in the last tick
}

// An Action is what the hands are doing.
type Action uint8

// The actions.
const (
	Ready      Action = iota
	Firing            // the shot leaves at the start; the rest is recoil, and the pump or cycle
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

	steadying  = MaxBloom / 20 // the spread that is shed in each tick that the weapon is not firing
	leadRoom   = fixed.Half    // to each side of the aim, in which a missile finds the height of a target that is being led
	bladeWidth = fixed.One / 5 // to each side of the aim, so that a stab need not be exact
)

func (h *Hands) begin(a Action, duration Ticks) { h.Action, h.Timer = a, Timer{Duration: duration} }

func (w *World) useWeapon(p *Player, c Cmd) {
	h := &p.Hands
	w.choose(p, c)
	h.run()
	h.Tapped = h.Tapped || c.Fire && !h.Held && h.Duration-h.Elapsed <= tapWindow
	h.Held = c.Fire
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
	case c.Fire || h.Tapped || h.Action == Firing && !p.CanFire(p.Weapon): // the last round is followed by a click
		h.Tapped = false
		w.pullTrigger(p)
	case c.Inspect && h.Action != Inspecting:
		h.begin(Inspecting, inspectTime)
		w.tellOfWeapon(p, Inspected)
	case h.done():
		h.begin(Ready, 0)
	}
}

func (w *World) tellOfWeapon(p *Player, what EventKind) {
	w.emit(Event{Kind: what, At: p.Pos, Who: p.Actor(), Weapon: p.Weapon})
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

func (w *World) pullTrigger(p *Player) {
	weapon := p.Weapon
	if !p.CanFire(p.Weapon) {
		w.click(p)
		return
	}
	p.Hands.begin(Firing, weapon.Cycle)
	w.tellOfWeapon(p, WeaponFired)
	if weapon.Melee() {
		w.stab(p)
		return
	}
	p.Ammo[weapon.Ammo]--
	for pellet := range weapon.Pellets {
		if a := p.Angle.Add(w.stray(p, pellet)); weapon.Missile != nil {
			w.launch(p.Actor(), weapon.Missile, a, w.aimFor(p, a, weapon.Range, weapon.Missile.Radius+leadRoom).slope)
		} else {
			w.shoot(p.Actor(), w.aimFor(p, a, weapon.Range, 0), weapon.Damage)
		}
	}
	p.Hands.Spread = min(p.Hands.Spread+weapon.Bloom, MaxBloom)
	w.makeNoise(p.Pos, p)
}

// stray returns how far a pellet leaves the aim. Each has its own slice of the spread, so a shotgun's pattern is even.
func (w *World) stray(p *Player, pellet int32) fixed.Turn {
	weapon := p.Weapon
	spread := weapon.Spread
	if weapon.Bloom > 0 {
		spread += p.Hands.Spread
	}
	slice := spread / fixed.Turn(weapon.Pellets)
	return slice*fixed.Turn(2*pellet+1-weapon.Pellets) + scatter(&w.dice, slice)
}

// click tells the player that the weapon is empty, and sends for the best one that is not.
func (w *World) click(p *Player) {
	p.Hands.begin(Clicking, clickTime)
	p.Hands.Next = p.best(w.Level.Content)
	w.refuse(p.Actor(), OutOfAmmo, Event{At: p.Pos, Weapon: p.Weapon})
}

func (w *World) stab(p *Player) {
	knife := p.Weapon
	r := w.aimFor(p, p.Angle, knife.Range, bladeWidth)
	r.reach = min(r.reach, r.stride(knife.Range+BodyHeight))
	hit := w.trace(r, bladeWidth, p.Actor())
	b := blow{knife.Damage, ByBlow, p.Actor(), p.Pos}
	if hit.victim != Nobody {
		if e := w.Enemy(hit.victim); e.unaware() && !e.Kind.Boss {
			b.damage, b.harm = b.damage*SneakFactor, BySneak
		}
	}
	w.land(Event{Kind: Stabbed}, r, hit, b)
}
