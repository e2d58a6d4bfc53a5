package scene

import (
	"cmp"
	"maps"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/debris"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// Art holds what scenes have baked, so that one level need not bake what the last one did, and the memory
// that they draw with. Scenes that share it take turns.
type Art struct {
	textures  map[look]*raycast.Texture
	crests    map[look]*raycast.Crest
	flats     map[look]*raycast.Flat
	skies     map[horizon]*raycast.Sky
	figures   map[*content.Thing]*figure
	bloodless map[bloodlessSprite]*raycast.Sprite
	props     map[*content.Thing]sheet
	doused    map[*content.Thing]sheet // lamps that are out
	weapons   map[*content.Weapon]sheet
	costumes  [sim.MaxSeats][costumesKept]*costume // by seat, the latest first
	shadow    sheet
	leg       sheet
	missiles  map[*content.Missile]sheet // those that are solid things
	effects   [effect.NumEffects]sheet
	wrecks    [debris.NumKinds]wreck
	decals    [surface.NumMarkKinds][surface.MarkVariants]*raycast.Decal

	renderer raycast.Renderer
	shot     shot
	canvas   *gfx.Canvas
}

// NewArt returns an Art with nothing baked.
func NewArt() *Art {
	return &Art{
		textures: map[look]*raycast.Texture{}, crests: map[look]*raycast.Crest{}, flats: map[look]*raycast.Flat{},
		skies:   map[horizon]*raycast.Sky{},
		figures: map[*content.Thing]*figure{}, props: map[*content.Thing]sheet{}, weapons: map[*content.Weapon]sheet{},
		doused: map[*content.Thing]sheet{}, bloodless: map[bloodlessSprite]*raycast.Sprite{}, missiles: map[*content.Missile]sheet{},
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
	a.planShadow(q)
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

func (a *Art) planDoused(q *queue, lamp *content.Thing) {
	a.doused[lamp] = a.doused[lamp].plan(q, 1, func(int) *picture.Sprite { return doused(lamp, prop.Bake(lamp, 0)) })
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

// A horizon names a sky, as it shows over walls so many tiles high.
type horizon struct {
	sky   content.Skyline
	walls int
}

func (a *Art) sky(h horizon) *raycast.Sky {
	if a.skies[h] == nil {
		a.skies[h] = raycast.NewSky(surface.SkyOver(h.sky, float64(h.walls)))
	}
	return a.skies[h]
}

// texture returns one part of a wall, and bakes it if need be.
func (a *Art) texture(l look) *raycast.Texture {
	if a.textures[l] == nil {
		img := l.paint()
		switch l.part {
		case surface.Storey:
			shade(img, wallShade)
		case surface.Foot:
			shade(img, footShade)
		}
		a.textures[l] = raycast.NewTexture(img)
	}
	return a.textures[l]
}

func (a *Art) crest(l look) *raycast.Crest {
	if a.crests[l] == nil {
		a.crests[l] = raycast.NewCrest(l.paint())
	}
	return a.crests[l]
}

// flat returns the texture of a floor, a ceiling or a roof, and bakes it if need be. The sky and the zero look have none.
func (a *Art) flat(l look) *raycast.Flat {
	if a.flats[l] == nil && l.material != content.Sky && l != (look{}) {
		img := l.paint()
		if l.material.Use() == content.ForCeiling {
			shade(img, ceilingShade)
		}
		a.flats[l] = raycast.NewFlat(img)
	}
	return a.flats[l]
}

// spare is how many surfaces are kept beyond those that a level shows, which spares the editor from baking at each undo.
const spare = 8

// makeRoom forgets the surfaces that a new level has no use for, once there are many. Maps keep what they show.
func (a *Art) makeRoom(q *queue, sky horizon, wanted map[look]bool) {
	if unused(a.textures, wanted)+unused(a.flats, wanted) <= spare {
		return
	}
	keepOnly(a.textures, wanted)
	keepOnly(a.crests, wanted)
	keepOnly(a.flats, wanted)
	keepOnly(a.skies, map[horizon]bool{sky: true})
	q.add(func() { a.renderer, a.shot = raycast.Renderer{}, newShot() }) // they hold on to all that the last picture showed
}

func keepOnly[K comparable, V any](baked map[K]V, wanted map[K]bool) {
	maps.DeleteFunc(baked, func(key K, _ V) bool { return !wanted[key] })
}

func unused[K comparable, V any](baked map[K]V, wanted map[K]bool) (n int) {
	for key := range baked {
		if !wanted[key] {
			n++
		}
	}
	return n
}
