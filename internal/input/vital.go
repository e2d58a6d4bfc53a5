package input

import (
	"fmt"
	"slices"
	"strings"
)

// vitalActions are those without which the player could not get back to the controls screen. The rule is that each
// has a key and a pad control that do nothing else where it works: the first of each, which prompts name.
var vitalActions = [...]Action{Confirm, Back, Pause, Up, Down}

var menuDevices = [...]Device{Keyboard, Pad}

// common reports whether every device of its sort has the control.
func (c Control) common() bool {
	if c.Device() == Keyboard {
		return c.IsKey() && !strings.HasPrefix(string(c), "Numpad")
	}
	return slices.Contains(padButtons[:], c) ||
		slices.ContainsFunc(padAxes[:], func(sides [2]Control) bool { return slices.Contains(sides[:], c) })
}

// lead returns the control that a vital action relies on, or "".
func (b *Bindings) lead(a Action, on Device) Control {
	if i := slices.IndexFunc(b[a], func(c Control) bool { return c.Device() == on && c.common() }); i >= 0 {
		return b[a][i]
	}
	return ""
}

// lockOut returns an [ErrVital] that names an action for which the rule does not hold, or nil.
func (b *Bindings) lockOut() error {
	for _, a := range vitalActions {
		for _, on := range menuDevices {
			c := b.lead(a, on)
			if _, shared := b.Conflict(a, c); shared || c == "" {
				return fmt.Errorf("%s %w", a.Title(), ErrVital)
			}
		}
	}
	return nil
}

// unlock makes the rule hold, by changing little if that is enough.
func (b *Bindings) unlock(defaults *Bindings) {
	if b.claimLeads(defaults); b.lockOut() == nil {
		return
	}
	for _, a := range vitalActions { // they keep taking from one another
		b[a] = defaults[a]
	}
	b.claimLeads(defaults)
}

// claimLeads takes each vital action's controls from the actions that they conflict with. One that has none gets its
// default back.
func (b *Bindings) claimLeads(defaults *Bindings) {
	for _, a := range vitalActions {
		for _, on := range menuDevices {
			c := b.lead(a, on)
			if c == "" {
				c = defaults.lead(a, on)
				b[a] = append([]Control{c}, b[a][:min(len(b[a]), MaxControls-1)]...)
			}
			for other, found := b.Conflict(a, c); found; other, found = b.Conflict(a, c) {
				b[other] = without(b[other], c)
			}
		}
	}
}
