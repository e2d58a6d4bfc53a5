package level

// Starts visits the cells in which players come into a deathmatch.
func (l *Level) Starts(visit func(Point) bool) {
	visit(l.Start)
}
