package screen

import (
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/ui/menu"
)

// A Kit is what a screen is built with: the player's controls, and the means to show, say and ask. It holds nothing of
// the game itself: no level, save or setting.
type Kit struct {
	*Stack
	Input    *input.Devices
	Display  *Display
	Canvas   *gfx.Canvas
	Mixer    *sound.Mixer
	Notice   *Notice
	Host     *request.Queue
	Backdrop Backdrop
}

// A Backdrop is whatever lies behind a menu.
type Backdrop struct {
	Update func(dt time.Duration)
	Draw   func(c *gfx.Canvas)
}

var menuSounds = [...]effect.Effect{
	menu.Moved: effect.MenuMove, menu.Changed: effect.MenuMove, menu.Done: effect.MenuConfirm,
	menu.Refused: effect.MenuRefuse, menu.Closed: effect.MenuBack,
}

// Answer makes the sound of what a menu has done, and returns that.
func (k *Kit) Answer(r menu.Result) menu.Result {
	if r != menu.Nothing {
		k.Mixer.Play(menuSounds[r])
	}
	return r
}

// Room returns the space that menus have.
func (k *Kit) Room() menu.Room {
	const fingertip = 44 // CSS pixels
	r := menu.Room{Area: k.Display.Safe}
	if k.Input.Last == input.Touch {
		r.Target = int(fingertip*k.Display.Unit + 0.999)
	}
	return k.Notice.borrow(k.Canvas, r)
}

// Keyed returns a button that names the control which does the same, unless the player is using touch.
func (k *Kit) Keyed(label string, a input.Action, do func()) menu.Item {
	it := menu.Button(label, do)
	if k.Input.Last != input.Touch {
		it.Value = k.Input.Prompt(a)
	}
	return it
}

// PasteItem returns the button that asks the host for the clipboard.
func (k *Kit) PasteItem() menu.Item {
	return menu.Button("Paste a level code", func() { k.Host.Ask(request.ReadClipboard) })
}
