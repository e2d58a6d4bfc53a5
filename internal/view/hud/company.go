package hud

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/livery"
)

// Names has the name of the player in each seat.
type Names = [sim.MaxSeats]string

// Rivals reports whether a world is a deathmatch, which has scores in place of goals.
func Rivals(w *sim.World) bool { return w.Options.Mode == sim.Deathmatch }

// NameOf returns what a seat's player is called, which is their colour and mark if they have no name.
func NameOf(names *Names, seat sim.Seat) string {
	if names == nil || names[seat] == "" {
		return livery.Name(seat)
	}
	return names[seat]
}

func (h *HUD) name(seat sim.Seat) string { return NameOf(h.Names, seat) }

func (h *HUD) nameOf(player sim.Actor) string { return h.name(sim.Seat(player.Number)) }

// A roster is what the panel of the players shows. It is among the readings, so that it is painted only as it changes.
type roster [sim.MaxSeats]rosterLine

type rosterLine struct {
	seat   sim.Seat
	name   string // empty if the line is not used
	figure int32  // health or, among rivals, kills
}

const rosterWidth, rosterPitch = 88, 8

// drawRoster lists the friends with their health, or all the rivals by rank, from a row down. It returns the row under them.
func (h *HUD) drawRoster(c *gfx.Canvas, free image.Rectangle, y int) int {
	w, s := h.world, c.Scale
	r, lines := readings{scale: s, inset: [2]int{free.Min.X}, seat: h.seat, rivals: Rivals(w)}, 0
	var store [sim.MaxSeats]*sim.Player
	for _, p := range Ranking(w, store[:0]) {
		line := rosterLine{seat: p.Seat, name: h.name(p.Seat), figure: p.Tally.Frags}
		if !r.rivals {
			line.figure = p.Health
		}
		if p.Presence == sim.Here && (r.rivals || p.Seat != h.seat) {
			r.roster[lines], lines = line, lines+1
		}
	}
	if lines == 0 {
		return y
	}
	h.roster.draw(c, gfx.Box(0, y-2*s, free.Min.X+rosterWidth*s, (lines*rosterPitch+3)*s), r, paintRoster)
	return y + (lines*rosterPitch+4)*s
}

func paintRoster(c *gfx.Canvas, r *readings) {
	const nameWidth, figureWidth = 48, 22
	s, x := c.Scale, r.inset[0]
	c.Wash(c.Bounds(), gfx.Fade(gfx.Black, 150), 0)
	for i, line := range r.roster {
		if line.name == "" {
			return
		}
		y := (2 + i*rosterPitch) * s
		livery.Draw(c, line.seat, gfx.At(image.Pt(x+3*s, y+7*s/2)), 2.6*float64(s))
		c.Label(gfx.Box(x+8*s, y, nameWidth*s, 7*s), line.name, nameStyle(line.seat))
		switch box := gfx.Box(x+(9+nameWidth)*s, y, figureWidth*s, 7*s); {
		case r.rivals && line.seat == r.seat:
			c.Label(box, c.Int(int(line.figure)), small(gfx.Gold, gfx.Left))
		case r.rivals:
			c.Label(box, c.Int(int(line.figure)), small(gfx.Bone, gfx.Left))
		case line.figure <= 0:
			c.Label(box, "Down", small(gfx.Blood, gfx.Left))
		default:
			drawGauge(c, gfx.Box(box.Min.X, y+2*s, box.Dx(), 3*s), line.figure, line.figure, sim.MaxHealth, warn(line.figure, lowHealth, gfx.Green))
		}
	}
}

// nameStyle lets a name of the widest letters be cut short, since its mark says whose it is.
func nameStyle(seat sim.Seat) gfx.Style {
	return gfx.Style{Color: livery.Color(seat), Face: gfx.Small, Excerpt: true}
}

// drawLimits writes a deathmatch's clock, and the kills that win it, and returns the row under them.
func (h *HUD) drawLimits(c *gfx.Canvas, free image.Rectangle) int {
	const urgent = 30 // seconds
	w, y := h.world, free.Min.Y
	if left, limited := w.TimeLeft(); limited {
		y = drawTag(c, free, y, c.Clock(secondsOf(left)), gfx.Style{Color: warn(int32(secondsOf(left)), urgent, gfx.Bone)})
	}
	if limit := w.Options.KillLimit; limit > 0 {
		y = drawTag(c, free, y, c.Join("First to ", c.Int(int(limit))), small(gfx.Gold, gfx.Center))
	}
	return y
}

// companyCue says what is happening between the player and the others, if anything: a fall, or a helping hand.
func (h *HUD) companyCue(c *gfx.Canvas) Cue {
	w, you := h.world, h.you()
	switch helper := w.Helper(h.seat); {
	case w.Outcome != sim.Playing || you.Presence != sim.Here:
		return Cue{}
	case helper != nil:
		return Cue{Text: c.Join(h.name(helper.Seat), " is helping you up"), Color: gfx.Green, Held: you.HelpProgress().Float()}
	case you.Fallen() && Rivals(w):
		return Cue{Text: c.Join("Back in ", c.Int(secondsOf(w.Comeback(h.seat))), ", or fire"), Color: gfx.Gold}
	case you.Fallen():
		return Cue{Text: c.Join("A friend can help you up. Back in ", c.Int(secondsOf(w.Comeback(h.seat)))), Color: gfx.Gold}
	}
	for i := range w.Players {
		if p := &w.Players[i]; w.Helper(p.Seat) == you {
			return Cue{Text: c.Join("Helping ", h.name(p.Seat), " up"), Color: gfx.Green, Held: p.HelpProgress().Float()}
		}
	}
	return Cue{}
}

// aimCue names the player who is in the sights, if one is.
func (h *HUD) aimCue() Cue {
	if len(h.world.Players) > 1 && h.you().Standing() {
		if at := h.world.Aimed(h.seat); at.IsPlayer() {
			return Cue{Text: h.nameOf(at), Color: livery.Color(sim.Seat(at.Number))}
		}
	}
	return Cue{}
}

// tellOfCompany puts into words what happens to the players, which in a deathmatch is the feed of kills.
func (h *HUD) tellOfCompany(e *sim.Event) {
	if !e.Who.IsPlayer() {
		return
	}
	who, own, color := h.nameOf(e.Who), e.Who == h.seat.Actor(), livery.Color(sim.Seat(e.Who.Number))
	switch {
	case e.Kind == sim.PlayerFell:
		h.tellOfFall(e)
	case e.Kind == sim.PlayerRose && e.By.IsPlayer():
		h.say(gfx.Green, h.nameOf(e.By), " helped ", who, " up")
	case e.Kind == sim.Gathered && own:
		h.say(gfx.Azure, "You are brought along to ", h.nameOf(e.By))
	case own:
	case e.Kind == sim.PlayerJoined:
		h.say(color, who, " has joined")
	case e.Kind == sim.PlayerLeft:
		h.say(color, who, " has gone")
	case e.Kind == sim.Marked && e.Thing != nil:
		h.say(color, who, " marks: ", e.Thing.Title)
	case e.Kind == sim.Marked:
		h.say(color, who, " marks a place")
	}
}

func (h *HUD) tellOfFall(e *sim.Event) {
	you, who := h.seat.Actor(), h.nameOf(e.Who)
	switch slain := e.By.IsPlayer() && e.By != e.Who; {
	case slain && e.By == you:
		h.say(gfx.Gold, "You killed ", who)
	case slain && e.Who == you:
		h.say(gfx.Blood, h.nameOf(e.By), " killed you")
	case slain:
		h.say(livery.Color(sim.Seat(e.By.Number)), h.nameOf(e.By), " killed ", who)
	case e.Who == you:
		h.say(gfx.Blood, epitaphOf(e))
	case Rivals(h.world):
		h.say(gfx.Ash, who, " died")
	default:
		h.say(gfx.Blood, who, " is down, and needs help")
	}
}
