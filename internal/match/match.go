// Package match owns the one tick loop: a world, a source of commands for each seat, and those who watch.
//
// Whether a seat is a device or the bot, nothing else differs.
package match

import (
	"time"

	"gloomcast/internal/sim"
)

// A Source gives a seat's command for the next tick. While it is not ready, the world waits.
type Source func(*sim.World) (c sim.Cmd, ready bool)

// An Observer is told the events of each tick, which are valid until it returns. It only reads the world.
type Observer func([]sim.Event)

// A Recorder is given each tick's commands, with the world that is about to take them.
type Recorder func(before *sim.World, commands []sim.Cmd)

// A Match is a world being played.
type Match struct {
	World     *sim.World
	Sources   []Source // one for each seat
	Observers []Observer
	Recorders []Recorder
	Clock     Clock

	commands [sim.MaxSeats]sim.Cmd
}

// New returns a match with a source for each seat, in order.
func New(w *sim.World, sources ...Source) *Match { return &Match{World: w, Sources: sources} }

// Watch adds observers, which are told in the order that they were added.
func (m *Match) Watch(observers ...Observer) { m.Observers = append(m.Observers, observers...) }

// A Status says why a match has stopped stepping.
type Status uint8

// The statuses.
const (
	Running Status = iota // it has done what was asked
	Waiting               // a source is not ready
	Over                  // the level has ended
)

// Step plays one tick, unless a source is not ready. It does not allocate.
func (m *Match) Step() Status {
	commands := m.commands[:len(m.Sources)]
	for seat, source := range m.Sources {
		var ready bool
		if commands[seat], ready = source(m.World); !ready {
			return Waiting
		}
	}
	for _, record := range m.Recorders {
		record(m.World, commands)
	}
	events := m.World.Step(commands...)
	for _, observe := range m.Observers {
		observe(events)
	}
	if m.World.Outcome != sim.Playing {
		return Over
	}
	return Running
}

// Advance plays the ticks that fall due in dt. Those that it stops short of are not made up.
func (m *Match) Advance(dt time.Duration) Status {
	for range m.Clock.Ticks(dt) {
		if status := m.Step(); status != Running {
			return status
		}
	}
	return Running
}
