package level

import "gloomcast/internal/content"

// A Palette is what a theme builds with, where a level does not choose for itself.
type Palette struct {
	Walls   [12]content.Material // those of # = % and 1 to 9
	Door    content.Material
	Floor   content.Material
	Trim    content.Material // a second floor, for aisles and borders
	Yard    content.Material // the floor out of doors
	Harmful content.Material
	Ceiling content.Material
	Lamp    *content.Thing // hangs from the ceiling
}

var palettes = [content.NumThemes]Palette{
	content.Keep: {
		Walls: [...]content.Material{
			content.Stone, content.Brick, content.Wood, content.Moss, content.Marble, content.Books,
			content.Banner, content.StainedGlass, content.Rock, content.Firebrick, content.Furnace, content.Rust,
		},
		Door: content.OakDoor, Floor: content.Flagstones, Trim: content.Carpet, Yard: content.Grass, Harmful: content.Acid,
		Ceiling: content.Beams, Lamp: content.Chandelier,
	},
	content.Foundry: {
		Walls: [...]content.Material{
			content.Steel, content.Firebrick, content.Rust, content.Pipes, content.Vent, content.Furnace,
			content.Hazard, content.Concrete, content.Rock, content.Brick, content.Monitors, content.Vats,
		},
		Door: content.HazardDoor, Floor: content.Plate, Trim: content.Mesh, Yard: content.Dirt, Harmful: content.Lava,
		Ceiling: content.Girders, Lamp: content.CageLamp,
	},
	content.Lab: {
		Walls: [...]content.Material{
			content.Panel, content.Tile, content.Concrete, content.Monitors, content.Vats, content.Servers,
			content.Hazard, content.Vent, content.Rock, content.Pipes, content.Steel, content.Marble,
		},
		Door: content.LabDoor, Floor: content.Slab, Trim: content.Checker, Yard: content.Cobbles, Harmful: content.Acid,
		Ceiling: content.CeilingTiles, Lamp: content.TubeLamp,
	},
	content.Crags: {
		Walls: [...]content.Material{
			content.Cliff, content.Cavern, content.Shoring, content.Hermitage, content.CrystalSeam, content.Ice,
			content.Waterfall, content.Moss, content.Rock, content.Stone, content.Wood, content.Rust,
		},
		Door: content.MineDoor, Floor: content.CaveFloor, Trim: content.Boardwalk, Yard: content.Scree, Harmful: content.Lava,
		Ceiling: content.CaveRoof, Lamp: content.Lantern,
	},
	content.City: {
		Walls: [...]content.Material{
			content.Timbered, content.Stucco, content.Arcade, content.Shop, content.Copper, content.Clockwork,
			content.Clock, content.Belfry, content.Brick, content.Wood, content.Books, content.Marble,
		},
		Door: content.TownDoor, Floor: content.Parquet, Trim: content.Carpet, Yard: content.Setts, Harmful: content.Acid,
		Ceiling: content.Rafters, Lamp: content.GlobeLamp,
	},
}

// PaletteOf returns a theme's defaults.
func PaletteOf(t content.Theme) Palette { return palettes[t] }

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
		if t.Kind.Lamp {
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
			if light[i] > 0 || taken[i] || c.Shape != Floor || c.Ceiling == content.Sky || !l.openAround(p, elbowRoom) {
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
