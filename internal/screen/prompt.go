package screen

import (
	"slices"
	"strings"

	"gloomcast/internal/input"
)

// touchPrompts name the touch controls, which cannot be rebound.
var touchPrompts = map[string]string{
	"move": "the stick", "forward": "the stick", "run": "a full push", "turn": "a swipe", "fire": "FIRE",
	"use": "USE", "weapons": "the arrows button", "next-weapon": "the arrows button", "automap": "the map button",
	"pause": "the pause button", "minimap": "the map button", "trail": "the map button",
	"second-fire": "ALT", "kick": "KICK", "mark": "the ring button",
}

// Prompt returns the player's own control for an action's name, or for move, turn, look or weapons. It returns ""
// for any other name.
func (k *Kit) Prompt(name string) string {
	d := k.Input
	if name == "look" { // the mouse, the stick and the swipe that turn also look up and down
		name = "turn"
	}
	if strings.HasPrefix(name, "weapon-") && d.Last != input.Keyboard {
		name = input.NextWeapon.String() // only a keyboard has a control for each weapon
	}
	if text, ok := touchPrompts[name]; ok && d.Last == input.Touch {
		return text
	}
	if fire := d.Prompt(input.Fire); name == "fire" && d.Last == input.Keyboard &&
		slices.Index(d.Bindings[input.Fire], input.MouseLeft) > 0 {
		return fire + " or click"
	}
	if name == "second-fire" && d.Last == input.Keyboard && slices.Index(d.Bindings[input.SecondFire], input.MouseRight) > 0 {
		return d.Prompt(input.SecondFire) + " or right click"
	}
	if a, ok := input.ParseAction(name); ok {
		return d.Prompt(a)
	}
	switch pad := d.Last == input.Pad; {
	case name == "move":
		return k.Prompts(input.Forward, input.StrafeLeft, input.Backward, input.StrafeRight)
	case name == "turn" && pad:
		return k.Prompts(input.TurnLeft, input.TurnRight)
	case name == "turn":
		return "Mouse or " + k.Prompts(input.TurnLeft, input.TurnRight)
	case name == "weapons" && pad:
		return k.Prompts(input.PreviousWeapon, input.NextWeapon)
	case name == "weapons":
		return d.Prompt(input.Weapon1) + "-" + d.Prompt(input.Weapon7)
	}
	return ""
}

// Prompts names the controls of several actions. The directions of one stick are just the stick.
func (k *Kit) Prompts(actions ...input.Action) string {
	var labels []string
	for _, a := range actions {
		label := k.Input.Prompt(a)
		if stick, _, ok := strings.Cut(label, " stick"); ok {
			label = stick + " stick"
		}
		if len(labels) == 0 || labels[len(labels)-1] != label {
			labels = append(labels, label)
		}
	}
	return strings.Join(labels, " ")
}
