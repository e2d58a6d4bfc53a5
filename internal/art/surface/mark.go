package surface

import "gloomcast/internal/picture"

// A MarkKind is something that a fight leaves on a wall or floor.
type MarkKind uint8

// The marks.
const (
	BulletHole MarkKind = iota
	Scorch
	Blood
	NumMarkKinds
)

// MarkVariants is how many looks each kind of mark has.
const MarkVariants = 4

var marks = [NumMarkKinds]struct {
	size  int
	paint func(*decal)
}{
	BulletHole: {size: 12, paint: bulletHole},
	Scorch:     {size: 56, paint: scorch},
	Blood:      {size: 40, paint: bloodSplash},
}

// Mark returns a small square image at the textures' scale, translucent and premultiplied, centred on what made it.
func Mark(m MarkKind, variant int) *picture.Image {
	size := marks[m].size
	d := decal{Image: picture.New(size, size), dice: dice(variant * 101), grain: variant * 29}
	marks[m].paint(&d)
	return d.Image
}

// A decal is a mark being made. Its shapes are placed from its middle.
type decal struct {
	*picture.Image
	dice  dice
	grain int // where in the noise this variant starts
}

// wash lays a colour over the decal. Its edge wanders by rough, and fades over soft.
func (d *decal) wash(s shape, color tint, opacity, rough, soft float32) {
	lumps, mid := &noise()[lumpy], float32(d.W)/2
	for y := max(int(s.top+mid-rough), 1); y < min(int(s.bottom+mid+rough+1), d.H-1); y++ {
		for x := max(int(s.left+mid-rough), 1); x < min(int(s.right+mid+rough+1), d.W-1); x++ {
			depth := s.depth(float32(x)+0.5-mid, float32(y)+0.5-mid) + rough*lumps.at(x+d.grain, y)
			cover := opacity * unit(depth/soft)
			under := d.At(x, y)
			r, g, b := under.RGB()
			alpha := float32(under.Alpha())*(1-cover) + cover*(picture.Glow-1)
			d.Set(x, y, rgb{float32(r), float32(g), float32(b)}.mix(color.rgb(), cover).pixel(uint8(alpha)))
		}
	}
}

func bulletHole(d *decal) {
	d.wash(disc(0, 0, 5), 0x181614, 0.45, 1.2, 3)
	d.wash(disc(0.6, 0.8, 3.2), 0xa8a49c, 0.5, 1, 1)
	d.wash(disc(0, 0, 2.7), 0x080808, 0.95, 0.5, 1)
}

func scorch(d *decal) {
	const streaks = 14
	for i := range upTo(streaks) {
		x, y := around(0, 0, d.dice.between(14, 23), (i+d.dice.between(0, 0.8))/streaks)
		d.wash(stroke(3, 0, 0, x, y), 0x0c0a08, 0.2, 1, 4)
	}
	d.wash(disc(0, 0, 21), 0x0c0a08, 0.7, 3, 15)
}

func bloodSplash(d *decal) {
	const gore = 0x500a0c
	for range 14 {
		far := d.dice.between(6, 16)
		x, y := around(0, 0, far, d.dice.between(0, 1))
		d.wash(stroke(3-far*0.11, x*0.85, y*0.85, x, y), gore, 0.85, 0.4, 1)
	}
	for range 3 {
		x := d.dice.between(-5, 5)
		d.wash(stroke(1.3, x, 0, x, d.dice.between(9, 17)), gore, 0.85, 0.2, 1)
	}
	d.wash(disc(0, 0, 7), gore, 0.9, 3, 1.5)
	d.wash(disc(-1, -1, 4), 0x801414, 0.6, 2, 3)
}
