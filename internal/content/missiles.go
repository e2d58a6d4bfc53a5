package content

import "gloomcast/internal/fixed"

var missiles = []*Missile{Bolt, Fireball, Shell, Orb, Nova, Bomb, Mine, Harpoon, Grapnel, Keg}

// A Missile is the row of something that flies, at normal difficulty.
type Missile struct {
	Name   string       // that saves store, so it never changes
	Speed  fixed.Length // tiles a second
	Radius fixed.Length
	Damage int32
	Blast  fixed.Length // the radius that it spreads its damage over, if it explodes
	Sears  bool         // it leaves only ashes of what it kills

	Fuse   fixed.Ticks  // from its first bounce until it bursts; only one that falls as it flies has any
	Bounce int32        // the percentage of its speed that it then keeps, off a wall or a floor
	Senses fixed.Length // how near an enemy must come to set it off, once it lies still; no touch does before that
}

func (m *Missile) String() string {
	if m == nil {
		return ""
	}
	return m.Name
}

// Falls reports whether the missile flies in an arc, and bounces.
func (m *Missile) Falls() bool { return m.Fuse > 0 }

// The missiles.
var (
	Bolt     = &Missile{Name: "bolt", Speed: 16 * fixed.One, Radius: tenth, Damage: 28, Sears: true}
	Fireball = &Missile{Name: "fireball", Speed: 11 * fixed.Half, Radius: tenth, Damage: 16}
	Shell    = &Missile{Name: "shell", Speed: 7 * fixed.One, Radius: tenth, Damage: 30, Blast: 3 * fixed.Half}
	Orb      = &Missile{Name: "orb", Speed: 5 * fixed.One, Radius: tenth, Damage: 12}
)

// The missiles that only players send.
var (
	Nova    = &Missile{Name: "nova", Speed: 9 * fixed.One, Radius: 2 * tenth, Damage: 170, Blast: 3 * fixed.One}
	Harpoon = &Missile{Name: "harpoon", Speed: 36 * fixed.One, Radius: tenth, Damage: 95}
	Grapnel = &Missile{Name: "grapnel", Speed: 30 * fixed.One, Radius: tenth, Damage: 20}
	Bomb    = &Missile{
		Name: "bomb", Speed: 12 * fixed.One, Radius: tenth, Damage: 120, Blast: 5 * fixed.Half, Fuse: 2 * fixed.Second / 3, Bounce: 40,
	}
	Mine = &Missile{
		Name: "mine", Speed: 7 * fixed.One, Radius: tenth, Damage: 200, Blast: 3 * fixed.One, Fuse: 45 * fixed.Second, Bounce: 15,
		Senses: 5 * fixed.One / 4,
	}
	// Keg is a barrel that has been kicked.
	Keg = &Missile{
		Name: "keg", Speed: 8 * fixed.One, Radius: 2 * tenth, Damage: 110, Blast: 5 * fixed.Half, Fuse: fixed.Second, Bounce: 75,
	}
)
