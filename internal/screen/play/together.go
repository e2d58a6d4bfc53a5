package play

import (
	"fmt"
	"strings"

	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/ui/tally"
	"gloomcast/internal/view/hud"
)

// pistolStarts returns what each seat begins a run with. A game together has every seat, so that anyone can drop in.
func (d *Director) pistolStarts() []sim.Loadout {
	if d.Party.Gathered() {
		return make([]sim.Loadout, sim.MaxSeats)
	}
	return []sim.Loadout{sim.PistolStart()}
}

// PlayOn starts one level by itself, at once, on the party's terms.
func (d *Director) PlayOn(l *level.Level, terms sim.Terms) {
	r := run.New(run.Single, 1, 0, d.Clock())
	o := sim.Options{Difficulty: d.Settings.ChosenDifficulty(), Terms: terms, Loadouts: d.pistolStarts()}
	if r.Terms = terms; terms.Mode == sim.Deathmatch {
		o.Seed = run.FreshSeed(d.Clock())
	}
	d.Start(d.Stages.NewFrom(d.TakeDemo(), r, sim.New(l, o)))
}

// fitToParty gives a saved game the party's seats. It reports false if the game is one for several and there is no
// party, which is then asked for. A game for one goes on as a new run, so that its own saves are left as they are.
func (d *Director) fitToParty(saved *save.Game) bool {
	w := saved.World
	switch {
	case saved.Reason.Over():
	case d.Party.Gathered():
		if len(w.Players) == 1 {
			saved.ID = d.Clock().UnixNano()
		}
		if w.Widen(sim.MaxSeats); w.Tick == 0 { // so that each starts in a place of their own
			saved.World = sim.New(w.Level, w.Options)
		}
	case len(w.Players) > 1:
		d.Progress.Journal.Leave()
		d.ShowTitle()
		d.ShowMainMenu()
		d.ShowTogether(saved)
		return false
	}
	return true
}

// addColumns makes a sheet that of a game together.
func addColumns(sheet *tally.Sheet, st *stage.Stage) {
	w := st.World
	for _, p := range hud.Ranking(w, nil) {
		sheet.Columns = append(sheet.Columns,
			tally.Column{Seat: p.Seat, Name: hud.NameOf(&st.Names, p.Seat), Score: p.Score, PlayerTally: p.Tally})
	}
	switch sheet.Rivals = hud.Rivals(w); {
	case !sheet.Won:
		sheet.Verdict = "All have fallen"
	case !sheet.Rivals:
	case w.Winner() == nil:
		sheet.Verdict = "A draw"
	default:
		sheet.Verdict = hud.NameOf(&st.Names, w.Winner().Seat) + " wins"
	}
}

// columnsSpeech says what each player did.
func columnsSpeech(sheet *tally.Sheet) string {
	var said strings.Builder
	for _, c := range sheet.Columns {
		if sheet.Rivals {
			fmt.Fprintf(&said, "%s: score %d, deaths %d. ", c.Name, c.Frags, c.Deaths)
		} else {
			fmt.Fprintf(&said, "%s: kills %d, score %d. ", c.Name, c.Kills, c.Score)
		}
	}
	return said.String()
}

// rematchItems returns what can follow a deathmatch.
func (d *Director) rematchItems() []menu.Item {
	items, st := []menu.Item{d.UI.Keyed("Rematch", input.Confirm, d.Restart)}, d.Stages.Current
	if next, more := st.Run.After(st.World); more {
		items = append(items, menu.Button("Next arena", func() { d.Begin(next) }))
	}
	return append(items, d.UI.Keyed(d.leaveLabel(), input.Back, d.Leave))
}
