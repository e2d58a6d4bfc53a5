// Package pace says how a long piece of work is done: at once, in slices that fit between frames, or as a quick draft.
package pace

import "iter"

// A Pace is passed down through a piece of work. The nil Pace has it done at once, and in full.
type Pace struct {
	draft bool
	pause func(struct{}) bool
	spent int
}

// DraftCoarseness is how many pixels of a finished picture, each way, one of its draft spans.
const DraftCoarseness = 3

// Draft returns the pace of work that is wanted at once, however coarse.
func Draft() *Pace { return &Pace{draft: true} }

// Drafting reports whether a draft will do.
func (p *Pace) Drafting() bool { return p != nil && p.draft }

// Slice is the work after which a [Task] pauses. A unit is about ten nanoseconds of a desktop's time.
const Slice = 30_000

// Spend counts some units of work. In a [Task], it is where one slice may end and the next begin.
func (p *Pace) Spend(units int) {
	if p == nil || p.pause == nil {
		return
	}
	if p.spent += units; p.spent >= Slice {
		p.spent = 0
		p.pause(struct{}{})
	}
}

// A Task does one piece of work at a time, a slice at a time. The work is a coroutine: it runs only inside
// [Task.Step], so it needs no locks, and no thread of its own. The zero Task is idle.
type Task struct{ resume func() (struct{}, bool) }

// Start gives an idle task some work.
func (t *Task) Start(work func(*Pace)) {
	t.resume, _ = iter.Pull(func(pause func(struct{}) bool) { work(&Pace{pause: pause}) })
}

// Busy reports whether the task has work left.
func (t *Task) Busy() bool { return t.resume != nil }

// Step does the next slice of a busy task.
func (t *Task) Step() {
	if _, more := t.resume(); !more {
		t.resume = nil
	}
}
