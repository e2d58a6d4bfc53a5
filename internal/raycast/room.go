package raycast

import "math"

// Reach returns how far, in tiles, a sprite goes to the left or right of its anchor.
func (s *Sprite) Reach() float64 {
	return max(s.anchorX, float64(s.levels[0].w)-s.anchorX) / s.perTile
}

// Room returns the place near x, y where a billboard that reaches up to a tile from its anchor is in no wall, whichever
// way it is turned. Between walls that leave no such place, it is the middle.
func (m *Map) Room(x, y, reach float64) (roomX, roomY float64) {
	const rounds = 8 // each goes half of the way, so that walls on both sides agree
	for range rounds {
		pushX, pushY := m.push(x, y, reach)
		if pushX == 0 && pushY == 0 {
			break
		}
		x, y = x+pushX/2, y+pushY/2
	}
	return x, y
}

// push returns the sum of the moves that would take a disc out of each wall that it overlaps.
func (m *Map) push(x, y, radius float64) (pushX, pushY float64) {
	for j := max(int(y-radius), 0); j <= min(int(y+radius), m.h-1); j++ {
		for i := max(int(x-radius), 0); i <= min(int(x+radius), m.w-1); i++ {
			c := &m.cells[m.index(i, j)]
			box := c.Box
			if c.Shape == Solid {
				box = Box{float64(i), float64(j), float64(i + 1), float64(j + 1)}
			}
			dx, dy := x-min(max(x, box.X0), box.X1), y-min(max(y, box.Y0), box.Y1)
			if d := math.Sqrt(dx*dx + dy*dy); c.Shape != Open && d > 0 && d < radius {
				pushX, pushY = pushX+dx*(radius-d)/d, pushY+dy*(radius-d)/d
			}
		}
	}
	return pushX, pushY
}
