package game

import (
	"strings"
	"testing"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
)

func (p *player) write(text string) { p.send(input.Event{Kind: input.Typed, Text: text}) }

// rewriting returns a maker who has opened the story of a level.
func rewriting(t *testing.T, story string, store save.Store) maker {
	m, l := maker{player: launch(t, Config{Store: store})}, parse(t, corridor)
	l.Story = story
	m.editor.EditCopy(l)
	m.frame()
	m.press("KeyL")
	m.choose("Story")
	m.expect("text")
	return m
}

func (m maker) expectStory(want string) {
	m.t.Helper()
	if got := m.level().Story; got != want {
		m.t.Errorf("the story is %q, want %q", got, want)
	}
}

func TestAReopenedStoryIsAddedTo(t *testing.T) {
	m := rewriting(t, "It was dark.", nil)
	m.press("End", "Enter")
	m.write("Темно.")
	m.Edit(input.Edit{Code: "Enter", Held: input.Ctrl})
	m.expectStory("It was dark.\nТемно.")
}

func TestAStoryThatIsOnlyLookedAtIsUnchanged(t *testing.T) {
	const story = "One.\n\n  Two."
	m := rewriting(t, story, nil)
	m.press("Tab", "Enter")
	m.expect("level")
	m.expectStory(story)
}

func TestAStoryOutlastsAReloadWhileItIsTyped(t *testing.T) {
	store := save.Memory{}
	m := rewriting(t, "One.", store)
	m.write(" Two")
	m.Suspend()
	again := maker{player: launch(t, Config{Store: store})}
	again.editor.Open()
	again.expectStory("One. Two")

	// The page was only hidden, and the maker comes back to think better of it.
	m.press("Escape")
	m.choose("Discard")
	m.expect("level")
	m.expectStory("One.")
}

func TestACodePastedIntoAStoryIsText(t *testing.T) {
	m := rewriting(t, "", nil)
	code := level.Code(m.level())
	m.write(code)
	m.Paste(code)
	m.press("Tab", "Enter")
	m.expectStory(code + code)
}

func TestWithoutAClipboardCodesGoThroughAField(t *testing.T) {
	p, code := launch(t, Config{}), level.Code(parse(t, corridor))
	p.Offer("The code", "Copy it.", code)
	if f, _ := p.Field(); f.Text[f.Caret:f.Anchor] != code {
		t.Errorf("the field is %+v, want the code selected", f)
	}
	p.press("Enter")
	p.AskForPaste()
	p.write(code + "\n")
	p.press("Enter")
	p.choose("Play")
	p.until("playing")
}

func TestALinkOrACodeGivesTheWholeStoryAndACopyToEdit(t *testing.T) {
	l := parse(t, corridor)
	l.Story = strings.Repeat("Nobody has been down here since the flood. ", 12) + "Go."
	for _, open := range []func(*Game, string){(*Game).Follow, (*Game).Paste} {
		m := maker{player: launch(t, Config{})}
		open(m.Game, level.Code(l))
		m.choose("Story")
		if said, _ := m.Speech(); !strings.Contains(said, l.Story) {
			t.Errorf("the story screen says %q", said)
		}
		m.choose("Edit a copy")
		m.expectStory(l.Story)
	}
}

func TestTheTitleDoesNotPlayASharedLevel(t *testing.T) {
	p := launch(t, Config{Level: parse(t, ambush)})
	p.wait(2 * time.Second)
	if demo := p.demo.Demo; !demo.Ready() || demo.World.Tick != 0 {
		t.Errorf("the title has played %d ticks of it", demo.World.Tick)
	}
}

func TestTheTitleShowsAKeyThatWasRebound(t *testing.T) {
	p := launch(t, Config{})
	p.press("Escape")
	p.choose("Controls", "Keys and buttons", "Forward", "Add a control")
	p.press("KeyI", "Escape", "Escape", "Escape", "Escape")
	if said, _ := p.Speech(); !strings.Contains(said, "I A S D: move") {
		t.Errorf("the title says %q", said)
	}
}
