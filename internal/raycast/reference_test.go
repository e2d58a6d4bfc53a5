package raycast

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"gloomcast/internal/picture"
)

// The reference renderer is the plain statement of what a picture should be: it follows each pixel's own line through
// the cells, in floating point, and reads the images that the textures were made of. It shares only the light grid,
// the layout of faces and the choice of mip levels with the real one.
type reference struct {
	*stage
	view
	dx, dy  float64 // of the present column
	legs    []leg
	layouts map[face]*layout
}

// A leg is the part of a column's ray that lies in one cell, or in the box of one.
type leg struct {
	from, to float64 // depths
	x, y     int
	cell     *Cell
	inBox    bool
	side     Side    // by which it entered
	u        float64 // across that side's texture
}

// A sight is what a pixel's line ends on.
type sight struct {
	color rgba
	depth float64 // behind which sprites are hidden
	aloft uint64  // a bit for each leg in which the line was over a roof
}

func (r *reference) shows(s *sight, c *cutoutSample) bool {
	i := slices.IndexFunc(r.legs, func(l leg) bool { return l.to > c.depth })
	switch aloft := i < 0 || s.aloft>>i&1 != 0; {
	case c.shelter == underRoof && aloft, c.shelter == overRoof && !aloft && !r.legs[i].cell.Sky:
		return false
	}
	return c.depth < s.depth
}

// A cutoutSample is a pane or a billboard that one column's ray meets.
type cutoutSample struct {
	depth   float64
	shelter shelter
	pixel   func(row int) (c rgba, covers bool)
}

// An rgba is premultiplied, from 0 to 255.
type rgba [4]float64

func rgbaOf(c picture.Color) rgba {
	r, g, b := c.RGB()
	return rgba{float64(r), float64(g), float64(b), float64(c.Alpha())}
}

// drawReference expects the map's moving lights to be in place already.
func (s *stage) drawReference(dst *picture.Image) {
	r := reference{stage: s, view: newView(s.Camera, s.Map, dst.W, dst.H), layouts: map[face]*layout{}}
	for x := range dst.W {
		r.dx, r.dy = r.ray(x)
		cutouts := r.survey()
		for _, b := range r.Billboards {
			if c, ok := r.billboard(b, x); ok {
				cutouts = append(cutouts, c)
			}
		}
		slices.SortStableFunc(cutouts, func(a, b cutoutSample) int { return cmp.Compare(b.depth, a.depth) })
		for y := range dst.H {
			seen := r.look(y)
			c := seen.color
			for _, nearer := range cutouts {
				if over, covers := nearer.pixel(y); covers && r.shows(&seen, &nearer) {
					for i := range c {
						c[i] = min(over[i]+c[i]*(1-over[3]/255), 255)
					}
				}
			}
			dst.Set(x, y, picture.RGB(uint8(c[0]), uint8(c[1]), uint8(c[2])))
		}
	}
}

// through returns the leg of the ray that lies in a box, which is empty if it misses.
func (r *reference) through(b Box) leg {
	x0, x1, y0, y1 := (b.X0-r.X)/r.dx, (b.X1-r.X)/r.dx, (b.Y0-r.Y)/r.dy, (b.Y1-r.Y)/r.dy
	l := leg{from: max(min(x0, x1), min(y0, y1)), to: min(max(x0, x1), max(y0, y1))}
	alongX, alongY := r.X+l.from*r.dx-b.X0, r.Y+l.from*r.dy-b.Y0
	switch northOrSouth := min(y0, y1) > min(x0, x1); {
	case northOrSouth && r.dy > 0:
		l.side, l.u = North, 1-alongX
	case northOrSouth:
		l.side, l.u = South, alongX
	case r.dx > 0:
		l.side, l.u = West, alongY
	default:
		l.side, l.u = East, 1-alongY
	}
	return l
}

// survey tries every cell of the map, lists the ray's legs from near to far, and returns the panes among them.
func (r *reference) survey() (panes []cutoutSample) {
	r.legs = r.legs[:0]
	for i := range r.Map.cells {
		x, y, c := i%r.Map.stride-1, i/r.Map.stride-1, &r.Map.cells[i]
		tile := r.through(Box{float64(x), float64(y), float64(x + 1), float64(y + 1)})
		if tile.from >= tile.to || tile.to <= 0 {
			continue
		}
		box := r.through(c.Box)
		box.from, box.to, box.inBox = max(box.from, tile.from), min(box.to, tile.to), true
		tile.x, tile.y, tile.cell, box.cell = x, y, c, c
		box.x, box.y = x, y
		met := box.from <= box.to && box.from > 0
		if c.Shape == Block && met {
			after := tile
			tile.to, after.from = box.from, box.to
			r.legs = append(r.legs, tile, box, after)
			continue
		}
		r.legs = append(r.legs, tile)
		if f := boxOf(c); c.Shape == Pane && met {
			panes = append(panes, cutoutSample{box.from, underRoof, func(row int) (rgba, bool) {
				z := r.heightOf(row, box.from)
				return r.onFace(&box, f, z, f.base+0.5), z > f.base && z <= min(f.top, c.room().ceiling)
			}})
		}
	}
	slices.SortStableFunc(r.legs, func(a, b leg) int { return cmp.Compare(a.from+a.to, b.from+b.to) })
	return panes
}

func boxOf(c *Cell) face {
	return face{wall: c.Face, kind: boxFace, base: c.Floor.Z, sill: c.Floor.Z, top: c.Floor.Z + 1}
}

// heightOf returns how high a row's line is at a depth.
func (r *reference) heightOf(row int, depth float64) float64 {
	return r.Z - (float64(row-r.horizon)+0.5)*depth/r.Focal
}

// look follows a row's line from leg to leg.
func (r *reference) look(row int) sight {
	in := r.Map.gapAt(r.Map.index(r.legs[0].x, r.legs[0].y), r.Z)
	s := sight{depth: math.Inf(1)}
	for i := range r.legs {
		l := &r.legs[i]
		if in.ceiling == skyHigh && (l.x < 0 || l.y < 0 || l.x == r.Map.w || l.y == r.Map.h) {
			break
		}
		if z := r.heightOf(row, l.from); i > 0 {
			var f face
			if in, f = r.enter(in, r.legs[i-1].cell, l, z); f.wall != nil {
				s.color, s.depth = r.onFace(l, f, z, z), l.from
				return s
			}
		}
		if in.aloft {
			s.aloft |= 1 << i
		}
		if z := r.heightOf(row, l.to); z < in.floor || z > in.ceiling {
			s.color, s.depth = r.onPlane(row, l, in, z > in.ceiling), r.planeEnds(i, in, z > in.ceiling)
			return s
		}
	}
	s.color = r.onSky(row)
	return s
}

// enter returns the gap that a line is in when it comes to a leg at a height, or else the face that stops it.
func (r *reference) enter(in gap, front *Cell, l *leg, z float64) (gap, face) {
	c, outdoors := l.cell, in.ceiling == skyHigh
	f := face{wall: c.Wall, base: in.floor, top: in.ceiling, aloft: in.aloft}
	if !in.aloft {
		f.base -= front.Lift
	}
	f.sill = f.base
	under := func(top float64, open bool) bool {
		f.top = top
		if f.crested = open && f.takesCrest() && top > max(f.sill, in.floor); f.crested {
			top += f.wall.Crest.heightAt(l.u)
		}
		return z <= top
	}
	switch {
	case c.Shape == Solid || in.aloft && !c.Sky:
		if c.Shape == Solid && !in.aloft {
			f.wall = cmp.Or(front.Frame, c.Wall)
		}
		if outdoors && !under(c.Roof.Z, true) {
			return c.overRoof(), face{}
		}
		return in, f
	case l.inBox:
		if z <= c.Floor.Z+1 {
			return in, boxOf(c)
		}
		return gap{floor: c.Floor.Z + 1, ceiling: in.ceiling}, face{}
	case !c.Sky && z > c.Ceiling.Z:
		if f.sill = c.Ceiling.Z; outdoors && !under(c.Roof.Z, true) {
			return c.overRoof(), face{}
		}
		return in, f
	}
	if c.Shape != Cover {
		f.wall, f.kind = cmp.Or(c.Riser, c.Wall), riserFace
	}
	if under(c.Floor.Z, c.Sky) {
		return in, f
	}
	return c.room(), face{}
}

// planeEnds returns the depth to which the floor or ceiling of a leg runs on unbroken. Until then it hides no sprite.
func (r *reference) planeEnds(i int, in gap, ceiling bool) float64 {
	for _, l := range r.legs[i+1:] {
		next := l.cell.room()
		if in.aloft || l.inBox || l.cell.Shape == Solid ||
			ceiling && next.ceiling != in.ceiling || !ceiling && next.floor != in.floor {
			return l.from
		}
	}
	return math.Inf(1)
}

func (r *reference) onFace(l *leg, f face, z, litAt float64) rgba {
	out := outward[l.side]
	level := wallLevel(l.from*TextureSize/r.Focal, 1/math.Abs(r.dx*out.x+r.dy*out.y))
	if r.layouts[f] == nil {
		r.layouts[f] = new(layout)
		r.layouts[f].compose(&f)
	}
	faceLayout := r.layouts[f]
	row := int((faceLayout.top-z)*TextureSize) >> level
	i := slices.IndexFunc(faceLayout.panels, func(p panel) bool { return row < p.to>>level })
	if i < 0 {
		i = len(faceLayout.panels) - 1
	}
	p := faceLayout.panels[i]
	light := r.Map.light.at(r.X+l.from*r.dx+out.x/8, r.Y+l.from*r.dy+out.y/8, litAt)
	if f.aloft {
		light = r.Map.light.daylight
	}
	x, y := texelAt(l.u, TextureSize>>level), row-p.from>>level+p.offset>>level
	return r.shade(r.textures[p.texture][level], x, y, light.scaled(sideShare[l.side]), l.from)
}

func (r *reference) onPlane(row int, l *leg, in gap, ceiling bool) rgba {
	p, layer := Plane{in.floor, l.cell.Floor.Flat}, lowLayer
	if ceiling {
		p, layer = l.cell.Ceiling, highLayer
	}
	below := float64(row-r.horizon) + 0.5
	depth := (r.Z - p.Z) * r.Focal / below
	x, y, g := r.X+depth*r.dx, r.Y+depth*r.dy, &r.Map.light
	light := blendSamples(base(g.current[layer]), g.w, g.point(x, y))
	if in.aloft {
		p, light = l.cell.Roof, g.daylight
	}
	texels := r.flats[p.Flat][flatLevel(depth/r.Focal, r.Focal/math.Abs(below))]
	return r.shade(texels, texelAt(x-float64(l.x), texels.lit.W), texelAt(y-float64(l.y), texels.lit.W), light, depth)
}

func (r *reference) onSky(row int) rgba {
	sky, turns := r.Map.Sky, math.Mod(math.Atan2(r.dy, r.dx)/(2*math.Pi)+1, 1)
	y := float64(sky.horizon) + (float64(row-r.horizon)+0.5)/r.Focal*float64(sky.width)/(2*math.Pi)
	x := texelAt(turns, sky.width)
	panel := &sky.panels[x/skyPanel]
	return rgbaOf(panel.lit[x%skyPanel*panel.stride+min(max(int(y), 0), sky.height-1)])
}

func (r *reference) billboard(b Billboard, column int) (cutoutSample, bool) {
	sx, sy, depth := r.project(b.X, b.Y, b.Z)
	if depth < nearestSprite {
		return cutoutSample{}, false
	}
	src := r.figures[b.Sprite]
	texel := r.Focal / depth / float64(src.PerTile)
	shrink := min(mipLevel(1.4/texel), spriteLevels-1)
	level := &b.Sprite.levels[shrink]
	x := int(math.Floor((float64(column)+0.5-sx)/texel+float64(src.Anchor.X))) >> shrink
	light := r.Map.light.at(b.X, b.Y, b.Z)
	light += (fullLux - light).scaled(spriteLift)
	return cutoutSample{depth, r.Map.shelterAt(b.X, b.Y, b.Z), func(row int) (rgba, bool) {
		y := int(math.Floor((float64(row)+0.5-sy)/texel+float64(src.Anchor.Y))) >> shrink
		if y < 0 || y >= level.h {
			return rgba{}, false
		}
		for _, run := range level.line(y) {
			if i := x - int(run.from); i >= 0 && x < int(run.to) {
				lit, glow := run.in(unpacked(level))
				if glow == nil {
					glow = make([]pair, len(lit))
				}
				return r.fogged(colors(lit)[i], colors(glow)[i], light, depth), true
			}
		}
		return rgba{}, false
	}}, x >= 0 && x < level.w
}

func (r *reference) shade(texels layers, x, y int, light lux, depth float64) rgba {
	y = min(max(y, 0), texels.lit.H-1)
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

// unpackedLevels saves the reference from unpacking a sprite for each of its pixels.
var unpackedLevels sync.Map

func unpacked(l *spriteLevel) []pair {
	if texels, known := unpackedLevels.Load(&l.packed[0]); known {
		return texels.([]pair)
	}
	texels := make([]pair, l.pairs)
	unpack(colors(texels), l.packed)
	unpackedLevels.Store(&l.packed[0], texels)
	return texels
}
