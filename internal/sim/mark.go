package sim

// A Mark is a place that a player is showing to the others.
type Mark struct {
	At   Spot
	On   Actor // the enemy that it follows, or Nobody
	Left Ticks // 0 when there is no mark
}

const (
	// MarkTime is how long a mark lasts.
	MarkTime = 8 * Second
	markGap  = Second / 2 // between one player's marks, so that a held key is not a din
)

// mark keeps a player's mark, and moves it to where they look if they ask. One who has fallen marks where they lie.
func (w *World) mark(p *Player, c Cmd) {
	m := &p.Mark
	if countDown(&m.Left); m.Left == 0 || m.On != Nobody && !w.present(m.On) {
		*m = Mark{}
	}
	if m.On != Nobody {
		m.At = w.Body(m.On).Eye()
	}
	if !c.Mark || m.Left > MarkTime-markGap || w.Options.Mode != Coop || w.Company() < 2 {
		return
	}
	*m = Mark{At: p.Eye(), Left: MarkTime}
	if p.Alive() {
		hit := w.trace(w.aimFor(p, p.Angle, 2*Sight, 0), 0, p.Actor())
		if m.At = hit.clearOf(); hit.victim.IsEnemy() {
			m.On = hit.victim
		}
	}
	m.At.Vec = w.onMap(m.At.Vec)
	w.emitAt(m.At.Z, Event{Kind: Marked, At: m.At.Vec, From: p.Pos, Who: p.Actor(), Thing: w.thing(m.On)})
}
