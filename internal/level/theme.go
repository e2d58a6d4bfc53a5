package level

import "gloomcast/internal/kind"

// A Palette is what a theme builds with, where a level does not choose for itself.
type Palette struct {
	Walls   [12]kind.Material // those of # = % and 1 to 9
	Door    kind.Material
	Floor   kind.Material
	Trim    kind.Material // a second floor, for aisles and borders
	Yard    kind.Material // the floor out of doors
	Harmful kind.Material
	Ceiling kind.Material
	Lamp    kind.Thing // hangs from the ceiling
}

var palettes = [kind.NumThemes]Palette{
	kind.Keep: {
		Walls: [...]kind.Material{
			kind.Stone, kind.Brick, kind.Wood, kind.Moss, kind.Marble, kind.Books,
			kind.Banner, kind.StainedGlass, kind.Rock, kind.Firebrick, kind.Furnace, kind.Rust,
		},
		Door: kind.OakDoor, Floor: kind.Flagstones, Trim: kind.Carpet, Yard: kind.Grass, Harmful: kind.Acid,
		Ceiling: kind.Beams, Lamp: kind.Chandelier,
	},
	kind.Foundry: {
		Walls: [...]kind.Material{
			kind.Steel, kind.Firebrick, kind.Rust, kind.Pipes, kind.Vent, kind.Furnace,
			kind.Hazard, kind.Concrete, kind.Rock, kind.Brick, kind.Monitors, kind.Vats,
		},
		Door: kind.HazardDoor, Floor: kind.Plate, Trim: kind.Mesh, Yard: kind.Dirt, Harmful: kind.Lava,
		Ceiling: kind.Girders, Lamp: kind.CageLamp,
	},
	kind.Lab: {
		Walls: [...]kind.Material{
			kind.Panel, kind.Tile, kind.Concrete, kind.Monitors, kind.Vats, kind.Servers,
			kind.Hazard, kind.Vent, kind.Rock, kind.Pipes, kind.Steel, kind.Marble,
		},
		Door: kind.LabDoor, Floor: kind.Slab, Trim: kind.Checker, Yard: kind.Cobbles, Harmful: kind.Acid,
		Ceiling: kind.CeilingTiles, Lamp: kind.TubeLamp,
	},
}

// PaletteOf returns a theme's defaults.
func PaletteOf(t kind.Theme) Palette { return palettes[t] }

// lampReach is how many steps from a theme's lamp a floor may lie before it needs a lamp of its own.
const lampReach = 4

// ThemeLamps returns the lamps that the theme gives to a level which places no lamp or light, and otherwise nothing.
// They are not among the level's things, since they are only seen: none of them is solid.
func (l *Level) ThemeLamps() []Thing {
	if len(l.Lights) > 0 {
		return nil
	}
	taken := make([]bool, len(l.Cells))
	taken[l.Index(l.Start)] = true
	for _, t := range l.Things {
		if t.Kind.Lamp() {
			return nil
		}
		taken[l.Index(t.At)] = true
	}
	var lamps []Thing
	light := make([]int8, len(l.Cells))
	// The middles of rooms come first, so that corridors and nooks get only the lamps that they still need.
	for _, elbowRoom := range [...]int32{2, 1, 0} {
		for i, c := range l.Cells {
			p := l.Point(int32(i))
			if light[i] > 0 || taken[i] || c.Shape != Floor || c.Ceiling == kind.Sky || !l.openAround(p, elbowRoom) {
				continue
			}
			lamps = append(lamps, Thing{Kind: palettes[l.Theme].Lamp, At: p})
			l.shine(light, p, lampReach+1)
		}
	}
	return lamps
}

func (l *Level) openAround(p Point, reach int32) bool {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if !l.At(p.Add(Point{x, y})).Shape.Open() {
				return false
			}
		}
	}
	return true
}

// shine spreads a lamp's strength over the floor, one less at each step.
func (l *Level) shine(light []int8, p Point, strength int8) {
	if !l.At(p).Shape.Open() || light[l.Index(p)] >= strength {
		return
	}
	light[l.Index(p)] = strength
	for _, side := range Sides() {
		l.shine(light, p.Add(side), strength-1)
	}
}
