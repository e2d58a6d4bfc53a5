package content

// Ammo is what a weapon uses up.
type Ammo uint8

// The kinds of ammunition.
const (
	NoAmmo Ammo = iota
	Bullets
	Shells
	Charge
	Bombs
	Harpoons
	NumAmmo
)

type ammo struct {
	name, title string
	most        int32
}

var ammunition = []ammo{
	Bullets:  {name: "bullets", title: "Bullets", most: 150},
	Shells:   {name: "shells", title: "Shells", most: 40},
	Charge:   {name: "charge", title: "Charge", most: 120},
	Bombs:    {name: "bombs", title: "Bombs", most: 20},
	Harpoons: {name: "harpoons", title: "Harpoons", most: 20},
}

func (a Ammo) String() string { return row(ammunition, a).name }

// Title returns what a player calls it.
func (a Ammo) Title() string { return ammunition[a].title }

// Max returns the most of it that a player can carry.
func (a Ammo) Max() int32 { return ammunition[a].most }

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
