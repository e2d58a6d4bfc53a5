package scene

import (
	"cmp"
	"math"

	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// wadeDepth is how far under the surface the feet of whoever wades are, in tiles.
const wadeDepth = 0.14

// A gait is how far below its true height a body is shown, so that it climbs a step and enters water smoothly.
type gait struct{ lag, sunk eased }

// An eased is a value at the last tick and at the one before.
type eased struct{ last, now float64 }

// ease takes the value, with something added, part of the way to a goal.
func (e *eased) ease(added, goal float64) {
	const share = 0.16 // so that little of one step is left when a runner takes the next
	e.last, e.now = e.now, mix(e.now+added, goal, share)
}

func (e eased) at(p *shot) float64 { return mix(e.last, e.now, p.view.Between) }

// follow takes in what a body did in the last tick.
func (g *gait) follow(w *sim.World, b *sim.Body) {
	const leap = 0.06 // more than a lift or anything that floats rises in a tick, and less than a step
	var climbed, depth float64
	if rise := (b.Z - b.LastZ).Float(); rise > leap && w.Outcome == sim.Playing {
		climbed = rise
	}
	if w.Wading(b) {
		depth = wadeDepth
	}
	g.lag.ease(climbed, 0)
	g.sunk.ease(0, depth)
}

// followBodies keeps every gait in step with its body.
func (s *Scene) followBodies() {
	for i := range s.world.Enemies {
		if e := &s.world.Enemies[i]; !e.Kind.Breed.Floats || !e.Alive() {
			s.gaits[i].follow(s.world, &e.Body)
		}
	}
}

// resetGaits shows every enemy that is in water as having been there for some time.
func (s *Scene) resetGaits() {
	for i := range s.world.Enemies {
		s.gaits[i] = gait{}
		if e := &s.world.Enemies[i]; !e.Kind.Breed.Floats && s.world.Wading(&e.Body) {
			s.gaits[i].sunk = eased{wadeDepth, wadeDepth}
		}
	}
}

// height returns how high a body is at the moment of the picture.
func (p *shot) height(b *sim.Body) float64 { return mix(b.LastZ.Float(), b.Z.Float(), p.view.Between) }

// aim puts the camera where a picture is taken from.
func (s *Scene) aim(p *shot) {
	v := &p.view
	body := cmp.Or(v.Eye, &s.you().Body)
	x, y := p.between(body.Last, body.Pos)
	z, pitch := s.floor(x, y)+eyeHeight, v.Pitch
	if v.Eye == nil {
		z, pitch = s.ownEye(p), pitch+s.you().Pitch
	} else if v.Roaming {
		z = body.Z.Float() + eyeHeight
	}
	p.Camera = raycast.Camera{
		X: x, Y: y, Z: z, Heading: body.Angle.Add(v.Turn).Radians(),
		Focal: raycast.Focal(cmp.Or(v.FOV, DefaultFOV), p.w, p.lines),
	}
	const fallenSlope = 0.2 // up at whoever did it
	slope := mix(min(max(pitch, -sim.MaxPitch), sim.MaxPitch).Float(), fallenSlope, s.senses.fallen(p.now))
	if v.Roaming {
		slope = pitch.Float()
	}
	p.Camera.Shift = int(math.Round(p.Camera.Focal * slope))
	s.senses.sway(p, p.stride(body))
}

// ownEye returns the height of the player's eye.
func (s *Scene) ownEye(p *shot) float64 {
	const fallenHeight = 0.12
	you := s.you()
	standing := p.height(&you.Body) + eyeHeight - s.gait.lag.at(p) - s.gait.sunk.at(p) - s.senses.dip(p.now)*p.view.Bob
	return mix(standing, s.world.Rest(you.Pos).Float()+fallenHeight, s.senses.fallen(p.now))
}
