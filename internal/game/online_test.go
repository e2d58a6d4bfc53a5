package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/skip2/go-qrcode"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/netplay"
	"gloomcast/internal/relay"
	"gloomcast/internal/relay/relaytest"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
)

// A meeting is several games and their relay, on one simulated clock.
type meeting struct {
	t       *testing.T
	net     *relaytest.Net
	link    string
	friends []*friend
}

// A friend is one of those games, with its line and its storage.
type friend struct {
	*player
	node   *relaytest.Node
	store  save.Memory
	hidden bool // it is given no frames
}

func newMeeting(t *testing.T) *meeting {
	return &meeting{t: t, net: relaytest.New(1, relay.DefaultLimits(), nil)}
}

// meet returns a room that the first of some friends has made, and the others have joined.
func meet(t *testing.T, names ...string) (*meeting, []*friend) {
	m := newMeeting(t)
	m.host(m.arrive(), names[0])
	for _, name := range names[1:] {
		m.join(name)
	}
	return m, slices.Clone(m.friends)
}

func (m *meeting) arrive() *friend {
	f := &friend{node: m.net.Node(150*time.Millisecond, 30*time.Millisecond), store: save.Memory{}}
	m.friends = append(m.friends, f)
	m.open(f)
	return f
}

// open gives a friend a new game, as loading the page does.
func (m *meeting) open(f *friend) {
	f.player = launch(m.t, Config{Network: f.node, Store: f.store, Level: parse(m.t, lane)}) // whose title is quick to bake
	f.shrink()
}

// shrink makes a window quick to draw.
func (p *player) shrink() { p.Resize(Window{W: 96, H: 60}) }

// seek and choose go through menus in a window that has room for them.
func (f *friend) seek(label string) {
	f.t.Helper()
	defer f.shrink()
	f.Resize(Window{W: 320, H: 200})
	f.paint()
	f.player.seek(label)
}

func (f *friend) choose(labels ...string) {
	f.t.Helper()
	for _, label := range labels {
		f.seek(label)
		f.press("Enter")
	}
}

func (f *friend) answer(text string) {
	f.t.Helper()
	f.expect("text")
	f.Paste(text)
	f.press("Enter")
}

func (m *meeting) host(f *friend, name string) {
	m.t.Helper()
	if f.State().Screen == "title" {
		f.press("Escape")
		f.choose("Play together")
	}
	f.choose("Invite friends online")
	f.answer(name)
	m.until("invitation", f)
	f.choose("Copy the link", "Go to the room")
	m.link = string(f.requests(request.CopyInvitation)[0].Data)
}

func (m *meeting) join(name string) *friend {
	m.t.Helper()
	f := m.arrive()
	_, fragment, _ := strings.Cut(m.link, "#")
	f.Follow("#" + fragment)
	f.answer(name)
	m.wait(time.Second)
	return f
}

func (m *meeting) frame() {
	const dt = 2 * frameTime
	m.net.Advance(dt)
	for _, f := range m.friends {
		if f.hidden {
			f.now += dt
		} else {
			f.frameAfter(dt)
		}
	}
}

func (m *meeting) wait(d time.Duration) {
	for end := m.net.Now + d; m.net.Now < end; {
		m.frame()
	}
}

// until lets time pass until some friends are at a screen.
func (m *meeting) until(screen string, friends ...*friend) {
	m.t.Helper()
	end := m.net.Now + 5*time.Second
	for _, f := range friends {
		for f.State().Screen != screen && m.net.Now < end {
			m.frame()
		}
		f.expect(screen)
	}
}

// play has the host start the lane, and waits for all the players to be in it.
func (m *meeting) play(players ...*friend) {
	m.t.Helper()
	players[0].Open("level.txt", []byte(lane))
	m.until("playing", players...)
	m.wait(time.Second)
}

// win has one player walk to the exit that is straight ahead, and waits for the tally to take input.
func (m *meeting) win(by *friend, others ...*friend) {
	m.t.Helper()
	by.down("KeyW")
	m.until("won", append(others, by)...)
	by.up("KeyW")
	m.wait(play.DeafTime)
}

func (f *friend) room() *netplay.Client { return f.party.Room }

// expectInStep holds that nobody's world has ever differed from the others'.
func (m *meeting) expectInStep() {
	m.t.Helper()
	m.wait(2 * time.Second)
	for i, f := range m.friends {
		if c := f.room(); c != nil && (c.Status != netplay.Joined || c.Stats.Desyncs > 0) {
			m.t.Errorf("friend %d has the status %d and %+v", i, c.Status, c.Stats)
		}
	}
}

// expectRunning holds that each friend's world plays a second in a second, with so many in it.
func (m *meeting) expectRunning(players int, friends ...*friend) {
	m.t.Helper()
	for _, f := range friends {
		before := f.State().Tick
		m.wait(time.Second)
		if s := f.State(); s.Tick-before < 55 || s.Tick-before > 70 || s.Players != players {
			m.t.Errorf("%d ticks passed in a second with %d players, want 60 with %d", s.Tick-before, s.Players, players)
		}
	}
}

// lane has an exit that is walked onto from any place that a player may start in.
const lane = `
	########
	#.....E#
	#P....E#
	#.....E#
	########`

func TestPlayingAloneOrOnOneScreenDialsNothing(t *testing.T) {
	m := newMeeting(t)
	f := m.arrive()
	f.Open("level.txt", []byte(corridor))
	m.until("playing", f)
	m.win(f)
	f.press("Escape")
	f.choose("Play together", "Start", "Begin")
	m.until("playing", f)
	if m.wait(time.Second); f.node.Dials+f.node.Sent > 0 {
		t.Errorf("it dialled %d times, and sent %d bytes", f.node.Dials, f.node.Sent)
	}
}

func TestRoomShowsWhoIsThereAndTheCodeOfItsLink(t *testing.T) {
	m, friends := meet(t, "Ada", "<b>Bo</b>")
	ada, bo := friends[0], friends[1]
	ada.expectNotice("<b>Bo</b> is in")
	m.wait(2 * time.Second)
	bo.seek("Ada")
	bo.expectSpeech(" ms")
	bo.expectSpeech("host")
	ada.seek("<b>Bo</b>")

	want, err := qrcode.New(m.link, qrcode.Low)
	if err != nil {
		t.Fatal(err)
	}
	got := ada.room().QRCode
	if !slices.EqualFunc(slices.Concat(want.Bitmap()...), got.Modules, func(dark bool, b byte) bool { return dark == (b != 0) }) {
		t.Errorf("the code of %d rows is not that of %s", got.Side, m.link)
	}
}

func TestOwnTurnShowsInTheNextFrame(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	m.play(friends...)
	bo := friends[1]
	before := bo.State()
	bo.down("KeyW")
	if m.frame(); bo.State().X <= before.X {
		t.Error("the step waited for the relay")
	}
}

func TestEpisodeIsPlayedOnlineToItsEnding(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	ada, bo := friends[0], friends[1]
	ada.Open("cellars.toml", cellars(t, "The Cellars").OneFile())
	ada.choose("Where", "The Cellars", "1. Cellar", "Start")
	m.until("story", ada, bo)
	bo.expectSpeech("Into Cellar")

	bo.choose("Begin") // and Ada reads on
	m.until("playing", bo)
	m.expectRunning(1, bo)
	m.win(bo, ada)
	bo.press("Enter")
	m.wait(time.Second)
	bo.expect("won")
	bo.expectNotice("Waiting for Ada")
	ada.press("Enter")
	m.until("story", ada, bo)
	ada.choose("Begin")
	bo.choose("Begin")
	m.until("playing", ada, bo)
	m.expectRunning(2, ada)
	m.win(ada, bo)
	m.expectInStep()
	for _, f := range friends {
		f.press("Enter", "Enter")
		f.expectSpeech("Out at last.")
		f.choose("Room")
		f.expect("room")
	}
}

func TestNoMenuOrSettingHoldsTheWorldUp(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	ada, bo := friends[0], friends[1]
	m.play(ada, bo)
	ada.settings.GameSpeed = 50
	m.expectRunning(2, ada)
	ada.press("Tab", "Escape")
	ada.choose("Settings")
	bo.press("F2")
	stood := ada.State()
	ada.down("KeyW")
	if m.expectRunning(2, ada, bo); ada.State().X != stood.X {
		t.Error("a key that was pressed in a menu moved the player")
	}
	m.expectInStep()
}

func TestHiddenTabStallsNobodyAndComesBack(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	ada, bo := friends[0], friends[1]
	m.play(ada, bo)
	ada.Suspend()
	ada.hidden = true
	m.wait(4 * time.Second)
	bo.expectNotice("You are now the host")
	m.expectRunning(1, bo)

	m.win(bo) // and the level changes meanwhile
	bo.press("Enter")
	m.until("playing", bo)
	ada.hidden = false
	m.until("playing", ada)
	m.wait(time.Second)
	m.expectRunning(2, ada)
	m.expectInStep()
}

func TestDroppedLineAndReloadGetTheSeatBack(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	ada, bo := friends[0], friends[1]
	m.play(ada, bo)
	bo.Resize(Window{W: 320, H: 200})
	bo.node.Cut = true
	if m.wait(7 * time.Second); !bo.shows("Reconnecting") {
		t.Error("nothing says that the line has dropped")
	}
	bo.node.Cut = false
	m.wait(2 * time.Second)
	bo.expectNotice("Connected again")
	m.expectRunning(2, bo)

	fragment := bo.requests(request.SetFragment)[0].Data
	bo.node.Break()
	m.open(bo)
	bo.Follow(string(fragment)) // and no name is asked for
	m.until("playing", bo)
	m.wait(time.Second)
	if st := bo.stages.Current; st.Seat != 1 || st.Names[1] != "Bo" {
		t.Errorf("the reload has seat %d among %q", st.Seat, st.Names)
	}
	m.expectRunning(2, ada)
	m.expectInStep()
}

func TestGameGoesOnAfterItsHostLeavesAndIsResumedAnotherDay(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo", "Cy")
	ada, bo, cy := friends[0], friends[1], friends[2]
	m.play(ada, bo, cy)
	ada.press("Escape")
	ada.choose("Leave the room", "Leave")
	ada.expect("menu")
	m.wait(time.Second)
	m.expectRunning(2, bo)
	bo.press("F6")
	saved := bo.State().Tick

	later := newMeeting(t)
	bo.node = later.net.Node(0, 0)
	later.friends = []*friend{bo}
	later.open(bo)
	bo.press("Escape")
	bo.choose("Load", "Quick save", "Load")
	bo.expect("together")
	bo.choose("Invite friends online")
	later.until("invitation", bo)
	later.link = bo.room().Link.String()
	di := later.join("Di")
	bo.choose("Go to the room", "Start")
	later.until("playing", bo, di)
	if tick := di.State().Tick; tick < saved-30 {
		t.Errorf("it goes on from tick %d, and was saved at about %d", tick, saved)
	}
	later.wait(time.Second)
	later.expectRunning(2, di)
	later.win(di, bo)
	later.expectInStep()
}

func TestAllComeBackAliveAfterAllHaveFallen(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	ada, bo := friends[0], friends[1]
	w := sim.New(parse(t, ambush), sim.Options{Difficulty: content.Dire, Loadouts: make([]sim.Loadout, 2)})
	w.Player(0).Health, w.Player(1).Health = 1, 1
	ada.director.Resume(&save.Game{Summary: save.Summary{Run: save.Run(run.New(run.Single, 1, 0, time.Unix(1, 0)))}, World: w})
	m.until("playing", ada, bo)
	ada.press("KeyF")
	for i := 0; i < 30 && bo.State().Screen != "dead"; i++ {
		m.wait(time.Second)
	}
	m.until("dead", ada, bo)
	m.wait(play.DeafTime)
	bo.press("KeyR")
	bo.expectNotice("Only the host")
	bo.press("Enter") // and Ada never answers
	m.wait(12 * time.Second)
	ada.expect("dead")
	m.until("playing", ada, bo)
	if ada.State().Health <= 1 || bo.State().Health <= 1 {
		t.Errorf("they have %d and %d health", ada.State().Health, bo.State().Health)
	}
}

// camping has the first friend start an Endless run whose first sector is short, and win it.
func (m *meeting) camping(friends ...*friend) {
	m.t.Helper()
	w := sim.New(parse(m.t, lane), sim.Options{Difficulty: content.Normal, Loadouts: make([]sim.Loadout, sim.MaxSeats)})
	friends[0].director.Resume(&save.Game{Summary: save.Summary{Run: save.Run(run.New(run.Endless, 1, 5, time.Unix(1, 0)))}, World: w})
	m.until("playing", friends...)
	m.win(friends[0], friends[1:]...)
	for _, f := range friends {
		f.press("Enter")
	}
	m.until("upgrades", friends...)
}

// breakCamp takes the first of whatever is offered.
func (m *meeting) breakCamp(f *friend) {
	for range 6 {
		if m.wait(time.Second / 2); slices.Contains([]string{"upgrades", "trader", "ways"}, f.State().Screen) {
			f.press("Enter")
		}
	}
}

func TestEachSeatChoosesForItselfAtACamp(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	ada, bo := friends[0], friends[1]
	m.camping(ada, bo)
	st := bo.stages.Current
	offers := st.Run.Camp(st.World.Options.Loadouts).Offers(1)
	m.breakCamp(ada)
	ada.expect("waiting")
	ada.expectSpeech("Waiting for Bo")
	bo.press("ArrowRight", "Enter")
	m.wait(time.Second)

	bo.node.Break() // a reload loses no choice
	m.open(bo)
	bo.Follow(m.link)
	m.wait(time.Second)
	m.breakCamp(bo)
	m.until("story", ada, bo)
	for _, f := range friends {
		if w := f.world(); f.stages.Current.Run.Number != 2 || !w.Player(0).Build.Has(offers[0]) || !w.Player(1).Build.Has(offers[1]) {
			t.Errorf("the builds are %v and %v, of %v", w.Player(0).Build.Upgrades(), w.Player(1).Build.Upgrades(), offers)
		}
	}
}

func TestDeathmatchHasBotsAndARematch(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	ada, bo := friends[0], friends[1]
	ada.seek("Bots")
	ada.press("ArrowRight", "ArrowRight")
	ada.director.PlayOn(parse(t, commons), sim.Terms{Mode: sim.Deathmatch, TimeLimit: 2 * sim.Second})
	m.until("won", ada, bo)
	if m.wait(play.DeafTime); !strings.Contains(bo.stages.Current.Names[2], "Bot") || !bo.world().Player(2).Joined() {
		t.Errorf("the players were %q", bo.stages.Current.Names)
	}
	if ada.Hash() != bo.Hash() {
		t.Error("their tallies are of different worlds")
	}
	if _, err := replay.Verify(bo.stages.Current.Replay().Parts[0]); err != nil {
		t.Errorf("the guest's recording: %v", err)
	}
	ada.choose("Rematch")
	bo.choose("Rematch")
	m.until("playing", ada, bo)
}

func TestPadsShareALineAndAFifthVisitorWatches(t *testing.T) {
	m := newMeeting(t)
	sofa := m.arrive()
	sofa.gather(3)
	m.host(sofa, "Ada")
	bo, cy := m.join("Bo"), m.join("Cy")
	m.play(sofa, bo)
	cy.expect("watching")
	before := slices.Clone(cy.world().Players)
	sofa.lean(1, padTurn, 1)
	m.wait(time.Second)
	for seat, p := range cy.world().Players {
		if turned := p.Angle != before[seat].Angle; turned != (seat == 1) {
			t.Errorf("seat %d turned: %v", seat, turned)
		}
	}
	if shown := sofa.stages.Current.Shown(); len(shown) != 3 || sofa.node.Dials != 1 {
		t.Errorf("the seats %v share %d lines", shown, sofa.node.Dials)
	}
	cy.press("ArrowLeft")
	cy.expectSpeech("Watching Bo")
	if slots := cy.progress.Slots(); len(slots) > 0 {
		t.Errorf("a watcher has saved %v", slots)
	}

	sofa.press("Escape")
	sofa.choose("Room", "Bo", "Remove")
	m.until("disconnected", bo)
	bo.expectSpeech("The host has removed you")
	sofa.Speech()
	m.until("playing", cy)
	m.wait(time.Second)
	if said, _ := sofa.Speech(); strings.Contains(said, "Bo,") {
		t.Errorf("the host still hears %q", said)
	}
	m.expectInStep()
}

func TestEveryRefusalIsInPlainWords(t *testing.T) {
	m, _ := meet(t, "Ada")
	for want, spoil := range map[string]func(f *friend) (link string){
		"no such room":    func(*friend) string { return "#room=" + netplay.NewCode() },
		"another release": func(f *friend) string { f.node.Release = "older"; return m.link },
		"reach the relay": func(f *friend) string { f.node.Cut = true; return m.link },
	} {
		f := m.arrive()
		f.Paste(spoil(f))
		f.answer("Bo")
		for i := 0; i < 20 && f.room() != nil; i++ {
			m.wait(time.Second)
		}
		f.expectSpeech(want)
		if asked := f.requests(request.SetFragment); len(asked[len(asked)-1].Data) > 0 {
			t.Error("a reload would try the link again")
		}
		f.choose("Main menu")
		f.expect("menu")
	}
	f := m.arrive()
	f.send(input.Event{Kind: input.Typed, Text: m.link[:len(m.link)-10]})
	f.expectNotice("copy the link again")
	alone := launch(t, Config{})
	alone.Follow(m.link)
	alone.expectSpeech("gloomcast serve")
}

func TestOnlineFrameAllocatesNothingOfItsOwn(t *testing.T) {
	m, friends := meet(t, "Ada", "Bo")
	m.play(friends...)
	ada := friends[0]
	frame := func() {
		ada.stack.Top().Update(frameTime)
		ada.director.Follow(frameTime)
		ada.paint()
	}
	if n := alloctest.Count(func() func() { return frame }); n > 0 {
		t.Errorf("it allocates %d times", n)
	}
}

// online goes through the screens of a room, as its host and as a watcher.
func (p tourist) online(guide func(*player) tourist) {
	p.back(1)
	p.choose("Play together")
	p.glance("Invite friends online")

	m := newMeeting(p.t.(*testing.T))
	ada := m.arrive()
	m.host(ada, "Wilhelmina")
	bo, cy := m.join("Maximilian"), m.join("Cy")
	host, watcher := guide(ada.player), guide(cy.player)
	look := func(who tourist, sight string, words ...string) {
		who.see(sight, words...)
		who.shrink()
	}
	cy.choose("Only watch")
	m.wait(time.Second)
	look(host, "room")
	ada.choose("Invite friends")
	look(host, "invitation")
	ada.press("Escape")
	m.play(ada, bo)
	look(watcher, "watching", "Watching")
	ada.press("Escape")
	look(host, "paused-online")
	ada.choose("Room", "Cy", "Remove")
	m.until("disconnected", cy)
	look(watcher, "disconnected")
	m.win(bo, ada)
	bo.press("Enter")
	m.wait(4 * time.Second)
	look(host, "won-online", "Room")
	m.camping(ada, bo)
	m.breakCamp(ada)
	look(host, "waiting")
}
