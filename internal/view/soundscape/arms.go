package soundscape

import (
	"cmp"

	"gloomcast/internal/content"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

// armsCue returns the sound of a second trigger, a kick, or a missile that is a solid thing.
func (s *Scape) armsCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.WeaponFired:
		if e.Second {
			return s.madeBy(e, effect.Handling(e.Weapon).Second)
		}
	case sim.WoundUp:
		return s.madeBy(e, cmp.Or(effect.Handling(e.Weapon).WindUp, effect.RifleCock))
	case sim.KickBegan:
		return s.madeBy(e, effect.KickSwing)
	case sim.Kicked:
		return kickCue(e.Surface)
	case sim.MissileBounced:
		return bounceCue(e.Missile)
	case sim.MineArmed:
		return cue{effect: effect.MineArm, caption: "Mine arms"}
	case sim.MissileHit:
		if e.Missile == content.Harpoon || e.Missile == content.Grapnel {
			return harpoonCue(e.Surface)
		}
	}
	return cue{}
}

func kickCue(on sim.Surface) cue {
	switch on {
	case sim.OnNothing:
		return cue{}
	case sim.OnShield:
		return cue{effect: effect.BarrelBounce, caption: "Shield is knocked aside"}
	}
	return cue{effect: effect.KickLand, caption: "Boot thuds"}
}

func bounceCue(m *content.Missile) cue {
	switch m {
	case content.Keg:
		return cue{effect: effect.BarrelBounce, caption: "Barrel tumbles", danger: true}
	case content.Mine:
		return cue{effect: effect.BombBounce}
	}
	return cue{effect: effect.BombBounce, caption: "Bomb bounces", danger: true}
}

func harpoonCue(on sim.Surface) cue {
	switch on {
	case sim.OnShield:
		return cue{} // it rings, as for any shot
	case sim.OnFlesh:
		return cue{effect: effect.Stab, caption: "Harpoon strikes"}
	}
	return cue{effect: effect.HarpoonLodge, caption: "Harpoon clangs"}
}
