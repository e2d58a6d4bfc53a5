package sim

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

// Hands is what the player is doing with the weapon, and how far through it.
type Hands struct {
	Action Action `toml:"action"`
	Timer
	Next   kind.Weapon `toml:"next"`   // the weapon to bring up; the one in hand when no change is wanted
	Spread fixed.Turn  `toml:"spread"` // what holding the trigger has added to the weapon's own spread
	Tapped bool        `toml:"tapped"` // a shot is owed as soon as the weapon is ready
	Held   bool        `toml:"held"`   // fire was held in the last tick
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
	bladeWidth = fixed.One / 5 // to each side of the aim, so that a stab need not be exact
)

func (h *Hands) begin(a Action, duration Ticks) { h.Action, h.Timer = a, Timer{Duration: duration} }

func (w *World) useWeapon(c Cmd) {
	p, h := &w.Player, &w.Player.Hands
	w.choose(c)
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
		w.tellOfWeapon(WeaponRaised)
	case changing:
		h.begin(Lowering, lowerTime)
	case c.Fire || h.Tapped || h.Action == Firing && !p.CanFire(p.Weapon): // the last round is followed by a click
		h.Tapped = false
		w.pullTrigger()
	case c.Inspect && h.Action != Inspecting:
		h.begin(Inspecting, inspectTime)
		w.tellOfWeapon(Inspected)
	case h.done():
		h.begin(Ready, 0)
	}
}

func (w *World) tellOfWeapon(what EventKind) {
	w.emit(Event{Kind: what, At: w.Player.Pos, Who: ThePlayer, Weapon: w.Player.Weapon})
}

func (w *World) choose(c Cmd) {
	p := &w.Player
	switch wanted := kind.Weapon(c.Slot - 1); {
	case wanted >= kind.NumWeapons:
	case !p.Weapons[wanted]:
		w.refuse(NotCarried, Event{At: p.Pos, Weapon: wanted})
	case !p.CanFire(wanted):
		w.refuse(OutOfAmmo, Event{At: p.Pos, Weapon: wanted})
	default:
		p.Hands.Next = wanted
	}
	if c.Cycle == 0 {
		return
	}
	step := kind.Weapon(1)
	if c.Cycle < 0 {
		step = kind.NumWeapons - 1
	}
	next := (p.Hands.Next + step) % kind.NumWeapons
	for !p.CanFire(next) { // the knife always can
		next = (next + step) % kind.NumWeapons
	}
	p.Hands.Next = next
}

func (w *World) pullTrigger() {
	p := &w.Player
	weapon := &weapons[p.Weapon]
	if !p.CanFire(p.Weapon) {
		w.click()
		return
	}
	p.Hands.begin(Firing, weapon.Cycle)
	w.tellOfWeapon(WeaponFired)
	if weapon.Ammo == kind.NoAmmo {
		w.stab(weapon)
		return
	}
	p.Ammo[weapon.Ammo]--
	for pellet := range weapon.Pellets {
		if a := p.Angle.Add(w.stray(weapon, pellet)); weapon.Missile != NoMissile {
			w.launch(ThePlayer, weapon.Missile, a)
		} else {
			w.shoot(ThePlayer, a, weapon.Damage)
		}
	}
	p.Hands.Spread = min(p.Hands.Spread+weapon.Bloom, MaxBloom)
	w.makeNoise(p.Pos)
}

// stray returns how far a pellet leaves the aim. Each has its own slice of the spread, so a shotgun's pattern is even.
func (w *World) stray(weapon *Weapon, pellet int32) fixed.Turn {
	spread := weapon.Spread
	if weapon.Bloom > 0 {
		spread += w.Player.Hands.Spread
	}
	slice := spread / fixed.Turn(weapon.Pellets)
	return slice*fixed.Turn(2*pellet+1-weapon.Pellets) + scatter(&w.dice, slice)
}

// click tells the player that the weapon is empty, and sends for the best one that is not.
func (w *World) click() {
	p := &w.Player
	p.Hands.begin(Clicking, clickTime)
	p.Hands.Next = p.best()
	w.refuse(OutOfAmmo, Event{At: p.Pos, Weapon: p.Weapon})
}

func (w *World) stab(knife *Weapon) {
	p := &w.Player
	hit := w.trace(ray{p.Pos, p.Angle.Vec(), knife.Range}, bladeWidth, ThePlayer)
	b := blow{knife.Damage, ByBlow, ThePlayer, p.Pos}
	if hit.victim != Nobody {
		if e := &w.Enemies[hit.victim]; e.State <= Startled && !e.Kind.Boss() {
			b.damage, b.harm = b.damage*SneakFactor, BySneak
		}
	}
	w.land(Event{Kind: Stabbed}, hit, b)
}
