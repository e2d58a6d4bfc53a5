package scene

import (
	"math"
	"runtime"
	"slices"
	"sync"

	"gloomcast/internal/art/model"
	"gloomcast/internal/pace"
)

// A job bakes one texture or sprite. Its baking touches nothing of a scene's, so that it can be paused, or run on another
// thread; the function that it returns puts the result in place.
type job struct {
	bake  func(*pace.Pace) (install func())
	taken bool
}

func (j *job) run(at *pace.Pace) {
	j.taken = true
	j.bake(at)()
}

// A rank says how soon something is likely to be seen. It is about the tiles that a player must walk first.
type rank int32

// The ranks of what has no place in a level, and what is added to that of a place.
const (
	skyRank     rank = 1
	effectRank  rank = 20
	inHandRank  rank = 25 // the frames of firing
	carriedRank rank = 50
	rareRank    rank = 70 // debris, the leg, missiles, lamps that are out
	idleRank    rank = 90 // weapons yet to be found, or held up to be looked at

	thingDelay  rank = 15 // a sprite has a draft to show meanwhile, and a surface has none
	motionDelay rank = 30 // of the frames of a loop after its first
	turnDelay   rank = 8  // for each eighth of a turn by which a figure faces away
)

// A queue is a scene's baking: the steps that must come before any picture, and then the jobs that refine it.
type queue struct {
	steps []func() // of a few milliseconds each
	done  int

	orders []order
	passed int // how many of them have been taken
	sorted bool
}

type order struct {
	*job
	rank rank
}

func (q *queue) add(step func()) { q.steps = append(q.steps, step) }

func (q *queue) order(j *job, r rank) { q.orders, q.sorted = append(q.orders, order{j, r}), false }

func (q *queue) step() {
	q.steps[q.done]()
	q.steps[q.done] = nil
	q.done++
}

// next returns the first order that has not been taken. It has no job if there is none.
func (q *queue) next() order {
	if !q.sorted {
		slices.SortStableFunc(q.orders[q.passed:], func(a, b order) int { return int(a.rank - b.rank) })
		q.sorted = true
	}
	for ; q.passed < len(q.orders); q.passed++ {
		if !q.orders[q.passed].taken {
			return q.orders[q.passed]
		}
	}
	return order{rank: math.MaxInt32}
}

// tidyAt has the models' buffers let go once all that is ordered up to a rank is baked.
func (q *queue) tidyAt(r rank) {
	q.order(&job{bake: func(*pace.Pace) func() { return model.FreeBuffers }}, r)
}

// Readiness reports the progress of the baking that must come before a hurried picture. It takes much the same time
// whatever a level holds.
func (s *Scene) Readiness() (done, total int) { return s.work.done, len(s.work.steps) }

func (s *Scene) ready() bool { return s.work.done == len(s.work.steps) }

// Bake does one slice of the baking, and reports the progress of all of it. Once the scene is ready, a slice takes under
// a millisecond as a rule, and what the last picture lacked comes first. What the [Art] already holds takes no time.
func (s *Scene) Bake() (done, total int) {
	q, task := &s.work, &s.art.task
	if !s.ready() {
		q.step()
	} else if task.Busy() {
		task.Step()
	} else if j := s.mostWanted(); j != nil {
		task.Start(j.run)
		task.Step()
	}
	more := task.Busy() || s.mostWanted() != nil
	if done, total = q.done+q.passed, len(q.steps)+len(q.orders); more {
		total++
	}
	return done, total
}

func (s *Scene) mostWanted() *job {
	best := s.work.next()
	for _, o := range s.art.missed {
		if o.rank < best.rank && !o.taken {
			best = o
		}
	}
	return best.job
}

// BakeAll finishes the work of [Scene.Bake], on several threads if there are cores for them.
func (s *Scene) BakeAll() {
	const mostThreads = 4 // each may need 16 MB for a weapon
	for !s.ready() {
		s.work.step()
	}
	for s.art.task.Busy() {
		s.art.task.Step()
	}
	var jobs []*job
	for j := s.mostWanted(); j != nil; j = s.mostWanted() {
		j.taken, jobs = true, append(jobs, j)
	}
	var bakers sync.WaitGroup
	installs, threads := make([]func(), len(jobs)), min(runtime.GOMAXPROCS(0), mostThreads)
	for first := range threads {
		bakers.Go(func() {
			for i := first; i < len(jobs); i += threads {
				installs[i] = jobs[i].bake(nil)
			}
		})
	}
	bakers.Wait()
	for _, install := range installs {
		install()
	}
}
