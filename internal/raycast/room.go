package raycast

import "math"

// Room returns the place near x, y where a billboard that reaches up to a tile from its anchor is in no wall or riser,
// whichever way it is turned. Between walls that leave no such place, it is the middle.
func (m *Map) Room(x, y, z, reach float64) (roomX, roomY float64) {
	const rounds = 8 // each goes half of the way, so that walls on both sides agree
	for range rounds {
		pushX, pushY := m.push(x, y, z, reach)
		if pushX == 0 && pushY == 0 {
			break
		}
		x, y = x+pushX/2, y+pushY/2
	}
	return x, y
}

// lowestRiser is under one step, and over what a body lags behind the lift that it lies on.
const lowestRiser = 0.1

// push returns the sum of the moves that would take a disc out of each wall that it overlaps.
func (m *Map) push(x, y, z, radius float64) (pushX, pushY float64) {
	for j := max(int(y-radius), 0); j <= min(int(y+radius), m.h-1); j++ {
		for i := max(int(x-radius), 0); i <= min(int(x+radius), m.w-1); i++ {
			c := &m.cells[m.index(i, j)]
			box := Box{float64(i), float64(j), float64(i + 1), float64(j + 1)}
			if c.Shape != Solid && c.Floor.Z <= z+lowestRiser {
				if box = c.Box; !c.boxed() {
					continue
				}
			}
			dx, dy := x-min(max(x, box.X0), box.X1), y-min(max(y, box.Y0), box.Y1)
			if d := math.Sqrt(dx*dx + dy*dy); d > 0 && d < radius {
				pushX, pushY = pushX+dx*(radius-d)/d, pushY+dy*(radius-d)/d
			}
		}
	}
	return pushX, pushY
}
