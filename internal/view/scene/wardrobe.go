package scene

import (
	"cmp"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/raycast"
)

// A wardrobe puts together the walls and flats of one scene from the art's textures, and plays those that move.
type wardrobe struct {
	art   *Art
	work  *queue
	still bool // it shows only the first frame of everything

	walls  map[facade]*raycast.Wall
	moving map[look]*raycast.Flat
	wanted map[look]bool // every frame that it shows

	wallLoops []loop[*raycast.Texture]
	flatLoops []loop[raycast.Flat]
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

// planLoop queues the baking of a look's frames, and leaves the first in place.
func planLoop[T any](w *wardrobe, l look, place *T, bake func(look) T) loop[T] {
	frames := make([]T, w.frames(l))
	for i := range frames {
		frame := l
		frame.frame = uint8(i)
		w.wanted[frame] = true
		w.work.add(func() {
			frames[i] = bake(frame)
			*place = frames[0]
		})
	}
	return loop[T]{place, frames}
}

func newWardrobe(art *Art, work *queue, still bool) wardrobe {
	return wardrobe{
		art: art, work: work, still: still,
		walls: map[facade]*raycast.Wall{{}: nil, plain(look{}): nil}, moving: map[look]*raycast.Flat{}, wanted: map[look]bool{},
	}
}

func (w *wardrobe) frames(l look) int {
	if w.still {
		return 1
	}
	return l.frames()
}

// planWall queues the baking of a facade.
func (w *wardrobe) planWall(f facade) {
	if _, planned := w.walls[f]; planned {
		return
	}
	wall := new(raycast.Wall)
	w.walls[f] = wall
	for part, place := range [...]**raycast.Texture{
		surface.Storey: &wall.Storey, surface.Foot: &wall.Foot, surface.Middle: &wall.Middle,
		surface.Upper: &wall.Upper, surface.Top: &wall.Top, surface.Trim: &wall.Trim,
	} {
		part := surface.Part(part)
		if part == surface.Storey && !f.parts.has(part) {
			part = surface.Middle // the renderer must have one to fall back on
		}
		if place == nil || !f.parts.has(part) {
			continue
		}
		if l := planLoop(w, f.look(part), place, w.art.texture); len(l.frames) > 1 {
			w.wallLoops = append(w.wallLoops, l)
		}
	}
	if f.parts.has(surface.Crest) {
		planLoop(w, f.look(surface.Crest), &wall.Crest, w.art.crest)
	}
}

// planFlat queues the baking of a floor, a ceiling or a roof.
func (w *wardrobe) planFlat(l look) {
	switch {
	case w.wanted[l]:
	case w.frames(l) == 1:
		w.wanted[l] = true
		w.work.add(func() { w.art.flat(l) })
	default:
		w.moving[l] = new(raycast.Flat)
		w.flatLoops = append(w.flatLoops, planLoop(w, l, w.moving[l], func(l look) raycast.Flat { return *w.art.flat(l) }))
	}
}

func (w *wardrobe) flat(l look) *raycast.Flat { return cmp.Or(w.moving[l], w.art.flat(l)) }

// animate shows the frame of each moving surface that belongs to a moment.
func (w *wardrobe) animate(now ticks) {
	frame := int(max(now, 0) / second * surface.FrameRate)
	play(w.wallLoops, frame)
	play(w.flatLoops, frame)
}
