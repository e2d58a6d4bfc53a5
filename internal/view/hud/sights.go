package hud

import (
	"image"
	"math"

	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// sights holds what shows round the crosshair, each with the tick at which it goes.
type sights struct {
	hit, kill, blocked, jolt sim.Ticks
	wounds                   [3]wound
	nextWound                int
}

type wound struct {
	from  fixed.Vec
	until sim.Ticks
}

func (s *sights) react(now sim.Ticks, you *sim.Player, e *sim.Event) {
	switch {
	case e.Kind == sim.EnemyHurt && e.By == you.Actor():
		s.hit = now + sim.Second/6
	case (e.Kind == sim.EnemyDied || e.Kind == sim.PlayerFell) && e.By == you.Actor():
		s.kill = now + sim.Second/3
	case e.Surface == sim.OnShield && e.Who == you.Actor():
		s.blocked = now + sim.Second/3
	case e.Kind == sim.Exploded && e.At.Within(8*fixed.One, you.Pos), e.Kind == sim.PhaseBegan:
		s.jolt = now + sim.Second/2
	case e.Kind == sim.PlayerHurt:
		s.jolt = now + sim.Second/2
		s.wounds[s.nextWound] = wound{from: e.From, until: now + sim.Second}
		s.nextWound = (s.nextWound + 1) % len(s.wounds)
	}
}

// bearing returns where a place lies from the player, in radians clockwise from ahead.
func bearing(you *sim.Player, turn fixed.Turn, to fixed.Vec) float64 {
	return you.Angle.Add(turn).To(to.Sub(you.Pos).Angle()).Radians()
}

// up is the canvas's angle that stands for ahead.
const up = -math.Pi / 2

func (h *HUD) drawSights(c *gfx.Canvas, o *Options, view image.Rectangle) {
	w, s, middle := h.world, &h.sights, gfx.Middle(view)
	if w.Outcome != sim.Playing || !h.you().Standing() {
		return
	}
	h.drawCrosshair(c, middle)
	unit, centre := float64(c.Scale), gfx.At(middle)
	switch {
	case w.Tick < s.kill:
		drawMarker(c, centre, 5*unit, 10*unit, gfx.Blood)
	case w.Tick < s.hit:
		drawMarker(c, centre, 4*unit, 7*unit, gfx.White)
	case w.Tick < s.blocked:
		c.Ring(centre, 9*unit, unit, gfx.Azure)
	}
	if o.NoFlashes {
		h.drawWounds(c, o, centre)
	}
	if o.NoShake && w.Tick < s.jolt {
		c.Corners(view.Inset(c.Scale), 24*c.Scale, c.Scale, gfx.Ember)
	}
	if o.NoBob && h.you().Pos != h.you().Last { // a footfall, under the crosshair on each side in turn
		side := 1 - 2*int(h.you().Walked/(5*fixed.One/4)%2)
		c.Fill(gfx.Around(middle.Add(image.Pt(3*side, 12).Mul(c.Scale)), 2*c.Scale, c.Scale), gfx.Fade(gfx.Bone, 130))
	}
}

// drawCrosshair draws four ticks that stand as far apart as the weapon's shots spread.
func (h *HUD) drawCrosshair(c *gfx.Canvas, middle image.Point) {
	p, s := h.you(), c.Scale
	spread := (p.Weapon.Spread + p.Hands.Spread).Radians()
	gap := 2*s + int(spread*float64(min(c.Bounds().Dx(), c.Bounds().Dy()))/2)
	color, outline := gfx.Fade(gfx.Bone, 220), gfx.Fade(gfx.Black, 110)
	if at := h.world.Aimed(h.seat); at != sim.Nobody && !h.world.Friends(at, p.Actor()) { // red would be lost against a fiend, or blood
		color, outline = gfx.Gold, gfx.Black
	}
	dot := gfx.Around(middle, s, s)
	for _, side := range level.Sides() {
		way := image.Pt(int(side.X), int(side.Y))
		tick := dot.Add(way.Mul(gap + s)).Union(dot.Add(way.Mul(gap + 3*s)))
		c.Fill(tick.Inset(-max(s/2, 1)), outline)
		c.Fill(tick, color)
	}
	c.Fill(dot, color)
}

func drawMarker(c *gfx.Canvas, centre gfx.Vec, from, to float64, color picture.Color) {
	for i := range 4 {
		angle := math.Pi/4 + float64(i)*math.Pi/2
		c.Line(centre.Toward(angle, from), centre.Toward(angle, to), float64(c.Scale), color)
	}
}

// drawWounds points to where the latest hits came from. One from underfoot is a ring.
func (h *HUD) drawWounds(c *gfx.Canvas, o *Options, centre gfx.Vec) {
	w, unit := h.world, float64(c.Scale)
	for _, hit := range h.sights.wounds {
		switch angle := up + bearing(h.you(), o.Turn, hit.from); {
		case w.Tick >= hit.until:
		case hit.from.Within(sim.PlayerRadius, h.you().Pos):
			c.Ring(centre, 16*unit, unit, gfx.Blood)
		default:
			c.Arrowhead(centre.Toward(angle, 34*unit), angle, 7*unit, gfx.Blood)
		}
	}
}

// useHint says what use would do. It keeps quiet about push-walls, which are for the player to find.
func (h *HUD) useHint(c *gfx.Canvas) Cue {
	use, ok := h.world.Usable(h.seat)
	ok = ok || h.signAhead() != ""
	if !ok || h.world.Outcome != sim.Playing || use.Shape == level.PushWall || use.Shuts || use.Refusal == sim.AlreadyThrown {
		h.useKey = ""
		return Cue{}
	}
	if use.Refusal != 0 {
		return Cue{Text: hindrance(use), Color: gfx.Ash}
	}
	if h.useKey == "" {
		h.useKey = h.control("use")
	}
	verb := "Read"
	switch use.Shape {
	case level.Door:
		verb = "Open"
	case level.Switch:
		verb = "Throw the switch"
	case level.ExitSwitch:
		verb = "Leave"
	}
	return Cue{Text: c.Join("[", h.useKey, "] ", verb)}
}

func hindrance(use sim.Use) string {
	switch use.Refusal {
	case sim.NeedsKey, sim.LockedIn:
		return "Locked"
	case sim.NeedsBreaking:
		return "Cracked"
	case sim.NeedsSwitch:
		return "No handle"
	default:
		return "Sealed"
	}
}
