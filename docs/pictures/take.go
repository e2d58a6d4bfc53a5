package main

import (
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/guide"
	"gloomcast/internal/match"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
	"gloomcast/internal/view/scene"
)

// A studio holds the art that all the takes share.
type studio struct {
	art   *scene.Art
	faces hud.Faces
}

func newStudio() *studio {
	s := &studio{art: scene.NewArt()}
	for done, total := s.faces.Bake(); done < total; {
		done, _ = s.faces.Bake()
	}
	return s
}

// A take is the bot playing a level, seen as a player would see it.
type take struct {
	world *sim.World
	match *match.Match
	guide *guide.Guide
	scene *scene.Scene
	hud   *hud.HUD
	style hud.Style
}

func (s *studio) take(number int, style hud.Style) *take {
	l, err := campaign.Load(number)
	check(err)
	w := sim.New(l, sim.Options{Difficulty: content.Hard, Seed: 1})
	t := &take{world: w, match: match.New(w, match.Bot(w, bot.Options{})), guide: guide.New(w), scene: scene.New(s.art, w, 0), style: style}
	t.hud = hud.New(w, 0, &s.faces, func(string) string { return "E" })
	t.match.Watch(t.scene.Observe, t.hud.Observe)
	t.scene.BakeAll()
	return t
}

// busiest returns a take that has been played up to the stretch, of the given length, with the most to see.
func (s *studio) busiest(number int, style hud.Style, length sim.Ticks) *take {
	t, sums, start, most := s.take(number, style), []float64{0}, sim.Ticks(0), 0.0
	for w := t.world; w.Outcome == sim.Playing; {
		t.match.Step()
		sums = append(sums, sums[w.Tick-1]+spectacle(w))
		if from := w.Tick - length; from >= 0 && sums[w.Tick]-sums[from] > most {
			start, most = from+1, sums[w.Tick]-sums[from]
		}
	}
	for t = s.take(number, style); t.world.Tick < start; {
		t.match.Step()
	}
	return t
}

// spectacle rates a moment by the enemies and missiles that are near the middle of the view, and neither far nor close.
func spectacle(w *sim.World) (sum float64) {
	rate := func(at fixed.Vec, weight float64) {
		offset := at.Sub(w.Player(0).Pos)
		if d := offset.Len().Float(); d > 1.8 && w.Player(0).Angle.To(offset.Angle()).Abs() < 30*fixed.Degree && w.Sees(w.Player(0).Pos, at) {
			sum += weight / (d + 1)
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Kind.Boss && e.Awake() {
			rate(e.Pos, 4)
		} else if e.Awake() && e.Pose() != content.Pain {
			rate(e.Pos, 1)
		}
	}
	for _, m := range w.Missiles {
		rate(m.Pos, 0.4)
	}
	return sum
}

func (t *take) frame(w, h int) *picture.Image {
	frame, c := picture.New(w, h), gfx.New()
	c.Begin(frame, gfx.Scale(w, h, 100))
	o := &hud.Options{Style: t.style, Safe: c.Bounds(), Objective: t.guide.Objective(t.world, 0)}
	lines := hud.WorldLines(c, o)
	t.scene.Draw(&picture.Image{W: w, H: lines, Pix: frame.Pix[:w*lines]}, scene.View{Between: 1, Lines: h, Flashes: 1, Shake: 1, Bob: 1})
	t.hud.Draw(c, o)
	return frame
}
