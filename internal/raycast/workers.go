package raycast

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"gloomcast/internal/picture"
)

// A worker is one thread's scratch memory.
type worker struct {
	*frame
	work func() // made once, so that starting a thread on it allocates nothing

	tracer   tracer
	span     spanJob
	line     []picture.Color // a row of pixels on its way to the picture, with room to spill
	twinLine []picture.Color // the same, for the ceiling of a mirrored span
	texels   []pair          // one run of a sprite, lit
	shades   [1]shadeJob     // which lights that
}

// A workerPool shares numbered jobs among threads.
type workerPool struct {
	workers []*worker
	do      func(w *worker, job int)
	jobs    int32
	taken   atomic.Int32
	working sync.WaitGroup
	fault   atomic.Pointer[string] // of a job, with its stack
}

// run does the jobs from 0 up to jobs, and returns when all are done.
func (p *workerPool) run(f *frame, threads, jobs int, do func(w *worker, job int)) {
	threads = min(max(threads, 1), jobs)
	for len(p.workers) < threads {
		p.addWorker(f)
	}
	p.do, p.jobs = do, int32(jobs)
	p.taken.Store(0)
	p.working.Add(threads)
	for _, w := range p.workers[1:threads] {
		go w.work()
	}
	p.workers[0].work()
	p.working.Wait()
	if fault := p.fault.Swap(nil); fault != nil {
		panic(*fault)
	}
}

// finish ends a thread's work. It passes any fault to the caller of run, whose host can then save the game's replay.
func (p *workerPool) finish() {
	if fault := recover(); fault != nil {
		stack := make([]byte, 8<<10)
		p.fault.Store(new(fmt.Sprintf("%v\n\n%s", fault, stack[:runtime.Stack(stack, false)])))
	}
	p.working.Done()
}

func (p *workerPool) addWorker(f *frame) {
	w := &worker{frame: f}
	w.work = func() {
		defer p.finish()
		for job := p.taken.Add(1); job <= p.jobs; job = p.taken.Add(1) {
			p.do(w, int(job-1))
		}
	}
	p.workers = append(p.workers, w)
}
