package play

import (
	"cmp"
	"errors"
	"fmt"

	"gloomcast/internal/ghost"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/ui/menu"
)

// A rivalry is the challenge that a run was begun for.
type rivalry struct {
	run     int64
	rival   *ghost.Challenge
	changed bool // the level is not as the ghost knew it
}

// call returns the words at the start of the race. They are no notice, which any other would take the place of.
func (r rivalry) call() string {
	text := "Beat " + rivalName(r.rival) + ": " + screen.RaceTime(r.rival.Time)
	if r.rival.Assisted {
		text += ", assisted"
	}
	if r.changed {
		text += "\nThe level has changed since that run"
	}
	return text + "\nMove or fire to start"
}

// Race leaves whatever is being played, and starts a challenge's level with its ghost.
func (d *Director) Race(c *ghost.Challenge) {
	w, changed, err := c.World()
	if d.Party.Online() {
		err = errors.New("leave the room first")
	}
	if err != nil {
		d.UI.Notice.Report(fmt.Errorf("cannot start the race: %w", screen.FirstProblem(err)), "")
		return
	}
	rival := *c
	if changed {
		rival.Splits = nil // its doors may be other doors now
	}
	r := run.New(run.Single, 1, w.Options.Seed, d.Clock())
	d.Party.Disband()
	d.UI.Mixer.SetPaused(false)
	d.rivalry = rivalry{r.ID, &rival, changed}
	d.Progress.Vault.KeepRival(r.ID, rival.Code())
	d.Start(d.Stages.New(r, w))
}

func rivalName(c *ghost.Challenge) string { return cmp.Or(c.Name, "the ghost") }

// WithGhost gives the challenge of a replay's part to a function, or says why it has none.
func (d *Director) WithGhost(p *replay.Part, do func(*ghost.Challenge)) {
	if c, err := ghost.Of(p); err != nil {
		d.UI.Notice.Report(err, "")
	} else {
		do(c)
	}
}

// startWatch times an attempt by one player, and gives it its rival: the run's challenger, or the player's best.
func (d *Director) startWatch(st *stage.Stage) {
	if st.Together() {
		return
	}
	r, w := &st.Race, st.World
	r.Tracer, r.Assisted = ghost.NewTracer(w), r.Assisted || w.Tick > 0
	r.Raceable = !r.Assisted && ghost.Raceable(w) == nil
	if st.Run.Mode == run.Single && d.rivalry.run != st.Run.ID { // it may have been loaded
		rival, _ := ghost.Parse(d.Progress.Vault.Rival(st.Run.ID))
		d.rivalry = rivalry{run: st.Run.ID, rival: rival}
	}
	if r.Friendly = d.rivalry.run == st.Run.ID && d.rivalry.rival != nil; r.Friendly {
		r.Rival, r.Call = d.rivalry.rival, d.rivalry.call()
	} else if d.Settings.Ghost {
		r.Rival = d.Progress.BestGhost(w)
	}
}

// ghostItems offers the player's best where a level is about to start, if it has a ghost.
func (d *Director) ghostItems(st *stage.Stage) []menu.Item {
	if best := d.Progress.BestGhost(st.World); best != nil && !st.Together() {
		return []menu.Item{menu.Toggle("Race your best", &d.Settings.Ghost).WithHelp("Its ghost finishes in " + screen.RaceTime(best.Time) + ".")}
	}
	return nil
}

// finishRace keeps the records of a level that has been won. It returns what to say of them, and the run as a
// challenge if it can be one.
func (d *Director) finishRace(st *stage.Stage) (praise string, own *ghost.Challenge) {
	r, w := &st.Race, st.World
	st.Run.Assisted = st.Run.Assisted || r.Assisted
	if r.Raceable && w.Tally.Time > 0 && w.Tally.Time < replay.MaxTicks {
		own = r.Tracer.Challenge()
		own.Assisted = r.Assisted
	}
	praise = d.Progress.RecordWin(st.Run, w)
	if r.Tracer == nil {
		return praise, nil
	}
	beaten := d.Progress.RecordFeats(st.Run, w, r.Assisted, d.Clock(), func(wholeRun bool) (t save.Tape) {
		played := st.Replay()
		if wholeRun && d.reel.run == st.Run.ID {
			played = &d.reel.Replay
		} else if own != nil && !wholeRun {
			t.Ghost = own.Code()
		}
		if played != nil && len(played.Parts) > 0 {
			file, _ := played.Encode() // one that is too long is not kept
			t.Replay = string(file)
		}
		return t
	})
	if praise = cmp.Or(praise, beaten); r.Rival == nil {
		return praise, own
	}
	verdict := "Against " + rivalName(r.Rival) + ": " + stage.Lead(w.Tally.Time-r.Rival.Time)
	if praise != "" { // the tally has one line for both
		verdict += " · a record"
	}
	return verdict, own
}

// ShowChallenge offers a run as a link or a code.
func (d *Director) ShowChallenge(c *ghost.Challenge) {
	signed := *c
	rename := func(name string) {
		p := d.Settings.Player(0)
		p.Name = save.PlayerName(name)
		d.Settings.SetPlayer(0, p)
		d.Settings.Changed()
		d.UI.Top().Refresh()
	}
	list := d.UI.NewList("challenge", "Challenge", func() []menu.Item {
		signed.Name = d.Settings.Player(0).Name
		code := signed.Code()
		copyAs := func(kind request.Kind) func() {
			return func() { d.UI.Host.Add(request.Request{Kind: kind, Data: []byte(code)}) }
		}
		items := []menu.Item{menu.Note(fmt.Sprintf("This run of %s fits in %d characters. Nothing is uploaded.", screen.RaceTime(c.Time), len(code)))}
		if !d.Desktop {
			items = append(items, menu.Button("Copy a link", copyAs(request.CopyLink)).WithHelp("It opens on the race, with this ghost."))
		}
		return append(items,
			menu.Button("Copy a code", copyAs(request.CopyCode)).WithHelp("Pasted into any copy of the game, it starts the race."),
			menu.Button("Your name", func() { d.UI.AskText("Your name", signed.Name, save.MaxPlayerName, rename) }).
				WithValue(cmp.Or(signed.Name, "none")),
			menu.Button("Back", d.UI.Pop))
	})
	d.UI.Push(list)
}
