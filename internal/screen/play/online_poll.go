package play

import (
	"fmt"
	"strings"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/netplay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/camp"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// How long the first to be ready waits for the others, at most.
const (
	tallyPatience = 15 * time.Second
	campPatience  = time.Minute
)

// A poll finds when a room is ready to go on, from a tally or a camp. Everybody counts the same notes, so whoever is the
// host by then can act on it. An empty note says that its seats are ready, and a camp's is a seat, a deed and an index.
type poll struct {
	patience time.Duration // that is left; it runs from when the first is ready
	counted  int           // notes
	ready    sim.Seats
	said     bool // this machine has sent its empty note
	closed   bool // this machine has offered what comes next
	camp     run.Camp
}

func campPoll(st *stage.Stage) poll {
	return poll{patience: campPatience, camp: st.Run.Camp(st.World.Options.Loadouts)}
}

// count takes one note. Whatever makes no sense, or speaks for another's seat, counts for nothing.
func (p *poll) count(n netplay.Note) {
	switch p.counted++; {
	case len(n.Data) == 0 && p.camp.Seats == 0:
		p.ready |= n.Seats
	case len(n.Data) == 3 && int(n.Data[0]) < p.camp.Seats && n.Seats.Has(sim.Seat(n.Data[0])):
		seat, choice := sim.Seat(n.Data[0]), run.Choice{Deed: run.Deed(n.Data[1]), Index: n.Data[2]}
		var err error
		if p.camp, err = p.camp.Choose(seat, choice); err == nil && choice.Deed == run.Travel {
			p.ready = p.ready.With(seat)
		}
	}
}

// done returns the seats that have nothing left to say. A saved camp may have some from the start.
func (p *poll) done() sim.Seats {
	seats := p.ready
	for seat := range sim.Seat(p.camp.Seats) {
		if !p.camp.Run.Halt.Open || p.camp.Run.Halt.Turns[seat].Vote != run.Plain {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (d *Director) countNotes() (news bool) {
	p, notes := &d.round.poll, d.round.client.Notes
	for news = p.counted < len(notes); p.counted < len(notes); {
		p.count(notes[p.counted])
	}
	return news
}

// countPoll has the host go on when everybody who is there is ready, or the patience of the first has run out.
func (d *Director) countPoll(dt time.Duration) {
	r, p := &d.round, &d.round.poll
	news, shown := d.countNotes(), p.patience/time.Second
	if p.ready != 0 {
		p.patience = max(0, p.patience-dt)
	}
	if news || p.patience/time.Second != shown {
		d.refreshMenus()
	}
	all := d.Party.Present()&^p.done() == 0 && (p.ready != 0 || p.said || r.phase == camping)
	switch {
	case !r.client.Hosting():
		p.closed = false // what it offered may have been too late
	case p.closed || !all && p.patience > 0:
	case r.phase == camping:
		p.closed = true
		d.breakCamp()
	case d.Stages.Coming != nil:
		p.closed = d.offered(d.Stages.Coming.Game())
	default:
		p.closed = true
		d.Restart()
	}
}

// sayReady tells the room that the players here want to go on.
func (d *Director) sayReady() {
	if p := &d.round.poll; !p.said {
		p.said = d.round.client.Note(nil) == nil
	}
	d.UI.Notice.Tell(d.waitingFor())
	d.UI.Top().Refresh()
}

// waitingFor names the others who are not ready yet.
func (d *Director) waitingFor() string {
	c := d.round.client
	var names []string
	for seat := range sim.Seat(sim.MaxSeats) {
		if (d.Party.Present() &^ d.round.poll.done() &^ c.Room.SeatsOf(c.Me)).Has(seat) {
			names = append(names, d.Party.NameInRoom(seat))
		}
	}
	if names == nil {
		return "Going on…"
	}
	return "Waiting for " + strings.Join(names, ", ")
}

// countdown returns the seconds until the room goes on, or "" if nobody is waiting.
func (p *poll) countdown() string {
	if p.ready == 0 {
		return ""
	}
	return fmt.Sprint(int(p.patience/time.Second)+1, " s")
}

// onlineEndItems returns what can follow a level's end in a room. Everybody has a say in the first.
func (d *Director) onlineEndItems(won bool, ending *save.Game) []menu.Item {
	st, p := d.Stages.Current, &d.round.poll
	room := d.UI.Keyed(d.leaveLabel(), input.Back, d.Leave)
	if ending != nil {
		return []menu.Item{d.UI.Keyed("Continue", input.Confirm, func() { d.ShowEnding(ending) }), menu.Button(room.Label, d.Leave)}
	}
	label, others := "Play again", []menu.Item(nil)
	switch now := st.World.Options.Difficulty; {
	case st.World.Options.Mode == sim.Deathmatch:
		all := d.rematchItems()
		label, others = "Rematch", all[1:len(all)-1]
	case !won && now > content.Easy:
		label, others = "Try again", []menu.Item{menu.Button("Try on "+(now-1).String(), func() { d.restartOn(now - 1) })}
	case !won:
		label = "Try again"
	case d.Stages.Coming != nil:
		label, others = "Continue", []menu.Item{d.UI.Keyed("Again", input.Restart, d.Restart)}
	}
	if p.said {
		label = "Ready"
	}
	items := []menu.Item{d.UI.Keyed(label, input.Confirm, d.sayReady)}
	if p.ready != 0 {
		items[0].Value = p.countdown()
	}
	if !won && st.Run.Rules().Builds {
		items = append(items, menu.Button("Results", func() {
			d.showResults(st, d.UI.Backdrop.Draw, func() []menu.Item {
				return []menu.Item{menu.Button("Try again", d.sayReady), d.newRunItem(st.Run)}
			})
		}))
	}
	if d.round.client.Hosting() {
		items = append(items, others...)
	}
	return append(items, room)
}

// showOnlineCamp lets the players here choose, while the others do elsewhere. No seat's offers depend on another's
// choices, so the screen works on a copy of the camp, and sends on what its own seats do.
func (d *Director) showOnlineCamp() {
	c, p := d.round.client, &d.round.poll
	d.countNotes()
	own := d.Party.Present() & c.Room.SeatsOf(c.Me)
	s := &camp.Screen{
		UI: d.UI, Camp: p.camp, Backdrop: d.Painter.DrawGloom, Leave: d.Leave, LeaveLabel: d.leaveLabel(),
		Chooser: func(seat sim.Seat) (string, bool) { return d.Party.NameInRoom(seat), own.Has(seat) },
		Chosen: func(seat sim.Seat, choice run.Choice, next run.Camp) {
			if own.Has(seat) {
				_ = c.Note([]byte{byte(seat), byte(choice.Deed), choice.Index}) // only a long one is refused
			}
			if !next.Run.Halt.Open {
				d.showCampWait()
			}
		},
	}
	if s.Show(); !p.camp.Run.Halt.Open {
		d.showCampWait()
	}
}

func (d *Director) showCampWait() {
	s := d.UI.NewList("waiting", "At the camp", func() []menu.Item {
		items := []menu.Item{menu.Note(d.waitingFor())}
		if left := d.round.poll.countdown(); left != "" {
			items = append(items, menu.Note("You go on within "+left+"."))
		}
		return append(items, menu.Button(d.leaveLabel(), d.Leave))
	})
	s.Back = d.Leave
	d.UI.Show(s)
}

// breakCamp chooses on a whim for whoever has not, and offers the sector that follows.
func (d *Director) breakCamp() {
	c := d.round.poll.camp
	for seat := range sim.Seat(c.Seats) {
		for c.Run.Halt.Open && c.Run.Halt.Turns[seat].Vote == run.Plain {
			c, _ = c.Choose(seat, c.Whim(seat)) // a whim is never refused
		}
	}
	if next := d.StageOf(c.Run, d.round.stage.World.Options.Difficulty, c.Carried()...); next != nil {
		d.offered(next.Game())
	}
}
