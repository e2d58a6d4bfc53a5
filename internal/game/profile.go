package game

import (
	"time"

	"gloomcast/internal/ui/profiler"
)

// A profile shares out all the time from the start of one frame to the start of the next.
type profile struct {
	profiler.Profiler
	shown       bool
	began, mark time.Time
	spent       profiler.Frame // in this frame so far
	work        time.Duration  // all of the last frame but the host's part
}

func (g *Game) beginProfile() {
	p, now := &g.profile, g.config.Clock()
	if p.work = p.spent.Total(); now.Sub(p.began) < stall {
		p.spent[profiler.Host] = max(0, now.Sub(p.began)-p.work)
		p.Add(p.spent)
	}
	p.spent, p.began, p.mark = profiler.Frame{}, now, now
}

// lap gives the time since the last lap to a stage.
func (g *Game) lap(s profiler.Stage) {
	p, now := &g.profile, g.config.Clock()
	p.spent[s] += now.Sub(p.mark)
	p.mark = now
}
