package sim

// DoorTime returns how long is left to get through the timed door that will shut first, or 0 if none is running.
func (w *World) DoorTime() (left Ticks) {
	for i := range w.Doors {
		if d := &w.Doors[i]; d.Hold > 0 && !d.Passed && w.Level.At(d.At).Timed() && (left == 0 || d.Hold < left) {
			left = d.Hold
		}
	}
	return left
}
