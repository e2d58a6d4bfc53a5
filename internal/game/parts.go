package game

import (
	"gloomcast/internal/episode"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/lobby"
	"gloomcast/internal/screen/making"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/screen/play"
	"gloomcast/internal/screen/saves"
	"gloomcast/internal/screen/settings"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/screen/together"
	"gloomcast/internal/screen/viewer"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
)

// parts are the screens, and what they share.
type parts struct {
	ui       screen.Kit
	settings *settings.Live
	progress *saves.Progress
	stages   stage.Loader
	painter  stage.Painter
	demo     lobby.Backdrop
	party    party.Party

	lobby    lobby.Menus
	director play.Director
	saves    saves.Menus
	options  settings.Menus
	editor   making.Editor
	together together.Menus
	viewer   viewer.Viewer
}

// joinServices makes what the screens share.
func joinServices(g *Game, art *scene.Art, faces *hud.Faces) {
	c := g.config
	g.ui = screen.Kit{
		Stack: g.stack, Input: g.input, Display: &g.display, Canvas: g.canvas, Mixer: g.mixer, Notice: &g.notice,
		Host: &g.requests, Backdrop: screen.Backdrop{Update: g.updateBackdrop, Draw: g.drawBackdrop},
	}
	g.progress = saves.NewProgress(c.Store, c.Clock, &g.notice)
	host := settings.Host{Desktop: c.Desktop, ReducedMotion: c.ReducedMotion}
	g.settings = settings.New(&g.ui, host, g.progress.Vault, g.progress.Warn)
	g.party = party.Party{Input: g.input, Settings: g.settings}
	g.stages = stage.Loader{Art: art, Faces: faces, Mixer: g.mixer, Clock: c.Clock, Prompt: g.ui.Prompt, Idle: g.demo.Stage}
	if c.Frugal {
		g.stages.Heap = stage.FrugalHeap()
	}
	g.painter = stage.Painter{
		Settings: g.settings, Display: &g.display, Canvas: g.canvas, Notice: &g.notice, Profile: &g.profile, Threads: c.Threads,
	}
	g.demo = lobby.Backdrop{Settings: g.settings, Stages: &g.stages, Painter: &g.painter, Clock: c.Clock}
	g.demo.Feature(episode.Work{Episode: c.Episode, Level: c.Level})
}

// joinScreens gives each group of screens what it uses, and the ways that lead from it to the others.
func joinScreens(g *Game) {
	c, ui := g.config, &g.ui
	host := screen.Host{Desktop: c.Desktop, Folders: c.Folders, OpenIn: g.OpenIn}
	g.options = settings.Menus{UI: ui, Settings: g.settings}
	g.saves = saves.Menus{
		UI: ui, Progress: g.progress, Settings: g.settings, Clock: c.Clock, Host: host, Resume: g.director.Resume,
	}
	g.director = play.Director{
		UI: ui, Settings: g.settings, Progress: g.progress, Stages: &g.stages, Painter: &g.painter, Clock: c.Clock,
		Desktop: c.Desktop, ShowTitle: g.lobby.ShowTitle, ShowMainMenu: g.lobby.ShowMainMenu, ShowEditor: g.editor.Show,
		ShowLoad: g.saves.ShowLoad, ShowSave: g.saves.ShowSave,
		ShowSettings: g.options.ShowSettings, ShowControls: g.options.ShowControls, TakeDemo: g.demo.TakeDemo,
		Party: &g.party, ShowTogether: g.together.ShowFor, ShowPlayers: g.together.ShowPlayers,
		ShowRoom: g.together.ShowRoom, ShowLobby: g.together.ShowLobby, LeaveRoom: g.together.ConfirmLeaving,
	}
	g.together = together.Menus{
		UI: ui, Settings: g.settings, Progress: g.progress, Party: &g.party, Clock: c.Clock,
		Playing: func() bool { return g.stages.Current != nil },
		Begin:   g.director.Begin, PlayOn: g.director.PlayOn, Resume: g.director.Resume,
		Featured: func() episode.Work { return g.demo.Featured },
		Network:  c.Network, Desktop: c.Desktop, ShowMainMenu: g.lobby.ShowMainMenu,
		EndGame: func() {
			g.progress.Journal.Leave()
			g.lobby.ShowTitle()
		},
	}
	g.editor = making.Editor{
		UI: ui, Settings: g.settings, Progress: g.progress, Stages: &g.stages, Clock: c.Clock,
		Host: host,
		Try:  g.director.Enter, Begin: g.director.Begin, Leave: g.director.Leave,
	}
	g.lobby = lobby.Menus{
		UI: ui, Settings: g.settings, Progress: g.progress, Backdrop: &g.demo, Clock: c.Clock,
		Begin: g.director.Begin, PlaySingle: g.director.PlaySingle, Edit: g.editor.EditCopy, OpenEditor: g.editor.Open,
		Load: g.saves.Load, ShowLoad: g.saves.ShowLoad, ShowTogether: g.together.Show,
		ShowSettings: g.options.ShowSettings, ShowControls: g.options.ShowControls,
	}
	joinViewer(g)
	if c.Desktop {
		g.lobby.Quit = g.Quit
	}
}
