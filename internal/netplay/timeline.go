package netplay

import (
	"errors"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/fixed"
	"gloomcast/internal/match"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/sim"
)

const (
	maxAhead = 48              // ticks of guessing, after which the world waits for the relay
	slice    = 5 * sim.Second  // the most closed ticks that one frame plays
	recent   = sim.Second / 2  // what happened longer ago than this is not worth showing
	maxQueue = 30 * sim.Second // closed ticks that wait to be played
)

// A frame is the commands of one tick.
type frame = [sim.MaxSeats]sim.Cmd

// A guess is the commands that the predicted world took for a tick.
type guess struct {
	commands frame
	sent     sim.Seats // whose commands were this client's own, and went to the relay
}

// A timeline is one round's two worlds. Its ticks count from the round's start.
type timeline struct {
	*Client
	confirmed, predicted *sim.World
	tick, head           sim.Ticks // that each has taken
	told                 sim.Ticks // the furthest that tick has been, for a snapshot can set it back
	ended                sim.Ticks // the tick by which the level had ended, if it has
	between              float64

	queue   []sim.Cmd // closed ticks, of which those from next on are yet to be played
	next    int
	last    frame // the last closed tick that was played
	guesses [maxAhead]guess
	wrong   bool // the predicted world no longer follows from the confirmed one

	bots     [sim.MaxSeats]match.Source
	people   sim.Seats                // as the bots were told
	lostTurn [sim.MaxSeats]fixed.Turn // from commands that came late, to be added to the next
	outgoing []sim.Cmd
	begun    bool // the relay has been told that a player here is ready

	news  news
	audit audit
}

func newTimeline(c *Client) *timeline {
	t := &timeline{
		Client: c, confirmed: new(sim.World), predicted: new(sim.World), between: 1, news: newNews(),
		queue: make([]sim.Cmd, 0, 2*maxAhead*sim.MaxSeats), outgoing: make([]sim.Cmd, 0, maxAhead*sim.MaxSeats),
	}
	t.confirmed.CopyFrom(c.Game.World)
	t.predicted.CopyFrom(c.Game.World)
	for s := range t.last {
		t.last[s].Away = true
	}
	return t
}

func (t *timeline) waiting() sim.Ticks  { return sim.Ticks((len(t.queue) - t.next) / sim.MaxSeats) }
func (t *timeline) received() sim.Ticks { return t.tick + t.waiting() }
func (t *timeline) sated() bool         { return t.waiting() > maxQueue }
func (t *timeline) behind() bool        { return t.waiting() > sim.Second || t.tick < t.told || t.audit.lost }
func (t *timeline) over() bool          { return t.confirmed.Outcome != sim.Playing }

func (t *timeline) hear(m *wire.Message) error {
	switch m.Kind {
	case wire.Ticks:
		return t.enqueue(m.Tick, m.Commands)
	case wire.Check:
		t.audit.verdict = check{m.Tick, m.Hash}
		t.compare()
	case wire.Ask:
		t.audit.asked = true
	case wire.Snapshot:
		t.restore(m)
	}
	return nil
}

// enqueue takes closed ticks, of which it may have the first already.
func (t *timeline) enqueue(first sim.Ticks, commands []sim.Cmd) error {
	had := int(t.received()-first) * sim.MaxSeats
	switch {
	case t.audit.lost:
	case had < 0:
		return errors.New("it has left out some ticks")
	case had < len(commands):
		t.queue, t.next = append(t.queue[:copy(t.queue, t.queue[t.next:])], commands[had:]...), 0
	}
	return nil
}

// resume says again what a dropped line may have lost.
func (t *timeline) resume() {
	if t.begun = false; t.audit.wanted.Kind != 0 {
		t.send(&t.audit.wanted)
	}
}

// advance plays all that is due in this frame.
func (t *timeline) advance() {
	own := t.Room.SeatsOf(t.Me)
	if !t.Room.Begun && !t.begun && own != 0 && (len(t.Sources) > 0 || t.Room.People() == 0) {
		t.begun = true
		t.send(&wire.Message{Kind: wire.Begin, Round: t.Round})
	}
	now, playable := t.clock.playing(), t.waiting()
	if own == 0 && t.clock.samples > 0 {
		now = t.clock.watching()
		playable = min(playable, max(t.closedBy(now)-t.tick, playable-recent))
	}
	for range min(playable, slice) {
		t.confirm()
	}
	if t.behind() {
		return
	}
	if t.wrong {
		t.rollBack()
	}
	if t.between = 1; !t.Room.Begun || t.clock.samples == 0 || t.over() {
		return
	}
	due := t.closedBy(now)
	if own != 0 && t.waiting() == 0 {
		t.predict(own, min(due, t.tick+maxAhead))
	}
	if t.head == due && due > 0 {
		t.between = min(float64(now-t.Room.Epoch-wire.TimeOf(due-1))/float64(wire.TimeOf(1)), 1)
	}
}

func (t *timeline) closedBy(relayTime time.Duration) sim.Ticks {
	return wire.Closed(relayTime - t.Room.Epoch)
}

// confirm plays one closed tick. The relay cannot know that a level has ended, so there are ticks after that too.
func (t *timeline) confirm() {
	t.last, t.next = frame(t.queue[t.next:]), t.next+sim.MaxSeats
	first, playing := t.tick >= t.told, !t.over()
	shown := first && playing && t.waiting() <= recent+sim.Ticks(t.clock.frame/wire.TimeOf(1))
	if first && t.tick < t.head {
		t.review(&t.guesses[t.tick%maxAhead])
	}
	if playing {
		if t.Record != nil {
			t.Record(t.confirmed, t.last[:])
		}
		if events := t.confirmed.Step(t.last[:]...); shown {
			t.news.confirm(t.tick, events)
		}
		t.ended = t.tick + 1
	}
	t.tick++
	t.told = max(t.told, t.tick)
	if t.tick > t.head || t.over() { // there is no guess to show in its place
		t.head, t.wrong = t.tick, t.wrong || playing
		if shown {
			t.rollBack()
			t.tell()
		}
	}
	if t.tick%wire.CheckEvery == 0 {
		t.check()
	}
}

// review compares a guess with the tick as it was closed.
func (t *timeline) review(g *guess) {
	t.wrong = t.wrong || g.commands != t.last
	for s := range sim.Seat(sim.MaxSeats) {
		if g.sent.Has(s) && g.commands[s] != t.last[s] {
			t.Stats.Late++
			t.lostTurn[s] += g.commands[s].Turn - t.last[s].Turn // so that the view stays where the player left it
		}
	}
}

// rollBack makes the predicted world again, from the confirmed one and better guesses.
func (t *timeline) rollBack() {
	t.predicted.CopyFrom(t.confirmed)
	t.news.rewind()
	if t.wrong = false; t.head > t.tick {
		t.Stats.Rollbacks++
	}
	for tick := t.tick; tick < t.head; tick++ {
		t.guess(tick)
	}
}

// guess steps the predicted world. Whoever's command is not known is taken to hold what they held, and to turn no more:
// a turn that is guessed too far looks worse than one that is late.
func (t *timeline) guess(tick sim.Ticks) {
	g, before := &t.guesses[tick%maxAhead], &t.last
	if tick > t.tick {
		before = &t.guesses[(tick-1)%maxAhead].commands
	}
	for s := range sim.Seat(sim.MaxSeats) {
		if c := &before[s]; !g.sent.Has(s) {
			g.commands[s] = sim.Cmd{
				Move: c.Move, Strafe: c.Strafe, Pitch: c.Pitch, Run: c.Run, Fire: c.Fire, Alt: c.Alt, Use: c.Use, Away: c.Away,
			}
		}
	}
	t.news.predict(tick, t.predicted.Step(g.commands[:]...))
}

// predict plays new ticks, and sends this client's commands for them. After a stall, the first can no longer arrive in
// time, so no press is spent on those.
func (t *timeline) predict(own sim.Seats, due sim.Ticks) {
	inTime := min(t.closedBy(t.clock.arrival()), due-1)
	if t.Status != Joined {
		inTime = due
	}
	first := max(t.head, inTime)
	t.outgoing = t.outgoing[:0]
	for ; t.head < due; t.head++ {
		g := &t.guesses[t.head%maxAhead]
		if *g = (guess{}); t.head >= first {
			g.sent = own
			t.gather(g)
			t.outgoing = append(t.outgoing, g.commands[:]...)
		}
		t.guess(t.head)
		t.tell()
	}
	if len(t.outgoing) > 0 {
		t.send(&wire.Message{Kind: wire.Ticks, Round: t.Round, Tick: first, Seats: own, Commands: t.outgoing})
	}
}

// gather asks this client's players and bots for their commands.
func (t *timeline) gather(g *guess) {
	for s := range sim.Seat(sim.MaxSeats) {
		if !g.sent.Has(s) {
			continue
		}
		g.commands[s] = sim.Cmd{Away: true}
		if source := t.source(s); source != nil {
			if c, ready := source(t.predicted); ready && !c.Away {
				c.Turn += t.lostTurn[s]
				g.commands[s] = c
			}
		}
		t.lostTurn[s] = 0
	}
}

func (t *timeline) source(s sim.Seat) match.Source {
	switch p := &t.Room.Seats[s]; {
	case p.Bot:
		return t.bot(s)
	case int(p.Player) < len(t.Sources):
		return t.Sources[p.Player]
	}
	return nil
}

// bot returns the bot of a seat. Bots follow people, so they are made afresh when those change seats.
func (t *timeline) bot(s sim.Seat) match.Source {
	if people := t.Room.People(); people != t.people {
		t.bots, t.people = [sim.MaxSeats]match.Source{}, people
	}
	if t.bots[s] == nil {
		t.bots[s] = match.Bot(t.predicted, bot.Options{Seat: s, Seed: t.predicted.Options.Seed, People: t.people})
	}
	return t.bots[s]
}

// tell gives the observers a tick, with all that is new since the last.
func (t *timeline) tell() {
	events := t.news.take()
	for _, observe := range t.Observers {
		observe(events)
	}
}
