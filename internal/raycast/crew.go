package raycast

import (
	"sync"
	"sync/atomic"

	"gloomcast/internal/picture"
)

// A painter is one thread's scratch memory.
type painter struct {
	*frame
	work func() // made once, so that starting a thread on it allocates nothing

	outline outline
	lights  []lux // along the ring of floor being drawn
	skyLine skyLine
	offside []picture.Color // takes the half of a ring that is off the picture
	texels  []pair          // one run of a sprite, lit
}

// A crew shares numbered jobs among threads.
type crew struct {
	painters []*painter
	do       func(p *painter, job int)
	jobs     int32
	taken    atomic.Int32
	working  sync.WaitGroup
}

// run does the jobs from 0 up to jobs, and returns when all are done.
func (c *crew) run(f *frame, threads, jobs int, do func(p *painter, job int)) {
	threads = min(max(threads, 1), jobs)
	for len(c.painters) < threads {
		c.hire(f)
	}
	c.do, c.jobs = do, int32(jobs)
	c.taken.Store(0)
	c.working.Add(threads)
	for _, p := range c.painters[1:threads] {
		go p.work()
	}
	c.painters[0].work()
	c.working.Wait()
}

func (c *crew) hire(f *frame) {
	p := &painter{frame: f}
	p.work = func() {
		defer c.working.Done()
		for job := c.taken.Add(1); job <= c.jobs; job = c.taken.Add(1) {
			c.do(p, int(job-1))
		}
	}
	c.painters = append(c.painters, p)
}
