package input

import (
	"cmp"
	"math"
	"strconv"
)

// A source is one input of a pad, as the pad numbers it: a button, a side of an axis, or a direction of a hat.
type source struct {
	name     Control // its own, such as "PadAxis4Plus"
	standard Control // what the standard layout has at its number, if anything
	opposite Control // the name of the other side of its axis
	negative bool    // it is the side of an axis below zero
	resting  bool    // it is pushed while nobody touches it
	amount   float64
	on       bool
}

// control returns what the source stands for in a layout, and whether it may be worked.
func (s *source) control(layout PadLayout) (c Control, live bool) {
	if len(layout) == 0 {
		return cmp.Or(s.standard, s.name), !s.resting
	}
	if c, ok := layout[s.name]; ok {
		return c, true
	}
	_, trigger := layout[s.opposite] // only one side was given a meaning, so this is where it rests
	return s.name, !s.resting && !trigger
}

func (p *pad) button(number int) *source {
	for n := len(p.buttons); n <= number; n++ {
		s := source{name: Control("PadButton" + strconv.Itoa(n))}
		if n < len(padButtons) {
			s.standard = padButtons[n]
		}
		p.buttons = append(p.buttons, s)
	}
	return &p.buttons[number]
}

// An axis is half of a stick, or a trigger, which rests at one end, or a hat. A browser reports a hat's eight
// directions as even steps from -1 to 1, clockwise from up, and its rest as a value beyond them.
type axis struct {
	number  int
	hat     bool
	sources [axisSources]source
}

// axisSources counts the two sides of an axis, and then a hat's directions.
const axisSources = 2 + len(padHat)

func (p *pad) axis(number int) *axis {
	for n := len(p.axes); n <= number; n++ {
		p.axes = append(p.axes, newAxis(n))
	}
	return &p.axes[number]
}

func newAxis(number int) axis {
	a, n := axis{number: number}, Control(strconv.Itoa(number))
	minus, plus := "PadAxis"+n+"Minus", "PadAxis"+n+"Plus"
	a.sources[0], a.sources[1] = source{name: minus, opposite: plus, negative: true}, source{name: plus, opposite: minus}
	if number < len(padAxes) {
		a.sources[0].standard, a.sources[1].standard = padAxes[number][0], padAxes[number][1]
	}
	for i, direction := range padHat {
		a.sources[2+i] = source{name: "PadHat" + n + direction[len("Pad"):], standard: direction}
	}
	return a
}

// recognise tells from a value what sort of axis this is. The first stick may be pushed as the pad is found, since
// that is what makes a browser show it.
func (a *axis) recognise(value float64, justFound bool) {
	const firstStick, end, beyond = 2, 0.99, 1.1
	minus, plus := &a.sources[0], &a.sources[1]
	switch {
	case value > beyond:
		a.hat, minus.resting, plus.resting = true, true, true
	case justFound && a.number >= firstStick && value <= -end:
		minus.resting, plus.standard = true, "" // a trigger must not turn the view
	case justFound && a.number >= len(padAxes) && value >= end:
		plus.resting = true
	}
}

// amounts returns how far a value pushes each source.
func (a *axis) amounts(value float64) (amounts [axisSources]float64) {
	const directions = 8
	if !a.hat {
		amounts[0], amounts[1] = max(0, -value), max(0, value)
	} else if way := int(math.Round((value + 1) / 2 * (directions - 1))); way >= 0 && way < directions {
		amounts[2+way/2], amounts[2+(way+1)%directions/2] = 1, 1 // a diagonal pushes two
	}
	return amounts
}
