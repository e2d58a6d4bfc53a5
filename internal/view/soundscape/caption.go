package soundscape

import (
	"slices"

	"gloomcast/internal/sim"
)

// A Direction is where a sound is, as the player now faces.
type Direction uint8

// The directions, clockwise.
const (
	Here Direction = iota // at the player, or everywhere: it needs no arrow
	Ahead
	Right
	Behind
	Left
)

func (d Direction) String() string {
	return [...]string{Here: "", Ahead: "ahead", Right: "right", Behind: "behind", Left: "left"}[d]
}

// MaxCaptions is the most captions that are shown at once.
const MaxCaptions = 4

// A Caption tells of a sound in words.
type Caption struct {
	Text      string // such as "Hound snarls"
	Direction Direction
	Danger    bool    // it tells of an enemy or a blast
	Opacity   float32 // 1 until it fades out at the end of its time
}

const (
	captionTime = 5 * sim.Second / 2
	captionFade = sim.Second / 2
)

// A notice is a caption that is being shown.
type notice struct {
	cue
	hearer sim.Seat
	until  sim.Ticks
}

// Captions returns the captions to show now, the oldest first. They are valid until the next call.
func (s *Scape) Captions() []Caption { return s.CaptionsFor(s.seats[0]) }

// CaptionsFor is [Scape.Captions] for one of several seats that listen.
func (s *Scape) CaptionsFor(seat sim.Seat) []Caption {
	s.attend(seat)
	shown := s.captions[:0]
	for _, n := range s.notices {
		if n.hearer != seat {
			continue
		}
		shown = append(shown, Caption{
			Text:      n.caption,
			Direction: s.directionOf(n.cue),
			Danger:    n.danger,
			Opacity:   min(float32(n.until-s.ticks)/float32(captionFade), 1),
		})
	}
	return shown
}

// caption shows a cue's words. They replace the same words from the same side, or the last from the same enemy, so
// that a fight does not scroll. When there is no room, what is no danger goes first.
func (s *Scape) caption(c cue) {
	fresh := notice{cue: c, hearer: s.seat, until: s.ticks + captionTime}
	same := slices.IndexFunc(s.notices, func(n notice) bool {
		return n.hearer == s.seat && n.caption == c.caption && s.directionOf(n.cue) == s.directionOf(c)
	})
	if same < 0 && c.voiced && !c.lasting {
		same = slices.IndexFunc(s.notices, func(n notice) bool { return n.voiced && !n.lasting && n.speaker == c.speaker })
	}
	if same >= 0 {
		s.notices[same] = fresh
		return
	}
	if len(s.notices) == MaxCaptions {
		least := max(slices.IndexFunc(s.notices, func(n notice) bool { return !n.danger && !n.lasting }), 0)
		s.notices = slices.Delete(s.notices, least, least+1)
	}
	s.notices = append(s.notices, fresh)
}

func (s *Scape) expireCaptions() {
	s.notices = slices.DeleteFunc(s.notices, func(n notice) bool { return n.until <= s.ticks })
}

func (s *Scape) directionOf(c cue) Direction {
	const arm = 0.4 // tiles
	ahead, right := s.listener.Bearing(placeOf(c.at))
	along, across := max(ahead, -ahead), max(right, -right)
	switch {
	case c.from != fromPlace || max(along, across) < arm:
		return Here
	case along >= across && ahead > 0:
		return Ahead
	case along >= across:
		return Behind
	case right > 0:
		return Right
	}
	return Left
}
