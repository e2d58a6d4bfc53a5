package game

import (
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/view/soundscape"
)

// progress counts slices of baking.
type progress struct{ baked, total int }

func (p progress) done() bool { return p.baked >= p.total }

func (p progress) fraction() float64 { return float64(p.baked) / float64(max(1, p.total)) }

// How long a frame may spend baking. Behind a menu it still answers at once; with the player waiting, only the gauge
// and the music need the thread.
const (
	behindBudget  = 40 * time.Millisecond
	waitingBudget = 90 * time.Millisecond
)

// bake prepares what is needed next, in any frame but the first, which has a title to show.
func (g *Game) bake() {
	switch _, waiting := g.top().(*loadingScreen); {
	case !g.lobby.shown:
		g.lobby.shown = true
	case waiting:
		g.bakeFor(waitingBudget)
	default:
		g.bakeFor(behindBudget)
	}
}

// bakeFor bakes the next stage to be seen, the sounds and the faces. Play begins only when all are done, so during play
// there is nothing left for it to do.
func (g *Game) bakeFor(budget time.Duration) {
	st := g.coming
	if st == nil {
		st = g.stage
	}
	if st == nil {
		st = g.demo()
	}
	soundscape.Prepare(g.mixer, st.world)
	for start := g.config.Clock(); ; {
		g.heap.tidy()
		if !st.ready() {
			st.baked.baked, st.baked.total = st.scene.Bake()
		}
		sounds, allSounds := g.mixer.Bake()
		faces, allFaces := g.faces.Bake()
		g.baked = progress{st.baked.baked + sounds + faces, st.baked.total + allSounds + allFaces}
		if g.baked.done() || g.config.Clock().Sub(start) >= budget {
			return
		}
	}
}

// drawBaking shows the baking that goes on behind a screen, as a thin line along its foot.
func (g *Game) drawBaking(c *gfx.Canvas) {
	if _, waiting := g.top().(*loadingScreen); !waiting && !g.baked.done() {
		area := g.display.safe
		c.Bar(gfx.Box(area.Min.X, area.Max.Y-3*c.Scale, area.Dx(), 3*c.Scale), g.baked.fraction(), gfx.Ember)
	}
}
