package scene

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// A viewer is the part of a scene that belongs to one seat. All the rest is shared by every view of the world.
type viewer struct {
	seat   sim.Seat
	gait   gait
	senses senses
	popups popups
	lag    lag
	down   bool // its player had no health at the last tick
}

// Watch sets the seats whose views can be drawn, of which there must be one, and looks through the first's eyes.
// One that was already watched keeps what it felt.
func (s *Scene) Watch(seats ...sim.Seat) {
	viewers := make([]viewer, len(seats))
	for i, seat := range seats {
		if was := s.viewerOf(seat.Actor()); was != nil {
			viewers[i] = *was
		} else {
			viewers[i] = viewer{seat: seat, senses: newSenses(), lag: lag{heading: s.world.Player(seat).Angle.Radians()}}
		}
	}
	s.viewers, s.viewer = viewers, &viewers[0]
}

// LookThrough has the pictures that follow show a seat's view, if that seat is watched.
func (s *Scene) LookThrough(seat sim.Seat) {
	if v := s.viewerOf(seat.Actor()); v != nil {
		s.viewer = v
	}
}

func (s *Scene) viewerOf(who sim.Actor) *viewer {
	for i := range s.viewers {
		if s.viewers[i].seat.Actor() == who {
			return &s.viewers[i]
		}
	}
	return nil
}

// followViewers does for each viewer what a tick does to the one whose eyes are in use.
func (s *Scene) followViewers() {
	for i := range s.viewers {
		s.viewer = &s.viewers[i]
		you := s.you()
		s.gait.follow(s.world, &you.Body)
		s.simmer()
		s.lag.follow(you.Angle.Radians())
		if s.down == you.Alive() { // they have just fallen, or risen
			if s.down, s.senses.died = !s.down, 0; s.down {
				s.senses.died = s.tick
			}
		}
	}
}

// quake shakes every view, the more the nearer it is to a place.
func (s *Scene) quake(at fixed.Vec, strength float64) {
	const reach = 12 // tiles
	for i := range s.viewers {
		v := &s.viewers[i]
		v.senses.jolt(s.tick, strength*clamp(1-at.Sub(s.world.Player(v.seat).Pos).Len().Float()/reach))
	}
}

// shakeAll shakes every view alike.
func (s *Scene) shakeAll(strength float64) {
	for i := range s.viewers {
		s.viewers[i].senses.jolt(s.tick, strength)
	}
}

// Camera returns that of the last picture, as it would be for one with so many times the pixels each way.
func (s *Scene) Camera(magnified int) raycast.Camera {
	c := s.art.shot.Camera
	c.Focal, c.Shift = c.Focal*float64(magnified), c.Shift*magnified
	return c
}
