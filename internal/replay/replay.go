// Package replay owns recorded games: the recorder, the file, and playing one back, in order or by seeking.
//
// A replay is the start of each level and the commands that followed. Nothing that happened is stored, since the rules
// work it all out again; a check every few seconds tells whether they still come to the same.
package replay

import (
	"encoding/binary"

	"gloomcast/internal/cmdlog"
	"gloomcast/internal/run"
	"gloomcast/internal/sim"
)

// Rules numbers the behaviour of package sim. A change that makes a pinned replay play differently needs the next
// number, and must leave the old behaviour to the replays that have an older one.
const Rules = 1

const (
	// MaxTicks is the longest that one part can be. The recording of a longer attempt stops there.
	MaxTicks = 6 * 3600 * sim.Second
	// MaxParts is the most parts that a replay can have.
	MaxParts = 256
	// maxTotal bounds the time that a small file can keep a machine busy for.
	maxTotal = 4 * MaxTicks

	// pieceTicks is the length of every piece of a log but the last, and so the time from one check to the next.
	pieceTicks = 5 * sim.Second
	checkBytes = 4
)

// A Replay is one attempt at a level, or the attempts that won a run, in order.
type Replay struct{ Parts []*Part }

// A Label says what a part is of. It has no effect on how that plays.
type Label struct {
	Mode   run.Mode
	Number int32                // of the level in its run
	Names  [sim.MaxSeats]string // of the players, in a game together
}

// A Part is a stretch of one level. It never changes, so it can be shared.
type Part struct {
	Label
	Start *sim.World // before the first command; copy it to play on
	Ticks sim.Ticks
	End   End
	// Retuned names the weapons, missiles and pickups whose figures were different when it was recorded.
	Retuned []string

	log []byte // pieces: each the check of the world before it, and then its packed commands
}

// An End is what a part claims to come to.
type End struct {
	Known   bool // it is not if a fault, or a jump in an online game, cut the recording off
	Outcome sim.Outcome
	check   uint32
}

func endOf(w *sim.World) End { return End{Known: true, Outcome: w.Outcome, check: checkOf(w)} }

// Begin returns a copy of the part's start.
func (p *Part) Begin() *sim.World { return clone(p.Start) }

func clone(w *sim.World) *sim.World {
	c := new(sim.World)
	c.CopyFrom(w)
	return c
}

func (p *Part) seats() int { return len(p.Start.Players) }

// A piece is a few seconds of a log, unpacked.
type piece struct {
	check    uint32
	commands []sim.Cmd
}

// read unpacks the piece that a log begins with, in the memory of the last, and returns what follows it.
func (p *piece) read(log []byte, seats int) (rest []byte, err error) {
	if len(log) < checkBytes {
		return nil, cmdlog.ErrDamaged
	}
	p.check = binary.BigEndian.Uint32(log)
	p.commands, rest, err = cmdlog.Read(p.commands[:0], log[checkBytes:], seats, pieceTicks)
	return rest, err
}

func (p *piece) appendTo(log []byte, seats int) []byte {
	return cmdlog.Append(binary.BigEndian.AppendUint32(log, p.check), p.commands, seats)
}

// pieces returns the log from each of its pieces on. It fails unless they are whole, and hold just the part's ticks.
func (p *Part) pieces() (starts [][]byte, err error) {
	var unpacked piece
	log := p.log
	for left := p.Ticks; left > 0; left -= pieceTicks {
		starts = append(starts, log)
		if log, err = unpacked.read(log, p.seats()); err != nil || len(unpacked.commands) != int(min(left, pieceTicks))*p.seats() {
			return nil, cmdlog.ErrDamaged
		}
	}
	if len(log) > 0 {
		return nil, cmdlog.ErrDamaged
	}
	return starts, nil
}
