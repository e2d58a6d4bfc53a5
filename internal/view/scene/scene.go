// Package scene owns what a world looks like: it turns the rules' state and events into the renderer's surfaces,
// billboards and lights, and adds what is only for show. It reads the world and never changes it.
package scene

import (
	"cmp"
	"math"
	"math/rand/v2"

	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// DefaultFOV is the field of view, in degrees across a 16:9 picture, when a [View] names none.
const DefaultFOV = raycast.DefaultFOV

// A View says how one picture of the world is taken.
type View struct {
	Eye        *sim.Body    // stands on the floor where it is taken from; the player, if nil
	Between    float64      // how far, from 0 to 1, the picture is from the last tick but one to the last
	Turn       fixed.Turn   // turning that the world has not yet been told of
	Pitch      fixed.Length // and looking up, as a slope that is added to the player's
	FOV        float64      // degrees across a 16:9 picture
	Lines      int          // the height of the whole frame, where a status bar leaves the world only part of it
	Brightness float64      // from -1 to 1

	// From 0, for none, to 1.
	Flashes, Shake, Bob float64

	Share Share
	Trail []level.Point // a route to mark on the floor
	Ghost *Ghost

	Roaming    bool // the Eye is nobody's: it need not stand on the floor, and sees even a lone player
	Hurried    bool // drafts and stand-ins will do for what is not baked yet
	Bloodless  bool // nothing bleeds, and no flesh bursts
	HideWeapon bool // and the score pop-ups
	Threads    int  // that draw the world
}

// A Scene shows one world, as any of its seats sees it.
type Scene struct {
	art   *Art
	world *sim.World
	mood  mood
	work  queue

	terrain   terrain
	mains     mains
	lamps     []lamp // that the theme supplies
	bloodless bool   // as the last picture was asked to be
	particles particles
	flashes   flashes
	lodged    lodged
	struck    []ticks // when each enemy was last hit
	gaits     []gait  // of the enemies
	bearings  [sim.MaxSeats]bearing

	viewers []viewer
	*viewer // whose picture is being drawn, or whom the event being shown concerns

	tick   ticks      // the scene's own clock, which runs on after the world has ended
	random *rand.Rand // for show only, so that drawing never disturbs the rules' generator
}

// ticks is a time on the scene's clock. Between two ticks it has a fraction.
type ticks = float64

const (
	second  = ticks(sim.Second)
	longAgo = -1000 * second
)

// New returns a seat's view of a world. It cannot be drawn until [Scene.Bake] has finished, or in a hurry until
// [Scene.Readiness] has.
func New(art *Art, w *sim.World, seat sim.Seat) *Scene {
	s := &Scene{
		art: art, world: w,
		struck: make([]ticks, len(w.Enemies)), gaits: make([]gait, len(w.Enemies)),
	}
	art.scenes++
	s.Reset(seat)
	near := surveyNearness(w)
	s.planTerrain(near)
	s.planLights()
	s.planThings(near)
	s.planPlayers()
	art.wipeUnordered()
	s.work.tidyAt(idleRank) // after the weapons, whose buffers are then used for the sprites that follow
	s.work.tidyAt(math.MaxInt16)
	return s
}

// Reset forgets all that events have left to show, and looks through a seat's eyes. Call it when the world has jumped
// to another moment.
func (s *Scene) Reset(seat sim.Seat) {
	s.viewers, s.tick, s.random = nil, 0, rand.New(rand.NewPCG(1, 2))
	s.particles, s.flashes, s.lodged = particles{}, flashes{}, lodged{}
	s.Watch(seat)
	s.resetGaits()
	s.resetPlayers()
	for i := range s.struck {
		s.struck[i] = longAgo
	}
	if s.terrain.Map != nil {
		s.terrain.ClearMarks()
		s.terrain.ClearLights()
	}
}

func (s *Scene) you() *sim.Player { return s.world.Player(s.seat) }

// Observe takes the events of one tick. Go on calling it after the world has ended, to play out the player's fall.
func (s *Scene) Observe(events []sim.Event) {
	s.tick++
	s.advanceParticles()
	s.followBodies()
	s.followPlayers(events)
	s.trailMissiles()
	s.burnBosses()
	s.showAfflictions()
	s.followViewers()
	for i := range events {
		e := &events[i]
		if s.viewer = cmp.Or(s.viewerOf(e.Who), s.viewerOf(e.By), &s.viewers[0]); e.Tells(s.seat) {
			s.show(e)
		}
	}
	s.viewer = &s.viewers[0]
}

// Draw paints all of dst.
func (s *Scene) Draw(dst *picture.Image, v View) {
	p := s.compose(dst, &v)
	r := &s.art.renderer
	r.Threads = v.Threads
	r.Draw(dst, &p.Scene)
	if !v.HideWeapon {
		s.popups.draw(dst, p, r, s.art.canvas)
	}
	s.senses.drawWound(dst, p)
}

// A shot is one picture as it is being put together.
type shot struct {
	raycast.Scene
	view  View
	cone  raycast.Cone
	eyes  []raycast.Camera // that its lights are chosen for
	now   ticks
	w, h  int
	lines int // of the whole frame

	drafts int // that have been made for it
}

func (a *Art) newShot() shot {
	return shot{eyes: make([]raycast.Camera, 0, sim.MaxSeats), Scene: raycast.Scene{
		Billboards: make([]raycast.Billboard, 0, maxBillboards), Lights: make([]raycast.Light, 0, 2*maxLights),
		Overlays: make([]raycast.Overlay, 0, 2), Supply: a.supply,
	}}
}

func (s *Scene) compose(dst *picture.Image, v *View) *shot {
	p := &s.art.shot
	p.view, p.now, p.w, p.h, p.lines = *v, s.tick-1+v.Between, dst.W, dst.H, cmp.Or(v.Lines, dst.H)
	p.Map, p.Brightness, p.drafts = s.terrain.Map, v.Brightness, 0
	p.Lights, p.Billboards, p.Overlays = p.Lights[:0], p.Billboards[:0], p.Overlays[:0]

	s.bloodless = v.Bloodless
	s.aim(p)
	p.cone = p.Camera.Cone(p.w)
	s.gatherEyes(p)
	s.relight()
	s.flashes.shine(p) // before the other moving lights, which are the ones to go when there are too many
	for i := 0; s.mains.blackout && i < len(p.eyes); i++ {
		p.light(nightEyes.at(point{p.eyes[i].X, p.eyes[i].Y, p.eyes[i].Z}))
	}
	s.moveTerrain(p)
	s.shinePowers(p)
	s.placeMissiles(p)
	s.placeLodged(p)
	s.placeEnemies(p)
	s.placePlayers(p)
	s.placeProps(p)
	s.placeTactics(p)
	s.placeRubble(p)
	s.placeTrail(p)
	s.particles.place(p, s.art)
	s.placeWeather(p)
	s.placeWeapon(p)
	s.art.fillIn(p)
	return p
}

// between returns where something that moved in the last tick is at the moment of the picture.
func (p *shot) between(last, pos fixed.Vec) (x, y float64) {
	return mix(last.X.Float(), pos.X.Float(), p.view.Between), mix(last.Y.Float(), pos.Y.Float(), p.view.Between)
}

// stride returns how far a body has walked at the moment of the picture.
func (p *shot) stride(b *sim.Body) float64 {
	return max(b.Walked.Float()-b.Pos.Sub(b.Last).Len().Float()*(1-p.view.Between), 0)
}

// distance2 returns the square of a point's distance from the camera.
func (p *shot) distance2(x, y float64) float64 { return distance2From(&p.Camera, x, y) }

// Nearer than these, in tiles, an effect looks no larger, or it would hide the fight.
const (
	fireRange  = 1.3
	speckRange = 2
)

// shrunk returns the scale at which something at a point looks no larger than it does from a distance.
func (p *shot) shrunk(x, y, distance float64) float64 {
	return min(math.Sqrt(p.distance2(x, y))/distance+0.01, 1)
}

// Limits that keep the cost of a picture the same in a level of any size.
const (
	maxBillboards = 2048
	maxLights     = 24
	sightRange    = 48 // tiles, by which the fog has hidden everything
	lightRange    = 24
)

func (p *shot) add(b raycast.Billboard) {
	if len(p.Billboards) < maxBillboards && p.distance2(b.X, b.Y) < sightRange*sightRange {
		p.Billboards = append(p.Billboards, b)
	}
}

func (p *shot) light(l raycast.Light) {
	if len(p.Lights) < maxLights*min(len(p.eyes), 2) && l.Strength > 0 && p.lightShows(&l) {
		p.Lights = append(p.Lights, l)
	}
}

func mix(a, b, t float64) float64 { return a + (b-a)*t }

func clamp(v float64) float64 { return min(max(v, 0), 1) }

// spread returns a random number from -reach to reach.
func (s *Scene) spread(reach float64) float64 { return (2*s.random.Float64() - 1) * reach }
