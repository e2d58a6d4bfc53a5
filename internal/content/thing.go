package content

import "strings"

// A Thing is the row of something that a level places on its floor: an enemy, a pickup or a prop.
// A nil *Thing stands for nothing.
type Thing struct {
	Name      string // that levels and saves store, so it never changes
	Title     string // that a player is shown
	Character rune   // that stands for it in the default legend, if any does
	Code      int32  // that share codes store, so it never changes or goes to another
	Class     Class

	// Like is the thing whose model and voice it borrows, if it has none of its own.
	Like *Thing
	Own  *Variation // that it was made from, if a level or an episode defines it

	Breed Breed // of an enemy
	Boss  bool  // an enemy with phases and a health bar

	Gift Gift // of a pickup
	Key  Key  // that a pickup is

	Solid    bool // a prop that bodies cannot pass
	Tall     bool // a prop that casts a shadow
	Lamp     bool // a prop that is there to give light
	Hangs    bool // a lamp that is over everyone's head
	Explodes bool // a prop that shots and blasts set off

	Stuff Stuff // of a solid prop that breaks
}

// A Stuff is what something that breaks is made of.
type Stuff uint8

// The stuffs.
const (
	Unbreakable Stuff = iota
	Timber
	Glassware
)

// Breaks reports whether shots and blasts destroy a solid prop. Any does that fires a link.
func (t *Thing) Breaks(fires bool) bool {
	return t.Solid && (t.Explodes || t.Stuff != Unbreakable || fires)
}

// Snuffs reports whether the thing is a lamp that a shot or a blast puts out for good.
func (t *Thing) Snuffs() bool { return t.Lamp && !t.Solid }

// A Class is what the rules do with a thing.
type Class uint8

// The classes.
const (
	Enemy Class = iota + 1
	Pickup
	Prop
)

func (t *Thing) String() string {
	if t == nil {
		return ""
	}
	return t.Name
}

// Original returns the thing whose model and voice this one has.
func (t *Thing) Original() *Thing {
	if t.Like != nil {
		return t.Like.Original()
	}
	return t
}

// lastOfFormat1 is the highest Code among the things of level format 1.
const lastOfFormat1 = 50

// Since returns the level format that introduced the thing.
func (t *Thing) Since() int {
	if t.Original().Code > lastOfFormat1 {
		return 2
	}
	return 1
}

// Letter returns what stands for the thing on a map: its original's character, or else its initial.
func (t *Thing) Letter() string {
	if c := t.Original().Character; c != 0 {
		return string(c)
	}
	if name := t.Original().Name; t.Class == Enemy { // several have one initial, and two share their second letter too
		return strings.ToUpper(name[:1]) + name[2:3]
	}
	return strings.ToUpper(t.Name[:1])
}
