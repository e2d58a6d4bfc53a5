package levelgen

import "gloomcast/internal/kind"

// A purpose is what a room was built for. It gives the marks of a floor plan their meaning.
type purpose struct {
	name  string
	plans []*floorPlan

	wall, accent, feature kind.Material
	paving, trim, ceiling kind.Material
	screen                kind.Material // a grate, if it is not set
	gloom                 uint8

	column, furniture, landmark kind.Thing
	lamp, pendant               kind.Thing // one stands, and one hangs
	glow                        uint32     // the colour of the light at its focus, if there is any
	litter                      []kind.Thing

	garrison []kind.Thing // a kind that is listed twice is twice as common
}

type floorPlan struct{}
