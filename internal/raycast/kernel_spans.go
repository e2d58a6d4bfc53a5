package raycast

import (
	"unsafe"

	"gloomcast/internal/picture"
)

// A crossing is where a span next passes from one texel into another, along one axis of the texture. Its high half is
// the column, in 16.16 fixed point, so crossings compare by it. Its low half is that axis's part of the present texel's
// index, so one add moves both on.
type crossing int64

func (c crossing) column() int { return int(c >> 48) }

// A walk is the part of a span that lies in one cell. It goes from texel to texel, not from pixel to pixel: at each
// crossing it lights one texel, and fills the line with it as far as the next.
type walk struct {
	from, end int
	u, v      crossing
	line      *picture.Color // column 0
	lit, glow *picture.Color
	// If twinLit is set, the same texels of it are drawn on twinLine. Then nothing glows, and no run is over maxSpill.
	twinLine, twinLit *picture.Color
}

// A spanJob is all that it takes to draw a span.
type spanJob struct {
	from          int
	walks         []walk
	stepU, stepV  crossing
	longest       int // run of one texel, in pixels
	tint, through pair

	lights           []lux // by column >> lightShift; filled first, from the fields below
	lightShift       uint
	firstKnot, knots int
	knot, knotStep   gridPoint
	samples          *lux
	stride           int
	gain, lift       lux
}

// maxSpill is the most that a kernel reads or writes past the end of its run, in texels or pixels.
const maxSpill = 16

// drawPortable writes each texel as if its run were the longest. That takes no loop and no test, and the next texel
// overwrites the excess.
func (j *spanJob) drawPortable() {
	j.blendKnots()
	for i := range j.walks {
		switch w := &j.walks[i]; {
		case w.glow != nil || j.longest > maxSpill:
			j.walkAny(w)
		case w.twinLit != nil:
			spillAny[[2]byte](j, w)
		default:
			spillAny[[1]byte](j, w)
		}
	}
}

func spillAny[Lines any](j *spanJob, w *walk) {
	switch {
	case j.longest <= 4:
		spill[[4]byte, Lines](j, w)
	case j.longest <= 6:
		spill[[6]byte, Lines](j, w)
	case j.longest <= 8:
		spill[[8]byte, Lines](j, w)
	case j.longest <= 12:
		spill[[12]byte, Lines](j, w)
	default:
		spill[[maxSpill]byte, Lines](j, w)
	}
}

// walkAny draws a walk whose texels may glow, and may be of any length.
func (j *spanJob) walkAny(w *walk) {
	for x, u, v := w.from, w.u, w.v; x < w.end; {
		texel := uintptr(uint32(u + v))
		p := pair(*offset(w.lit, texel)).lit(j.lights[x>>j.lightShift].channels())
		if w.glow != nil {
			p += pair(*offset(w.glow, texel)).dimmed(j.through)
		}
		next := min(min(u, v).column(), w.end)
		for p = p*twice + j.tint; x < next; x += 8 {
			fill(unsafe.Pointer(offset(w.line, uintptr(x))), p, 8)
		}
		if x = next; u < v {
			u += j.stepU
		} else {
			v += j.stepV
		}
	}
}

// spill is compiled once for each size of its type arguments, which makes constants of them: that of Run is the pixels
// written for each texel, and that of Lines is 2 if the walk has a twin.
func spill[Run, Lines any](j *spanJob, w *walk) {
	run, lights, x, u, v := unsafe.Sizeof(*new(Run)), base(j.lights), w.from, w.u, w.v
	for {
		texel, l := uintptr(uint32(u+v)), (*[4]uint16)(unsafe.Add(lights, x>>(j.lightShift&63)*8))
		r, g, b, to := pair(l[0]), pair(l[1]), pair(l[2]), unsafe.Pointer(offset(w.line, uintptr(x)))
		if unsafe.Sizeof(*new(Lines)) == 2 {
			p := pairOf(*offset(w.lit, texel), *offset(w.twinLit, texel)).lit(r, g, b) + j.tint
			fill(to, pair(p.low())*twice, run)
			fill(unsafe.Pointer(offset(w.twinLine, uintptr(x))), p>>32*twice, run)
		} else {
			t := (*[4]uint8)(unsafe.Pointer(offset(w.lit, texel)))
			fill(to, (pair(t[0])*r>>8|pair(t[1])*g&0xff00|pair(t[2])*b&0xff00<<8)*twice+j.tint, run)
		}

		lead := u - v
		uFirst := lead >> 63
		x = (v + lead&uFirst).column()
		u += j.stepU & uFirst
		v += j.stepV &^ uFirst
		if x >= w.end {
			return
		}
	}
}

// fill writes an even number of pixels, which is a constant wherever it is called.
func fill(to unsafe.Pointer, p pair, pixels uintptr) {
	d := (*[maxSpill / 2]pair)(to)
	d[0], d[1] = p, p
	if pixels > 4 {
		d[2] = p
	}
	if pixels > 6 {
		d[3] = p
	}
	if pixels > 8 {
		d[4], d[5] = p, p
	}
	if pixels > 12 {
		d[6], d[7] = p, p
	}
}

func base[T any](s []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(s)) }

// start returns the address of a slice's memory, which is nil for a nil slice.
func start[T any](s []T) *T { return unsafe.SliceData(s) }

func offset(c *picture.Color, n uintptr) *picture.Color {
	return (*picture.Color)(unsafe.Add(unsafe.Pointer(c), n*4))
}
