package raycast

import (
	"image"
	"math/rand/v2"
	"strings"

	"gloomcast/internal/picture"
)

// A stage is a scene built from a drawing, with the images that its textures came from.
type stage struct {
	Scene
	open    []image.Point
	walls   map[*Wall][]layers
	flats   map[*Flats][2][]layers
	figure  *Sprite
	figures map[*Sprite]*picture.Sprite
}

// arena holds every kind of cell.
const arena = `
	########################
	#......#.......=,,,,,,,#
	#......#.......=,,,,,,,#
	#..*...D...*...|,,,#,,,#
	#......#.......=,,,,,,,#
	#......#..#.#..=,,,,,,,#
	###.####.......=,,,,,,,#
	###.######.####==-==,===
	#......###.####........#
	#.~~...#.......#...*...#
	#.~~.*.#...*...#.......#
	#..............d.......#
	#......#.......#..P....#
	########...#...#.......#
	#......#.......####.####
	#..*...####.#######.####
	#......................#
	#......#...............#
	#......#..#...*...#..*.#
	#......................#
	#......#...............#
	########################`

// speckle returns a texture in which a wrong texel is plainly wrong: blocks of random colour.
func speckle(rng *rand.Rand, alphas ...uint8) *picture.Image {
	const block = 4
	img := picture.New(TextureSize, TextureSize)
	for y := range TextureSize {
		for x := range TextureSize {
			c := img.At(x/block*block, y/block*block)
			if x%block == 0 && y%block == 0 {
				a := alphas[rng.IntN(len(alphas))]
				channel := func() uint8 { return uint8(rng.IntN(int(a) + 1)) }
				c = picture.RGBA(channel(), channel(), channel(), a)
			}
			img.Set(x, y, c)
		}
	}
	return img
}

func plain(c picture.Color) *picture.Image {
	img := picture.New(TextureSize, TextureSize)
	for i := range img.Pix {
		img.Pix[i] = c
	}
	return img
}

func pyramid(img *picture.Image) []layers {
	levels := []layers{split(img)}
	for range mipLevels {
		levels = append(levels, levels[len(levels)-1].halved())
	}
	return levels
}

func (s *stage) wall(img *picture.Image) *Wall {
	w := NewWall(img)
	s.walls[w] = pyramid(img)
	return w
}

func (s *stage) storey(floor, ceiling *picture.Image) *Flats {
	f := NewFlats(floor, ceiling)
	both := [2][]layers{pyramid(floor)}
	if ceiling != nil {
		both[1] = pyramid(ceiling)
	}
	s.flats[f] = both
	return f
}

// sprite cuts a figure with two legs and a shadow out of a texture.
func (s *stage) sprite(skin *picture.Image) *Sprite {
	const w, h = 45, 105
	src := &picture.Sprite{Image: picture.New(w, h), Anchor: image.Pt(w/2, h-4), PerTile: TextureSize}
	for y := range h {
		for x := range w {
			switch off := max(x-w/2, w/2-x); {
			case y < 16 && off < 8, y >= 16 && y < 60, y >= 60 && y < h-4 && off > 3 && off < 15:
				src.Set(x, y, skin.At(x, y))
			case y > h-8:
				src.Set(x, y, picture.RGBA(0, 0, 0, 120))
			}
		}
	}
	sprite := NewSprite(src)
	s.figures[sprite] = src
	return sprite
}

// newStage reads a drawing: # and = are walls, D and d part-open doors, P a moving wall, | and - panes, a comma is
// open to the sky, ~ glows, and * has a lamp.
func newStage(drawing string) *stage {
	rng := rand.New(rand.NewPCG(1, 2))
	rows := strings.Fields(drawing)
	s := &stage{walls: map[*Wall][]layers{}, flats: map[*Flats][2][]layers{}, figures: map[*Sprite]*picture.Sprite{}}
	solid := func() *picture.Image { return speckle(rng, picture.Solid) }
	glowing := func() *picture.Image { return speckle(rng, picture.Solid, picture.Solid, picture.Glow) }
	stone, screens, door, jamb := s.wall(solid()), s.wall(glowing()), s.wall(solid()), s.wall(solid())
	grate := s.wall(speckle(rng, picture.Solid, picture.Clear, picture.Clear, 90))
	indoors := [2]*Flats{s.storey(solid(), solid()), s.storey(solid(), solid())}
	outdoors, lava := s.storey(solid(), nil), s.storey(glowing(), solid())
	s.figure = s.sprite(glowing())

	m := NewMap(len(rows[0]), len(rows))
	m.Fog, m.Sky = Fog{Color: picture.RGB(20, 30, 45), Density: 0.05}, solid()
	s.walls[m.blankWall] = pyramid(plain(picture.RGB(0, 0, 0)))
	var lamps []Light
	for y, row := range rows {
		for x, char := range row {
			fx, fy := float64(x), float64(y)
			c := Cell{Shape: Open, Flats: indoors[(x*x+y)%3/2]}
			switch char {
			case '#':
				c.Shape, c.Face = Solid, stone
			case '=':
				c.Shape, c.Face = Solid, screens
			case 'D':
				c.Shape, c.Face, c.Frame, c.Box = Block, door, jamb, Box{fx + 0.45, fy + 0.5, fx + 0.55, fy + 1.5}
			case 'd':
				c.Shape, c.Face, c.Frame, c.Box = Block, door, jamb, Box{fx + 0.45, fy, fx + 0.55, fy + 1}
			case 'P':
				c.Shape, c.Face, c.Box = Block, stone, Box{fx + 0.25, fy, fx + 1, fy + 1}
			case '|':
				c.Shape, c.Face, c.Box = Pane, grate, Box{fx + 0.5, fy, fx + 0.5, fy + 1}
			case '-':
				c.Shape, c.Face, c.Box = Pane, grate, Box{fx, fy + 0.5, fx + 1, fy + 0.5}
			case ',':
				c.Flats = outdoors
			case '~':
				c.Flats = lava
			case '*':
				lamps = append(lamps, Light{X: fx + 0.5, Y: fy + 0.5, Radius: 6, Color: picture.RGB(255, 200, 120), Strength: 1})
			}
			if c.Shape == Open {
				s.open = append(s.open, image.Pt(x, y))
			}
			m.Set(x, y, c)
		}
	}
	m.Flood(func(int, int) picture.Color { return picture.RGB(110, 120, 140) })
	for _, l := range lamps {
		m.Shine(l)
	}
	s.Map = m
	return s
}

// look stands the camera somewhere, at the default field of view, and returns its picture.
func (s *stage) look(x, y, heading float64, w, h int) *picture.Image {
	s.Camera = Camera{X: x, Y: y, Heading: heading, Focal: Focal(DefaultFOV, w, h)}
	return s.draw(w, h)
}

func (s *stage) draw(w, h int) *picture.Image {
	img := picture.New(w, h)
	new(Renderer).Draw(img, &s.Scene)
	return img
}

// somewhere returns a random point in an open cell.
func (s *stage) somewhere(rng *rand.Rand) (x, y float64) {
	p := s.open[rng.IntN(len(s.open))]
	return float64(p.X) + 0.15 + 0.7*rng.Float64(), float64(p.Y) + 0.15 + 0.7*rng.Float64()
}
