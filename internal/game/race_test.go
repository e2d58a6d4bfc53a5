package game

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/campaign"
	"gloomcast/internal/ghost"
	"gloomcast/internal/level"
	"gloomcast/internal/replay"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/sim"
)

const racecourse = `
	################
	#P.....D......E#
	################`

// dash waits, and then runs for the exit, opening the door on its way.
func (p *player) dash(after time.Duration) {
	p.t.Helper()
	p.press("Space")
	p.wait(after)
	p.down("KeyW")
	for i := 0; i < 300 && p.State().Screen == "playing"; i++ {
		p.press("KeyE")
		p.frameAfter(200 * time.Millisecond)
	}
	p.up("KeyW")
	p.expect("won")
	p.wait(3 * time.Second)
}

func (p *player) columns() (names []string) {
	for _, f := range p.progress.Records.Feats {
		names = append(names, saves.NameColumn(f))
	}
	slices.Sort(names)
	return names
}

func (p *player) copied(kind request.Kind) string {
	p.t.Helper()
	asked := p.requests(kind)
	if len(asked) != 1 {
		p.t.Fatalf("%d texts were copied, want one", len(asked))
	}
	return string(asked[0].Data)
}

func (p *player) expectSaid(part string) {
	p.t.Helper()
	if said, _ := p.Speech(); !strings.Contains(said, part) {
		p.t.Errorf("the screen says %q, want %q in it", said, part)
	}
}

// outdated returns a challenge on the first level as some other release had it.
func outdated(t testing.TB) string {
	l, err := campaign.Load(1)
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{})
	tracer := ghost.NewTracer(w)
	tracer.Observe(w.Step(sim.Cmd{}))
	c := tracer.Challenge()
	c.Name, c.Assisted = "Wilhelmina", true
	coding := level.Coding{Prefix: "gloomrace", Newest: 1, MaxBytes: level.MaxBytes}
	_, data, _ := coding.Open(c.Code())
	data[len(data)-1]++ // in the level's checksum
	return coding.Seal(1, data)
}

// challengeFrom returns the code of a slow run.
func challengeFrom(t testing.TB, name string) string {
	p := playing(t, racecourse, nil)
	p.dash(2 * time.Second)
	p.choose("Watch or save", "Challenge a friend", "Your name")
	p.Paste(name)
	p.press("Enter")
	p.choose("Copy a link")
	return p.copied(request.CopyLink)
}

func TestAChallengeOpensOnItsRaceAndAWinOffersOneBack(t *testing.T) {
	code := challengeFrom(t, "{use}<b>")
	dropped := func(g *Game, text string) { g.Open("race.txt", []byte(text+"\n")) }
	var p *player
	for _, open := range []func(*Game, string){(*Game).Follow, (*Game).Paste, dropped} {
		p = launch(t, Config{})
		open(p.Game, "https://example.org/#"+code)
		p.until("playing")
		p.expectSaid("Beat {use}<b>: 0:0")
	}
	if p.wait(time.Second); p.stages.Current.World.Tick != 0 {
		t.Error("the clock did not wait for the player")
	}
	p.dash(0)
	if said, _ := p.Speech(); !strings.Contains(said, "Against {use}<b>: 2.") || !strings.Contains(said, "s ahead") {
		t.Errorf("the tally says %q", said)
	}
	p.choose("Send it back", "Copy a code")
	if back, err := ghost.Parse(p.copied(request.CopyCode)); err != nil || back.Time != p.stages.Current.World.Tally.Time {
		t.Errorf("the answer is %+v, %v", back, err)
	}
	p.Paste(code[:len(code)-15])
	p.expectNotice("cut short")
}

func TestARaceIsSeenAndItsSplitsAreSaid(t *testing.T) {
	p := launch(t, Config{})
	p.Follow(challengeFrom(t, "Wren"))
	p.until("playing")
	p.press("Space")
	p.wait(3 * time.Second)
	st := p.stages.Current
	if g := p.painter.View(st).Ghost; g == nil || g.X < 3 || !g.Running {
		t.Fatalf("the ghost is %+v", g)
	}
	p.stages.Finish()
	if n := alloctest.Count(func() func() { return func() { p.Frame(p.now) } }); n != 0 {
		t.Errorf("a frame of a race allocates %v times", n)
	}
	p.down("KeyW")
	for i := 0; i < 100 && len(st.Race.Tracer.Splits) == 0; i++ {
		p.press("KeyE")
		p.frameAfter(200 * time.Millisecond)
	}
	if _, said := p.Speech(); !strings.Contains(said, "Door: 1.") || !strings.Contains(said, "behind") {
		t.Errorf("at the door it says %q", said)
	}
}

func TestAChallengeStaysInTheAddressOnlyWhileItIsRaced(t *testing.T) {
	p := launch(t, Config{})
	for _, name := range []string{"Wren", "Ada"} {
		p.Follow(challengeFrom(t, name))
		p.until("playing")
		p.frame()
	}
	p.director.Restart()
	p.frame()
	if asked := p.requests(request.SetFragment); len(asked) != 0 {
		t.Errorf("in the race, the address is changed by %v", asked)
	}
	p.press("Escape")
	p.choose("Main menu")
	p.wait(time.Second)
	if asked := p.requests(request.SetFragment); len(asked) != 1 || len(asked[0].Data) != 0 {
		t.Errorf("after the race, the address is changed by %v", asked)
	}
}

func TestARaceThatIsReloadedKeepsItsGhostAndCountsAsAssisted(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	p.Follow(challengeFrom(t, "Wren"))
	p.until("playing")
	p.hold("KeyW", 500*time.Millisecond)
	p.press("Escape")

	p = launch(t, Config{Store: store})
	p.press("Escape")
	p.choose("Continue")
	p.until("playing")
	if rival := p.stages.Current.Race.Rival; rival == nil || rival.Name != "Wren" {
		t.Fatalf("the rival is %+v", rival)
	}
	p.dash(0)
	p.press("Enter")
	p.dash(time.Second)
	if got := p.columns(); !slices.Equal(got, []string{"pistol start", "pistol start, assisted"}) {
		t.Errorf("the columns are %q", got)
	}
}

func TestARestartIsAtOnceAndRacesTheBest(t *testing.T) {
	p := playing(t, racecourse, nil)
	p.settings.Ghost = true
	start, scene := p.stages.Current.World.Hash(), p.stages.Current.Scene
	p.dash(0)
	best := p.stages.Current.World.Tally.Time
	for range 2 {
		p.director.Restart()
		p.expect("playing")
		if st := p.stages.Current; st.Scene != scene || st.World.Hash() != start || st.Race.Rival == nil || st.Race.Rival.Time != best {
			t.Fatalf("the restart has another scene or world, or the rival %+v", st.Race.Rival)
		}
		p.dash(time.Second)
	}
}

func TestEachWayOfPlayingHasItsColumn(t *testing.T) {
	p := launch(t, Config{})
	p.settings.FixedSeed = true
	p.director.Begin(run.Through(campaign.Episode(), 1, p.config.Clock().Add(time.Millisecond)))
	p.choose("Begin")
	p.until("playing")
	w := p.stages.Current.World
	w.Tally.Kills, w.Tally.Secrets, w.Player(0).Armour = w.Tally.Enemies, w.Tally.AllSecrets, 50
	p.end(sim.Won)
	p.settings.GameSpeed = 90
	p.director.Start(p.stages.Coming)
	p.until("playing")
	p.end(sim.Won)
	want := []string{"carried weapons, assisted", "pistol start", "pistol start, full clear"}
	if got := p.columns(); !slices.Equal(got, want) || w.Options.Seed != 1 {
		t.Errorf("the columns are %q, and the seed was %d", got, w.Options.Seed)
	}
}

func TestATypedSeedHasARecordAndATakeOverHasNone(t *testing.T) {
	p, _ := watching(t, 1)
	p.press("Escape")
	p.choose("Take over from here")
	p.until("playing")
	p.end(sim.Won)
	if got := p.columns(); got != nil {
		t.Errorf("a take-over set %q", got)
	}
	p.director.Start(p.director.StageOf(run.FromSeed("16", p.config.Clock()), p.settings.ChosenDifficulty()))
	p.until("playing")
	p.end(sim.Won)
	if feats := p.progress.Records.Feats; len(feats) != 1 || feats[0].Title != "Seeded 16" || feats[0].Depth != 1 {
		t.Errorf("the records are %+v", feats)
	}
}

func TestARecordIsWatchedAndRacedInAnotherTabAndFromABackup(t *testing.T) {
	store := save.Memory{}
	tab, p := launch(t, Config{Store: store}), playing(t, racecourse, store)
	p.dash(0)
	p.director.Leave()
	p.choose("Load", "Export everything")
	elsewhere := launch(t, Config{})
	elsewhere.Open("all.gloombackup", []byte(p.copied(request.SaveFile)))
	for _, p := range []*player{tab, elsewhere} {
		p.press("Escape")
		p.choose("Records", parse(t, racecourse).Name, "Pistol start", "Watch")
		p.until("replay")
		if end, err := replay.Verify(p.viewer.Replay().Parts[0]); err != nil || !end.Outcome.Won() {
			t.Errorf("the record's replay gives %v", err)
		}
		p.press("Escape")
		p.choose("Stop watching")
		p.seek("Race")
		p.padPress(padA)
		p.until("playing")
		p.expectSaid("Beat your best")
	}
}

// A quota is a store with room for so many bytes, as a browser's is.
type quota struct {
	save.Memory
	room int
}

func (q *quota) used() (size int) {
	for _, data := range q.Memory {
		size += len(data)
	}
	return size
}

func (q *quota) Write(name string, data []byte) error {
	if q.used()-len(q.Memory[name])+len(data) > q.room {
		return errors.New("no room")
	}
	return q.Memory.Write(name, data)
}

func TestAReplayGivesWayToASaveAndItsRecordStands(t *testing.T) {
	store := &quota{save.Memory{}, 1 << 20}
	p := playing(t, racecourse, store)
	p.dash(0)
	p.press("Enter")
	f := p.progress.Records.Feats[0]
	p.progress.Vault.KeepTape(&p.progress.Records, f, save.Tape{Replay: strings.Repeat("r", 50_000)})
	store.room = store.used()
	before := slices.Collect(maps.Keys(store.Memory))
	if err := p.progress.Journal.SaveAs("Mine"); err != nil {
		t.Fatal(err)
	}
	p.frame()
	p.expectNotice("Saved")
	p.progress.Vault.KeepTape(&p.progress.Records, f, save.Tape{Replay: strings.Repeat("r", 50_000)}) // which no longer fits
	for _, name := range before {
		if _, there := store.Memory[name]; there == strings.HasPrefix(name, "tape-") {
			t.Errorf("%s is there: %v", name, there)
		}
	}
	p = launch(t, Config{Store: store})
	if !slices.ContainsFunc(p.progress.Slots(), func(s save.Slot) bool { return s.Name == "Mine" }) || len(p.columns()) != 1 {
		t.Error("the save or the record is lost")
	}
}

func (p tourist) races() {
	file, _ := botReplay(p.t, 1, parse(p.t, racecourse))
	p.Open("a replay", file)
	p.until("replay")
	p.press("Escape")
	p.choose("Race this ghost")
	p.until("playing")
	p.Follow(outdated(p.t))
	p.until("playing")
	p.see("race-changed", "changed", "assisted", "Move")
	p.Follow(challengeFrom(p.t, "Wilhelmina"))
	p.until("playing")
	p.see("race-start", "Move", "Ghost")
	p.press("Space")
	p.wait(2700 * time.Millisecond)
	p.notice.Left = 0
	p.see("race", "Time")
	p.down("KeyW")
	for i := 0; i < 100 && len(p.stages.Current.Race.Tracer.Splits) == 0; i++ {
		p.press("KeyE")
		p.frameAfter(200 * time.Millisecond)
	}
	p.see("race-split", "Door")
	p.dash(0)
	p.see("race-won", "Wilhelmina")
	p.glance("Send it back")
	p.settings.GameSpeed = 90
	p.director.Restart()
	p.dash(0)
	p.director.Leave()
	p.choose("Records")
	p.see("records-set")
	p.press("ArrowDown")
	p.visit(parse(p.t, racecourse).Name, "Pistol start")
}

func TestTheReleasesRecordsOutlastNewOnes(t *testing.T) {
	old, err := os.ReadFile("../save/testdata/first-release/records.toml")
	if err != nil {
		t.Fatal(err)
	}
	store := save.Memory{"records.toml": old}
	p := playing(t, racecourse, store)
	was := slices.Clone(p.progress.Records.Bests)
	p.dash(0)
	if now := launch(t, Config{Store: store}).progress.Records; len(was) == 0 || !slices.Equal(now.Bests, was) || len(now.Feats) != 1 {
		t.Errorf("the records are %+v, want one feat beside %+v", now, was)
	}
}

func TestTheStoryOffersTheBestOnceThereIsOne(t *testing.T) {
	p := launch(t, Config{})
	p.press("Enter", "Enter")
	p.until("playing")
	p.end(sim.Won)
	p.director.Leave()
	p.director.Begin(run.Through(campaign.Episode(), 1, p.config.Clock()))
	p.choose("Race your best", "Begin")
	p.until("playing")
	if rival := p.stages.Current.Race.Rival; rival == nil || rival.Number != 1 {
		t.Errorf("the rival is %+v", rival)
	}
}
