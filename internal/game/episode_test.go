package game

import (
	"os"
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/sim"
)

// hall returns a corridor with a name and a story. Behind the start is a secret exit.
func hall(t testing.TB, name string) *level.Level {
	l, err := level.Parse("hall.toml", []byte("format = 1\nmap = '''\n#######\n{.P..E#\n#######\n'''\n"+
		"[legend]\n'{' = { is = 'exit', secret = true }"))
	if err != nil {
		t.Fatal(err)
	}
	l.Name, l.Story = name, "Into "+name+"."
	return l
}

// cellars returns an episode of two levels, the first of which leads to a secret one.
func cellars(t testing.TB, title string) *episode.Episode {
	e, err := episode.Plan{
		Title: title, Author: "Ada", Ending: "Out at last.",
		Levels: []*level.Level{hall(t, "Cellar"), hall(t, "Crypt")}, Secrets: []episode.Secret{{Level: hall(t, "Vault"), From: 1}},
	}.Episode()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// pass plays the level whose story shows, and goes on from its tally.
func (p *player) pass(name string, how sim.Outcome) {
	p.t.Helper()
	p.expect("story")
	p.expectSpeech("Into " + name)
	p.choose("Begin")
	p.until("playing")
	p.end(how)
	p.press("Enter")
}

func TestEpisodeIsPlayedToItsEndingWithRecordsOfItsOwn(t *testing.T) {
	store := save.Memory{}
	p := launch(t, Config{Store: store})
	p.Open("cellars.toml", cellars(t, "The Cellars").OneFile())
	p.expectSpeech("The Cellars by Ada")
	p.press("Enter")
	p.stages.Current.World.Player(0).Weapons |= sim.Arsenal(0).With(content.Rifle)
	p.pass("Cellar", sim.WonSecret)
	p.pass("Vault", sim.Won)
	if !p.stages.Current.World.Player(0).Weapons.Has(content.Rifle) {
		t.Error("the rifle was not carried to the last level")
	}
	p.pass("Crypt", sim.Won)
	p.expect("ending")
	p.expectSpeech("Out at last.")

	later := continued(t, store)
	later.expect("ending")
	later.press("Enter")
	later.choose("Main menu", "Play again", "The Cellars", "Play")
	later.seek("Start to finish")
	later.choose("★ Vault")
	later.expectSpeech("Into Vault")
	if r := later.progress.Records; len(r.Unlocked) > 0 || later.lobby.Best("campaign", 1) != "" {
		t.Errorf("the campaign has gained records: %+v", r)
	}
}

func TestPageOfAnEpisodeContinuesThatEpisode(t *testing.T) {
	store, e := save.Memory{}, cellars(t, "The Cellars")
	page := Config{Store: store, Episode: e, Level: hall(t, "Cellar")}
	p := launch(t, page)
	p.press("Enter")
	p.pass("Cellar", sim.Won)
	playing(t, corridor, store)

	later := launch(t, page)
	later.expectSpeech("Continue")
	later.press("Enter")
	later.expectSpeech("Into Crypt")
}

func TestExportedSaveTakesItsEpisodeToAnotherMachine(t *testing.T) {
	p := launch(t, Config{})
	p.Open("cellars.toml", cellars(t, "The Cellars").OneFile())
	p.press("Enter")
	p.choose("Begin")
	p.until("playing")
	p.press("F6", "Escape")
	p.choose("Load", "Quick save", "Export to a file")
	file, store := p.requests(request.SaveFile)[0], save.Memory{}

	launch(t, Config{Store: store}).Open(file.Name, file.Data)
	friend := continued(t, store)
	friend.until("playing")
	friend.end(sim.Won)
	friend.press("Enter")
	friend.expectSpeech("Into Crypt")
}

func TestOpenedLevelIsListedUntilItIsRemoved(t *testing.T) {
	store := save.Memory{}
	launch(t, Config{Store: store}).Paste(level.Code(hall(t, "Cellar")))
	p := launch(t, Config{Store: store})
	p.press("Escape")
	p.choose("Play again", "Cellar", "Play")
	p.until("playing")
	p.press("Escape")
	p.choose("Main menu", "Play again", "Cellar", "Remove from the list", "Remove")
	if p.expect("opened"); len(p.progress.Journal.Opened()) > 0 {
		t.Error("the level is still listed")
	}
}

func TestWatchedEpisodeGoesOnInItsNewVersion(t *testing.T) {
	e := cellars(t, "The Cellars")
	p := launch(t, Config{Episode: e, Level: hall(t, "Cellar")})
	p.press("Enter")
	p.pass("Cellar", sim.Won)
	p.choose("Begin")
	p.Reload("e.toml", []byte(strings.ReplaceAll(string(e.OneFile()), "Crypt", "Tomb")))
	if name := p.stages.Current.World.Level.Name; name != "Tomb" {
		t.Errorf("the level being played is %s", name)
	}
}

// arranging returns a maker at the episode's screen, who has added some new drafts to it.
func arranging(t testing.TB, store save.Store, levels ...*level.Level) maker {
	m := inEditor(t, Config{Store: store}, laptop)
	for _, l := range levels {
		if _, err := m.progress.Vault.KeepDraft(save.Draft{}, save.NewDraft(l, m.config.Clock())); err != nil {
			t.Fatal(err)
		}
	}
	m.press("Escape")
	m.choose("Episode")
	for _, l := range levels {
		m.choose("Add a draft", l.Name)
	}
	return m
}

func (m maker) sharedEpisode() *episode.Episode {
	m.t.Helper()
	m.choose("Share", "Save as a file")
	file := m.requests(request.SaveFile)[0]
	e, err := episode.Read(file.Name, file.Data, nil)
	if err != nil {
		m.t.Fatal(err)
	}
	return e
}

func TestDraftsAreArrangedIntoAnEpisodeThatIsKept(t *testing.T) {
	store := save.Memory{}
	m := arranging(t, store, hall(t, "Cellar"), hall(t, "Crypt"), hall(t, "Vault"))
	for _, field := range [][2]string{{"Title", "The Cellars"}, {"Author", "Ada"}, {"Ending", "Out at last."}} {
		m.choose(field[0])
		if m.write(field[1]); field[0] == "Ending" {
			m.press("Tab")
		}
		m.press("Enter")
	}
	m.choose("3. Vault", "Move up", "Secret")
	if got, want := arranging(t, store).sharedEpisode(), cellars(t, "The Cellars"); got.ID != want.ID {
		t.Errorf("the episode is\n%s\nwant\n%s", got.OneFile(), want.OneFile())
	}
}

func TestDraftsThatWereNeverNamedCanBeToldApart(t *testing.T) {
	m := arranging(t, nil, hall(t, "Untitled"))
	m.press("Escape")
	m.choose("New level", "Blank room")
	m.frame()
	m.use("Name")
	m.expectSpeech("Name, Untitled 2")
	m.choose("Theme")
	m.press("Escape", "Escape")
	m.choose("Episode", "Add a draft")
	m.expectSpeech("Untitled 2, just now")
	m.seek("Untitled")
	m.expectSpeech("in the episode")
}

func TestASharedEpisodeIsEditedAgain(t *testing.T) {
	road, err := episode.Read("episode.toml", must(os.ReadFile("../../examples/toll-road/episode.toml")), os.DirFS("../../examples/toll-road"))
	if err != nil {
		t.Fatal(err)
	}
	m, want := arranging(t, save.Memory{}), cellars(t, "The Cellars")
	m.Open("cellars.toml", want.OneFile())
	m.choose("Edit it")
	for _, e := range []*episode.Episode{road, want} {
		m.Open("again.toml", e.OneFile())
		m.choose("Edit it", "Replace")
		if got := m.sharedEpisode(); got.ID != e.ID {
			t.Errorf("the episode is\n%s\nwant\n%s", got.OneFile(), e.OneFile())
		}
	}
	if drafts, _ := m.progress.Vault.Drafts(); len(drafts) != int(road.Len()+want.Len()) {
		t.Errorf("there are %d drafts", len(drafts))
	}
	m.Open("cellars.toml", want.OneFile())
	m.choose("Play it")
	m.expect("title")
}

func TestAnEpisodeThatDoesNotFitLeavesNoDrafts(t *testing.T) {
	m := arranging(t, save.Memory{})
	const taken = 23
	for range taken {
		must(m.progress.Vault.KeepDraft(save.Draft{}, save.NewDraft(hall(t, "Old"), m.config.Clock())))
	}
	m.Open("cellars.toml", cellars(t, "The Cellars").OneFile())
	m.choose("Edit it")
	m.expectNotice("no room for another draft")
	if drafts, _ := m.progress.Vault.Drafts(); len(drafts) != taken {
		t.Errorf("there are %d drafts", len(drafts))
	}
	m.choose("2. Crypt")
	if name := m.level().Name; name != "Crypt" {
		t.Errorf("the editor has %s", name)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEpisodeFollowsItsDraftsAsTheyChange(t *testing.T) {
	m := arranging(t, nil, hall(t, "Cellar"))
	m.choose("1. Cellar", "Edit")
	m.frame()
	m.press("KeyL")
	m.choose("Name")
	m.write("Pantry")
	m.press("Enter", "Escape", "Escape")
	m.choose("Episode")
	if l, _ := m.sharedEpisode().Level(1); l.Name != "Pantry" {
		t.Errorf("the first level is %s", l.Name)
	}
}

func TestTrialOfAnEpisodeRunsToItsEndingAndKeepsNothing(t *testing.T) {
	m := arranging(t, nil, hall(t, "Cellar"), hall(t, "Crypt"))
	m.choose("Play it")
	m.pass("Cellar", sim.Won)
	m.pass("Crypt", sim.Won)
	m.press("Enter")
	m.choose("Back to the editor")
	m.expect("episode")
	if p := m.progress; len(p.Slots())+len(p.Records.Bests)+len(p.Journal.Opened()) > 0 {
		t.Errorf("the trial left the saves %v and the records %v", p.Slots(), p.Records)
	}
}

func TestEpisodeThatCannotBeWonIsNotShared(t *testing.T) {
	walled, plain := parse(t, "#####\n#P#E#\n#####"), parse(t, corridor)
	walled.Name, plain.Name = "Walled", "Plain"
	refuses := func(m maker, why string) {
		t.Helper()
		m.choose("Share")
		m.expect("episode")
		m.expectNotice(why)
	}
	refuses(arranging(t, nil), "no level yet")
	refuses(arranging(t, nil, plain, walled), `"Walled" cannot be won`)

	m := arranging(t, nil, plain, hall(t, "Vault"))
	m.choose("2. Vault", "Secret")
	m.press("Escape")
	refuses(m, `"Plain" needs a secret exit`)
	m.choose("★ Vault", "Move up")
	m.press("Escape")
	refuses(m, "must follow the ordinary level")

	drafts, _ := m.progress.Vault.Drafts()
	for _, d := range drafts {
		_ = m.progress.Vault.DeleteDraft(d)
	}
	m.press("Escape")
	m.choose("Episode")
	refuses(m, "has been deleted")
}

// episodes visits the screens that list and arrange them, with names that are as long as can be.
func (p tourist) episodes() {
	e := cellars(p.t, wordyName)
	e.Author = wordyName
	p.Open("wordy.toml", e.OneFile())
	p.see("episode-title")
	p.choose("Levels")
	p.see("episode-levels")
	p.back(2)
	p.visit("Play again", wordyName)
	p.back(2)
	if _, err := p.progress.Vault.KeepDraft(save.Draft{}, save.NewDraft(wordyLevel(p.t), p.config.Clock())); err != nil {
		p.t.Fatal(err)
	}
	p.choose("Level editor")
	p.back(1)
	p.choose("Episode", "Title")
	p.write(wordyName)
	p.press("Enter")
	p.visit("Add a draft", wordyName, "1. "+wordyName)
	p.Open("wordy.toml", e.OneFile())
	p.look()
}
