package input

import (
	"errors"
	"slices"
)

// MaxControls is how many controls one action may have.
const MaxControls = 6

// Bindings give each action its controls, the newest first. A change makes new slices, so a copy is never altered.
type Bindings [NumActions][]Control

// The reasons why a binding cannot be changed. They are worded for the player.
var (
	ErrUnbindable = errors.New("that key makes shortcuts that close the game")
	ErrTooMany    = errors.New("this action is full; remove a control first")
	ErrVital      = errors.New("must keep a key and a pad button that do nothing else")
)

// DefaultBindings returns the bindings of a new player. F12 belongs to a browser, so only the desktop gets it.
func DefaultBindings(desktop bool) Bindings {
	b := Bindings{
		Forward:        {"KeyW", "ArrowUp", LeftStickUp},
		Backward:       {"KeyS", "ArrowDown", LeftStickDown},
		StrafeLeft:     {"KeyA", LeftStickLeft},
		StrafeRight:    {"KeyD", LeftStickRight},
		TurnLeft:       {"ArrowLeft", RightStickLeft},
		TurnRight:      {"ArrowRight", RightStickRight},
		LookUp:         {"PageUp", RightStickUp},
		LookDown:       {"PageDown", RightStickDown},
		LookAhead:      {"End", PadR3},
		Run:            {"ShiftLeft", "ShiftRight", PadLT},
		Fire:           {"Space", MouseLeft, PadRT},
		SecondFire:     {"KeyC", MouseRight, PadX},
		Kick:           {"KeyV", PadB},
		Mark:           {"KeyG", MouseMiddle, PadL3},
		Use:            {"KeyE", PadA},
		NextWeapon:     {WheelDown, "KeyQ", PadRB},
		PreviousWeapon: {WheelUp, PadLB},
		Weapon1:        {"Digit1"},
		Weapon2:        {"Digit2"},
		Weapon3:        {"Digit3"},
		Weapon4:        {"Digit4"},
		Weapon5:        {"Digit5"},
		Weapon6:        {"Digit6", PadLeft},
		Weapon7:        {"Digit7", PadRight},
		Restart:        {"KeyR", PadY},
		Automap:        {"Tab", PadSelect},
		Minimap:        {"KeyM", PadUp},
		Trail:          {"KeyT", PadDown},
		HUD:            {"KeyH"},
		Photo:          {"F2"},
		QuickSave:      {"F6"},
		QuickLoad:      {"F9"},
		Pause:          {"Escape", "KeyP", PadStart},
		Fullscreen:     {"KeyF"},
		Profiler:       {"F3"},
		Up:             {"ArrowUp", "KeyW", PadUp, LeftStickUp},
		Down:           {"ArrowDown", "KeyS", PadDown, LeftStickDown},
		Left:           {"ArrowLeft", "KeyA", PadLeft, LeftStickLeft},
		Right:          {"ArrowRight", "KeyD", PadRight, LeftStickRight},
		Confirm:        {"Enter", "NumpadEnter", "Space", PadA},
		Back:           {"Escape", "Backspace", MouseBack, PadB},
		ZoomIn:         {"Equal", "NumpadAdd", PadRB},
		ZoomOut:        {"Minus", "NumpadSubtract", PadLB},
	}
	if desktop {
		b[Photo] = append(b[Photo], "F12")
	}
	return b
}

// Bind gives the action one more control, unless that would lock a device out of the menus. It leaves any other conflict
// for the player to see and settle.
func (b *Bindings) Bind(a Action, c Control) error {
	switch {
	case !c.Bindable():
		return ErrUnbindable
	case slices.Contains(b[a], c):
		return nil
	case len(b[a]) >= MaxControls:
		return ErrTooMany
	}
	return b.change(a, append([]Control{c}, b[a]...))
}

// Unbind takes a control from the action, unless that would lock a device out of the menus.
func (b *Bindings) Unbind(a Action, c Control) error { return b.change(a, without(b[a], c)) }

func (b *Bindings) change(a Action, controls []Control) error {
	changed := *b
	changed[a] = controls
	if err := changed.lockOut(); err != nil {
		return err
	}
	*b = changed
	return nil
}

func without(controls []Control, c Control) []Control {
	return slices.DeleteFunc(slices.Clone(controls), func(other Control) bool { return other == c })
}

// Conflict returns another action that the control would set off together with a.
func (b *Bindings) Conflict(a Action, c Control) (other Action, found bool) {
	for other := range NumActions {
		if other != a && actions[other].scope&actions[a].scope != 0 && slices.Contains(b[other], c) {
			return other, true
		}
	}
	return 0, false
}

// Actions returns all that the control is bound to.
func (b *Bindings) Actions(c Control) (set Actions) {
	for a := range NumActions {
		if slices.Contains(b[a], c) {
			set |= a.Set()
		}
	}
	return set
}

// Changes returns, by name, the actions that differ from the defaults. Storing only these lets a later release give
// keys to new actions. A late action that shares a control is among them, or it would yield it.
func (b *Bindings) Changes(defaults *Bindings) map[string][]Control {
	changes := map[string][]Control{}
	for a := range NumActions {
		if !slices.Equal(b[a], defaults[a]) || !slices.Equal(b[a], b.yielded(a, defaults)) {
			changes[a.String()] = append([]Control{}, b[a]...)
		}
	}
	return changes
}

// yielded returns an action's controls, but for those that it leaves to others because it is late.
func (b *Bindings) yielded(a Action, defaults *Bindings) []Control {
	if !actions[a].late {
		return b[a]
	}
	return slices.DeleteFunc(slices.Clone(b[a]), func(c Control) bool { return b.Actions(c)&^defaults.Actions(c) != 0 })
}

// Apply makes stored changes to the defaults. It passes over any that cannot be bound, and mends those that would lock
// a device out of the menus.
func (b *Bindings) Apply(changes map[string][]Control) {
	defaults := *b
	unbindable := func(c Control) bool { return !c.Bindable() }
	for name, controls := range changes {
		a, known := ParseAction(name)
		if !known || len(controls) > MaxControls || slices.ContainsFunc(controls, unbindable) {
			continue
		}
		if b[a] = controls; !slices.Contains(vitalActions[:], a) {
			b[a] = chosenFirst(controls, slices.Concat(defaults[a], formerDefaults[a]))
		}
	}
	for a := range NumActions {
		if _, chosen := changes[a.String()]; !chosen {
			b[a] = b.yielded(a, &defaults)
		}
	}
	b.unlock(&defaults)
}

// formerDefaults are the controls that actions had in a release, and that a new player no longer gets.
var formerDefaults = Bindings{Fire: {MouseRight}}

// chosenFirst moves the controls that the player chose ahead of the defaults, so that prompts name them. Some stored
// settings have them last.
func chosenFirst(controls, defaults []Control) []Control {
	var chosen, kept []Control
	for _, c := range controls {
		if slices.Contains(defaults, c) {
			kept = append(kept, c)
		} else {
			chosen = append(chosen, c)
		}
	}
	return append(chosen, kept...)
}
