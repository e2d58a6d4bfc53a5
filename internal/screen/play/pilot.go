package play

import (
	"math"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/input"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
)

// A pilot is a player at this machine: the devices in their hands, and the pane that they watch.
type pilot struct {
	hands  *input.Devices
	pane   *stage.Pane
	world  *sim.World
	assist bool
	down   bool // they were not on their feet in the last frame
	lost   bool // their pad has gone, and the game has paused for it
}

func (p *pilot) you() *sim.Player { return p.world.Player(p.pane.Seat) }

// steer moves the view by what is held, for dt of the game's time.
func (p *pilot) steer(dt time.Duration) {
	p.hands.Steer(dt, p.aim())
	p.hands.LevelOut(dt)
}

// followGaze has the picture show the looking that no tick has taken yet. Whoever comes back from a fall looks ahead.
func (p *pilot) followGaze() {
	was := p.down
	if p.down = p.you().Health <= 0; was && !p.down {
		p.hands.Face(0, 0)
	}
	p.pane.Turn, p.pane.Pitch = p.hands.PendingTurn(), p.hands.Pitch()-p.you().Pitch
}

// facing returns the turning that is pending, and the slope of the view.
func (p *pilot) facing() (fixed.Turn, fixed.Length) { return p.pane.Turn, p.you().Pitch + p.pane.Pitch }

// aim returns the visible enemy or rival that is nearest to the crosshair, if aim assist wants one.
func (p *pilot) aim() (a input.Aim) {
	const reach = 14 * fixed.One
	if !p.assist || p.hands.Last == input.Keyboard {
		return a
	}
	w := p.world
	eye, facing := p.you().Eye(), p.you().Angle.Add(p.hands.PendingTurn())
	nearest := float64(input.AssistCone)
	consider := func(target sim.Spot) {
		if !target.Within(reach, eye.Vec) {
			return
		}
		off := facing.To(target.Sub(eye.Vec).Angle()).Radians() * 180 / math.Pi
		if math.Abs(off) < nearest && w.Clear(eye, target) {
			nearest, a = math.Abs(off), input.Aim{Found: true, Off: input.Degrees(off)}
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			consider(e.Eye())
		}
	}
	for i := range w.Players {
		if other := &w.Players[i]; hud.Rivals(w) && other != p.you() && other.Standing() {
			consider(other.Eye())
		}
	}
	return a
}
