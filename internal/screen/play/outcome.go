package play

import (
	"cmp"

	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/ui/tally"
)

// ShowEnd follows a death or a win.
func (d *Director) ShowEnd() {
	st := d.Stages.Current
	w := st.World
	s := &endScreen{ui: d.UI, painter: d.Painter, stage: st, restart: d.Restart, leave: d.Leave, deafUntil: DeafTime}
	s.sheet = tally.Sheet{Won: w.Outcome.Won(), Heading: w.Level.Name, Tally: w.Tally, Score: w.Player(0).Score}
	st.Between, st.Turn, st.Pitch = 1, 0, 0
	if st.Together() {
		addColumns(&s.sheet, st)
	}
	d.reel.keep(st)
	d.finished = nil
	if !s.won() && st.Run.Rules().Builds {
		d.Progress.Journal.CountDeath()
	}
	var ending *save.Game
	if !s.won() {
		s.sheet.Heading = cmp.Or(st.HUD.Epitaph(), w.Level.Name)
	} else if !s.sheet.Rivals {
		if !d.Stages.OnTrial() && !d.Party.Watching() {
			s.sheet.Praise, d.finished = d.finishRace(st)
			s.sheet.Outrun = st.Race.Rival != nil && st.Race.Rival.Time < w.Tally.Time
		}
		if ending = d.keepWin(st); ending != nil {
			s.leave = nil
		}
		if d.Stages.Coming != nil {
			d.Painter.Freeze(st, s.lastView())
		}
	}
	s.choices = func() []menu.Item { return d.withReplay(d.endItems(s.won(), ending)) }
	d.UI.Show(s)
}

// keepWin saves the start of the next level at once, so that leaving at the tally loses nothing. It returns the game
// if an ending is to follow.
func (d *Director) keepWin(st *stage.Stage) (ending *save.Game) {
	w := st.World
	next, more := st.Run.After(w)
	over := &save.Game{Summary: save.Summary{Run: save.Run(next)}, World: w}
	switch {
	case more:
		if d.Stages.Coming = d.StageOf(next, w.Options.Difficulty, st.Run.Carry(w)...); d.Stages.Coming != nil {
			d.record(d.Stages.Coming.Game(), save.LevelStart)
		}
	case next.Rules().Episode != nil:
		d.record(over, save.Ending)
		return over
	default:
		d.record(over, save.Finished)
	}
	return nil
}

// record saves a point that a run has earned, unless it is a trial or is only being watched.
func (d *Director) record(g *save.Game, reason save.Reason) {
	if !run.Run(g.Run).Rules().Trial && !d.Party.Watching() {
		d.Progress.Journal.Record(g, reason)
	}
}

// leaveLabel says where [Director.Leave] goes.
func (d *Director) leaveLabel() string {
	if d.Stages.OnTrial() {
		return "Back to the editor"
	}
	if d.Party.Online() {
		return "Room"
	}
	if d.Party.Gathered() {
		return "Leave the game"
	}
	return "Main menu"
}

// endItems returns what can follow a level's end. The first is the way onward.
func (d *Director) endItems(won bool, ending *save.Game) []menu.Item {
	onward := func(label string, do func()) menu.Item { return d.UI.Keyed(label, input.Confirm, do) }
	replay, leave := d.UI.Keyed("Again", input.Restart, d.Restart), d.UI.Keyed(d.leaveLabel(), input.Back, d.Leave)
	switch coming := d.Stages.Coming; {
	case d.Party.Online():
		return d.onlineEndItems(won, ending)
	case d.Stages.Current.World.Options.Mode == sim.Deathmatch:
		return d.rematchItems()
	case d.Stages.OnTrial() && d.Stages.Current.Run.Episode == nil:
		return []menu.Item{onward(d.leaveLabel(), d.Leave), d.UI.Keyed("Again", input.Restart, d.Restart)}
	case d.Stages.OnTrial() && !won:
		return []menu.Item{onward("Try again", d.Restart), leave}
	case !won:
		var easier []menu.Item
		if now := d.Stages.Current.World.Options.Difficulty; now > content.Easy {
			easier = append(easier, menu.Button("Try on "+(now-1).String(), func() { d.restartOn(now - 1) }))
		}
		if d.Stages.Current.Run.Rules().Builds {
			return d.fallenItems(easier, leave)
		}
		items := []menu.Item{onward("Try again", d.Restart), menu.Button("Load", d.ShowLoad)}
		return append(append(items, easier...), leave)
	case coming != nil:
		return []menu.Item{onward("Continue", func() { d.brief(coming) }), replay, leave}
	case ending != nil:
		return []menu.Item{onward("Continue", func() { d.ShowEnding(ending) }), replay}
	}
	return []menu.Item{onward("Play again", d.Restart), leave}
}
