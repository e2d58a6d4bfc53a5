package scene

import (
	"maps"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/debris"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/pace"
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
	bloodless map[*content.Thing]*figure // which differ only once they are hurt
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

	primer primer
	scenes int                       // that have been made with it
	slots  map[*raycast.Sprite]*slot // of every sheet
	missed []order                   // what the last picture lacked
	task   pace.Task                 // the job in hand

	renderer raycast.Renderer
	shot     shot
	canvas   *gfx.Canvas
}

// NewArt returns an Art with nothing baked.
func NewArt() *Art {
	a := &Art{
		textures: map[look]*raycast.Texture{}, crests: map[look]*raycast.Crest{}, flats: map[look]*raycast.Flat{},
		skies:   map[horizon]*raycast.Sky{},
		figures: map[*content.Thing]*figure{}, props: map[*content.Thing]sheet{}, weapons: map[*content.Weapon]sheet{},
		doused: map[*content.Thing]sheet{}, bloodless: map[*content.Thing]*figure{}, missiles: map[*content.Missile]sheet{},
		primer: newPrimer(), slots: map[*raycast.Sprite]*slot{}, canvas: gfx.New(),
	}
	a.shot = a.newShot()
	return a
}

// A figure is an enemy's sheets.
type figure [content.NumPoses]sheet

// planThing orders every sprite of an enemy, pickup or prop.
func (s *Scene) planThing(t *content.Thing, soon rank) {
	if t.Class != content.Enemy {
		r := oneSided(prop.Frames(t), func(frame int, at *pace.Pace) *picture.Sprite { return prop.Bake(t, frame, at) })
		r.loops = true
		planKept(s, s.art.props, t, soon, r)
		return
	}
	if s.art.figures[t] == nil {
		s.art.figures[t] = new(figure)
	}
	s.planSheet(&s.art.shadow, soon, oneSided(1, func(int, *pace.Pace) *picture.Sprite { return creature.BakeShadow() }))
	s.planPoses(s.art.figures[t], t, content.Stand, soon, creature.Bake)
	if f := s.art.bloodless[t]; f != nil {
		s.planPoses(f, t, content.Pain, soon, creature.BakeBloodless)
	}
}

// planPoses orders a figure's sheets, from one pose on.
func (s *Scene) planPoses(f *figure, t *content.Thing, first content.Pose, soon rank,
	bake func(*content.Thing, content.Pose, int, int, *pace.Pace) *picture.Sprite,
) {
	for pose := first; pose < content.NumPoses; pose++ {
		if creature.Shown(t, pose) == pose {
			s.planSheet(&f[pose], soon, reel{
				frames: creature.Frames(t, pose), directions: creature.Directions(t, pose),
				loops: pose == content.Stand || pose == content.Walk,
				bake:  func(frame, direction int, at *pace.Pace) *picture.Sprite { return bake(t, pose, frame, direction, at) },
			})
		}
	}
}

// planKept is [Scene.planSheet] for a sheet that is kept in a map.
func planKept[K comparable](s *Scene, sheets map[K]sheet, key K, soon rank, r reel) {
	sh := sheets[key]
	s.planSheet(&sh, soon, r)
	sheets[key] = sh
}

func (s *Scene) planDoused(lamp *content.Thing) {
	planKept(s, s.art.doused, lamp, rareRank, oneSided(1, func(_ int, at *pace.Pace) *picture.Sprite {
		return doused(lamp, prop.Bake(lamp, 0, at))
	}))
}

func (s *Scene) planEffect(e effect.Effect) {
	s.planSheet(&s.art.effects[e], effectRank, oneSided(effect.Frames(e), func(frame int, at *pace.Pace) *picture.Sprite {
		return effect.Bake(e, frame, at)
	}))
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

// planSky gives the map its sky: a draft at first, unless the art has it.
func (s *Scene) planSky(h horizon) {
	paint := func(at *pace.Pace) *raycast.Sky {
		return raycast.NewSky(surface.SkyOver(h.sky, float64(h.walls), at), at)
	}
	held := s.art.skies[h]
	s.work.add(func() {
		if s.terrain.Sky = held; held == nil {
			s.terrain.Sky = paint(pace.Draft())
		}
	})
	s.work.order(&job{taken: held != nil, bake: func(at *pace.Pace) func() {
		sky := s.art.skies[h] // another scene may have got there first
		if sky == nil {
			sky = paint(at)
		}
		return func() { s.art.skies[h], s.terrain.Sky = sky, sky }
	}}, skyRank)
}

// flat returns the texture of a floor, a ceiling or a roof, which is grey until a wardrobe has baked it.
func (a *Art) flat(l look) *raycast.Flat {
	if a.flats[l] == nil {
		a.flats[l] = new(raycast.Flat)
		a.flats[l].Borrow(a.primer.flat)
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
	q.add(func() { // these hold on to all that the last picture showed
		a.renderer.Forget()
		a.shot = a.newShot()
	})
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
