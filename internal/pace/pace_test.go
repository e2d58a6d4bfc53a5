package pace

import (
	"slices"
	"testing"
)

func TestTaskPausesAfterEachSliceOfWork(t *testing.T) {
	var (
		task     Task
		done     int
		progress []int
	)
	work := func(p *Pace) {
		for range 10 {
			done++
			p.Spend(Slice / 4)
		}
	}
	for task.Start(work); task.Busy(); progress = append(progress, done) {
		task.Step()
	}
	if want := []int{4, 8, 10}; !slices.Equal(progress, want) {
		t.Errorf("the slices ended after %v pieces, want %v", progress, want)
	}
	work(nil)
	if work(Draft()); done != 30 {
		t.Errorf("with no task, %d pieces of 20 were done", done-10)
	}
}
