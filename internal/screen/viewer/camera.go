package viewer

import (
	"math"
	"time"

	"gloomcast/internal/fixed"
	"gloomcast/internal/input"
	"gloomcast/internal/sim"
)

// A camera roams a level, and climbs or sinks as it is pointed. Walls stop it, but no door, ledge or body does, and nothing sees it.
type camera struct {
	free  bool // it is in use
	body  sim.Body
	pitch fixed.Length

	swipe, stick grip
	thumbs       input.Thumbs
}

// A grip is a pointer that is being dragged.
type grip struct {
	held bool
	from input.Pointer
}

func (g *grip) has(p input.Pointer) bool { return g.held && g.from.ID == p.ID }

func (c *camera) release(in *input.Devices) {
	c.swipe, c.stick, c.thumbs = grip{}, grip{}, input.Thumbs{}
	in.SetThumbs(c.thumbs, input.Swing{})
}

// drag has a finger on the left of the frame move the camera, as the stick of play does. Any other drag turns it.
func (c *camera) drag(p input.Pointer, in *input.Devices, width int, unit float64) {
	const stickReach, degreesAcross = 50, 140 // CSS pixels for full speed, and the turn of a drag across the frame
	var swing input.Swing
	switch ended := p.Phase == input.Lifted || p.Phase == input.Cancelled; {
	case p.Phase == input.Landed && p.Finger && p.X < float64(width)/2:
		c.stick = grip{true, p}
	case p.Phase == input.Landed:
		c.swipe = grip{true, p}
	case c.stick.has(p) && ended:
		c.stick.held, c.thumbs = false, input.Thumbs{}
	case c.stick.has(p):
		c.thumbs = input.Thumbs{Move: (c.stick.from.Y - p.Y) / unit / stickReach, Strafe: (p.X - c.stick.from.X) / unit / stickReach}
	case c.swipe.has(p):
		swing = input.Swing{Turn: input.Degrees(p.X - c.swipe.from.X), Tilt: input.Degrees(c.swipe.from.Y - p.Y)}
		c.swipe = grip{!ended, p}
	}
	in.SetThumbs(c.thumbs, swing.Times(degreesAcross/float64(width)))
}

// steer moves the camera by what is held, in real time whatever the replay's speed.
func (c *camera) steer(w *sim.World, in *input.Devices, dt time.Duration) {
	const speed = 4 // tiles a second
	in.Steer(dt, input.Aim{})
	cmd := in.Cmd()
	c.body.Angle, c.pitch = c.body.Angle.Add(cmd.Turn), cmd.Pitch
	c.move(w, cmd.Move.Float()*speed*dt.Seconds(), cmd.Strafe.Float()*speed*dt.Seconds())
}

// move goes so many tiles ahead and to the right, and slides along walls.
func (c *camera) move(w *sim.World, ahead, right float64) {
	const steps = 8 // so that even a slow frame's are shorter than a wall is thick
	sin, cos := math.Sincos(c.body.Angle.Radians())
	dx, dy := fixed.FromFloat((ahead*cos-right*sin)/steps), fixed.FromFloat((ahead*sin+right*cos)/steps)
	for range steps {
		for _, by := range [...]fixed.Vec{{X: dx}, {Y: dy}} {
			if to := c.body.Pos.Add(by); fits(w, to) || !fits(w, c.body.Pos) && inside(w, to) {
				c.body.Pos = to
			}
		}
	}
	c.body.Z += fixed.FromFloat(ahead * c.pitch.Float())
	c.body.Last = c.body.Pos
	c.keepIndoors(w)
}

// clearance is how near the camera's eye comes to anything.
const clearance = fixed.One / 5

var corners = [...]fixed.Vec{{X: -clearance, Y: -clearance}, {X: clearance, Y: -clearance}, {X: -clearance, Y: clearance}, {X: clearance, Y: clearance}}

// keepIndoors holds the eye between the floor and the ceiling, or not far above the roofs.
func (c *camera) keepIndoors(w *sim.World) {
	const highest = 4 * fixed.One
	eye := c.body.Z + sim.EyeHeight
	for _, corner := range corners {
		if at := c.body.Pos.Add(corner); inside(w, at) {
			floor := w.FloorAt(sim.CellOf(at))
			ceiling := min(floor+highest, sim.Altitude(w.Footing(sim.CellOf(at)).Overhead))
			eye = max(min(eye, ceiling-clearance), floor+clearance)
		}
	}
	c.body.Z = eye - sim.EyeHeight
}

// fits reports whether the camera is clear of the walls at a place.
func fits(w *sim.World, at fixed.Vec) bool {
	for _, corner := range corners {
		if !inside(w, at.Add(corner)) {
			return false
		}
	}
	return true
}

func inside(w *sim.World, at fixed.Vec) bool {
	cell := sim.CellOf(at)
	onMap := cell.X >= 0 && cell.Y >= 0 && cell.X < w.Level.W && cell.Y < w.Level.H
	return onMap && (!w.Blocked(cell) || w.DoorAt(cell) != nil || w.PushWallAt(cell) != nil)
}

func (s *Screen) gaze() gaze {
	p := s.playback.World.Player(s.stage.Seat)
	return gaze{p.Angle, p.Pitch}
}

// aim points the picture. A player turns a tick at a time, which slow motion would show as jerks.
func (s *Screen) aim(dt time.Duration) {
	st := s.stage
	if s.camera.free && st.Eye != nil {
		s.camera.steer(st.World, s.UI.Input, dt)
		st.Turn, st.Pitch = 0, s.camera.pitch
		return
	}
	now, behind := s.gaze(), 1-st.Between
	st.Turn, st.Pitch = fixed.Turn(float64(now.angle.To(s.was.angle))*behind), fixed.Length(float64(s.was.pitch-now.pitch)*behind)
}

// follow looks through a seat's eyes.
func (s *Screen) follow(seat sim.Seat) {
	s.Stages.Show(s.stage, seat)
	s.camera.free, s.stage.Eye, s.was = false, nil, s.gaze()
	s.Refresh()
}

// roam lets the camera go, from a little behind the player who was watched.
func (s *Screen) roam() {
	const behind = 1.5 // tiles
	w := s.playback.World
	you := w.Player(s.stage.Seat)
	s.camera = camera{free: true, body: sim.Body{Pos: you.Pos, Z: you.Z, Angle: you.Angle}}
	s.camera.move(w, -behind, behind/3)
	s.stage.Eye = &s.camera.body
	s.UI.Input.Settle()
	s.UI.Input.Face(0, 0)
	s.Refresh()
}

// nextView goes round the players who have joined, and the free camera.
func (s *Screen) nextView() {
	from := int(s.stage.Seat) + 1
	if s.camera.free {
		from = 0
	}
	for _, p := range s.playback.World.Players[from:] {
		if p.Joined() {
			s.follow(p.Seat)
			return
		}
	}
	s.roam()
}
