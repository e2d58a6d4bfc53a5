package scene

import (
	"cmp"
	"maps"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// Art holds what scenes have baked, so that one level need not bake what the last one did, and the memory
// that they draw with. Scenes that share it take turns.
type Art struct {
	walls   map[look]*raycast.Wall
	flats   map[look]*raycast.Flat
	skies   [content.NumThemes]*raycast.Sky
	figures map[*content.Thing]*figure
	props   map[*content.Thing]sheet
	weapons map[*content.Weapon]sheet
	effects [effect.NumEffects]sheet
	decals  [surface.NumMarkKinds][surface.MarkVariants]*raycast.Decal

	renderer raycast.Renderer
	shot     shot
	canvas   *gfx.Canvas
}

// NewArt returns an Art with nothing baked.
func NewArt() *Art {
	return &Art{
		walls: map[look]*raycast.Wall{}, flats: map[look]*raycast.Flat{},
		figures: map[*content.Thing]*figure{}, props: map[*content.Thing]sheet{}, weapons: map[*content.Weapon]sheet{},
		shot: newShot(), canvas: gfx.New(),
	}
}

// A queue is work cut into steps of a few milliseconds.
type queue struct {
	steps []func()
	done  int
}

func (q *queue) add(step func()) { q.steps = append(q.steps, step) }

func (q *queue) step() (done, total int) {
	if q.done < len(q.steps) {
		q.steps[q.done]()
		q.steps[q.done] = nil
		q.done++
	}
	return q.done, len(q.steps)
}

// A sheet is the frames of one animation.
type sheet []*raycast.Sprite

// A figure is an enemy's sheets.
type figure [content.NumPoses]sheet

// plan queues the baking of whichever of a sheet's n frames it lacks, and returns the sheet that they will be in.
func (s sheet) plan(q *queue, n int, bake func(frame int) *picture.Sprite) sheet {
	frames := s
	if frames == nil {
		frames = make(sheet, n)
	}
	for i := range frames {
		if frames[i] != nil {
			continue
		}
		q.add(func() {
			if frames[i] == nil { // another scene may have got there first
				frames[i] = raycast.NewSprite(bake(i))
			}
		})
	}
	return frames
}

// at returns the frame that shows at a progress from 0 to 1.
func (s sheet) at(progress float64) *raycast.Sprite { return s[frameAt(progress, len(s))] }

func frameAt(progress float64, frames int) int {
	return min(int(clamp(progress)*float64(frames)), frames-1)
}

// planThing queues every sprite of an enemy, pickup or prop. An enemy's sheets hold each frame in every direction.
func (a *Art) planThing(q *queue, t *content.Thing) {
	if t.Class != content.Enemy {
		a.props[t] = a.props[t].plan(q, prop.Frames(t), func(frame int) *picture.Sprite { return prop.Bake(t, frame) })
		return
	}
	f := cmp.Or(a.figures[t], new(figure))
	a.figures[t] = f
	for pose := range content.NumPoses {
		if creature.Shown(t, pose) != pose {
			continue
		}
		directions := creature.Directions(t, pose)
		f[pose] = f[pose].plan(q, creature.Frames(t, pose)*directions, func(i int) *picture.Sprite {
			return creature.Bake(t, pose, i/directions, i%directions)
		})
	}
}

func (a *Art) planEffect(q *queue, e effect.Effect) {
	a.effects[e] = a.effects[e].plan(q, effect.Frames(e), func(frame int) *picture.Sprite { return effect.Bake(e, frame) })
}

func (a *Art) planDecals(q *queue) {
	q.add(func() {
		for mark := range surface.NumMarkKinds {
			for variant, decal := range a.decals[mark] {
				if decal == nil {
					a.decals[mark][variant] = raycast.NewDecal(surface.Mark(mark, variant))
				}
			}
		}
	})
}

func (a *Art) sky(theme content.Theme) *raycast.Sky {
	if a.skies[theme] == nil {
		a.skies[theme] = raycast.NewSky(surface.Sky(theme))
	}
	return a.skies[theme]
}

// wall returns a wall's texture, and bakes it if need be. The zero look has none.
func (a *Art) wall(l look) *raycast.Wall {
	if a.walls[l] == nil && l != (look{}) {
		a.walls[l] = raycast.NewWall(shaded(l.paint(), wallShade))
	}
	return a.walls[l]
}

// flat returns the texture of a floor or a ceiling, and bakes it if need be. The sky has none.
func (a *Art) flat(l look) *raycast.Flat {
	if a.flats[l] == nil && l.material != content.Sky {
		img := l.paint()
		if l.material.Use() == content.ForCeiling {
			shaded(img, ceilingShade)
		}
		a.flats[l] = raycast.NewFlat(img)
	}
	return a.flats[l]
}

// spare is how many surfaces are kept beyond those that a level shows, which spares the editor from baking at each undo.
const spare = 8

// makeRoom forgets the surfaces that a new level has no use for, once there are many. Maps keep what they show.
func (a *Art) makeRoom(q *queue, theme content.Theme, walls, flats map[look]bool) {
	if unused(a.walls, walls)+unused(a.flats, flats) <= spare {
		return
	}
	maps.DeleteFunc(a.walls, func(l look, _ *raycast.Wall) bool { return !walls[l] })
	maps.DeleteFunc(a.flats, func(l look, _ *raycast.Flat) bool { return !flats[l] })
	sky := a.skies[theme]
	clear(a.skies[:])
	a.skies[theme] = sky
	q.add(func() { a.renderer, a.shot = raycast.Renderer{}, newShot() }) // they hold on to all that the last picture showed
}

func unused[K comparable, V any](baked map[K]V, wanted map[K]bool) (n int) {
	for key := range baked {
		if !wanted[key] {
			n++
		}
	}
	return n
}
