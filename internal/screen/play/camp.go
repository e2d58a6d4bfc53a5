package play

import (
	"gloomcast/internal/input"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/camp"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// halt shows the camp that comes before a stage, after any victory that has led to it. Until a way is chosen, the stage
// stands in for the next sector: it is what is saved, and its act's art is baked meanwhile.
func (d *Director) halt(st *stage.Stage) {
	d.Stages.Current, d.Stages.Coming = st, nil
	if !st.Run.Triumphant() {
		d.showCamp(st)
		return
	}
	d.showResults(st, d.Painter.DrawGloom, func() []menu.Item {
		return []menu.Item{menu.Button("Go deeper", func() { d.showCamp(st) }), d.newRunItem(st.Run)}
	})
}

func (d *Director) showCamp(st *stage.Stage) {
	if d.Party.Online() {
		d.showOnlineCamp()
		return
	}
	options := st.World.Options
	s := &camp.Screen{
		UI: d.UI, Camp: st.Run.Camp(options.Loadouts), Backdrop: d.Painter.DrawGloom, Leave: d.Leave, LeaveLabel: d.leaveLabel(),
		Chooser: func(seat sim.Seat) (name string, present bool) {
			if !d.Party.Gathered() {
				return "", seat == 0
			}
			return d.Party.Seats[seat].Name, d.Party.Seats[seat].Kind == party.Local
		},
	}
	s.Chosen = func(_ sim.Seat, _ run.Choice, c run.Camp) {
		if c.Run.Halt.Open {
			options.Loadouts = c.Carried()
			d.record(&save.Game{Summary: save.Summary{Run: save.Run(c.Run)}, World: sim.New(st.World.Level, options)}, save.LevelStart)
		} else if next := d.StageOf(c.Run, options.Difficulty, c.Carried()...); next != nil {
			d.record(next.Game(), save.LevelStart)
			d.brief(next)
		}
	}
	s.Show()
}

func (d *Director) showResults(st *stage.Stage, backdrop camp.Backdrop, ways func() []menu.Item) {
	camp.Results{Run: st.Run, World: st.World, Backdrop: backdrop, Ways: ways, Leave: d.Leave, LeaveLabel: d.leaveLabel()}.Show(d.UI)
}

func (d *Director) newRunItem(r run.Run) menu.Item {
	return menu.Button("New run", func() { d.Begin(r.Again(d.Clock())) })
}

// fallenItems returns what can follow a death in a run with a build.
func (d *Director) fallenItems(easier []menu.Item, leave menu.Item) []menu.Item {
	st := d.Stages.Current
	results := func() {
		d.showResults(st, d.UI.Backdrop.Draw, func() []menu.Item {
			return []menu.Item{d.newRunItem(st.Run), menu.Button("Try again", d.Restart)}
		})
	}
	items := []menu.Item{d.UI.Keyed("Results", input.Confirm, results), d.UI.Keyed("Try again", input.Restart, d.Restart)}
	return append(append(items, easier...), leave)
}

// buildItems returns the pause menu's way to the build, if the run has one.
func (d *Director) buildItems() []menu.Item {
	st := d.Stages.Current
	if !st.Run.Rules().Builds {
		return nil
	}
	return []menu.Item{menu.Button("Build", func() { camp.ShowBuilds(d.UI, st.Run, st.World) })}
}
