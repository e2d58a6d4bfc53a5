package game

import (
	"fmt"

	"gloomcast/internal/ghost"
	"gloomcast/internal/replay"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/screen/viewer"
)

// joinViewer gives the viewer of replays what it uses, and the screens of a run their ways to it.
func joinViewer(g *Game) {
	g.viewer = viewer.Viewer{
		UI: &g.ui, Stages: &g.stages, Painter: &g.painter, Clock: g.config.Clock,
		ShowPhoto: g.director.ShowPhoto, TakeOver: g.director.TakeOver, EndDemo: g.demo.EndDemo, Online: g.party.Online,
		Race:      func(p *replay.Part) { g.director.WithGhost(p, g.director.Race) },
		Challenge: func(p *replay.Part) { g.director.WithGhost(p, g.director.ShowChallenge) },
	}
	g.stages.Watched = g.viewer.Stage
	g.director.Watch, g.director.SaveReplay = g.viewer.Watch, g.viewer.Save
	g.lobby.Watch, g.lobby.Race, g.lobby.Challenge = g.viewer.Watch, g.director.Race, g.director.ShowChallenge
}

// takeChallenge starts the race in a code or a link, and reports whether it could.
func takeChallenge(g *Game, code string) bool {
	c, err := ghost.Parse(code)
	if err != nil {
		g.notice.Report(err, "")
		return false
	}
	before := g.stages.Current
	g.director.Race(c)
	return g.stages.Current != before
}

// forgetLinkedRace takes a challenge out of the page's address once the player has gone on to something else.
// Otherwise every reload would start the race, and make it the game that Continue leads to.
func forgetLinkedRace(g *Game) {
	if st := g.stages.Current; g.linkedRace == 0 || st != nil && st.Run.ID == g.linkedRace {
		return
	}
	if g.linkedRace = 0; !g.party.Online() { // a room has put itself there
		g.requests.Ask(request.SetFragment)
	}
}

// openReplay leaves whatever is being played, and shows a replay over the title.
func (g *Game) openReplay(name string, data []byte) error {
	r, err := replay.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if g.party.Online() {
		return fmt.Errorf("%s: leave the room first, to watch a replay", name)
	}
	g.progress.Journal.Leave()
	g.party.Disband()
	g.lobby.ShowTitle()
	g.viewer.Watch(r)
	return nil
}

// Rescue returns the file of the attempt that was being played or watched, or no data if there is none. A host calls it
// as the game stops on a fault, so a second fault here is not allowed to hide the first.
func (g *Game) Rescue() (name string, data []byte) {
	defer func() { _ = recover() }()
	r := g.viewer.Replay()
	if r == nil && g.stages.Current != nil {
		r = g.stages.Current.Replay()
	}
	if r != nil {
		data, _ = r.Encode() // there is nobody to tell
	}
	return screen.FileName(g.config.Clock(), "-fault"+replay.Suffix), data
}
