package scene

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// A slip is how far from its true place a figure is drawn. Online, a wrong guess moves another player between two ticks;
// the figure stays where it was, and closes the gap in about a tenth of a second.
type slip struct {
	seen fixed.Vec // at the last tick
	x, y eased
}

// jump returns how far a place is from where the body was seen, unless that is far enough to be a teleport.
func (s *slip) jump(now fixed.Vec) (x, y float64) {
	if !now.Within(fixed.One, s.seen) {
		return 0, 0
	}
	return (s.seen.X - now.X).Float(), (s.seen.Y - now.Y).Float()
}

// follow takes in a tick, which began where the last one ended unless the world has been put right.
func (s *slip) follow(b *sim.Body) {
	x, y := s.jump(b.Last)
	s.x.now, s.y.now, s.seen = s.x.now+x, s.y.now+y, b.Pos
	s.x.ease(0, 0)
	s.y.ease(0, 0)
}

// place returns where to draw a body. It may have been put right since the last tick.
func (s *slip) place(p *shot, b *sim.Body) (x, y float64) {
	x, y = p.between(b.Last, b.Pos)
	jumpX, jumpY := s.jump(b.Pos)
	return x + jumpX + s.x.at(p), y + jumpY + s.y.at(p)
}
