package game

import (
	"fmt"
	"math"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
)

// A Still says which picture [Shot] takes.
type Still struct {
	W, H  int
	At    *Viewpoint // nil is the level's start
	Pitch float64    // degrees above the horizon
	NoHUD bool       // also hides the weapon
}

// A Viewpoint is a position in tiles and a heading in degrees clockwise from east.
type Viewpoint struct{ X, Y, Angle float64 }

// Shot draws one frame of a level as it starts, with a new player's settings.
func Shot(l *level.Level, s Still) (*picture.Image, error) {
	w := sim.New(l, sim.Options{Difficulty: content.Normal})
	if s.At != nil {
		if err := s.At.place(w); err != nil {
			return nil, err
		}
	}
	if err := tilt(w.Player(0), s.Pitch); err != nil {
		return nil, err
	}
	g := New(Config{})
	g.display.SetSize(save.PictureNative)
	g.Resize(Window{W: s.W, H: s.H})
	st := g.stages.New(run.Run{}, w)
	st.Scene.BakeAll()

	frame := g.display.Frame
	if s.NoHUD {
		v := g.painter.View(st)
		v.HideWeapon = true
		st.Scene.Draw(frame, v)
	} else {
		for done, total := g.stages.Faces.Bake(); done < total; {
			done, _ = g.stages.Faces.Bake()
		}
		g.canvas.Begin(frame, g.display.TextScale(g.settings.TextSize))
		g.painter.Draw(g.canvas, st, hud.Surroundings{})
	}
	return frame, nil
}

func (v *Viewpoint) place(w *sim.World) error {
	if l := w.Level; !(v.X >= 0 && v.Y >= 0 && v.X < float64(l.W) && v.Y < float64(l.H)) {
		return fmt.Errorf("%g,%g is outside the map, which is %d by %d", v.X, v.Y, l.W, l.H)
	}
	heading := fixed.East.Add(fixed.FromRadians(math.Mod(v.Angle, 360) * math.Pi / 180))
	if err := w.Place(0, fixed.Vec{X: fixed.FromFloat(v.X), Y: fixed.FromFloat(v.Y)}, heading); err != nil {
		return err
	}
	p := w.Player(0)
	p.Z = w.FloorAt(sim.CellOf(p.Pos)) // and not the next step's, which a body so near it would stand on
	p.LastZ = p.Z
	return nil
}

// tilt has a player look up by an angle in degrees.
func tilt(p *sim.Player, degrees float64) error {
	if most := math.Round(math.Atan(sim.MaxPitch.Float()) * 180 / math.Pi); !(math.Abs(degrees) <= most) {
		return fmt.Errorf("cannot look %g degrees up: the pitch must be from %g to %g", degrees, -most, most)
	}
	p.Pitch = fixed.FromFloat(math.Tan(degrees * math.Pi / 180))
	return nil
}
