package play

import (
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// Online, nobody enters a level by themselves. Whatever would start one offers it to the room instead, and everybody,
// the host too, follows the room's rounds.

// A round is one attempt at one level, as this machine shows it.
type round struct {
	client *netplay.Client
	number int32
	stage  *stage.Stage // nil if what the host sent cannot be played
	phase  phase
	screen *onlineScreen // from when it is baked

	retry  bool // of the level before it
	kept   bool // the journal follows it
	behind bool // it was catching up in the last frame
	roster roster
	poll   poll
}

type phase uint8

const (
	reading phase = iota // the story
	loading
	playing
	ended
	camping
)

// A roster is as much of a room as the screens of a round depend on.
type roster struct {
	seats  [sim.MaxSeats]wire.Person
	locals [sim.MaxSeats]party.Member
	host   wire.Member
}

// offered sends a game to the room, if the party is in one, and reports whether it is.
func (d *Director) offered(g *save.Game) bool {
	if d.Party.Online() {
		if err := d.Party.Room.Start(g); err != nil {
			d.UI.Notice.Report(err, "")
		}
	}
	return d.Party.Online()
}

// offerSaved sends a saved game to the room, unless it has nothing left to play.
func (d *Director) offerSaved(saved *save.Game) {
	if saved.Reason.Over() {
		d.UI.Notice.Tell("That game has been played to its end")
	} else {
		d.offered(saved)
	}
}

// Follow keeps the screens in step with the party's room, if it is in one. It is called in every frame, whatever is on top.
func (d *Director) Follow(dt time.Duration) {
	c, r := d.Party.Room, &d.round
	switch {
	case c == nil && r.client != nil:
		*r = round{}
		return
	case c == nil || c.Round == 0:
		return
	case c != r.client || c.Round != r.number || r.phase == ended && !c.Over(): // a snapshot can take an end back
		if c.Status != netplay.Joined {
			return // it has yet to hear whether the round has begun
		}
		d.stageRound(c)
	}
	if r.stage == nil {
		return
	}
	d.followRoster()
	d.keepRound()
	switch r.phase {
	case reading:
		if c.Over() {
			d.awaitRound()
		}
	case loading:
		d.enterRound()
	case playing:
		d.playRound()
	case ended, camping:
		d.countPoll(dt)
	}
}

// stageRound shows the beginning of the room's round. Whoever comes to it late goes straight in.
func (d *Director) stageRound(c *netplay.Client) {
	was, r := d.round, &d.round
	if *r = (round{client: c, number: c.Round}); c.Game == nil {
		d.ShowLobby()
		d.UI.Notice.Report(c.Unplayable, "")
		return
	}
	st := d.Stages.New(run.Run(c.Game.Run), c.World)
	c.Record = st.Tape.Record
	if c.Game.Explored != nil {
		st.Chart.Seen = c.Game.Explored
	}
	if old := was.stage; old != nil && was.client == c {
		r.retry = was.phase != camping && old.Run.ID == st.Run.ID && old.Run.Number == st.Run.Number
	}
	if !r.retry || !st.Kept() {
		d.Progress.Journal.Leave()
	}
	r.stage, d.Stages.Current, d.Stages.Coming = st, st, nil
	d.TakeDemo()
	d.UI.Mixer.StopWorld()
	switch w := c.Game.World; {
	case st.Run.Halt.Open:
		r.phase, r.poll = camping, campPoll(st)
		d.halt(st)
	case w.Level.Story == "" || w.Tick > 0 || w.Options.Mode == sim.Deathmatch || r.retry || c.Room.Begun:
		d.awaitRound()
	default:
		d.tellStory(st)
	}
}

// tellStory lets this machine's players read for as long as they like. They are away meanwhile.
func (d *Director) tellStory(st *stage.Stage) {
	s := d.UI.NewList("story", st.World.Level.Name, func() []menu.Item {
		return []menu.Item{
			menu.Heading(st.Whereabouts()), menu.Note(st.World.Level.Story),
			menu.Button("Begin", d.awaitRound).WithHelp("Nobody waits for you, and nothing can hurt you until then."),
			menu.Button(d.leaveLabel(), d.Leave),
		}
	})
	s.Back = d.Leave
	d.UI.Show(s)
}

func (d *Director) awaitRound() {
	d.round.phase = loading
	d.UI.Show(&arrivalScreen{loadingScreen{ui: d.UI, stages: d.Stages, painter: d.Painter, leave: d.Leave}, &d.round})
}

// enterRound says that the players are ready once the level is baked. It shows it after its first tick, which empties the
// spare seats.
func (d *Director) enterRound() {
	r := &d.round
	c, st := r.client, r.stage
	if !d.Stages.Baked.Done() || !st.Ready() || c.CatchingUp() {
		return
	}
	if r.screen == nil {
		st.Play(d.UI.Mixer, d.UI.Notice.Speech) // its match has no sources, and is never advanced
		r.screen = d.newOnlineScreen()
		c.Observers = append(c.Observers, st.Observe)
	}
	if c.World.Tick == c.Game.World.Tick && !c.Over() {
		return
	}
	arrival, waiting := d.UI.Top().(*arrivalScreen)
	r.phase = playing
	if d.UI.Show(r.screen); !waiting || arrival.interrupted {
		d.showOnlinePause()
	}
	d.playRound()
}

func (d *Director) playRound() {
	r := &d.round
	c, st := r.client, r.stage
	if was := r.behind; c.CatchingUp() {
		r.behind = true
		return
	} else if r.behind = false; was {
		st.Reset()
	}
	if st.Between = c.Between(); c.Over() {
		r.phase, r.poll, c.Observers = ended, poll{patience: tallyPatience}, nil
		d.ShowEnd()
		return
	}
	r.screen.follow()
}

// followRoster names the seats, and seats the players here afresh, when anything but a delay has changed.
func (d *Director) followRoster() {
	r := &d.round
	now := roster{seats: r.client.Room.Seats, locals: d.Party.Seats, host: r.client.Room.Host}
	for i := range now.seats {
		now.seats[i].Delay = 0
	}
	if now == r.roster {
		return
	}
	r.roster = now
	for seat := range sim.Seat(sim.MaxSeats) {
		if name := d.Party.NameInRoom(seat); name != "" { // one who has left keeps their name on the tally
			r.stage.Names[seat] = name
		}
	}
	if r.screen != nil && r.phase != ended {
		r.screen.takeSeats()
	}
	d.refreshMenus()
}

// refreshMenus has the top screen take in news, unless that would let go of a player's thumbs or of their typing.
func (d *Director) refreshMenus() {
	if t := d.UI.Top().Traits(); !t.Lock && !t.Raw {
		d.UI.Top().Refresh()
	}
}

// keepRound has every player's journal follow the confirmed world, so that any of them can host the rest another day.
func (d *Director) keepRound() {
	r := &d.round
	c, st, journal := r.client, r.stage, d.Progress.Journal
	if r.kept || !st.Kept() || d.Party.Watching() || c.CatchingUp() || c.Over() {
		return
	}
	r.kept = true
	if e := st.Run.Episode; e != nil && st.Run.Mode.Rules().Episode == nil { // and so it is not built in
		d.Progress.Remember(episode.Work{Episode: e, Level: st.World.Level})
	}
	g := st.Game()
	switch g.World = c.Confirmed(); {
	case r.retry:
		journal.Restart(g)
	case g.World.Tick == 0:
		journal.Begin(g)
	default:
		journal.Resume(g)
	}
}
