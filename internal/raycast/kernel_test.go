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

func noise[T pair | picture.Color](rng *rand.Rand, n int) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = T(rng.Uint64())
	}
	return s
}

// texelNoise returns lit texels and, half of the time, glows that never take a channel past 255.
func texelNoise(rng *rand.Rand, n int) (lit, glow []pair) {
	lit = noise[pair](rng, n)
	if rng.IntN(2) == 0 {
		glow = noise[pair](rng, n)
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

func TestShadeRunMatchesItsTwin(t *testing.T) {
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		lit, glow := texelNoise(rng, n)
		s := someHaze(rng).shading(lux(rng.Uint64()) & fullLux)
		got := noise[pair](rng, 64)
		want := slices.Clone(got)
		shadeRun(got[offset:], lit, glow, &s)
		shadeRunPortable(want[offset:], lit, glow, &s)
		return slices.Equal(got, want)
	})
}

func TestWallRunMatchesItsTwin(t *testing.T) {
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		rack, ring, columns := noise[pair](rng, 2048), rng.IntN(1000), make([]stripCursor, n)
		for i := range columns {
			columns[i] = stripCursor(rng.IntN(1<<16))<<32 | stripCursor(rng.IntN(1000<<16))
		}
		got := noise[picture.Color](rng, 128)
		want := slices.Clone(got)
		wallRun(got[offset:][:n], got[64:][:n], columns, rack, ring)
		wallRunPortable(want[offset:][:n], want[64:][:n], columns, rack, ring)
		return slices.Equal(got, want)
	})
}

func TestBlendRunMatchesItsTwin(t *testing.T) {
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		veil, got := noise[picture.Color](rng, n), noise[picture.Color](rng, 64)
		want := slices.Clone(got)
		blendRun(got[offset:], veil)
		blendRunPortable(want[offset:], veil)
		return slices.Equal(got, want)
	})
}

func TestSpillingWalksMatchTheExactOne(t *testing.T) {
	const size, width = 128, 80
	everyTail(t, func(rng *rand.Rand, offset, n int) bool {
		h := someHaze(rng)
		w := walk{x: offset, end: offset + n + 1, lightShift: uint(rng.IntN(4)), tint: h.tint, through: h.through}
		w.lit, w.glow = texelNoise(rng, size*size)
		for range width {
			w.lights = append(w.lights, h.pass(lux(rng.Uint64())&fullLux)<<8|lux(rng.Uint64())&fullLux)
		}
		step := func(longest float64) float64 { return float64(1-2*rng.IntN(2)) / (1 + longest*rng.Float64()) / size }
		u, v := newAxis(0.5, step(maxSpill-1), size), newAxis(0.5, step(40), size)
		w.u, w.stepU = u.enter(w.x, textureBits).crossings(&u, 1)
		w.v, w.stepV = v.enter(w.x, textureBits).crossings(&v, size)

		before := noise[picture.Color](rng, 2*width)
		draw := func(kernel func(), spill int) []picture.Color {
			rows := slices.Clone(before)
			w.lower, w.upper = rows[:width], rows[width:]
			kernel()
			copy(w.lower[w.end:][:spill], before[w.end:]) // what it may spill on
			copy(w.upper[w.end:][:spill], before[width+w.end:])
			return rows
		}
		longest, want := longestRun(&u, &v), draw(w.exact, 0)
		return slices.Equal(draw(func() { w.spill(longest) }, maxSpill), want) &&
			slices.Equal(draw(func() { w.spillPortable(longest) }, maxSpill), want)
	})
}
