package soundscape

import (
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

// togetherCue returns the sound of what happens between players.
func (s *Scape) togetherCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.PlayerFell:
		return cue{effect: effect.PlayerDeath, caption: "Player falls"}
	case sim.HelpBegan, sim.PlayerRose, sim.PlayerJoined, sim.PlayerLeft, sim.Gathered, sim.Marked:
		return own(effect.Hint)
	}
	return cue{}
}
