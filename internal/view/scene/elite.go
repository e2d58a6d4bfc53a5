package scene

import (
	"cmp"
	"math"

	"gloomcast/internal/art/effect"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// A badge is the sign that hangs over an elite. Each has a shape of its own, so that none is told by colour alone.
type badge struct {
	color uint32
	rows  [7]uint8 // seven dots wide, from the top
}

var badges = [content.NumTraits]badge{
	content.Armoured: {0xc8dcf0, [...]uint8{ // a shield
		0b1111111,
		0b1111111,
		0b1111111,
		0b1111111,
		0b0111110,
		0b0011100,
		0b0001000,
	}},
	content.Swift: {0xffe840, [...]uint8{ // a bolt of lightning
		0b0000110,
		0b0001100,
		0b0011000,
		0b0111110,
		0b0001100,
		0b0011000,
		0b0110000,
	}},
	content.Volatile: {0xff8020, [...]uint8{ // a burst
		0b1001001,
		0b0101010,
		0b0011100,
		0b1111111,
		0b0011100,
		0b0101010,
		0b1001001,
	}},
	content.Vampiric: {0xff4060, [...]uint8{ // fangs
		0b0000000,
		0b1111111,
		0b1110111,
		0b1110111,
		0b0100010,
		0b0100010,
		0b0100010,
	}},
	content.Guardian: {0x50c8ff, [...]uint8{ // a ring
		0b0011100,
		0b0100010,
		0b1000001,
		0b1001001,
		0b1000001,
		0b0100010,
		0b0011100,
	}},
	content.Undying: {graveColor, [...]uint8{ // an arrow, upwards
		0b0001000,
		0b0011100,
		0b0111110,
		0b1111111,
		0b0011100,
		0b0011100,
		0b0011100,
	}},
}

// dressElite tints the figure of an elite, and adds its badge and whatever its trait is doing. It needs no sprite of its own.
func (s *Scene) dressElite(p *shot, e *sim.Enemy, figure *raycast.Billboard) {
	armed := e.Trait == content.Volatile && e.State == sim.Dying || e.Smoulders()
	if e.Trait == content.NoTrait || !e.Alive() && !armed && !e.Stirs() || p.distance2(figure.X, figure.Y) > lightRange*lightRange {
		return
	}
	b, foot := &badges[e.Trait], point{figure.X, figure.Y, figure.Z}
	figure.Light = cmp.Or(figure.Light, unlit).Mix(picture.Hex(b.color), 120)
	switch {
	case armed:
		s.placeBlast(p, foot, sim.VolatileBlast.Float())
		s.placeMotes(p, foot, b.color)
	case !e.Alive():
		s.placeMotes(p, foot, b.color)
	default:
		s.placeBadge(p, b, foot.plus(point{z: 0.97 * figure.Scale}, 1), foot.z+s.world.Headroom(e).Float())
		s.placeRing(p, foot.plus(point{z: 0.03}, 1), ring{radius: 0.42, specks: 12, size: 1.5, color: b.color, spin: 0.03})
	}
	for i := 0; e.Trait == content.Guardian && i < len(s.world.Enemies); i++ {
		if ward := &s.world.Enemies[i]; s.world.Shelters(e, ward) {
			x, y := p.between(ward.Last, ward.Pos)
			s.placeTether(p, foot.plus(point{z: eyeHeight}, 1), point{x, y, p.height(&ward.Body) + eyeHeight}, b.color)
		}
	}
}

// placeBadge draws a badge in dots that face the camera. It grows with distance, so that it can be read across a hall,
// and comes down beside its bearer where a ceiling would hide it.
func (s *Scene) placeBadge(p *shot, b *badge, base point, ceiling float64) {
	const dot, legible = 0.028, 5.5
	if len(p.Billboards) >= maxBillboards/2 { // the rest of the room is for the enemies themselves
		return
	}
	distance := max(math.Sqrt(p.distance2(base.x, base.y)), 0.1)
	pitch := dot * max(distance/legible, 1)
	right := point{(p.Camera.Y - base.y) / distance, (base.x - p.Camera.X) / distance, 0}
	if drop := base.z + float64(len(b.rows))*pitch - ceiling; drop > 0 {
		const shoulder = 0.2
		base = base.plus(point{z: -drop}, 1).plus(right, (shoulder+4*pitch)*clamp(10*drop))
	}
	for row, dots := range b.rows {
		for column := range len(b.rows) {
			if dots>>column&1 == 0 {
				continue
			}
			at := base.plus(right, float64(3-column)*pitch).plus(point{z: pitch}, float64(6-row))
			p.add(raycast.Billboard{
				Sprite: s.art.effects[effect.Dot][0], X: at.x, Y: at.y, Z: at.z, Forward: 0.2, Scale: pitch * 58, Light: picture.Hex(b.color),
			})
		}
	}
}
