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
	Baked   Baking // of what must come before the next stage can be played

	cast    *sim.World    // whose sounds the mixer is baking
	slices  int           // of baking so far
	busy    bool          // whether the last left more to do
	refresh time.Duration // the shortest frame of late
}

// New returns a stage that has yet to be baked, and shows the first seat.
func (l *Loader) New(r run.Run, w *sim.World) *Stage {
	st := &Stage{Run: r, World: w, Scene: scene.New(l.Art, w, 0), Chart: automap.New(w), Baked: Baking{total: 1}}
	l.Show(st, 0)
	return st
}

// NewFrom is [Loader.New], given a stage that is done with, or nil. If that is recycled, the new stage has a copy of the world.
func (l *Loader) NewFrom(old *Stage, r run.Run, w *sim.World) *Stage {
	if st := (&Stage{Run: r, World: w}); old != nil && l.Recycle(st, old) {
		return st
	}
	return l.New(r, w)
}

// Recycle has a fresh stage take the world and the scene of one that is done with, so that nothing is laid out or lit
// again. It reports whether it could, which needs the same level and difficulty, and one player.
func (l *Loader) Recycle(fresh, old *Stage) bool {
	if was, w := old.World, fresh.World; old.Scene == nil || old.Together() || fresh.Together() ||
		was.Level != w.Level || was.Options.Difficulty != w.Options.Difficulty {
		return false
	}
	old.World.CopyFrom(fresh.World) // a scene watches one address
	old.Scene.Reset(0)
	*fresh = Stage{Run: fresh.Run, World: old.World, Scene: old.Scene, Chart: automap.New(old.World), Baked: old.Baked}
	l.Show(fresh, 0)
	return true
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

// How long a frame may spend on what must come before play. Behind a menu it still answers at once; with the player
// waiting, only the gauge and the music need the thread.
const (
	BehindBudget  = 15 * time.Millisecond
	WaitingBudget = 90 * time.Millisecond
)

// Prepare bakes what the next stage cannot be played without, and no more. It reports whether there was none of that to do.
func (l *Loader) Prepare(budget time.Duration) (idle bool) {
	start := l.Clock() // before the next stage is asked for, since making it may use up the budget
	st := l.next()
	idle = l.measure(st)
	for !l.measure(st) && l.Clock().Sub(start) < budget {
		l.tidy()
		st.Scene.Bake()
	}
	return idle
}

// Bake bakes all that the next stage can show and sound, for as long as a budget lasts.
func (l *Loader) Bake(budget time.Duration) {
	st := l.next()
	for start, more := l.Clock(), true; more; {
		wasBusy := l.busy
		if l.busy = l.slice(st); wasBusy && !l.busy {
			l.Heap.Sweep() // of the scratch
		}
		more = l.busy && l.Clock().Sub(start) < budget
	}
	l.measure(st)
}

// Finish bakes all that is left.
func (l *Loader) Finish() { l.Bake(time.Hour) }

// Refine bakes for the time that a frame has to spare, given the length of the last one and its other work. A machine
// that has none still gives a fifth as much again, or its picture would never sharpen.
func (l *Loader) Refine(dt, work time.Duration) {
	const fastest, slowest = time.Second / 240, time.Second / 60
	if l.refresh += l.refresh / 64; dt > 0 && (dt < l.refresh || l.refresh == 0) {
		l.refresh = dt
	}
	l.refresh = min(l.refresh, slowest)
	// The last third is the host's, to show the frame, and allows for a slice that runs over.
	l.Bake(max(max(l.refresh, fastest)*2/3-work, min(work/5, slowest)))
}

// next returns the next stage to be seen, and has the mixer turn to its sounds.
func (l *Loader) next() *Stage {
	st := cmp.Or(l.Watched(), l.Coming, l.Current)
	if st == nil {
		st = l.Idle()
	}
	if l.cast != st.World {
		l.cast = st.World
		soundscape.Prepare(l.Mixer, st.World)
	}
	return st
}

// measure brings the progress up to date, and reports whether a stage can be played.
func (l *Loader) measure(st *Stage) bool {
	if !st.Ready() {
		st.Baked.baked, st.Baked.total = st.Scene.Readiness()
	}
	l.Baked = st.Baked
	return l.Baked.Done()
}

// slice does a slice of the most urgent baking, and reports whether more may be left. A sound that is being waited for
// comes first. Otherwise the scene has most turns, since it is what the player can see to be unfinished.
func (l *Loader) slice(st *Stage) (more bool) {
	const othersEvery = 4
	if l.tidy(); l.Mixer.Waiting() {
		l.Mixer.Bake()
		return true
	}
	if st.Scene != nil && unfinished(st.Scene.Bake()) {
		if l.slices%othersEvery != 0 {
			return true
		}
		more = true
	}
	sounds, faces := unfinished(l.Mixer.Bake()), unfinished(l.Faces.Bake())
	return more || sounds || faces
}

func unfinished(done, total int) bool { return done < total }

// tidy counts a slice, and now and then has the heap looked at, which takes about as long as one.
func (l *Loader) tidy() {
	const every = 8
	if l.slices%every == 0 {
		l.Heap.tidy()
	}
	l.slices++
}
