package scene

import (
	"cmp"
	"slices"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// A wardrobe puts together the walls and flats of one scene from the art's textures, and plays those that move. Until a
// look is baked, the plainest of its material stands in for it.
type wardrobe struct {
	art   *Art
	work  *queue
	still bool // it shows only the first frame of everything

	walls  map[facade]*raycast.Wall
	moving map[look]*raycast.Flat
	wanted map[look]bool // every frame that it shows

	soon         rank // of the looks that are being planned
	needs        []need
	understudies map[look]look // by family

	// Its own hold on the art's, which a later scene may clear.
	textures map[look]*raycast.Texture
	crests   map[look]*raycast.Crest
	flats    map[look]*raycast.Flat

	stale     bool // something has been baked since it was last dressed
	wallLoops []loop[*raycast.Texture]
	flatLoops []loop[raycast.Flat]
}

// A need is a look that a level shows, and how soon.
type need struct {
	look
	rank rank
}

// A loop is the frames that take turns in one place.
type loop[T any] struct {
	place  *T
	frames []T
}

func play[T any](loops []loop[T], frame int) {
	for _, l := range loops {
		*l.place = l.frames[frame%len(l.frames)]
	}
}

func newWardrobe(art *Art, work *queue, still bool) wardrobe {
	return wardrobe{
		art: art, work: work, still: still,
		walls: map[facade]*raycast.Wall{{}: nil, plain(look{}): nil}, moving: map[look]*raycast.Flat{}, wanted: map[look]bool{},
		understudies: map[look]look{},
		textures:     map[look]*raycast.Texture{}, crests: map[look]*raycast.Crest{}, flats: map[look]*raycast.Flat{},
	}
}

// framesOf returns the looks of a loop: one, if it is still.
func (w *wardrobe) framesOf(l look) []look {
	frames := []look{l}
	for l.frame = 1; !w.still && int(l.frame) < l.frames(); l.frame++ {
		frames = append(frames, l)
	}
	return frames
}

// want notes that a level shows a look.
func (w *wardrobe) want(l look) {
	if w.wanted[l] {
		return
	}
	for i, frame := range w.framesOf(l) {
		w.wanted[frame], w.needs = true, append(w.needs, need{frame, w.soon + rank(min(i, 1))*motionDelay})
	}
	if other, has := w.understudies[l.family()]; l.fillsTile() && (!has || l.oddness() < other.oddness()) {
		w.understudies[l.family()] = l
	}
}

// eachPart visits the places of a wall that its facade fills, but for the crest.
func (f facade) eachPart(wall *raycast.Wall, visit func(place **raycast.Texture, l look)) {
	for part, place := range [...]**raycast.Texture{
		surface.Storey: &wall.Storey, surface.Foot: &wall.Foot, surface.Middle: &wall.Middle,
		surface.Upper: &wall.Upper, surface.Top: &wall.Top, surface.Trim: &wall.Trim,
	} {
		part := surface.Part(part)
		if part == surface.Storey && !f.parts.has(part) {
			part = surface.Middle // the renderer must have one to fall back on
		}
		if place != nil && f.parts.has(part) {
			visit(place, f.look(part))
		}
	}
}

func (w *wardrobe) planWall(f facade) {
	if _, planned := w.walls[f]; planned {
		return
	}
	w.walls[f] = new(raycast.Wall)
	f.eachPart(w.walls[f], func(_ **raycast.Texture, l look) { w.want(l) })
	if f.parts.has(surface.Crest) {
		w.want(f.look(surface.Crest))
	}
}

// planFlat plans a floor, a ceiling or a roof. The sky and the zero look have none.
func (w *wardrobe) planFlat(l look) {
	if w.flats[l] != nil || l.material == content.Sky || l == (look{}) {
		return
	}
	w.want(l)
	for _, frame := range w.framesOf(l) {
		if w.flats[frame] = w.art.flat(frame); frame != l {
			w.moving[l] = new(raycast.Flat)
		}
	}
}

func (w *wardrobe) flat(l look) *raycast.Flat { return cmp.Or(w.moving[l], w.flats[l]) }

// firstSurfaces is how many looks are baked before the first picture, however many a level has.
const firstSurfaces = 10

// commission queues the baking of all that has been planned.
func (w *wardrobe) commission() {
	nearest := map[look]rank{} // of each family
	for _, n := range slices.Backward(w.needs) {
		if n.frame == 0 {
			nearest[n.family()] = n.rank
		}
	}
	var orders queue
	for _, n := range w.needs {
		switch {
		case w.understudies[n.family()] == n.look:
			n.rank = nearest[n.family()]/4 - wallCost
		case !n.fillsTile() && n.frame == 0: // nothing stands in for it, and it shows from afar
			n.rank /= 3
		case n.fitting == bare || n.fitting == shore: // its understudy is much like it
			n.rank += thingDelay
		}
		orders.order(&job{bake: func(at *pace.Pace) func() { return w.bake(n.look, at) }, taken: w.take(n.look)}, n.rank)
	}
	orders.next() // sorts them
	for i, o := range orders.orders {
		switch {
		case o.taken:
		case i < firstSurfaces:
			w.work.add(func() { o.run(nil) })
		default:
			w.work.order(o.job, o.rank)
		}
	}
	w.needs = nil
	w.work.add(w.dress)
}

// take takes a look from the art, and reports whether it was baked.
func (w *wardrobe) take(l look) bool {
	w.textures[l], w.crests[l] = cmp.Or(w.textures[l], w.art.textures[l]), cmp.Or(w.crests[l], w.art.crests[l])
	return w.textures[l] != nil || w.crests[l] != nil || w.painted(l)
}

func (w *wardrobe) painted(l look) bool { return w.flats[l] != nil && !w.flats[l].Borrowed() }

// bake paints a look, unless another scene has got there first.
func (w *wardrobe) bake(l look, at *pace.Pace) (install func()) {
	keep := func() {}
	switch a := w.art; {
	case a.textures[l] != nil || a.crests[l] != nil || w.painted(l):
	case w.flats[l] != nil:
		flat := raycast.NewFlat(l.paintShaded(true, at))
		keep = func() { w.flats[l].Become(shared(flat, l, w.flats)) }
	case l.part == surface.Crest:
		crest := raycast.NewCrest(l.paint(at))
		keep = func() { a.crests[l] = crest }
	default:
		texture := raycast.NewTexture(l.paintShaded(false, at))
		keep = func() { a.textures[l] = shared(texture, l, a.textures) }
	}
	return func() {
		keep()
		w.take(l)
		w.stale = true
	}
}

// shared returns a look's new surface, once it shares what it can with the others of its material.
func shared[S interface{ Share(S) }](fresh S, l look, others map[look]S) S {
	for other, s := range others {
		if other.material == l.material {
			fresh.Share(s)
		}
	}
	return fresh
}

// dress puts on every wall and flat the best that has been baked for it.
func (w *wardrobe) dress() {
	w.wallLoops, w.flatLoops, w.stale = nil, nil, false
	for f, wall := range w.walls {
		if wall == nil {
			continue
		}
		if f.eachPart(wall, w.dressPart); f.parts.has(surface.Crest) {
			wall.Crest = w.crests[f.look(surface.Crest)]
		}
	}
	for l, flat := range w.flats {
		if understudy := w.understudies[l.family()]; flat.Borrowed() && w.painted(understudy) {
			flat.Borrow(w.flats[understudy])
		}
	}
	for l, place := range w.moving {
		*place = *w.flats[l]
		moving := loop[raycast.Flat]{place: place}
		for _, frame := range w.framesOf(l) {
			if w.painted(frame) {
				moving.frames = append(moving.frames, *w.flats[frame])
			}
		}
		if len(moving.frames) == l.frames() {
			w.flatLoops = append(w.flatLoops, moving)
		}
	}
}

// dressPart leaves out a window, a cornice or a trim that is not baked, and the wall shows through.
func (w *wardrobe) dressPart(place **raycast.Texture, l look) {
	if *place = w.textures[l]; *place == nil && l.fillsTile() {
		*place = cmp.Or(w.textures[w.understudies[l.family()]], w.art.primer.texture)
	}
	if w.still || l.frames() == 1 {
		return
	}
	moving := loop[*raycast.Texture]{place: place}
	for _, frame := range w.framesOf(l) {
		moving.frames = append(moving.frames, w.textures[frame])
	}
	if !slices.Contains(moving.frames, nil) {
		w.wallLoops = append(w.wallLoops, moving)
	}
}

// animate shows the frame of each moving surface that belongs to a moment.
func (w *wardrobe) animate(now ticks) {
	if w.stale {
		w.dress()
	}
	frame := int(max(now, 0) / second * surface.FrameRate)
	play(w.wallLoops, frame)
	play(w.flatLoops, frame)
}

// A primer is the plain grey of a surface for which nothing of its material is baked yet.
type primer struct {
	texture *raycast.Texture
	flat    *raycast.Flat
}

func newPrimer() primer {
	grey := picture.New(surface.Size, surface.Size)
	for i := range grey.Pix {
		grey.Pix[i] = picture.Hex(0x5c5854)
	}
	return primer{raycast.NewTexture(grey), raycast.NewFlat(grey)}
}
