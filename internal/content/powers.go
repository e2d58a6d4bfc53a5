package content

import "gloomcast/internal/fixed"

// A Power is what a power-up does to its taker, for a while.
type Power uint8

// The powers.
const (
	NoPower     Power = iota
	Quicksilver       // legs and hands are fast
	Wrath             // hits do several times their damage, and burst what they kill
	Ward              // harm is turned back on whoever deals it
	Shroud            // enemies see the taker only from close by, or by the flash of a gun
	NumPowers
)

type power struct {
	name, title, effect string
	seconds             fixed.Ticks
	color               uint32
}

var powers = []power{
	Quicksilver: {name: "quicksilver", title: "Quicksilver", effect: "fast legs, fast hands", seconds: 30, color: 0x70e8ff},
	Wrath:       {name: "wrath", title: "Wrath", effect: "triple damage", seconds: 30, color: 0xff4830},
	Ward:        {name: "ward", title: "Ward", effect: "harm is turned back", seconds: 20, color: 0xffd858},
	Shroud:      {name: "shroud", title: "Shroud", effect: "unseen until you fire", seconds: 30, color: 0xb088ff},
}

func (p Power) String() string { return row(powers, p).name }

// Title returns what a player calls it.
func (p Power) Title() string { return powers[p].title }

// Effect says what it does, in a few words.
func (p Power) Effect() string { return powers[p].effect }

// Lasts returns how long it does so.
func (p Power) Lasts() fixed.Ticks { return powers[p].seconds * fixed.Second }

// Color returns its light, as 0xRRGGBB. The rules never read it.
func (p Power) Color() uint32 { return powers[p].color }

// The power-ups.
var (
	QuicksilverPickup = powerUp(Quicksilver, 68)
	WrathPickup       = powerUp(Wrath, 69)
	WardPickup        = powerUp(Ward, 70)
	ShroudPickup      = powerUp(Shroud, 71)
)

func powerUp(p Power, code int32) *Thing {
	return &Thing{Name: p.String(), Title: p.Title(), Code: code, Class: Pickup, Gift: Gift{Power: p}}
}
