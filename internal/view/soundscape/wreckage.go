package soundscape

import (
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

// wreckCue returns the sound of something that breaks. A body that does has no time to cry out.
func (s *Scape) wreckCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.WallBroke:
		return cue{effect: effect.BreakWall, caption: "Wall crumbles", lasting: true}
	case sim.PropBroke:
		switch e.Thing.Stuff {
		case content.Timber:
			return cue{effect: effect.BreakTimber, caption: "Wood splinters"}
		case content.Glassware:
			return cue{effect: effect.BreakGlass, caption: "Glass shatters"}
		}
		return cue{effect: effect.BreakLamp, caption: "Lamp goes out"}
	case sim.EnemyDied:
		switch s.world.Enemy(e.Who).Remains {
		case sim.Ashes:
			return cue{effect: effect.Sear, caption: "Enemy burns away", voiced: true, speaker: e.Who}
		case sim.Pieces:
			if e.Thing.Breed.Metal {
				return cue{effect: effect.BurstMetal, caption: "Enemy flies apart", voiced: true, speaker: e.Who}
			}
			return cue{effect: effect.BurstFlesh, caption: "Enemy is struck down", voiced: true, speaker: e.Who}
		}
	}
	return cue{}
}

func (s *Scape) powerCue(e *sim.Event) cue {
	switch {
	case e.Kind == sim.PickedUp && e.Thing.Gift.Power != content.NoPower:
		return own(effect.TakePower)
	case e.Kind == sim.PowerFading:
		return cue{effect: effect.PowerFading, from: fromPlayer, caption: "Power fades"}
	case e.Kind == sim.PowerEnded:
		return cue{effect: effect.PowerEnded, from: fromPlayer, caption: "Power is spent"}
	case e.Kind == sim.Warded:
		c := s.madeBy(e, effect.Warded)
		c.caption = "Ward rings"
		return c
	}
	return cue{}
}
