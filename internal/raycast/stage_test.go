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
	open     []image.Point
	textures map[*Texture][]layers
	flats    map[*Flat][]layers
	figure   *Sprite
	figures  map[*Sprite]*picture.Sprite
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
func speckle(rng *rand.Rand, height int, alphas ...uint8) *picture.Image {
	const block = 4
	img := picture.New(TextureSize, height)
	for y := range height {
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
		last := levels[len(levels)-1]
		levels = append(levels, layers{evenHeight(last.lit), evenHeight(last.glow)}.halved())
	}
	return levels
}

func (s *stage) texture(img *picture.Image) *Texture {
	t := NewTexture(img)
	s.textures[t] = pyramid(img)
	return t
}

func (s *stage) flat(img *picture.Image) *Flat {
	f := NewFlat(img)
	s.flats[f] = pyramid(img)
	return f
}

// wall returns one that has every part.
func (s *stage) wall(rng *rand.Rand, alphas ...uint8) *Wall {
	part := func(height int) *Texture { return s.texture(speckle(rng, height, alphas...)) }
	battlements := speckle(rng, 32, picture.Solid)
	for y := range 24 {
		clear(battlements.Row(y)[TextureSize/2:])
	}
	crest := NewCrest(battlements)
	for y := range 24 {
		copy(battlements.Row(y)[TextureSize/2:], battlements.Row(24)[TextureSize/2:])
	}
	s.textures[crest.texture] = pyramid(battlements)
	return &Wall{
		Storey: part(TextureSize), Foot: part(TextureSize), Middle: part(TextureSize), Upper: part(2 * TextureSize),
		Top: part(32), Trim: part(8), Crest: crest,
	}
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
	sprite := NewSprite(src, nil)
	s.figures[sprite] = src
	return sprite
}

// A relief gives the floor's height in a cell, and the room's height above that.
type relief func(x, y int) (elevation, height float64)

func newStage(drawing string) *stage {
	return newTallStage(drawing, func(int, int) (float64, float64) { return 0, 1 })
}

// newTallStage reads a drawing: # and = are walls, o is a wall with a top of its own, D and d part-open doors, P a
// moving wall, | and - panes, L a lift, a comma is open to the sky, ~ glows, and * has a lamp.
func newTallStage(drawing string, ground relief) *stage {
	rows := strings.Fields(drawing)
	m := NewMap(len(rows[0]), len(rows))
	s := &stage{Scene: Scene{Map: m}, figures: map[*Sprite]*picture.Sprite{}}
	cellOf := s.furnish()
	var lamps []Light
	for y, row := range rows {
		for x, char := range row {
			c := cellOf(char, x, y)
			elevation, height := ground(x, y)
			c.Floor.Z, c.Ceiling.Z, c.Roof.Z = c.Floor.Z+elevation, elevation+height, elevation+height
			for i := range 9 { // a wall or a roof is as high as the highest top beside it
				nx, ny := min(max(x+i%3-1, 0), m.w-1), min(max(y+i/3-1, 0), m.h-1)
				if elevation, height := ground(nx, ny); c.Shape == Solid || rows[ny][nx] == ',' {
					c.Roof.Z = max(c.Roof.Z, elevation+height)
				}
			}
			if char == '*' {
				warm := picture.RGB(255, 200, 120)
				lamps = append(lamps, Light{X: float64(x) + 0.5, Y: float64(y) + 0.5, Z: elevation + 0.5, Radius: 6, Color: warm, Strength: 1})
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
	return s
}

// furnish makes a stage's art, and returns the legend of its drawing.
func (s *stage) furnish() func(char rune, x, y int) Cell {
	rng, black := rand.New(rand.NewPCG(1, 2)), pyramid(plain(picture.RGB(0, 0, 0)))
	s.textures, s.flats = map[*Texture][]layers{s.Map.blankWall.Storey: black}, map[*Flat][]layers{nil: black}
	solid := func() *picture.Image { return speckle(rng, TextureSize, picture.Solid) }
	glows := []uint8{picture.Solid, picture.Solid, picture.Glow}
	stone, screens := s.wall(rng, picture.Solid), s.wall(rng, glows...)
	door, jamb := &Wall{Storey: s.texture(solid())}, &Wall{Storey: s.texture(solid())}
	grate := &Wall{Storey: s.texture(speckle(rng, TextureSize, picture.Solid, picture.Clear, picture.Clear, 90))}
	flats, lava := [...]*Flat{s.flat(solid()), s.flat(solid()), s.flat(solid())}, s.flat(speckle(rng, TextureSize, glows...))
	s.figure = s.sprite(speckle(rng, TextureSize, glows...))
	s.Map.Fog, s.Map.Sky = Fog{Color: picture.RGB(20, 30, 45), Density: 0.05}, NewSky(solid(), nil)

	return func(char rune, x, y int) Cell {
		fx, fy, variant := float64(x), float64(y), (x*x+y)%3/2
		c := Cell{Shape: Open, Wall: stone}
		c.Floor.Flat, c.Ceiling.Flat, c.Roof.Flat = flats[variant], flats[variant+1], flats[2]
		switch char {
		case '#':
			c.Shape = Solid
		case '=':
			c.Shape, c.Wall = Solid, screens
		case 'o':
			c.Shape, c.Floor.Z = Cover, 0.625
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
		case 'L':
			c.Floor.Z, c.Lift, c.Riser = 0.3141, 0.3141, screens
		case ',':
			c.Sky = true
		case '~':
			c.Floor.Flat = lava
		}
		return c
	}
}

// randomTallStage returns terraces of any height, indoors and out, with every kind of cell strewn over them.
func randomTallStage(rng *rand.Rand) *stage {
	const side, terrace = 20, 4
	type ground struct {
		elevation, height, slope float64
		char                     byte
	}
	var grounds [side / terrace][side / terrace]ground
	for i := range side * side / terrace / terrace {
		grounds[i/len(grounds)][i%len(grounds)] = ground{
			elevation: float64(rng.IntN(16)-6) / 8, height: 1 + float64(rng.IntN(1<<rng.IntN(7)))/8,
			slope: float64(rng.IntN(4)/2) / 4, char: ".,"[rng.IntN(2)],
		}
	}
	var drawing []byte
	for i := range side * side {
		x, y := i%side, i/side
		char, strewn := grounds[y/terrace][x/terrace].char, "###==ooDdP|-L~**"
		if x%(side-1) == 0 || y%(side-1) == 0 {
			char = '#'
		} else if rng.IntN(6) == 0 {
			char = strewn[rng.IntN(len(strewn))]
		}
		if drawing = append(drawing, char); x == side-1 {
			drawing = append(drawing, '\n')
		}
	}
	return newTallStage(string(drawing), func(x, y int) (elevation, height float64) {
		g := grounds[y/terrace][x/terrace]
		return g.elevation + g.slope*float64(x%terrace), g.height
	})
}

// look stands the camera somewhere, at the default field of view, and returns its picture.
func (s *stage) look(x, y, heading float64, w, h int) *picture.Image {
	s.Camera = Camera{X: x, Y: y, Z: s.Map.Cell(int(x), int(y)).Floor.Z + 0.5, Heading: heading, Focal: Focal(DefaultFOV, w, h)}
	return s.draw(w, h)
}

func (s *stage) draw(w, h int) *picture.Image {
	img := picture.New(w, h)
	new(Renderer).Draw(img, &s.Scene)
	return img
}

// somewhere returns a random point on the floor of an open cell.
func (s *stage) somewhere(rng *rand.Rand) (x, y, z float64) {
	p := s.open[rng.IntN(len(s.open))]
	return float64(p.X) + 0.15 + 0.7*rng.Float64(), float64(p.Y) + 0.15 + 0.7*rng.Float64(), s.Map.Cell(p.X, p.Y).Floor.Z
}
