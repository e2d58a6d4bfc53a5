package level

import "slices"

// Reacts reports whether the level has more machinery than switches that open doors for good.
func (l *Level) Reacts() bool {
	for i := range l.Cells {
		if c := &l.Cells[i]; c.Shuts != 0 || c.Seconds != 0 || c.Shot || c.Teleports || c.Link != 0 && c.Travel != 0 {
			return true
		}
	}
	return len(l.Triggers)+len(l.Answers)+len(l.Goals) > 0 ||
		slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Awaited() || t.Appears != 0 })
}

// Awaited reports whether a link waits for the thing to be taken, broken, hurt or killed.
func (w Wiring) Awaited() bool { return w.Fires != 0 || w.Phases != [2]Link{} }
