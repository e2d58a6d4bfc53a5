package netplay_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/fixed"
	"gloomcast/internal/netplay"
	"gloomcast/internal/netplay/wire"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// seating is a room in a line: the names in its seats, and then its watchers'.
func seating(r wire.Room) string {
	var names []string
	for _, p := range append(r.Seats[:], r.Watchers...) {
		switch {
		case p.Bot:
			names = append(names, "bot")
		case p.Member == 0:
			names = append(names, "-")
		default:
			names = append(names, p.Name)
		}
	}
	return strings.Join(names, " ")
}

func (p *party) seated(want string) {
	p.Helper()
	p.wait(time.Second)
	for _, g := range p.guests {
		if g.Status == netplay.Joined && !g.hidden {
			is(p.T, "the room", seating(g.Room), want)
		}
	}
}

func TestSeatsGoToAnyMixOfPlayersAndTheRestWait(t *testing.T) {
	p := newParty(t, 1)
	a, b, c := p.join(2), p.join(3), p.join(1)
	p.seated("G0.0 G0.1 G1.0 G1.1 G2.0")
	a.Sit(a.names[:1], false)
	p.seated("G0.0 G1.2 G1.0 G1.1 G2.0")
	b.Sit(b.names, true)
	p.seated("G0.0 G2.0 - - G1.0")
	c.Leave()
	p.seated("G0.0 - - - G1.0")
	is(t, "why it is out", errors.Is(c.Err, netplay.ErrLeft), true)
}

func TestASeatIsKeptForAMinuteAndThenForAsLongAsNobodyWantsIt(t *testing.T) {
	p := newParty(t, 1)
	_, b, c := p.join(2), p.join(1), p.join(1)
	for _, g := range []*guest{b, c} {
		g.node.Break()
		g.hidden = true
	}
	p.join(1)
	p.wait(55 * time.Second)
	p.seated("G0.0 G0.1 G1.0 G2.0 G3.0")
	p.wait(10 * time.Second)
	p.seated("G0.0 G0.1 G3.0 G2.0")
	for _, g := range []*guest{c, b} {
		g.hidden = false
		p.wait(2 * time.Second)
	}
	p.seated("G0.0 G0.1 G3.0 G2.0 G1.0")
}

func TestTheHostsRoleAndBotsPassOnAndTheGameSurvives(t *testing.T) {
	p := newParty(t, 1)
	a, b := p.join(1), p.join(1)
	a.Fill(4)
	b.Fill(0)
	p.seated("G0.0 G1.0 bot bot")
	p.start(single(drawn(t, gauntlet)))
	a.hidden = true
	p.until("the role's passing on", 4*time.Second, b.Hosting)
	a.hidden = false
	p.until("its going back", time.Second, func() bool { return !b.Hosting() })
	p.join(1)
	p.seated("G0.0 G1.0 G2.0 bot")
	a.Leave()
	p.seated("bot G1.0 G2.0 bot")
	p.finish()
	is(t, "the bots play", b.Confirmed().Company(), 4)
	p.start(single(drawn(t, hall)))
}

func TestOnlyTheHostRemovesSomeoneAndTheyStayOut(t *testing.T) {
	p := newParty(t, 1)
	a, b := p.join(1), p.join(1)
	b.Remove(a.Me)
	is(t, "a guest may start a game", b.Start(single(drawn(t, hall))) == nil, false)
	p.seated("G0.0 G1.0 - -")
	a.Remove(b.Me)
	p.seated("G0.0 - - -")
	is(t, "its words", b.Err.Error(), "the host has removed you from the room")
	p.connect(b)
	is(t, "after a reload", reasonOf(b.Err), wire.Removed)
}

func TestNotesReachEverybodyOnceAndInOneOrder(t *testing.T) {
	p := newParty(t, 1)
	a, b := p.join(1), p.join(2)
	say := func(g *guest, text string) {
		if err := g.Note([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	say(a, "old")
	p.start(single(drawn(t, hall)))
	say(b, "heard")
	p.wait(trip * 2 / 3) // its echo is lost with the line
	say(b, "lost")
	b.node.Break()
	say(a, "meanwhile")
	p.wait(2 * time.Second)
	for _, g := range []*guest{a, b, p.join(0)} {
		var texts []string
		for _, n := range g.Notes {
			texts = append(texts, string(n.Data))
		}
		is(t, "the notes", strings.Join(texts, " "), "heard meanwhile lost")
		is(t, "the seats of the first", g.Notes[0].Seats, 0b110)
	}
	is(t, "a long note is sent", a.Note(make([]byte, wire.MaxNote+1)) == nil, false)
}

func TestStartingTwiceOrOverADroppedLineStartsOnce(t *testing.T) {
	p := newParty(t, 1)
	a, game := p.join(1), single(drawn(t, hall))
	err := errors.Join(a.Start(game), a.Start(game))
	a.node.Break()
	p.wait(3 * time.Second)
	is(t, "the error", err, nil)
	is(t, "the round", a.Round, 1)
}

func TestNobodysStoryOrLoadingStallsAnother(t *testing.T) {
	p := newParty(t, 1)
	a, b, c := p.join(1), p.join(1), p.join(1)
	a.source, b.source, c.hidden = nil, nil, true
	p.start(single(drawn(t, hall)))
	p.wait(5 * time.Second)
	is(t, "ticks while all read", a.World.Tick, 0)
	b.source = botSource
	p.finish()
	is(t, "the host, who is still reading", a.Confirmed().Player(0).Presence, sim.Vacant)

	a.source = holding(new(sim.Cmd))
	b.source, c.source = a.source, a.source
	p.start(single(drawn(t, hall)))
	p.wait(2 * time.Second)
	c.hidden = false
	p.wait(2 * time.Second)
	for s := range sim.Seat(3) {
		is(t, "one has arrived alive", c.Confirmed().Player(s).Standing(), true)
	}
	p.inStep()
}

func TestAnEpisodeReachesTheOthersByItself(t *testing.T) {
	const folder = "../../examples/toll-road"
	data, err := os.ReadFile(folder + "/episode.toml")
	if err != nil {
		t.Fatal(err)
	}
	e, err := episode.Read("episode.toml", data, os.DirFS(folder))
	if err != nil {
		t.Fatal(err)
	}
	r := run.Through(e, 2, time.Unix(1, 0))
	w, err := r.World(content.Normal)
	if err != nil {
		t.Fatal(err)
	}
	p := newParty(t, 1)
	p.join(1)
	p.start(&save.Game{Summary: save.Summary{Run: save.Run(r)}, World: w})
	got := p.join(1).Game
	is(t, "the episode", got.Episode.ID, e.ID)
	is(t, "the level", got.Number, 2)
	is(t, "the seats", len(got.World.Players), sim.MaxSeats)
}

func TestAGameIsSavedAndResumedByMorePlayers(t *testing.T) {
	p, a, _, held := pair(t)
	held[0].Move = fixed.One
	p.wait(time.Second)
	held[0].Move = 0
	p.wait(time.Second)
	saved := &save.Game{Summary: a.Game.Summary, World: a.Confirmed()}

	again := newParty(t, 2)
	again.join(3).source = holding(new(sim.Cmd))
	again.start(saved)
	again.wait(2 * time.Second)
	w := again.guests[0].Confirmed()
	is(t, "players", w.Company(), 3)
	is(t, "where the first is", w.Player(0).Pos, saved.World.Player(0).Pos)
	is(t, "the time goes on", w.Tally.Time > saved.World.Tally.Time, true)
}

func TestAGameThatCannotBeReadIsExplainedAndTheRoomGoesOn(t *testing.T) {
	p := newParty(t, 1)
	a, b := p.join(1), p.join(1)
	a.hidden = true
	line := a.node.Dial(room)
	line.Send(new(wire.Message{Kind: wire.Hello, Release: a.node.Release, Token: a.node.Token, Names: a.names}).Append(nil))
	line.Send(new(wire.Message{Kind: wire.Start, Data: []byte("= rubbish")}).Append(nil))
	p.until("the start", time.Second, func() bool { return b.Unplayable != nil })
	is(t, "its words", strings.HasPrefix(b.Unplayable.Error(), "what the host chose cannot be played: damaged"), true)
	p.until("the role's passing on", 5*time.Second, b.Hosting)
	p.start(single(drawn(t, hall)))
}

func TestFailuresToJoinAreInPlainWords(t *testing.T) {
	for want, spoil := range map[string]func(*guest){
		"there is no such room":        func(g *guest) { g.Link.Code = netplay.NewCode() },
		"another release of Gloomcast": func(g *guest) { g.node.Release = "older" },
		"cannot reach the relay":       func(g *guest) { g.node.Cut = true },
	} {
		p := newParty(t, 1)
		p.join(1)
		g := &guest{node: p.net.Node(trip, jitter)}
		g.Client, p.guests = netplay.Join(g.node, room, netplay.Options{}), append(p.guests, g)
		spoil(g)
		if p.until("failing", 20*time.Second, func() bool { return g.Status == netplay.Gone }); !strings.Contains(g.Err.Error(), want) {
			t.Errorf("got %q, want %q", g.Err, want)
		}
	}
}

func TestLinks(t *testing.T) {
	const code = "0123456789abcDEF"
	for text, want := range map[string]string{
		"http://192.0.2.5:8420/#room=" + code:                 "ws://192.0.2.5:8420/relay?room=" + code,
		" HTTPS://example.com#room=" + code + "\n":            "wss://example.com/relay?room=" + code,
		"https://example.com/game/play.html?a=/#room=" + code: "wss://example.com/game/relay?room=" + code,
		"http://example.com/#room=" + code[1:]:                "", "http://example.com/#room=" + code + "&a": "",
		"ftp://example.com/#room=" + code: "", "http:///#room=" + code: "", "http://example.com/": "",
	} {
		if l, err := netplay.ParseLink(text); err == nil && l.Socket() != want || err != nil && want != "" {
			t.Errorf("%q: got %q and %v, want %q", text, l.Socket(), err, want)
		}
	}
	fresh := netplay.Link{Code: netplay.NewCode()}
	l, _ := netplay.ParseLink(fresh.String())
	is(t, "a fragment alone", l, fresh)
}
