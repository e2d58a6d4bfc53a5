package kind

// A Weapon is one of the player's five, in slot order.
type Weapon uint8

// The weapons.
const (
	Knife Weapon = iota
	Pistol
	Shotgun
	Rifle
	Plasma
	NumWeapons
)

var weaponNames = []string{Knife: "knife", Pistol: "pistol", Shotgun: "shotgun", Rifle: "rifle", Plasma: "plasma-gun"}

func (w Weapon) String() string { return row(weaponNames, w) }

// Ammo is what a weapon uses up.
type Ammo uint8

// The kinds of ammunition.
const (
	NoAmmo Ammo = iota
	Bullets
	Shells
	Charge
	NumAmmo
)

var ammoNames = []string{Bullets: "bullets", Shells: "shells", Charge: "charge"}

func (a Ammo) String() string { return row(ammoNames, a) }

// A Key opens the doors that show its colour and shape.
type Key uint8

// The keys.
const (
	NoKey     Key = iota
	RedKey        // a triangle
	BlueKey       // a circle
	YellowKey     // a square
	NumKeys
)

var keyNames = []string{RedKey: "red", BlueKey: "blue", YellowKey: "yellow"}

func (k Key) String() string { return row(keyNames, k) }
