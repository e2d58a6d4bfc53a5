package raycast

import (
	"unsafe"

	"gloomcast/internal/picture"
)

// A crossing is where a ring next passes from one texel into another, along one axis of the texture. Its high half is
// the column, in 16.16 fixed point, so crossings compare by it. Its low half is that axis's part of the present texel's
// index, so one add moves both on.
type crossing int64

func (c crossing) column() int { return int(c >> 48) }

// A walk draws the floor and ceiling of one cell in one ring. It goes from texel to texel, not from pixel to pixel:
// at each crossing it lights one pair, and fills both rows with it as far as the next.
type walk struct {
	x, end        int
	u, v          crossing
	stepU, stepV  crossing
	lit, glow     []pair
	lights        []lux // 8.8 fixed point, by column >> lightShift
	lightShift    uint
	tint, through pair
	lower, upper  []picture.Color
}

// exact writes the walk's own columns and no others.
func (w *walk) exact() {
	u, v := w.u, w.v
	for x := w.x; x < w.end; {
		texel := uint32(u + v)
		p := w.lit[texel].lit((w.lights[x>>w.lightShift] >> 8 & fullLux).channels()) + w.tint
		if w.glow != nil {
			p += w.glow[texel].dimmed(w.through)
		}
		next := min(u, v)
		if u < v {
			u += w.stepU
		} else {
			v += w.stepV
		}
		for stop := min(next.column(), w.end); x < stop; x++ {
			w.lower[x], w.upper[x] = p.low(), p.high()
		}
	}
}

// maxSpill is the longest run that a spilling walk draws, and the most that it writes past its end.
const maxSpill = 16

// spillPortable gives the same pixels as exact, but writes every texel as if its run were the longest. That takes no
// loop and no test, and the next texel overwrites the excess.
func (w *walk) spillPortable(longest int) {
	switch glows := w.glow != nil; {
	case glows && longest <= 8:
		spill[[8]byte, [1]byte](w)
	case glows:
		spill[[maxSpill]byte, [1]byte](w)
	case longest <= 4:
		spill[[4]byte, [0]byte](w)
	case longest <= 6:
		spill[[6]byte, [0]byte](w)
	case longest <= 8:
		spill[[8]byte, [0]byte](w)
	case longest <= 12:
		spill[[12]byte, [0]byte](w)
	default:
		spill[[maxSpill]byte, [0]byte](w)
	}
}

// spill is compiled once for each size of its type arguments, which makes constants of them: the size of Run is the
// pixels written for a texel, and that of Glows is 1 if there is a glow to add.
func spill[Run, Glows any](w *walk) {
	run, glows := unsafe.Sizeof(*new(Run)), unsafe.Sizeof(*new(Glows)) != 0
	lit, glow, lights := base(w.lit), base(w.glow), base(w.lights)
	lower, upper := base(w.lower), base(w.upper)
	u, v, x := w.u, w.v, w.x
	for {
		texel := uintptr(uint32(u+v)) * 8
		l := (*[8]uint8)(unsafe.Add(lights, x>>(w.lightShift&63)*8))
		p := pairAt(lit, texel).lit(pair(l[1]), pair(l[3]), pair(l[5])) + w.tint
		if glows {
			p += pairAt(glow, texel).dimmed(w.through)
		}
		fill(unsafe.Add(lower, x*4), pair(p.low())*twice, run)
		fill(unsafe.Add(upper, x*4), pair(p.high())*twice, run)

		lead := u - v
		uFirst := lead >> 63
		x = (v + lead&uFirst).column()
		u += w.stepU & uFirst
		v += w.stepV &^ uFirst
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

func pairAt(p unsafe.Pointer, offset uintptr) pair { return *(*pair)(unsafe.Add(p, offset)) }
