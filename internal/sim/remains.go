package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// Remains are what its death has left of an enemy.
type Remains uint8

// The remains.
const (
	Whole    Remains = iota
	Scorched         // by a blast
	Ashes            // by plasma
	Pieces           // by overkill
)

var remainsNames = []string{Whole: "whole", Scorched: "scorched", Ashes: "ashes", Pieces: "pieces"}

func (r Remains) String() string { return name(remainsNames, r) }

// Body reports whether there is still a corpse.
func (r Remains) Body() bool { return r == Whole || r == Scorched }

// PointBlank is how near a gun's pellets all strike as one blow.
const PointBlank = 7 * fixed.One / 4

// blast hurts a body, and throws it if that kills it.
func (w *World) blast(who Actor, b blow) {
	const thrown = fixed.One * 5 / 4
	alive := w.present(who)
	if w.hurt(who, b); alive && who.IsEnemy() && w.Enemy(who).Remains == Scorched {
		w.shove(who, w.Enemy(who).Pos.Sub(b.from).Resize(thrown))
	}
}

// remainsOf returns what a blow that is about to kill an enemy will leave of it.
func (w *World) remainsOf(e *Enemy, b blow) Remains {
	force, enough := b.damage, e.FullHealth()
	if b.harm == ByBlast {
		enough /= 2
	}
	if b.by.IsPlayer() {
		p := &w.Players[b.by.Number]
		if b.harm == ByBullet && p.Pos.Within(PointBlank, e.Pos) {
			force *= p.Figures(p.Weapon, p.Hands.Second).Pellets
		}
		if p.Has(content.Wrath) {
			enough = 0
		}
	}
	switch {
	case e.Kind.Original().Boss || b.harm == BySneak || b.harm == ByWallingIn:
	case b.harm == ByPlasma:
		return Ashes
	case force-e.Health >= enough:
		return Pieces
	case b.harm == ByBlast:
		return Scorched
	}
	return Whole
}
