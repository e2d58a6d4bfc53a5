package game

import (
	"image"
	"strconv"

	"gloomcast/internal/campaign"
	"gloomcast/internal/gfx"
	"gloomcast/internal/save"
	"gloomcast/internal/ui/menu"
)

// mainMenu is the list beside the logo.
type mainMenu struct{ *listScreen }

// showMainMenu opens the main menu over the title.
func (g *Game) showMainMenu() {
	s := mainMenu{g.newList("menu", "", g.mainItems)}
	s.list.Narrow = true
	g.push(s)
}

func (g *Game) mainItems() (items []menu.Item) {
	if l := g.config.Level; l != nil {
		items = append(items, menu.Button("Play "+l.Name, func() { g.playSingle(l) }),
			menu.Button("Edit a copy", func() { g.edit(l, save.Draft{}) }))
	}
	if s, found := g.storage.journal.Continue(); found {
		items = append(items, menu.Button("Continue", func() { g.load(s) }).WithHelp(slotDetails(s)))
	}
	items = append(items,
		menu.Button("Campaign", g.showCampaign),
		menu.Button("Endless and more", g.showGenerated),
		menu.Button("Level editor", g.openEditor),
		menu.Button("Load", g.showLoad),
		menu.Button("Records", g.showRecords),
		menu.Button("Settings", g.showSettings),
		menu.Button("Controls", g.showControls))
	if g.config.Desktop {
		items = append(items, menu.Button("Quit", g.Quit))
	}
	return items
}

// Quit saves and has the host close the window, after a question if that would lose the level in the editor.
func (g *Game) Quit() {
	g.Suspend()
	g.unlessUnsaved("Quit", func() { g.request(Request{Kind: Quit}) })
}

func (s mainMenu) traits() traits { return traits{name: s.name, idle: !s.list.Scrolls()} }

// draw puts the logo above the list, or beside it where rows that suit a finger would not fit below.
func (s mainMenu) draw(c *gfx.Canvas) {
	s.drawLobby(c)
	room := s.room()
	area, head := room.Area, room.Area
	const listHeight = 150
	if area.Dx() > area.Dy() && (room.Target > 0 || area.Dy()*7/10 < listHeight*c.Scale) {
		head.Max.X = gfx.Middle(area).X
		room.Area.Min.X = head.Max.X
	} else {
		head.Max.Y = area.Min.Y + area.Dy()*3/10
		room.Area.Min.Y = head.Max.Y
	}
	s.lobby.drawLogo(c, image.Rect(head.Min.X, head.Min.Y+4*c.Scale, head.Max.X, head.Max.Y))
	s.list.Draw(c, room)
}

var difficultyHelp = map[string]string{
	"easy":   "Fewer enemies, slow to fire, and plenty of ammunition.",
	"normal": "The game as it is meant to be met.",
	"hard":   "More enemies, and quicker ones.",
	"dire":   "Every mistake is paid for.",
}

func (g *Game) difficultyItem() menu.Item { return g.difficultyChoice(&g.settings.Difficulty) }

func (g *Game) difficultyChoice(value *string) menu.Item {
	return menu.Choice("Difficulty", value, g.settings.Choices()[&g.settings.Difficulty]).WithHelp(difficultyHelp[*value])
}

func (g *Game) showCampaign() {
	g.warn(g.storage.vault.MergeRecords(&g.records))
	s := g.newSettingsList("campaign", "Campaign", func() []menu.Item {
		items := []menu.Item{g.difficultyItem()}
		if on := g.finishedOn(); on != "" {
			items = append(items, menu.Note("★ Finished on "+on))
		}
		items = append(items, menu.Heading("Start from"))
		for _, n := range campaign.Numbers() {
			it := menu.Button(strconv.Itoa(n)+". Locked", func() { g.beginCampaign(n) })
			switch {
			case g.unlocked(n):
				it.Label, it.Value = g.lobby.levelTitle(n), g.best(save.Campaign, int32(n))
				it.Help = "You start with a pistol, and keep what you find."
			case n == campaign.Secret:
				continue
			default:
				it.Disabled, it.Help = true, "Win the level before it."
			}
			items = append(items, it)
		}
		return items
	})
	g.push(s)
	s.list.Choose(g.lobby.levelTitle(1))
}

func (g *Game) showGenerated() {
	askSeed := func() { g.askText("Seed", "", longestSeed, g.beginTyped) }
	s := g.newSettingsList("modes", "Generated levels", func() []menu.Item {
		today := g.today() // so that the Daily that is offered is the one that starts, even at midnight
		return []menu.Item{
			g.difficultyItem(),
			menu.Heading("Mode"),
			menu.Button("Endless", func() { g.begin(g.newRun(save.Endless, 1, g.freshSeed())) }).
				WithValue(g.best(save.Endless, 0)).WithHelp("Clear a sector, then a harder one. Every fifth has a boss."),
			menu.Button("Maze", func() { g.begin(g.newRun(save.Maze, 1, g.freshSeed())) }).
				WithHelp("Find the way out of labyrinths that keep growing."),
			menu.Button("Daily "+date(today), func() { g.begin(g.newRun(save.Daily, 1, today)) }).
				WithValue(g.best(save.Daily, int32(today))).
				WithHelp("The same sectors for everyone, until midnight UTC."),
			menu.Button("Type a seed", askSeed).WithHelp("Any number or word, or the seed that a level shows when paused."),
			g.pasteItem().WithHelp("Play a level that somebody has shared."),
		}
	})
	g.push(s)
	s.list.Choose("Endless")
}
