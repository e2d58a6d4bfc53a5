package stage

import (
	"cmp"
	"time"

	"gloomcast/internal/run"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/view/automap"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
	"gloomcast/internal/view/soundscape"
)

// A Loader makes stages, holds those that are in use, and bakes what they need.
type Loader struct {
	Art     *scene.Art
	Faces   *hud.Faces
	Mixer   *sound.Mixer
	Clock   func() time.Time
	Prompt  func(action string) string // names the player's control for an action
	Idle    func() *Stage              // what to bake while no level is being played
	Watched func() *Stage              // a replay that is shown in the place of any level, or nil
	Heap    Heap

	Current *Stage // the level being played, or nil
	Coming  *Stage // the next level, while the tally shows
	Baked   Baking // of the sounds and the next stage together
}

// New returns a stage that has yet to be baked, and shows the first seat.
func (l *Loader) New(r run.Run, w *sim.World) *Stage {
	st := &Stage{Run: r, World: w, Scene: scene.New(l.Art, w, 0), Chart: automap.New(w), Baked: Baking{total: 1}}
	l.Show(st, 0)
	return st
}

// Clear lets go of the level being played, and goes back to the title's music.
func (l *Loader) Clear() {
	l.Current, l.Coming = nil, nil
	l.Mixer.StopWorld()
	l.Mixer.SetPaused(false)
	l.Mixer.SetTune(music.Title)
}

// OnTrial reports whether the level being played is the editor's.
func (l *Loader) OnTrial() bool { return l.Current != nil && l.Current.Run.Rules().Trial }

// Baking counts slices of baking.
type Baking struct{ baked, total int }

// Done reports whether nothing is left to bake.
func (b Baking) Done() bool { return b.baked >= b.total }

// Fraction returns how much is baked, from 0 to 1.
func (b Baking) Fraction() float64 { return float64(b.baked) / float64(max(1, b.total)) }

// How long a frame may spend baking. Behind a menu it still answers at once; with the player waiting, only the gauge
// and the music need the thread.
const (
	BehindBudget  = 40 * time.Millisecond
	WaitingBudget = 90 * time.Millisecond
)

// Bake bakes the next stage to be seen, the sounds and the faces. Play begins only when all are done, so during play
// there is nothing left for it to do.
func (l *Loader) Bake(budget time.Duration) {
	st := cmp.Or(l.Watched(), l.Coming)
	if st == nil {
		st = l.Current
	}
	if st == nil {
		st = l.Idle()
	}
	soundscape.Prepare(l.Mixer, st.World)
	for start := l.Clock(); ; {
		l.Heap.tidy()
		if !st.Ready() {
			st.Baked.baked, st.Baked.total = st.Scene.Bake()
		}
		sounds, allSounds := l.Mixer.Bake()
		faces, allFaces := l.Faces.Bake()
		l.Baked = Baking{st.Baked.baked + sounds + faces, st.Baked.total + allSounds + allFaces}
		if l.Baked.Done() || l.Clock().Sub(start) >= budget {
			return
		}
	}
}
