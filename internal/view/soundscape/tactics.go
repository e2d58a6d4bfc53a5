package soundscape

import (
	"cmp"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

// A phrase is something that is said of a kind of enemy.
type phrase struct {
	of   *content.Thing
	what string
}

const (
	isStunned = "is stunned"
	rises     = "rises"
)

// phrasesOf puts the name of each of a world's enemies before all that can be said of it, so that no caption is built in play.
func phrasesOf(w *sim.World) map[phrase]string {
	said := map[phrase]string{}
	for i := range w.Enemies {
		kind := w.Enemies[i].Kind
		say := func(what string) {
			if p := (phrase{kind, what}); what != "" && said[p] == "" {
				said[p] = strings.TrimPrefix(kind.Title, "The ") + " " + what
			}
		}
		say(isStunned)
		say(rises)
		for _, round := range kind.Breed.Phases {
			for _, a := range round {
				say(a.Sign)
			}
		}
	}
	return said
}

// elites has the caption of each trait as its bearer wakes, which says what it means, and the cue of the trait at work.
var elites = [content.NumTraits]struct {
	roused string
	acts   cue
}{
	content.Armoured: {roused: "Armoured: bullets do half"},
	content.Swift:    {roused: "Swift: quick to close and strike"},
	content.Volatile: {"Volatile: its corpse explodes", cue{effect: effect.Smoulder, caption: "Corpse hisses", danger: true}},
	content.Vampiric: {"Vampiric: your wounds heal it", cue{effect: effect.Feed, caption: "Vampire feeds", danger: true}},
	content.Guardian: {"Guardian: it shields the others", cue{effect: effect.Shelter, caption: "Guardian blunts the blow"}},
	content.Undying:  {"Undying: it will get up again", cue{effect: effect.Feed, caption: "Corpse stirs", danger: true}},
}

// tacticCue returns the sound of a trait, or of an attack that is more than a shot or a blow.
func (s *Scape) tacticCue(e *sim.Event) cue {
	switch e.Kind {
	case sim.EnemyWarned:
		if e.Attack != nil && e.Attack.Sign != "" {
			return s.signCue(e)
		}
	case sim.EnemyAttacked:
		if e.Strike == content.Wave && !e.Thing.Breed.Floats {
			return cue{effect: effect.Quake, caption: "Floor shakes", danger: true}
		}
	case sim.AimLocked:
		return cue{effect: effect.AimLock, from: s.originFor(e.Who), caption: "Aim locks", danger: true}
	case sim.EnemyStunned:
		return cue{effect: effect.Crash, caption: s.phrases[phrase{e.Thing, isStunned}], voiced: true, speaker: e.Who}
	case sim.EnemyRaised:
		return cue{effect: effect.Rise, caption: s.phrases[phrase{e.Thing, rises}], danger: true}
	case sim.EliteRoused:
		return cue{effect: effect.EliteSting, caption: elites[e.Trait].roused, danger: true}
	case sim.TraitActed:
		return cmp.Or(elites[e.Trait].acts, cue{effect: effect.EliteSting})
	}
	return cue{}
}

// signCue returns the warning of an attack that has words of its own. One that a sidestep does not answer has another
// sound too, in a body that has one.
func (s *Scape) signCue(e *sim.Event) cue {
	body, c := e.Thing.Original(), effect.Warn
	if (e.Strike == content.Wave || e.Strike == content.Raise) && (body.Boss || body.Breed.Makes(content.Raise)) {
		c = effect.Signal
	}
	return cry(e, c, s.phrases[phrase{e.Thing, e.Attack.Sign}])
}

// originFor returns where an enemy's signal is heard from: in the ear of the player that it is meant for, however far off.
func (s *Scape) originFor(enemy sim.Actor) origin {
	if !enemy.IsEnemy() || int(enemy.Number) >= len(s.world.Enemies) {
		return fromPlace
	}
	if target := s.world.Enemy(enemy).Target; target.IsPlayer() && slices.Contains(s.seats, sim.Seat(target.Number)) {
		return fromPlayer
	}
	return fromPlace
}
