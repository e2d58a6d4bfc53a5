package raycast

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gloomcast/internal/picture"
)

func wanderingTexels(random *rand.Rand, n int) []picture.Color {
	texels, c := make([]picture.Color, 0, n), picture.Color(random.Uint32())
	for len(texels) < n {
		switch reach := 1 << random.IntN(9); random.IntN(20) {
		case 0:
			texels = append(texels, make([]picture.Color, random.IntN(150))...)
		case 1:
			c = picture.Color(random.Uint32())
		default:
			c += picture.Color((random.IntN(reach)-reach/2)*0x010101 + (random.IntN(19)-9)<<(8*random.IntN(3)))
		}
		texels = append(texels, c)
	}
	return texels[:n]
}

func TestPackingLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 600 {
		want, got := wanderingTexels(random, n), slices.Repeat([]picture.Color{1}, n)
		if unpack(got, pack(nil, want)); !slices.Equal(got, want) {
			t.Fatalf("%d texels come back changed", n)
		}
	}
}

func TestShelfStocksAPictureHoweverFullItIs(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var s shelf
	for _, p := range []struct{ sprites, pairs int }{{3, shelfPairs / 4}, {3, shelfPairs / 4}, {5, shelfPairs / 4}, {shelfSprites + 9, 4}, {1, 4}} {
		cutouts, want := make([]cutout, p.sprites), make([][]picture.Color, p.sprites)
		for i := range cutouts {
			want[i] = wanderingTexels(random, 2*p.pairs)
			cutouts[i].level = &spriteLevel{packed: pack(nil, want[i]), pairs: p.pairs}
		}
		s.stock(cutouts)
		for i := range cutouts {
			if !slices.Equal(colors(cutouts[i].texels), want[i]) {
				t.Fatalf("sprite %d of %d has the wrong texels", i, p.sprites)
			}
		}
	}
}

func TestSurfacesShareOnlyTheLayersThatAreAlike(t *testing.T) {
	lamp := func(glow picture.Color) *Texture {
		img := picture.New(TextureSize, TextureSize)
		img.Pix[0], img.Pix[1] = picture.Hex(0x808080), glow.WithAlpha(picture.Glow)
		return NewTexture(img)
	}
	red, blue := lamp(picture.Hex(0xff0000)), lamp(picture.Hex(0x0000ff))
	blue.Share(red)
	for level, m := range blue.mips {
		if other := red.mips[level]; &m.lit[0] != &other.lit[0] || &m.glow[0] == &other.glow[0] {
			t.Errorf("at size %d, want the lit texels shared and the glow apart", level)
		}
	}
}
