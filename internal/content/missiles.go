package content

import "gloomcast/internal/fixed"

var missiles = []*Missile{Bolt, Fireball, Shell, Orb}

// A Missile is the row of something that flies, at normal difficulty.
type Missile struct {
	Name   string       // that saves store, so it never changes
	Speed  fixed.Length // tiles a second
	Radius fixed.Length
	Damage int32
	Blast  fixed.Length // the radius that it spreads its damage over, if it explodes
}

func (m *Missile) String() string {
	if m == nil {
		return ""
	}
	return m.Name
}

// The missiles.
var (
	Bolt     = &Missile{Name: "bolt", Speed: 16 * fixed.One, Radius: tenth, Damage: 28}
	Fireball = &Missile{Name: "fireball", Speed: 11 * fixed.Half, Radius: tenth, Damage: 16}
	Shell    = &Missile{Name: "shell", Speed: 7 * fixed.One, Radius: tenth, Damage: 30, Blast: 3 * fixed.Half}
	Orb      = &Missile{Name: "orb", Speed: 5 * fixed.One, Radius: tenth, Damage: 12}
)
