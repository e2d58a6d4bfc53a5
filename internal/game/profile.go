package game

import "time"

// A task is one of the things that a frame's time goes on.
type task uint8

const (
	baking task = iota
	rules
	world
	overlays
	mixing
	outside // presenting the frame, and waiting for the display
	numTasks
)

var taskNames = [numTasks]string{
	baking: "bake", rules: "rules", world: "world", overlays: "hud", mixing: "sound", outside: "host",
}

// A profile shares out all the time from the start of one frame to the start of the next.
type profile struct {
	shown       bool
	began, mark time.Time
	spent       [numTasks]time.Duration // in this frame so far
	last        [numTasks]time.Duration // in the last whole frame
	work        time.Duration           // all of the last frame but what was outside
}

func (g *Game) beginProfile() {
	p, now := &g.profile, g.config.Clock()
	p.work = 0
	for _, d := range p.spent {
		p.work += d
	}
	if !p.began.IsZero() {
		p.spent[outside] = max(0, now.Sub(p.began)-p.work)
	}
	p.last, p.spent, p.began, p.mark = p.spent, [numTasks]time.Duration{}, now, now
}

// lap gives the time since the last lap to a task.
func (g *Game) lap(t task) {
	p, now := &g.profile, g.config.Clock()
	p.spent[t] += now.Sub(p.mark)
	p.mark = now
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
