package raycast

import (
	"cmp"
	"math"
	"slices"

	"gloomcast/internal/picture"
)

// The reference renderer is the plain statement of what a picture should be: it works out each pixel by itself, in
// floating point, from the images that the textures were made of. It shares only the light grid and the choice of mip
// levels with the real one.
type reference struct {
	*stage
	view
}

// A surface is a face or a billboard that one column's ray meets.
type surface struct {
	depth float64
	pixel func(row int) (c rgba, covers bool)
}

// An rgba is premultiplied, from 0 to 255.
type rgba [4]float64

func rgbaOf(c picture.Color) rgba {
	r, g, b := c.RGB()
	return rgba{float64(r), float64(g), float64(b), float64(c.Alpha())}
}

// drawReference expects the map's moving lights to be in place already.
func (s *stage) drawReference(dst *picture.Image) {
	r := reference{s, newView(s.Camera, s.Map, dst.W, dst.H)}
	for x := range dst.W {
		surfaces := r.surfaces(x)
		for y := range dst.H {
			c, covered := surfaces[0].pixel(y)
			if !covered {
				c = r.flat(x, y)
			}
			for _, nearer := range surfaces[1:] {
				if over, covers := nearer.pixel(y); covers {
					for i := range c {
						c[i] = min(over[i]+c[i]*(1-over[3]/255), 255)
					}
				}
			}
			dst.Set(x, y, picture.RGB(uint8(c[0]), uint8(c[1]), uint8(c[2])))
		}
	}
}

// surfaces returns the wall of a column and then all that is in front of it, from far to near.
func (r *reference) surfaces(column int) []surface {
	dx, dy := r.ray(column)
	wall := surface{depth: math.Inf(1)}
	var front []surface
	// Try every cell that the ray could be in, a tile of depth at a time.
	seen := map[int]bool{}
	for depth := 0.0; depth < wall.depth+1; depth += 1 / math.Hypot(dx, dy) {
		for i := range 9 {
			x, y := int(math.Floor(r.X+depth*dx))+i%3-1, int(math.Floor(r.Y+depth*dy))+i/3-1
			if x < -1 || y < -1 || x > r.Map.w || y > r.Map.h || seen[r.Map.index(x, y)] {
				continue
			}
			seen[r.Map.index(x, y)] = true
			if face, ok := r.face(x, y, dx, dy); ok && r.Map.Cell(x, y).Shape == Pane {
				front = append(front, face)
			} else if ok && face.depth < wall.depth {
				wall = face
			}
		}
	}
	for _, b := range r.Billboards {
		if s, ok := r.billboard(b, column); ok {
			front = append(front, s)
		}
	}
	front = slices.DeleteFunc(front, func(s surface) bool { return s.depth >= wall.depth })
	slices.SortStableFunc(front, func(a, b surface) int { return cmp.Compare(b.depth, a.depth) })
	return append([]surface{wall}, front...)
}

// face returns the face of the cell at x, y that a ray meets.
func (r *reference) face(x, y int, dx, dy float64) (surface, bool) {
	c := r.Map.Cell(x, y)
	tile := Box{float64(x), float64(y), float64(x + 1), float64(y + 1)}
	box := c.Box
	if c.Shape == Solid {
		box = tile
	}
	type plane struct {
		side       Side
		at         float64
		outX, outY int
	}
	for _, p := range []plane{{West, box.X0, -1, 0}, {East, box.X1, 1, 0}, {North, box.Y0, 0, -1}, {South, box.Y1, 0, 1}} {
		towards := -(dx*float64(p.outX) + dy*float64(p.outY))
		depth := (p.at - r.X) / dx
		if p.outY != 0 {
			depth = (p.at - r.Y) / dy
		}
		hx, hy := r.X+depth*dx, r.Y+depth*dy
		within := func(b Box) bool { return hx > b.X0-1e-9 && hx < b.X1+1e-9 && hy > b.Y0-1e-9 && hy < b.Y1+1e-9 }
		if c.Shape == Open || towards <= 0 || depth <= 0 || !within(box) || !within(tile) {
			continue
		}
		texture := c.Face
		if c.Shape == Solid && r.Map.Cell(x+p.outX, y+p.outY).Frame != nil {
			texture = r.Map.Cell(x+p.outX, y+p.outY).Frame
		}
		u := [...]float64{West: hy - box.Y0, East: 1 - (hy - box.Y0), North: 1 - (hx - box.X0), South: hx - box.X0}[p.side]
		texels := r.walls[texture][wallLevel(depth*TextureSize/r.Focal, 1/towards)]
		light := r.Map.light.at(hx+float64(p.outX)/8, hy+float64(p.outY)/8).scaled(sideShare[p.side])
		return surface{depth, func(row int) (rgba, bool) {
			v := 0.5 + (float64(row-r.horizon)+0.5)*depth/r.Focal
			return r.shade(texels, u, v, light, depth), v >= 0 && v < 1
		}}, true
	}
	return surface{}, false
}

func (r *reference) billboard(b Billboard, column int) (surface, bool) {
	sx, sy, depth := r.project(b.X, b.Y, b.Z)
	if depth < nearestSprite {
		return surface{}, false
	}
	src := r.figures[b.Sprite]
	texel := r.Focal / depth / float64(src.PerTile)
	shrink := min(mipLevel(1.4/texel), spriteLevels-1)
	level := &b.Sprite.levels[shrink]
	x := int(math.Floor((float64(column)+0.5-sx)/texel+float64(src.Anchor.X))) >> shrink
	light := r.Map.light.at(b.X, b.Y)
	light += (fullLux - light).scaled(spriteLift)
	return surface{depth, func(row int) (rgba, bool) {
		y := int(math.Floor((float64(row)+0.5-sy)/texel+float64(src.Anchor.Y))) >> shrink
		if y < 0 || y >= level.h {
			return rgba{}, false
		}
		for _, run := range level.line(y) {
			if i := x - int(run.from); i >= 0 && x < int(run.to) {
				lit, glow := level.texelsOf(run)
				if glow == nil {
					glow = make([]pair, len(lit))
				}
				return r.fogged(colors(lit)[i], colors(glow)[i], light, depth), true
			}
		}
		return rgba{}, false
	}}, x >= 0 && x < level.w
}

// flat returns the floor, ceiling or sky at a pixel.
func (r *reference) flat(column, row int) rgba {
	offset := float64(row-r.horizon) + 0.5
	depth := eyeHeight * r.Focal / math.Abs(offset)
	dx, dy := r.ray(column)
	x, y := r.X+depth*dx, r.Y+depth*dy
	both := r.flats[r.Map.Cell(int(x), int(y)).Flats]
	levels := both[0]
	if offset < 0 {
		levels = both[1]
	}
	if levels == nil {
		sky := r.Map.Sky
		turns := math.Mod(math.Atan2(dy, dx)/(2*math.Pi)+1, 1)
		return rgbaOf(sky.At(int(turns*float64(sky.W)), skyRow(sky, int(-offset), r.Focal)))
	}
	return r.shade(levels[flatsLevel(depth/r.Focal, depth)], x-math.Floor(x), y-math.Floor(y), r.Map.light.at(x, y), depth)
}

func (r *reference) shade(texels layers, u, v float64, light lux, depth float64) rgba {
	size := texels.lit.W
	x, y := min(max(int(u*float64(size)), 0), size-1), min(max(int(v*float64(size)), 0), size-1)
	var glow picture.Color
	if texels.glow != nil {
		glow = texels.glow.At(x, y)
	}
	return r.fogged(texels.lit.At(x, y), glow, light, depth)
}

func (r *reference) fogged(lit, glow picture.Color, light lux, depth float64) rgba {
	through := math.Pow(1-r.Map.Fog.Density, depth)
	c, g, l, fog := rgbaOf(lit), rgbaOf(glow), rgbaOf(light.color()), rgbaOf(r.Map.Fog.Color)
	for i := range 3 {
		c[i] = (c[i]*l[i]/255+g[i])*through + fog[i]*(1-through)*c[3]/255
	}
	return c
}
