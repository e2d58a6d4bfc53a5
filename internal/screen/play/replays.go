package play

import (
	"slices"

	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// A reel is the winning attempts of the latest run of an episode.
type reel struct {
	run int64
	replay.Replay
}

// keep adds a stage that has ended, if it is a level of an episode that was won.
func (r *reel) keep(st *stage.Stage) {
	if !st.World.Outcome.Won() || st.Run.Rules().Episode == nil {
		return
	}
	if r.run != st.Run.ID {
		*r = reel{run: st.Run.ID}
	}
	if attempt := st.Replay(); attempt != nil {
		r.Extend(attempt)
	}
}

// withReplay adds the way to the attempt's replay to the buttons of a level's end, before the last, and after a
// challenge the way to answer it.
func (d *Director) withReplay(items []menu.Item) []menu.Item {
	if own, r := d.finished, &d.Stages.Current.Race; own != nil && r.Friendly && r.Rival.Name != saves.OwnBest {
		items = slices.Insert(items, 1, menu.Button("Send it back", func() { d.ShowChallenge(own) }))
	}
	return slices.Insert(items, max(1, len(items)-1), menu.Button("Watch or save", d.showReplays))
}

// showReplays offers the attempt that has ended, and the run so far if that is more.
func (d *Director) showReplays() {
	st := d.Stages.Current
	attempt := st.Replay()
	if attempt == nil {
		d.UI.Notice.Tell("Nothing was recorded")
		return
	}
	list := d.UI.NewList("replays", "Replay", func() []menu.Item {
		items := d.replayItems(attempt, "this attempt")
		if d.reel.run == st.Run.ID && len(d.reel.Parts) > 1 {
			items = append(items, d.runItems(st.Run)...)
		}
		if own := d.finished; own != nil {
			items = append(items, menu.Button("Challenge a friend", func() { d.ShowChallenge(own) }).WithHelp("A link that races this run."))
		}
		return items
	})
	list.Menu.Narrow = true
	d.UI.Push(list)
}

func (d *Director) replayItems(r *replay.Replay, what string) []menu.Item {
	return []menu.Item{
		menu.Button("Watch "+what, func() { d.Watch(r) }),
		menu.Button("Save "+what, func() { d.SaveReplay(r) }).WithHelp("As a file, which opens when it is dropped on the game."),
	}
}

// runItems offers the levels of a run that have been won since the game was opened.
func (d *Director) runItems(r run.Run) []menu.Item {
	if d.reel.run != r.ID || len(d.reel.Parts) == 0 {
		return nil
	}
	return d.replayItems(&replay.Replay{Parts: d.reel.Parts}, "the run")
}

// wayToRun returns the ending's one button for [Director.runItems], if there are any.
func (d *Director) wayToRun(r run.Run) []menu.Item {
	if d.runItems(r) == nil {
		return nil
	}
	return []menu.Item{menu.Button("Watch or save", func() {
		list := d.UI.NewList("replays", "Replay", func() []menu.Item { return d.runItems(r) })
		list.Menu.Narrow = true
		d.UI.Push(list)
	})}
}

// ShowPhoto opens photo mode on the stage that is showing.
func (d *Director) ShowPhoto() { d.showPhoto() }

// TakeOver plays on from a moment of a replay, as a run of its own. Bots take the other seats that are in use.
func (d *Director) TakeOver(w *sim.World, seat sim.Seat) {
	d.Party.Disband()
	if len(w.Players) > 1 {
		w.Widen(sim.MaxSeats)
		d.Party.SetBots(sim.MaxSeats)
		for _, p := range w.Players {
			if p.Presence != sim.Here {
				d.Party.Seats[p.Seat] = party.Member{}
			}
		}
		d.Party.Seat(seat, d.UI.Input.Port())
	}
	r := run.New(run.TakenOver, 1, w.Options.Seed, d.Clock())
	r.Terms = w.Options.Terms
	d.Progress.Journal.Leave()
	st := d.Stages.New(r, w)
	st.Chart.Seen = slices.Clone(d.Stages.Seen().Chart.Seen)
	d.Enter(st)
}
