package replay

import (
	"slices"

	"gloomcast/internal/sim"
)

// logRoom holds a quarter of an hour of a restless mouse. After that, a log grows a few times an hour.
const logRoom = 128 << 10

// A Recorder records one attempt at a level. The zero Recorder is ready.
type Recorder struct {
	Label Label // of what it gives; it may be changed at any time

	earlier []*Part // that jumps have cut off
	part    Part    // but for its open piece
	open    piece
	world   *sim.World
}

// Record takes the commands that a world is about to be stepped with. It is a match.Recorder, and serves as netplay's
// Record. It allocates only at the first tick, after the world has jumped, and when the log has to grow.
func (r *Recorder) Record(before *sim.World, commands []sim.Cmd) {
	if r.part.Ticks >= MaxTicks {
		return
	}
	if r.world = before; r.part.Start == nil || !r.inStep() {
		r.begin(before)
	}
	seats := r.part.seats()
	if r.part.Ticks%pieceTicks == 0 {
		r.part.log = r.closed(r.part.log)
		r.open = piece{check: checkOf(before), commands: r.open.commands[:0]}
	}
	var all [sim.MaxSeats]sim.Cmd // a seat that is given no command stands still
	copy(all[:], commands)
	r.open.commands = append(r.open.commands, all[:seats]...)
	r.part.Ticks++
}

// inStep reports whether the world has taken just the commands that were recorded.
func (r *Recorder) inStep() bool {
	return r.world.Tick == r.part.Start.Tick+r.part.Ticks && len(r.world.Players) == r.part.seats()
}

func (r *Recorder) begin(w *sim.World) {
	if r.part.Start != nil {
		r.earlier = append(r.earlier[max(0, len(r.earlier)+2-MaxParts):], r.soFar())
	}
	r.part = Part{Start: clone(w), log: make([]byte, 0, logRoom)}
	r.open.commands = make([]sim.Cmd, 0, int(pieceTicks)*len(w.Players))
}

// closed returns a log with the open piece added.
func (r *Recorder) closed(log []byte) []byte {
	if len(r.open.commands) == 0 {
		return log
	}
	return r.open.appendTo(log, r.part.seats())
}

func (r *Recorder) soFar() *Part {
	p := r.part
	p.Label, p.log = r.Label, r.closed(slices.Clone(p.log))
	if r.inStep() {
		p.End = endOf(r.world)
	}
	return &p
}

// Replay returns what has been recorded so far, or nil if nothing has. Recording can go on.
func (r *Recorder) Replay() *Replay {
	if r.part.Start == nil {
		return nil
	}
	return &Replay{Parts: append(slices.Clone(r.earlier), r.soFar())}
}

// Extend adds a later level of a run. If that level has been played before, this takes the place of that attempt and
// of all that followed it.
func (r *Replay) Extend(next *Replay) {
	number := next.Parts[0].Number
	if i := slices.IndexFunc(r.Parts, func(p *Part) bool { return p.Number == number }); i >= 0 {
		r.Parts = r.Parts[:i]
	}
	r.Parts = slices.Concat(r.Parts, next.Parts)
}
