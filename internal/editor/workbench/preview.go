package workbench

import (
	"image"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/scene"
)

// A preview is the level as the player would see it. The last scene shows until the next is baked.
type preview struct {
	at     level.Point
	facing level.Degrees

	level         *level.Level
	difficulty    content.Difficulty
	shown, coming *scene.Scene
	progress      float64

	image *picture.Image
	eye   sim.Body
	drawn *scene.Scene // what the image holds, as seen from the eye
}

func (p *preview) follow(l *level.Level, d content.Difficulty, art *scene.Art) {
	if p.level != l || p.difficulty != d {
		p.level, p.difficulty = l, d
		p.coming = scene.New(art, sim.New(l, sim.Options{Difficulty: d}), 0)
	}
}

// bake works on the next scene for as long as a frame can spare.
func (p *preview) bake(clock func() time.Time) {
	const budget = 12 * time.Millisecond
	for start := clock(); p.coming != nil && clock().Sub(start) < budget; {
		done, total := p.coming.Bake()
		if p.progress = float64(done) / float64(total); done == total {
			p.shown, p.coming = p.coming, nil
		}
	}
}

// stand moves the eye to a cell, if that is floor. An eye that would stare at a wall there takes the longest view.
func (p *preview) stand(l *level.Level, at level.Point) {
	switch {
	case at != p.at && l.At(at).Shape == level.Floor:
		p.at = at
		if ahead := level.Sides()[(p.facing+45)/90%4]; l.At(at.Add(ahead)).Shape == level.Wall {
			p.facing = l.LongestView(at)
		}
	case l.At(p.at).Shape != level.Floor: // it has been built over
		p.at, p.facing = l.Start, l.Facing
	}
}

func (p *preview) turn(by level.Degrees) { p.facing = ((p.facing+by)%360 + 360) % 360 }

func (p *preview) draw(c *gfx.Canvas, box image.Rectangle) {
	u := c.Scale
	r := box.Inset(u)
	if r.Empty() {
		return
	}
	if p.image == nil || p.image.W != r.Dx() || p.image.H != r.Dy() {
		p.image, p.drawn = picture.New(r.Dx(), r.Dy()), nil
	}
	at := fixed.Centre(p.at.X, p.at.Y)
	eye := sim.Body{Pos: at, Last: at, Angle: fixed.Degrees(p.facing)}
	// An older scene may have no floor where the eye is now.
	if p.coming == nil && p.shown != nil && p.level.At(p.at).Shape == level.Floor && (p.drawn != p.shown || p.eye != eye) {
		p.eye, p.drawn = eye, p.shown
		p.shown.Draw(p.image, scene.View{Eye: &p.eye, Between: 1, HideWeapon: true})
	}
	c.Sunken(box, gfx.Ink)
	c.Image(p.image, r.Min)
	if p.coming != nil {
		c.Bar(gfx.Box(r.Min.X, r.Max.Y-3*u, r.Dx(), 3*u), p.progress, gfx.Ember)
	}
}
