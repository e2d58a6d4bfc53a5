package hud

import (
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
)

func epitaphOf(death *sim.Event) string {
	switch {
	case death.Thing != nil:
		return death.Thing.Breed.Words.Epitaph
	case death.Harm == sim.ByBlast:
		return "Caught in a blast"
	}
	return "Stood too long in the wrong place"
}

// Epitaph says what killed the player, or is "" if nothing has.
func (h *HUD) Epitaph() string { return h.epitaph }

var keyNeeds = [content.NumKeys]string{
	content.RedKey:    "This door needs the red triangle key",
	content.BlueKey:   "This door needs the blue circle key",
	content.YellowKey: "This door needs the yellow square key",
}

var refusals = [sim.NumRefusals]string{
	sim.NeedsSwitch:   "A switch somewhere opens this door",
	sim.WrongSide:     "This wall is loose, but moves only from another side",
	sim.WallBlocked:   "Something is in the wall's way",
	sim.WallWouldTrap: "The wall slides back: it would shut you in",
	sim.AlreadyThrown: "This switch has done its work",
}

// tell puts into words whatever an event gives the player to know.
func (h *HUD) tell(e *sim.Event) {
	l, now := &h.log, h.world.Tick
	switch e.Kind {
	case sim.PickedUp:
		h.tellPickup(e)
	case sim.WeaponFound:
		l.post(now, gfx.Gold).say("New weapon: ", e.Weapon.Title).done()
	case sim.Refused:
		h.tellRefusal(e)
	case sim.SecretFound:
		l.post(now, gfx.Violet).say("You found a secret").done()
	case sim.SwitchThrown:
		l.post(now, gfx.Bone).say("Somewhere, a door opens").done()
	case sim.EnemyDied:
		if e.Harm == sim.ByWallingIn {
			l.post(now, gfx.Bone).say("An enemy is walled in, and dies").done()
		}
	case sim.ExitOpened:
		l.post(now, gfx.Green).say("The exit is open").done()
	case sim.AlarmRaised:
		l.post(now, gfx.Ember).say("The alarm is raised").done()
	case sim.PlayerDied:
		h.epitaph = epitaphOf(e)
	case sim.Prompted:
		h.prompt = h.world.Level.Prompts[e.Index].Text
		l.showPrompt(now, h.fill(h.prompt))
	}
}

func (h *HUD) tellPickup(e *sim.Event) {
	l, now, name := &h.log, h.world.Tick, e.Thing.Title
	switch gift := e.Thing.Gift; {
	case e.Key != content.NoKey:
		l.post(now, gfx.KeyColor(e.Key)).say(name).done()
	case gift.Health > 0:
		l.post(now, gfx.Green).add(name, e.Amount).say(" health").done()
	case gift.Armour > 0:
		l.post(now, gfx.Azure).add(name, e.Amount).say(" armour").done()
	case gift.Score > 0:
		l.post(now, gfx.Gold).add(name, e.Score).done()
	default:
		l.post(now, gfx.Bone).add(gift.Ammo.Title(), e.Amount).done()
	}
}

func (h *HUD) tellRefusal(e *sim.Event) {
	l, now := &h.log, h.world.Tick
	switch e.Refusal {
	case sim.NothingToUse:
	case sim.NeedsKey:
		l.post(now, gfx.KeyColor(e.Key)).say(keyNeeds[e.Key]).done()
	case sim.ExitSealed:
		l.post(now, gfx.Ember).say("The exit is sealed. Enemies left: ").count(e.Amount).done()
	case sim.OutOfAmmo:
		l.post(now, gfx.Ember).say(e.Weapon.Title, ": out of ", e.Weapon.Ammo.String()).done()
	case sim.NotCarried:
		l.post(now, gfx.Ash).say(e.Weapon.Title, ": not found yet").done()
	case sim.AlreadyFull:
		l.post(now, gfx.Ash).say(e.Thing.Title, ": not needed now").done()
	default:
		l.post(now, gfx.Ember).say(refusals[e.Refusal]).done()
	}
}

// Relabel names the controls afresh. Call it when the player takes up another device, or rebinds one.
func (h *HUD) Relabel() { h.useKey, h.log.prompt = "", h.fill(h.prompt) }

// fill puts the player's own controls in place of a prompt's {use} and the like. Other braces stay as they are.
func (h *HUD) fill(text string) string {
	var filled strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			return filled.String() + text
		}
		label := h.control(name)
		if label == "" {
			label, after = "{", rest
		}
		filled.WriteString(before + label)
		text = after
	}
}
