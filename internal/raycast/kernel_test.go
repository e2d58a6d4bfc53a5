package raycast

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gloomcast/internal/picture"
)

// everyTail runs a comparison at each length and alignment that a kernel could treat differently.
func everyTail(t *testing.T, same func(rng *rand.Rand, offset, n int) bool) {
	t.Helper()
	rng := rand.New(rand.NewPCG(11, 12))
	for offset := range 8 {
		for n := range 41 {
			if !same(rng, offset, n) {
				t.Fatalf("the kernel and its twin differ on %d items at offset %d", n, offset)
			}
		}
	}
}

func noise(rng *rand.Rand, n int) []picture.Color {
	s := make([]picture.Color, n)
	for i := range s {
		s[i] = picture.Color(rng.Uint32())
	}
	return s
}

// texelNoise returns lit texels and, half of the time, glows that never take a channel past 255.
func texelNoise(rng *rand.Rand, n int) (lit, glow []picture.Color) {
	lit = noise(rng, n)
	if rng.IntN(2) == 0 {
		glow = noise(rng, n)
		for i := range glow {
			glow[i] &^= lit[i]
		}
	}
	return lit, glow
}

func someHaze(rng *rand.Rand) *haze {
	var a air
	color := func() picture.Color { return picture.Color(rng.Uint32()) }
	a.set(Fog{color(), 0.05}, Wash{color(), rng.Float64() / 2}, 2*rng.Float64()-1)
	return a.at(rng.Float64() * 10)
}

func someLight(rng *rand.Rand) lux { return lux(rng.Uint64()) & fullLux }

func TestShadeRunsMatchTheirTwin(t *testing.T) {
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		lit, glow := texelNoise(rng, 64)
		h := someHaze(rng)
		upper, lower := h.pass(someLight(rng)), h.pass(someLight(rng))
		job := shadeJob{
			lit: &lit[0], glow: start(glow), n: n + 1, tint: h.tint, through: h.through,
			light: upper << 8, step: (lower - upper) * lux(rng.IntN(10)),
		}
		draw := func(kernel func([]shadeJob)) []picture.Color {
			dst, jobs := make([]picture.Color, 128), []shadeJob{job, job}
			jobs[0].dst, jobs[1].dst = &dst[offset], &dst[offset+job.n]
			kernel(jobs)
			return dst
		}
		return slices.Equal(draw(shadeRuns), draw(shadeRunsPortable))
	})
}

func TestStretchRunsMatchTheirTwin(t *testing.T) {
	edges := []int{0, 1 << 16, 1<<16 + 1, 7 << 16 / 5, 7<<16/5 + 1, 3 << 16 / 2, 3<<16/2 + 1, 9 << 16}
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		rack, got := noise(rng, 1024), noise(rng, 128)
		want := slices.Clone(got)
		jobs := []stretchJob{ // the second ends where the first began, and must not spill on it
			{to: offset + n + 1, n: n + 1, at: rng.IntN(99 << 16), step: rng.IntN(100000)},
			{to: offset, n: n + 1, at: rng.IntN(99<<16) | 0xffff*rng.IntN(2), step: edges[rng.IntN(len(edges))]},
		}
		stretchRuns(got, rack, jobs)
		stretchRunsPortable(want, rack, jobs)
		return slices.Equal(got, want)
	})
}

func TestTransposeTurnsColumnsIntoRows(t *testing.T) {
	const dstStride, srcStride = blockWidth + 11, 53
	everyTail(t, func(rng *rand.Rand, offset, rows int) bool {
		src, got := noise(rng, blockWidth*srcStride), noise(rng, 42*dstStride)
		want, columns := slices.Clone(got), min(1+rng.IntN(2*blockWidth), blockWidth)
		for i := range rows * columns {
			want[offset+i/columns*dstStride+i%columns] = src[i%columns*srcStride+i/columns]
		}
		transpose(got[offset:], dstStride, src, srcStride, columns, rows)
		return slices.Equal(got, want)
	})
}

func TestBlendRunMatchesItsTwin(t *testing.T) {
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		veil, got := noise(rng, n), noise(rng, 64)
		want := slices.Clone(got)
		blendRun(got[offset:], veil)
		blendRunPortable(want[offset:], veil)
		return slices.Equal(got, want)
	})
}

func TestSpansMatchTheirTwin(t *testing.T) {
	const side, width = 6, 400
	m, rng := NewMap(side, side), rand.New(rand.NewPCG(17, 18))
	var last *Flat
	for i := range side * side {
		f, glows := new(Flat), i%3 == 0
		for level := range f.mips {
			if f.mips[level].lit, f.mips[level].glow = texelNoise(rng, TextureSize*flatStride(level)); !glows {
				f.mips[level].glow = nil
			}
		}
		m.Set(i%side, i/side, Cell{Floor: Plane{Flat: f}, Ceiling: Plane{Flat: last}})
		last = f
	}
	for i := range m.light.current[lowLayer] {
		m.light.current[lowLayer][i] = someLight(rng)
	}
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		h, level, to := someHaze(rng), rng.IntN(mipLevels), offset+9*n+1
		step := func() float64 {
			return float64(1-2*rng.IntN(2)) / (1 + 40*rng.Float64()) / float64(int(TextureSize)>>level)
		}
		c := course{x: 2 + 2*rng.Float64(), y: 2 + 2*rng.Float64(), dx: step(), dy: step()}
		on := [...]surface{floorSurface, floorAndCeiling}[rng.IntN(2)]
		draw := func(kernel func(*spanJob)) []picture.Color {
			line, twinLine := make([]picture.Color, width+maxSpill), make([]picture.Color, width+maxSpill)
			body, tail := target{line: &line[0], end: (offset + to) / 2}, target{line: &line[0], end: to}
			if on == floorAndCeiling {
				body.twinLine, tail.twinLine = &twinLine[0], &twinLine[0]
			}
			j := &spanJob{
				from: offset, tint: h.tint, through: h.through, gain: h.gain, lift: h.lift,
				lights: make([]lux, width), lightShift: uint(1 + n%3), walks: make([]walk, width),
			}
			j.planLight(&m.light, &c, on, to)
			j.planWalks(m, &c, on, level, body, tail)
			kernel(j)
			return slices.Concat(line[:to], twinLine[:to])
		}
		return slices.Equal(draw((*spanJob).draw), draw((*spanJob).drawPortable))
	})
}
