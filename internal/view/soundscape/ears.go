package soundscape

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
)

// ListenFor sets the seats that share the speakers, of which there must be one. Each sound is played once, as the
// nearest of them hears it, and is captioned in that one's view.
func (s *Scape) ListenFor(seats ...sim.Seat) {
	s.seats = slices.Clone(seats)
	s.listen()
}

// listen moves the mixer's listener with a player who is alone. For several it stands at the origin, and each sound is
// put where it lies from whoever heard it.
func (s *Scape) listen() {
	s.attend(s.seats[0])
	if len(s.seats) == 1 {
		s.mixer.Listen(s.listener)
	} else {
		s.mixer.Listen(sound.Listener{Outdoors: s.listener.Outdoors})
	}
}

// attend takes a seat's ears.
func (s *Scape) attend(seat sim.Seat) { s.seat, s.listener = seat, s.earsOf(seat) }

func (s *Scape) earsOf(seat sim.Seat) sound.Listener {
	p := s.world.Player(seat)
	at := placeOf(p.Pos)
	return sound.Listener{
		X: at.X, Y: at.Y, Angle: float32(p.Angle.Radians()),
		Outdoors: s.world.Level.At(sim.CellOf(p.Pos)).Ceiling == content.Sky,
	}
}

// hearer returns the seat that an event happens to, or else the nearest to it.
func (s *Scape) hearer(e *sim.Event) sim.Seat {
	for _, seat := range s.seats {
		if seat.Actor() == e.Who {
			return seat
		}
	}
	return s.nearest(e.At)
}

func (s *Scape) nearest(at fixed.Vec) sim.Seat {
	distance := func(seat sim.Seat) fixed.Length { return s.world.Player(seat).Pos.Sub(at).Len() }
	best := s.seats[0]
	for _, seat := range s.seats[1:] {
		if distance(seat) < distance(best) {
			best = seat
		}
	}
	return best
}

// placeFor returns where the mixer is to play a sound that the attended seat hears.
func (s *Scape) placeFor(at fixed.Vec) sound.Place {
	place := placeOf(at)
	if len(s.seats) > 1 {
		place.X, place.Y = s.listener.Bearing(place)
	}
	place.Muffle = s.muffle(at)
	return place
}
