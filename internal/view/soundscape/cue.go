package soundscape

import (
	"cmp"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

// An origin is where a cue is heard from.
type origin uint8

const (
	fromPlace origin = iota
	fromPlayer
	fromEverywhere // not a sound of the world, so a pause does not hold it
)

// A cue is a sound to play and the words for it. The zero cue is silence.
type cue struct {
	effect effect.Effect
	from   origin
	at     fixed.Vec

	caption string
	danger  bool
	lasting bool // it happens once and matters, so it is captioned from afar and outstays other captions
	voiced  bool // it is the speaker's cry
	speaker sim.Actor
}

func own(e effect.Effect) cue { return cue{effect: e, from: fromPlayer} }

// madeBy returns a sound that a player makes: the listener's own, or one from where another is.
func (s *Scape) madeBy(e *sim.Event, sound effect.Effect) cue {
	if e.Who == s.seat.Actor() {
		return own(sound)
	}
	return cue{effect: sound}
}

// cueOf returns the sound of an event.
func (s *Scape) cueOf(e *sim.Event) cue {
	c := cmp.Or(s.armsCue(e), s.wreckCue(e), s.powerCue(e), s.playerCue(e), impactCue(e), s.tacticCue(e), enemyCue(e), s.levelCue(e), s.linkCue(e), s.upgradeCue(e), s.togetherCue(e))
	c.at = e.At
	return c
}

func (s *Scape) playerCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.WeaponFired:
		return s.madeBy(e, effect.Handling(e.Weapon).Fire)
	case sim.WeaponRaised:
		return own(effect.Handling(e.Weapon).Raise)
	case sim.Inspected:
		return own(effect.Handling(e.Weapon).Inspect)
	case sim.PickedUp:
		return own(pickups[e.Thing])
	case sim.WeaponFound:
		return own(effect.TakeWeapon)
	case sim.PlayerHurt:
		return own(hurt(e, s.world.Level.At(sim.CellOf(e.At)).Floor))
	case sim.PlayerDied:
		return cue{effect: effect.Lose, from: fromEverywhere}
	case sim.Refused:
		return refusal(e)
	}
	return cue{}
}

func hurt(e *sim.Event, floor content.Material) effect.Effect {
	const grievous = 20
	switch {
	case e.Harm == sim.ByFloor && floor == content.Acid:
		return effect.Corrode
	case e.Harm == sim.ByFloor:
		return effect.Burn
	case e.Amount >= grievous:
		return effect.PlayerAgony
	}
	return effect.PlayerPain
}

// refusal has no captions, because a message on the screen already says why.
func refusal(e *sim.Event) cue {
	switch e.Refusal {
	case sim.NeedsKey, sim.NeedsSwitch, sim.LockedIn, sim.ExitSealed:
		return own(effect.Locked)
	case sim.WrongSide, sim.WallBlocked, sim.WallWouldTrap:
		return own(effect.Blocked)
	case sim.NothingToUse, sim.AlreadyThrown, sim.NeedsBreaking:
		return own(effect.Knock)
	case sim.OutOfAmmo:
		return own(effect.Handling(e.Weapon).Empty)
	case sim.NotCarried:
		return own(effect.MenuRefuse)
	}
	return cue{}
}

func impactCue(e *sim.Event) cue {
	switch {
	case e.Kind == sim.Stabbed && e.Surface == sim.OnFlesh:
		return cue{effect: effect.Stab}
	case (e.Kind == sim.Shot || e.Kind == sim.Stabbed || e.Kind == sim.MissileHit) && e.Surface == sim.OnShield:
		return cue{effect: effect.HitShield, caption: "Shield rings"}
	case e.Kind == sim.Shot || e.Kind == sim.Stabbed:
		return cue{effect: impact(e)}
	case e.Kind == sim.MissileHit:
		return cue{effect: bursts[e.Missile]}
	case e.Kind == sim.Exploded:
		return cue{effect: effect.Explosion, caption: "Explosion", danger: true}
	}
	return cue{}
}

func impact(e *sim.Event) effect.Effect {
	switch e.Surface {
	case sim.OnNothing:
		return effect.None
	case sim.OnFlesh:
		return effect.HitFlesh
	case sim.OnMetal, sim.OnLift:
		return effect.HitMetal
	}
	return cmp.Or(materials[e.Material].hit, effect.HitStone)
}

func enemyCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.EnemyAlerted, sim.EnemyTurned:
		return cry(e, effect.Alert, e.Thing.Breed.Words.Alert)
	case sim.EnemyWarned:
		// A slam has to be run from, not sidestepped, so it must not sound like the rest, in a body that has another sound.
		if e.Strike == content.Slam && e.Thing.Original().Boss {
			return cry(e, effect.Signal, e.Thing.Breed.Words.Slam)
		}
		return cry(e, effect.Warn, e.Thing.Breed.Words.Warn)
	case sim.EnemyAttacked:
		return cmp.Or(borrowedAttack(e), cry(e, effect.Attack, e.Thing.Breed.Words.Attack))
	case sim.AlarmRaised, sim.PhaseBegan:
		c := cry(e, effect.Signal, e.Thing.Breed.Words.Signal)
		c.lasting = true
		return c
	case sim.EnemyFlinched:
		return cry(e, effect.Pain, "")
	case sim.EnemyDied:
		c := cry(e, effect.Death, e.Thing.Breed.Words.Death)
		c.danger = false
		if e.Harm == sim.BySneak {
			c.effect = effect.Voice(e.Thing, effect.Pain) // no time for more
		}
		return c
	case sim.EnemyDodged:
		return cue{effect: effect.Dart}
	}
	return cue{}
}

func cry(e *sim.Event, c effect.Cry, caption string) cue {
	return cue{effect: effect.Voice(e.Thing, c), caption: caption, danger: true, voiced: true, speaker: e.Who}
}

// floorSounds returns the sounds of a lift, or of a floor that moves once, as it travels and as it stops.
func (s *Scape) floorSounds(at fixed.Vec) (run, stop cue) {
	if s.world.Level.At(sim.CellOf(at)).MovesOnce() {
		return cue{effect: effect.WallSlide, at: at, caption: "Floor grinds", lasting: true}, cue{effect: effect.WallStop}
	}
	return cue{effect: effect.LiftRun, at: at, caption: "Lift rattles"}, cue{effect: effect.LiftStop, caption: "Lift stops"}
}

// landing captions only another's, since players see their own.
func (s *Scape) landing(e *sim.Event) cue {
	c := cue{effect: effect.Land, caption: "Someone lands", danger: e.Who.IsEnemy()}
	if e.Material.Wades() {
		c.effect, c.caption = effect.Splash, "Splash"
	}
	if e.Who == s.seat.Actor() {
		return own(c.effect)
	}
	return c
}

func (s *Scape) levelCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.Footstep:
		if e.Who.IsEnemy() {
			return cue{effect: effect.Stomp, caption: "Heavy footsteps", danger: true}
		}
		return s.madeBy(e, cmp.Or(materials[e.Material].step, effect.StepStone))
	case sim.DoorOpening:
		return cue{effect: cmp.Or(materials[e.Material].open, effect.OakDoorOpen), caption: "Door opens"}
	case sim.DoorClosing:
		return cue{effect: cmp.Or(materials[e.Material].shut, effect.OakDoorShut)}
	case sim.DoorShut:
		return cue{effect: effect.DoorSlam}
	case sim.SwitchThrown:
		return cue{effect: effect.Switch, caption: "Switch clunks"}
	case sim.WallMoving:
		return cue{effect: effect.WallSlide, caption: "Wall grinds"}
	case sim.WallStopped:
		return cue{effect: effect.WallStop}
	case sim.LiftMoving:
		run, _ := s.floorSounds(e.At)
		return run
	case sim.LiftStopped:
		_, stop := s.floorSounds(e.At)
		return stop
	case sim.Landed:
		return s.landing(e)
	case sim.SecretFound:
		return own(effect.Secret)
	case sim.Prompted:
		return own(effect.Hint)
	case sim.ExitOpened:
		return cue{effect: effect.ExitOpen, from: fromPlayer, caption: "Exit's bars lift", lasting: true}
	case sim.LevelWon:
		return cue{effect: effect.Win, from: fromEverywhere}
	}
	return cue{}
}
