package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/input"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/sim"
)

const commons = `
	############
	#..........#
	#..........#
	#....P.....#
	#..........#
	#..........#
	##########X#`

// More of the standard pad.
const padRT, padSelect, padStride, padTurn, padTilt = 7, 8, 1, 2, 3

func (p *player) pressOn(pad int, button float64) {
	p.send(input.Event{Kind: input.PadButton, ID: pad, Y: button, X: 1})
	p.send(input.Event{Kind: input.PadButton, ID: pad, Y: button})
}

func (p *player) lean(pad int, axis, value float64) {
	p.send(input.Event{Kind: input.PadAxis, ID: pad, Y: axis, X: value})
}

func (p *player) push(pad int, axis, value float64) {
	p.lean(pad, axis, value)
	p.wait(200 * time.Millisecond)
	p.lean(pad, axis, 0)
}

func (p *player) unplug(pad int) {
	p.send(input.Event{Kind: input.PadGone, ID: pad})
	p.frame()
}

// gather opens the Together menu from the title with the first of some pads, and has the others join.
func (p *player) gather(pads int) {
	p.t.Helper()
	p.press("Escape")
	p.seek("Play together")
	for pad := range pads {
		p.pressOn(pad, padA)
	}
	p.expect("together")
}

// playingTogether returns a game in which so many pads have just started a level on some terms.
func playingTogether(t testing.TB, pads int, grid string, terms sim.Terms, store save.Store) *player {
	p := launch(t, Config{Level: parse(t, grid), Store: store})
	p.gather(pads)
	p.director.PlayOn(p.config.Level, terms)
	p.until("playing")
	return p
}

func (p *player) world() *sim.World { return p.stages.Current.World }

func (p *player) expectPlayers(n int, shown ...sim.Seat) {
	p.t.Helper()
	p.wait(100 * time.Millisecond)
	if got, panes := p.State().Players, p.stages.Current.Shown(); got != n || !slices.Equal(panes, shown) {
		p.t.Fatalf("%d are playing and the seats %v are shown, want %d and %v", got, panes, n, shown)
	}
}

// turnedBy returns the seats that turn when something is done.
func (p *player) turnedBy(do func()) (turned []sim.Seat) {
	before := slices.Clone(p.world().Players)
	do()
	p.wait(100 * time.Millisecond)
	for i, now := range p.world().Players {
		if now.Angle != before[i].Angle {
			turned = append(turned, now.Seat)
		}
	}
	return turned
}

func (p *player) expectPadTurns(pad int, seats ...sim.Seat) {
	p.t.Helper()
	if got := p.turnedBy(func() { p.push(pad, padTurn, 1) }); !slices.Equal(got, seats) {
		p.t.Errorf("pad %d turns the seats %v, want %v", pad, got, seats)
	}
}

func (p *player) shows(text string) bool {
	var all strings.Builder
	for _, l := range p.transcribe().Lines {
		all.WriteString(l.Text + " ")
	}
	return strings.Contains(all.String(), text)
}

func TestFourPadsJoinAndEachWorksOnlyItsOwnSeat(t *testing.T) {
	p := playingTogether(t, 4, commons, sim.Terms{}, nil)
	p.expectPlayers(4, 0, 1, 2, 3)
	p.wait(time.Second) // for the guns to come up
	for pad := range 4 {
		p.expectPadTurns(pad, sim.Seat(pad))
		before := slices.Clone(p.world().Players)
		p.pressOn(pad, padRT)
		p.push(pad, padStride, 1)
		p.wait(time.Second)
		for i, now := range p.world().Players {
			if fired, walked := now.Rounds() < before[i].Rounds(), now.Walked != before[i].Walked; fired != (i == pad) || walked != (i == pad) {
				t.Errorf("by pad %d, seat %d fired: %v, and walked: %v", pad, i, fired, walked)
			}
		}
	}
	p.pressOn(4, padA)
	p.expectPadTurns(4)
	if got := p.turnedBy(func() { p.hold("ArrowLeft", 200*time.Millisecond) }); got != nil {
		t.Errorf("the keyboard, which has no seat, turns %v", got)
	}
}

func TestPadAndKeyboardDropInAndAPlayerLeaves(t *testing.T) {
	p := playingTogether(t, 1, commons, sim.Terms{}, nil)
	p.expectPlayers(1, 0)
	p.push(5, padStride, 1)
	p.expectPlayers(1, 0)
	p.pressOn(5, padA)
	p.expectNotice("Player 2 is in")
	p.press("Enter")
	p.expectPlayers(3, 0, 1, 2)
	if got := p.turnedBy(func() { p.send(input.Event{Kind: input.MouseTurn, X: 50}) }); !slices.Equal(got, []sim.Seat{2}) {
		t.Errorf("the mouse turns %v", got)
	}

	p.pressOn(5, padStart)
	p.choose("Players", "Player 1", "Leave")
	p.press("Escape", "Escape")
	p.expectPlayers(2, 1, 2)
	p.expectPadTurns(0)
	p.expectPadTurns(5, 1)
}

func TestAnyPadPausesAndOpensOnlyItsOwnMap(t *testing.T) {
	p := playingTogether(t, 3, commons, sim.Terms{}, nil)
	for pad := range 3 {
		p.pressOn(pad, padStart)
		p.expect("paused")
		p.pressOn((pad+1)%3, padStart)
		p.expect("playing")
	}
	tick := p.State().Tick
	p.pressOn(1, padSelect)
	p.wait(time.Second)
	if panes := p.stages.Current.Panes; panes[0].ShowMap || !panes[1].ShowMap || p.State().Tick == tick {
		t.Error("one player's map was not theirs alone, or stopped the world")
	}
}

func TestUnpluggedPadPausesAndComesBackUnderAnyNumber(t *testing.T) {
	for _, comesBackAs := range []int{1, 7} {
		p := playingTogether(t, 2, commons, sim.Terms{}, nil)
		p.lean(1, padTurn, 1)
		p.unplug(3)
		p.expect("playing")
		p.unplug(1)
		if p.expect("paused"); !p.shows("Player 2 has lost a pad") {
			t.Error("the pause does not say why")
		}
		p.pressOn(0, padStart)
		p.expectPlayers(1, 0, 1)
		p.expect("playing")
		p.pressOn(comesBackAs, padA)
		p.expectPlayers(2, 0, 1)
		p.expectPadTurns(comesBackAs, 1)
		p.unplug(comesBackAs)
		p.expect("paused")
	}
}

func TestEachSeatKeepsItsOwnNameAndControls(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	p.gather(2)
	p.choose("Player 2", "Look up and down", "Name")
	p.rewrite("Ada")
	p.seek("Look speed")
	p.press("ArrowRight", "ArrowRight", "ArrowRight")
	p.Suspend()

	p = playingTogether(t, 2, commons, sim.Terms{}, store)
	for pad := range 2 {
		p.push(pad, padTilt, -0.7)
	}
	p.frame()
	if first, second := p.world().Player(0).Pitch, p.world().Player(1).Pitch; first <= 0 || second >= -first {
		t.Errorf("the same push tipped the views to %v and %v, want the second further, and down", first, second)
	}
	if names := p.party.Names(); names != [...]string{"Player 1", "Ada", "", ""} {
		t.Errorf("the names are %q", names)
	}
}

func TestGameTogetherIsResumedByMoreOrFewer(t *testing.T) {
	store := save.Memory{}
	p := playingTogether(t, 2, commons, sim.Terms{FriendlyFire: true}, store)
	p.push(1, padStride, -1)
	p.wait(time.Second)
	p.Suspend()
	left := p.world().Player(1).Pos

	for pads, shown := range [][]sim.Seat{1: {0}, 3: {0, 1, 2}} {
		if shown == nil {
			continue
		}
		p = launch(t, Config{Store: store})
		if p.press("Escape"); !p.shows("Co-op") {
			t.Error("Continue does not say that the game is co-op")
		}
		for pad := range pads { // the first press is Continue, which asks who is in
			p.pressOn(pad, padA)
		}
		p.expect("together")
		p.pressOn(0, padA)
		p.until("playing")
		p.expectPlayers(pads, shown...)
		if w := p.world(); w.Player(1).Pos != left || !w.Options.FriendlyFire {
			t.Errorf("with %d, the second is at %v, want %v, and the terms are %+v", pads, w.Player(1).Pos, left, w.Options.Terms)
		}
	}
}

func TestSaveForOneGoesOnTogetherAndIsLeftAsItWas(t *testing.T) {
	p := playing(t, commons, nil)
	p.hold("KeyW", 300*time.Millisecond)
	p.director.Leave()
	alone := p.progress.Slots()[0]
	p.press("Escape")
	p.gather(2)
	p.choose("Where", "A saved game", "Where you left off", "Start")
	p.until("playing")
	p.expectPlayers(2, 0, 1)
	p.director.Leave()
	p.expect("together")
	if !slices.ContainsFunc(p.progress.Slots(), func(s save.Slot) bool { return s.Summary == alone.Summary }) {
		t.Error("the lone player's save has gone")
	}
	p.press("Escape", "Escape", "Enter")
	if p.until("playing"); p.stages.Current.Together() {
		t.Error("the party outlasted its menu")
	}
}

func TestPartyGoesOnToTheNextLevelAndSetsNoRecord(t *testing.T) {
	p := launch(t, Config{})
	p.gather(2)
	p.choose("Start", "Begin")
	p.until("playing")
	second := p.world().Player(1)
	second.Weapons, second.Score = second.Weapons.With(content.Shotgun), 700
	p.end(sim.Won)
	p.wait(5 * time.Second)
	if said, _ := p.Speech(); !strings.Contains(said, "Player 2: kills 0, score 700") || strings.Contains(said, "Player 3") {
		t.Errorf("the tally says %q", said)
	}
	if r := &p.progress.Records; len(r.Bests) > 0 || !slices.Contains(r.Reached(run.Campaign), 2) {
		t.Errorf("the records are %+v, want the next level unlocked and no more", r)
	}
	p.pressOn(1, padA)
	p.expect("story")
	if w := p.world(); w.Player(0).Weapons.Has(content.Shotgun) || !w.Player(1).Weapons.Has(content.Shotgun) {
		t.Error("the shotgun did not stay with its finder")
	}
}

func TestPartyGoesOnFromTheFirstEndingToTheSecondEpisode(t *testing.T) {
	p := launch(t, Config{})
	p.gather(2)
	last := run.Through(campaign.Episode(), campaign.Episode().Last(), p.config.Clock())
	last.Terms.FriendlyFire = true
	p.director.Begin(last)
	p.choose("Begin")
	p.until("playing")
	p.end(sim.Won)
	p.press("Enter", "Enter")
	p.choose("Go on to The High Bells", "Begin")
	p.until("playing")
	p.frame()
	if p.expectPlayers(2, 0, 1); p.stages.Current.Run.Mode != run.Sequel || !p.world().Options.FriendlyFire {
		t.Errorf("it goes on as %q, on the terms %+v", p.stages.Current.Run.Mode, p.world().Options.Terms)
	}
}

func TestFallenPlayerIsHelpedUpAndTheFallOfAllIsTriedAgain(t *testing.T) {
	p := playingTogether(t, 2, commons, sim.Terms{}, nil)
	p.world().Player(1).Health = 0
	if p.wait(time.Second); !p.shows("Helping Player 2") || !p.shows("Player 1 is helping") {
		t.Error("the two views do not both tell of the helping")
	}
	if p.wait(2 * time.Second); !p.world().Player(1).Standing() {
		t.Error("the fallen player is still down")
	}
	p.end(sim.Died)
	p.wait(play.DeafTime + time.Second)
	if p.expect("dead"); !p.shows("All have fallen") {
		t.Error("the end does not speak of all the players")
	}
	p.pressOn(1, padA)
	p.until("playing")
	p.expectPlayers(2, 0, 1)
}

func TestDeathmatchForOneIsFoughtAgainstBotsAndNeverSaved(t *testing.T) {
	p := launch(t, Config{Level: parse(t, commons)})
	p.press("Escape")
	p.choose("Play together", "Game")
	if bots := p.party.Seated(party.Bot); len(bots) != 3 {
		t.Fatalf("the bots have the seats %v", bots)
	}
	p.director.PlayOn(p.config.Level, sim.Terms{Mode: sim.Deathmatch, KillLimit: 1})
	p.until("playing")
	p.expectPlayers(4, 0)
	for _, key := range []string{"F6", "F9"} {
		p.press(key)
		p.expectNotice("never saved")
	}
	p.until("won")
	p.wait(play.DeafTime + time.Second)
	if said, _ := p.Speech(); !strings.Contains(said, " wins") && !strings.Contains(said, "A draw") {
		t.Errorf("the end says %q", said)
	}
	p.choose("Rematch")
	p.until("playing")
	p.pressOn(0, padA)
	p.expectPlayers(4, 0, 1)
	if slots := p.progress.Slots(); len(slots) > 0 {
		t.Errorf("the saves are %v", slots)
	}
}

func TestWhereOpensAtWhatIsChosen(t *testing.T) {
	p := launch(t, Config{Level: parse(t, commons)})
	p.press("Escape")
	p.choose("Play together", "Where")
	p.press("Enter")
	if said, _ := p.Speech(); !strings.Contains(said, "Where, 1. ") {
		t.Errorf("after Enter twice, the menu says %q", said)
	}
}

func TestArenaThatIsOpenedAloneIsADeathmatchAgainstBots(t *testing.T) {
	p := launch(t, Config{Level: parse(t, commons).ForDeathmatch(false)})
	p.press("Enter")
	p.until("playing")
	p.expectPlayers(4, 0)
	if got := p.turnedBy(func() { p.send(input.Event{Kind: input.MouseTurn, X: 50}) }); !slices.Contains(got, 0) {
		t.Error("the mouse does not turn the player")
	}
}

func TestSplitScreenAllocatesNothing(t *testing.T) {
	for pads, mode := range map[int]sim.Mode{3: sim.Coop, 4: sim.Deathmatch} {
		allocs := alloctest.Count(func() func() {
			p := playingTogether(t, pads, ambush, sim.Terms{Mode: mode}, nil)
			p.world().Options.Invulnerable, p.settings.Captions = true, true
			p.pressOn(1, padSelect)
			frames := func() {
				for range 60 {
					for pad := range pads {
						p.Handle(input.Event{Kind: input.PadAxis, ID: pad, Y: padTurn, X: 1})
					}
					p.frameAfter(2 * frameTime)
					p.Speech()
				}
			}
			frames()
			frames()
			return frames
		})
		if allocs != 0 {
			t.Errorf("%v allocations in two seconds of %v", allocs, mode)
		}
	}
}
