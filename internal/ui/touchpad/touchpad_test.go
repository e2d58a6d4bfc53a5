package touchpad_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/picture"
	"gloomcast/internal/ui/touchpad"
)

func arranged(area image.Rectangle, leftHanded bool) *touchpad.Pad {
	p := new(touchpad.Pad)
	p.Arrange(touchpad.Layout{Area: area, Unit: 1, LeftHanded: leftHanded, Together: true})
	return p
}

func touch(p *touchpad.Pad, id int, phase input.Phase, x, y float64) (input.Actions, input.Degrees) {
	pressed, swing := p.Handle(input.Pointer{Phase: phase, Finger: true, ID: id, X: x, Y: y})
	return pressed, swing.Turn
}

func centre(p *touchpad.Pad, a input.Action) gfx.Vec {
	return p.Buttons()[slices.IndexFunc(p.Buttons(), func(b touchpad.Button) bool { return b.Action == a })].Centre
}

func TestButtonsAreLargeApartAndClearOfNotches(t *testing.T) {
	for _, area := range []image.Rectangle{
		image.Rect(47, 0, 797, 369), image.Rect(0, 47, 390, 810), image.Rect(0, 0, 568, 280), image.Rect(0, 0, 320, 568),
	} {
		for _, leftHanded := range []bool{false, true} {
			buttons := arranged(area, leftHanded).Buttons()
			for i, b := range buttons {
				size := int(2 * b.Radius)
				if size < 44 || !gfx.Around(image.Pt(int(b.Centre.X), int(b.Centre.Y)), size, size).In(area) {
					t.Errorf("in %v, %s is too small or off the screen: %+v", area, b.Action, b)
				}
				for _, other := range buttons[:i] {
					if math.Hypot(b.Centre.X-other.Centre.X, b.Centre.Y-other.Centre.Y) < b.Radius+other.Radius {
						t.Errorf("in %v, %s overlaps %s", area, b.Action, other.Action)
					}
				}
			}
		}
	}
}

func TestTwoThumbsMoveTurnAndFireAtOnce(t *testing.T) {
	for stickX, leftHanded := range map[float64]bool{120: false, 720: true} {
		p := arranged(image.Rect(0, 0, 844, 390), leftHanded)
		fire := centre(p, input.Fire)
		touch(p, 7, input.Landed, stickX, 280)
		touch(p, 7, input.Moved, stickX, 100)
		pressed, _ := touch(p, 9, input.Landed, fire.X, fire.Y)
		_, turn := touch(p, 9, input.Moved, fire.X-100, fire.Y)
		if got := p.Thumbs(); got.Move < 0.999 || !got.Held.Has(input.Fire) || !pressed.Has(input.Fire) || turn >= 0 {
			t.Errorf("got %+v and a turn of %v, want a full push, firing and a turn to the left", got, turn)
		}
		touch(p, 7, input.Lifted, 0, 0)
		touch(p, 9, input.Cancelled, 0, 0)
		if got := p.Thumbs(); got != (input.Thumbs{}) {
			t.Errorf("with no finger down the pad holds %+v", got)
		}
	}
}

func TestStickIsAnalogAndFollowsTheThumb(t *testing.T) {
	p := arranged(image.Rect(0, 0, 844, 390), false)
	touch(p, 0, input.Landed, 100, 300)
	for _, step := range []struct{ x, want float64 }{{103, 0}, {128, 0.5}, {400, 1}, {300, -1}} {
		touch(p, 0, input.Moved, step.x, 300)
		if got := p.Thumbs().Strafe; math.Abs(got-step.want) > 0.01 {
			t.Errorf("at %v the stick leans %v, want %v", step.x, got, step.want)
		}
	}
}

func TestPressedButtonLooksDifferent(t *testing.T) {
	p, c := arranged(image.Rect(0, 0, 844, 390), false), gfx.New()
	paint := func() []picture.Color {
		c.Begin(picture.New(844, 390), 1)
		p.Draw(c, false)
		return c.Target().Pix
	}
	resting := paint()
	for _, b := range p.Buttons() {
		touch(p, 0, input.Landed, b.Centre.X, b.Centre.Y)
		if slices.Equal(paint(), resting) {
			t.Errorf("%s does not show that it is pressed", b.Action)
		}
		p.Release()
	}
}

func TestMarkIsThereOnlyWithOtherPlayers(t *testing.T) {
	area := image.Rect(0, 0, 844, 390)
	at := centre(arranged(area, false), input.Mark)
	for _, together := range []bool{false, true} {
		p := new(touchpad.Pad)
		p.Arrange(touchpad.Layout{Area: area, Unit: 1, Together: together})
		if pressed, _ := touch(p, 0, input.Landed, at.X, at.Y); pressed.Has(input.Mark) != together {
			t.Errorf("with others %v, a touch there pressed %b", together, pressed)
		}
	}
}
