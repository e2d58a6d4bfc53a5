package workbench

import (
	"gloomcast/internal/editor"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
)

// A tool is what a press on the map does. Those up to fill use the brush.
type tool uint8

const (
	paint tool = iota
	line
	rectangle
	fill
	erase
	pick
	selection
	hand
	numTools
)

// An icon is strokes through points on a grid of 10 by 10, each written as two digits: x, then y.
type icon []string

var tools = [numTools]struct {
	name, help string
	stroke     editor.Tool
	icon       icon
}{
	paint: {
		name: "Paint", help: "Paint cell by cell", stroke: editor.Paint,
		icon: icon{"09 16 70 92 38 09", "16 38", "61 83"},
	},
	line: {
		name: "Line", help: "Drag out a line", stroke: editor.Line,
		icon: icon{"18 81", "07 27 29 09 07", "70 90 92 72 70"},
	},
	rectangle: {
		name: "Room", help: "Drag out a rectangle: floor fills it, and wall goes round it", stroke: editor.Rectangle,
		icon: icon{"01 91 98 08 01"},
	},
	fill: {
		name: "Fill", help: "Fill all that joins a cell and is like it", stroke: editor.Fill,
		icon: icon{"41 85 49 05 41 30", "05 85", "97 99"},
	},
	erase: {
		name: "Erase", help: "Take away a thing, knock through a wall, or clear floor", stroke: editor.Erase,
		icon: icon{"06 60 93 39 06", "33 66", "39 99"},
	},
	pick: {
		name: "Pick", help: "Take up what is in a cell as the brush",
		icon: icon{"09 17 53 64 28 09", "42 75", "53 80 91 64"},
	},
	selection: {
		name: "Select", help: "Choose a cell for its properties, or drag a thing to move it", stroke: editor.Move,
		icon: icon{"10 18 36 59 68 55 85 10"},
	},
	hand: {
		name: "Pan", help: "Drag the map. The wheel or two fingers zoom",
		icon: icon{"40 48", "04 84", "31 40 51", "37 48 57", "13 04 15", "73 84 75"},
	},
}

var undoIcon, redoIcon = icon{"30 03 36", "03 63 84 96 88 69 39"}, icon{"60 93 66", "93 33 14 06 18 39 69"}

// spans reports whether a stroke by keys runs from one press to the next, rather than while the key is held.
func (t tool) spans() bool { return t == line || t == rectangle }

func (i icon) draw(c *gfx.Canvas, middle gfx.Vec, size float64, color picture.Color) {
	at := func(digits string) gfx.Vec {
		return gfx.Vec{X: middle.X + (float64(digits[0]-'0')-4.5)*size/9, Y: middle.Y + (float64(digits[1]-'0')-4.5)*size/9}
	}
	for _, points := range i {
		for ; len(points) > 3; points = points[3:] {
			c.Line(at(points), at(points[3:]), max(1.2, size/10), color)
		}
	}
}
