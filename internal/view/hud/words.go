package hud

import (
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

func epitaphOf(death *sim.Event) string {
	switch {
	case death.Harm == sim.ByCountdown:
		return "Ran out of time"
	case death.Thing != nil:
		return death.Thing.Breed.Words.Epitaph
	case death.By.IsPlayer() && death.By != death.Who:
		return "Killed by a friend"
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
	sim.NeedsBreaking: "This wall is cracked, and would not take much",
	sim.LockedIn:      "This door has locked itself",
	sim.WrongSide:     "This wall is loose, but moves only from another side",
	sim.WallBlocked:   "Something is in the wall's way",
	sim.WallWouldTrap: "The wall slides back: it would shut you in",
	sim.AlreadyThrown: "This switch has done its work",
}

// tell puts into words whatever an event gives the player to know.
func (h *HUD) tell(e *sim.Event) {
	switch e.Kind {
	case sim.PickedUp:
		h.tellPickup(e)
	case sim.WeaponFound:
		h.say(gfx.Gold, "New weapon: ", e.Weapon.Title)
		h.say(gfx.Bone, e.Weapon.Trick, ": ", h.control("second-fire"))
	case sim.Refused:
		h.tellRefusal(e)
	case sim.SecretFound:
		h.say(gfx.Violet, "You found a secret")
	case sim.SwitchThrown:
		h.tellSwitch(sim.CellOf(e.At))
	case sim.SwitchReset:
		h.say(gfx.Ember, "The door has shut, and its switch has reset")
	case sim.DoorLocked:
		h.say(gfx.Ember, "A door locks")
	case sim.GoalMet:
		h.say(gfx.Green, "Done: ", h.world.Level.Goals[e.Index].Text)
	case sim.Answered:
		h.tellAnswer(&h.world.Level.Answers[e.Index])
	case sim.EnemyDied:
		if e.Harm == sim.ByWallingIn {
			h.say(gfx.Bone, "An enemy is walled in, and dies")
		}
	case sim.ExitOpened:
		h.say(gfx.Green, "The exit is open")
	case sim.AlarmRaised:
		h.say(gfx.Ember, "The alarm is raised")
	case sim.PlayerDied:
		h.epitaph = epitaphOf(e)
	case sim.Prompted:
		h.showPrompt(h.world.Level.Prompts[e.Index].Text)
	}
}

func (h *HUD) showPrompt(text string) {
	h.prompt = text
	h.log.showPrompt(h.world.Tick, h.fill(text))
}

func (h *HUD) tellPickup(e *sim.Event) {
	l, now, name := &h.log, h.world.Tick, e.Thing.Title
	switch gift := e.Thing.Gift; {
	case e.Key != content.NoKey:
		h.say(gfx.KeyColor(e.Key), name)
	case gift.Power != content.NoPower:
		h.say(picture.Hex(gift.Power.Color()), name, ": ", gift.Power.Effect())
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
	switch e.Refusal {
	case sim.NothingToUse:
		if sign := h.signAhead(); sign != "" {
			h.showPrompt(sign)
		}
	case sim.NeedsSwitch:
		h.tellRemote(sim.CellOf(e.At))
	case sim.NeedsKey:
		h.say(gfx.KeyColor(e.Key), keyNeeds[e.Key])
	case sim.ExitSealed:
		if goal := h.world.Goal(); goal != nil {
			h.say(gfx.Ember, "The exit is sealed. ", goal.Text)
		} else {
			h.log.post(h.world.Tick, gfx.Ember).say("The exit is sealed. Enemies left: ").count(e.Amount).done()
		}
	case sim.OutOfAmmo:
		if h.you().CanFire(e.Weapon) {
			h.say(gfx.Ember, e.Weapon.Trick, ": not enough ", e.Weapon.Ammo.String())
		} else {
			h.say(gfx.Ember, e.Weapon.Title, ": out of ", e.Weapon.Ammo.String())
		}
	case sim.NotCarried:
		h.say(gfx.Ash, e.Weapon.Title, ": not found yet")
	case sim.AlreadyFull:
		h.say(gfx.Ash, e.Thing.Title, ": not needed now")
	default:
		h.say(gfx.Ember, refusals[e.Refusal])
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
