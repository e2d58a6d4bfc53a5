package making

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/ui/menu"
)

const untitledEpisode = "Untitled episode"

// An arranger is the menus that make an episode of drafts. It stores each change at once.
type arranger struct {
	save.Arrangement
	drafts []save.Draft

	ui       *screen.Kit
	progress *saves.Progress
	clock    func() time.Time
	host     screen.Host
	begin    func(run.Run)
	edit     func(save.Draft) (opened bool)
}

func (e *Editor) arrange() {
	a := &arranger{ui: e.UI, progress: e.Progress, clock: e.Clock, host: e.Host, begin: e.Begin, edit: e.editDraft}
	e.Keep()
	var unread, unlisted error
	a.Arrangement, unread = e.Progress.Vault.Arrangement()
	a.drafts, unlisted = e.Progress.Vault.Drafts()
	e.Progress.Warn(cmp.Or(unread, unlisted))
	e.UI.Push(e.UI.NewList("episode", "Episode", a.items))
}

func (a *arranger) items() []menu.Item {
	items := []menu.Item{
		a.textItem("Title", &a.Title, level.MaxName), a.textItem("Author", &a.Author, level.MaxName),
		a.textItem("Ending", &a.Ending, level.MaxText).WithHelp("The story that follows the last level."),
		menu.Heading("Levels"),
	}
	for i := range a.Levels {
		items = append(items, menu.Button(a.label(i), func() { a.showLevel(i) }))
	}
	add := menu.Button("Add a draft", a.showDrafts)
	add.Disabled = len(a.Levels) >= episode.MaxLevels
	return append(items, add, menu.Heading("Try it"),
		menu.Button("Play it", func() { a.try(1) }).WithHelp("From its first level. Nothing is saved."),
		menu.Button("Share", a.share).WithHelp("As a link, a code or one file."))
}

func (a *arranger) textItem(label string, text *string, limit int) menu.Item {
	set := func(to string) {
		*text = to
		a.keep()
	}
	it := menu.Button(label, func() {
		q := screen.Question(label, *text, limit, set)
		q.Keep, q.Optional = set, true
		a.ui.AskFor(q)
	})
	it.Value = *text
	if it.Value != "" && limit >= level.MaxText {
		it.Value = fmt.Sprint(len([]rune(*text)), " characters")
	}
	return it
}

func (a *arranger) keep() {
	if err := a.progress.Vault.KeepArrangement(a.Arrangement); err != nil {
		a.ui.Notice.Report(err, "The episode is not being saved: share it as a file.")
	}
	a.ui.Top().Refresh()
}

// number returns the number that the level at a place has in the episode.
func (a *arranger) number(place int) (number int32) {
	secret := a.Levels[place].Secret
	for i, entry := range a.Levels {
		if entry.Secret == secret && i <= place || secret && !entry.Secret {
			number++
		}
	}
	return number
}

func (a *arranger) name(place int) string {
	d, _ := a.Levels[place].Among(a.drafts)
	return cmp.Or(d.Name, "A deleted draft")
}

func (a *arranger) label(place int) string {
	if a.Levels[place].Secret {
		return "★ " + a.name(place)
	}
	return fmt.Sprint(a.number(place), ". ", a.name(place))
}

// showDrafts lists the drafts from the oldest, which is likely to be the order of play, and starts at one that is not in yet.
func (a *arranger) showDrafts() {
	const added = "in the episode"
	drafts := slices.Clone(a.drafts)
	slices.Reverse(drafts)
	items := draftItems(a.ui, drafts, a.clock(), func(d save.Draft) {
		a.Levels = append(a.Levels, save.Arranged{Draft: d.Key()})
		a.ui.Pop()
		a.keep()
	})
	for i, d := range drafts {
		if slices.ContainsFunc(a.Levels, func(in save.Arranged) bool { return in.Draft == d.Key() }) {
			items[i].Value = added
		}
	}
	list := a.ui.NewList("episode-drafts", "Add a draft", func() []menu.Item { return items })
	a.ui.Push(list)
	if i := slices.IndexFunc(items[:len(drafts)], func(it menu.Item) bool { return it.Value != added }); i >= 0 {
		list.Menu.Choose(items[i].Label)
	}
}

func (a *arranger) showLevel(place int) {
	move := func(label string, by int) menu.Item {
		it := menu.Button(label, func() {
			a.Levels[place], a.Levels[place+by] = a.Levels[place+by], a.Levels[place]
			place += by
			a.keep()
		})
		it.Disabled = place+by < 0 || place+by >= len(a.Levels)
		return it
	}
	remove := func() {
		a.Levels = slices.Delete(a.Levels, place, place+1)
		a.ui.Pop()
		a.keep()
	}
	s := a.ui.NewList("episode-level", a.name(place), func() []menu.Item {
		d, found := a.Levels[place].Among(a.drafts)
		edit := menu.Button("Edit", func() { a.edit(d) })
		edit.Disabled = !found
		return []menu.Item{
			menu.Note(fmt.Sprintf("Place %d of %d", place+1, len(a.Levels))),
			move("Move up", -1), move("Move down", 1),
			menu.Toggle("Secret", &a.Levels[place].Secret).WithHelp("Reached only by a secret exit in the level above it."),
			menu.Button("Play from here", func() { a.try(a.number(place)) }), edit,
			menu.Button("Take out", remove).WithHelp("The draft stays."),
		}
	})
	s.Changed = a.keep
	a.ui.Push(s)
}

// episode returns what has been arranged, or the first reason why it cannot be won.
func (a *arranger) episode() (*episode.Episode, error) {
	p, err := a.Plan(a.drafts)
	if err != nil {
		return nil, err
	}
	if len(p.Levels) == 0 {
		return nil, errors.New("the episode has no level yet; add a draft")
	}
	p.Title = cmp.Or(p.Title, untitledEpisode)
	levels := slices.Clone(p.Levels)
	for _, s := range p.Secrets {
		if levels = append(levels, s.Level); !episode.HasSecretExit(p.Levels[s.From-1]) {
			return nil, fmt.Errorf("%q needs a secret exit, to lead to %q", p.Levels[s.From-1].Name, s.Level.Name)
		}
	}
	for _, l := range levels {
		// As its code will be judged by whoever opens it.
		if err := prove.Check(l, level.Source{Format: l.OldestFormat()}).Err(); err != nil {
			return nil, fmt.Errorf("%q cannot be won: %w", l.Name, screen.FirstProblem(err))
		}
	}
	e, err := p.Episode()
	return e, screen.FirstProblem(err)
}

func (a *arranger) try(number int32) {
	e, err := a.episode()
	if err != nil {
		a.ui.Notice.Report(err, "")
		return
	}
	r := run.Through(e, number, a.clock())
	r.Mode = run.Trial
	a.begin(r)
}

func (a *arranger) share() {
	e, err := a.episode()
	if err != nil {
		a.ui.Notice.Report(err, "")
		return
	}
	share(a.ui, a.host, episode.Work{Episode: e}, "episode")
}
