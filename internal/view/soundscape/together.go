package soundscape

import (
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

// togetherCue returns the sound of what happens between players. What a friend must act on is heard from anywhere. What
// a rival does is heard only from where it is done.
func (s *Scape) togetherCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.PlayerFell:
		c := s.madeBy(e, effect.PlayerDeath)
		c.caption = "Player cries out"
		return c
	case sim.HelpBegan:
		return cue{effect: effect.Helping, caption: "Straps creak"}
	case sim.PlayerRose:
		c := s.madeBy(e, effect.GetUp)
		c.caption, c.danger = "Player gets up", s.world.Rivals(e.Who, s.seat.Actor())
		return c
	case sim.PlayerJoined:
		return cue{effect: effect.Join, from: fromEverywhere, caption: "Player arrives"}
	case sim.PlayerLeft:
		return cue{effect: effect.Leave, from: fromEverywhere, caption: "Player leaves"}
	case sim.Gathered:
		c := s.madeBy(e, effect.Teleport)
		c.caption = "Air crackles"
		return c
	case sim.Marked:
		if e.Thing != nil {
			return cue{effect: effect.MarkFoe, from: fromPlayer, caption: "Enemy marked", danger: true}
		}
		return cue{effect: effect.Mark, from: fromPlayer, caption: "Place marked"}
	}
	return cue{}
}

// hearFall adds to a player's cry the call for help, or the reward of whoever has scored.
func (s *Scape) hearFall(e *sim.Event) {
	for _, seat := range s.seats {
		switch you := seat.Actor(); {
		case s.world.Friends(you, e.Who):
			s.attend(seat)
			s.play(cue{effect: effect.FriendDown, from: fromPlayer, caption: "Horn calls for help", danger: true, lasting: true})
			return
		case s.world.Rivals(you, e.Who) && e.By == you:
			s.attend(seat)
			s.play(own(effect.Frag))
			return
		}
	}
}
