package soundscape

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

// linkCue returns the sound of something that answers a link.
func (s *Scape) linkCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.DoorLocked:
		return cue{effect: effect.DoorBolt, caption: "Door locks", lasting: true}
	case sim.SwitchReset:
		return cue{effect: effect.SwitchReset, caption: "Switch resets", lasting: true}
	case sim.EnemyArriving:
		return cue{effect: effect.Arriving, caption: "Something is coming", danger: true, lasting: true}
	case sim.EnemyAppeared:
		return cue{effect: effect.Appear}
	case sim.ItemAppeared:
		return cue{effect: effect.ItemAppear, caption: "Item appears", lasting: s.world.Options.Mode == sim.Coop}
	case sim.LightLit:
		return cue{effect: effect.LampOn, caption: "Light comes on"}
	case sim.LightDied:
		return cue{effect: effect.LampOff, caption: "Light dies"}
	case sim.Teleported:
		c := s.madeBy(e, effect.Teleport)
		c.caption = "Teleporter crackles"
		return c
	case sim.GoalMet:
		return own(effect.GoalMet)
	}
	return cue{}
}

// announced returns a sound that fills the whole level.
func announced(e effect.Effect, caption string) cue {
	return cue{effect: e, from: fromPlayer, caption: caption, lasting: true}
}

// hearAnswer plays each of the things that an answer does.
func (s *Scape) hearAnswer(a *level.Answer) {
	if a.Message != "" {
		s.play(own(effect.Hint))
	}
	if a.Tune == level.NoTune {
		s.caption(announced(effect.None, "Music stops"))
	} else if a.Tune != level.ThemeTune {
		s.caption(announced(effect.None, "Music changes"))
	}
	switch a.Lights {
	case level.LightsOff:
		s.play(announced(effect.PowerDown, "The lights fail"))
	case level.LightsOn:
		s.play(announced(effect.PowerUp, "The lights come back"))
	}
}

// hearTimers counts the seconds of a countdown, which grows urgent at its end, or else those of a timed door.
func (s *Scape) hearTimers() {
	const urgent = 10 * sim.Second
	left, running := s.world.Countdown()
	begun := running && !s.counting
	s.counting = running
	switch door := s.world.DoorTime(); {
	case begun || running && left > 0 && left%urgent == 0:
		s.play(cue{effect: effect.Klaxon, from: fromPlayer, caption: "Klaxon sounds", danger: true})
	case running && left < urgent && left%sim.Second == 0:
		s.play(cue{effect: effect.LastSeconds, from: fromPlayer, caption: "Countdown beeps", danger: true})
	case running && left%sim.Second == 0:
		s.play(own(effect.ClockTick))
	case door%sim.Second == 1:
		s.play(cue{effect: effect.ClockTick, from: fromPlayer, caption: "Timer ticks"})
	}
}

// borrowedAttack returns the sound of an attack for which an enemy's body has none, such as a hound's gunshot.
func borrowedAttack(e *sim.Event) cue {
	native := func(round []content.Attack) bool {
		return slices.ContainsFunc(round, func(a content.Attack) bool { return a.Strike == e.Strike })
	}
	switch {
	case e.Thing.Own == nil || slices.ContainsFunc(e.Thing.Original().Breed.Phases, native):
		return cue{}
	case e.Strike == content.Shoot || e.Strike == content.Snipe:
		return cue{effect: effect.RifleFire, caption: "Gunfire", danger: true}
	case e.Strike == content.Launch:
		return cue{effect: effect.PlasmaFire, caption: "Something is hurled", danger: true}
	}
	return cue{effect: effect.KnifeSwing, caption: "Something strikes", danger: true}
}
