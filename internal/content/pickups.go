package content

var pickups = []*Thing{
	Bandage, Medkit, Vest, Cuirass, Clip, BulletBox, ShellPack, ShellBox, PowerCell, ShotgunPickup, RiflePickup,
	PlasmaPickup, RedKeyPickup, BlueKeyPickup, YellowKeyPickup, Coins, Goblet, Idol,
	QuicksilverPickup, WrathPickup, WardPickup, ShroudPickup,
	MortarPickup, BombCrate, HarpoonGunPickup, Quiver,
}

// A Gift is what a pickup gives, at normal difficulty, unless it is a key.
type Gift struct {
	Health int32
	Armour int32
	Ammo   Ammo
	Rounds int32
	Weapon *Weapon
	Power  Power
	Score  int32 // only treasure has any
}

// The pickups.
var (
	Bandage = &Thing{
		Name: "bandage", Title: "Bandage", Character: '!', Code: 9, Class: Pickup,
		Gift: Gift{Health: 10},
	}
	Medkit = &Thing{
		Name: "medkit", Title: "Medkit", Character: '+', Code: 10, Class: Pickup,
		Gift: Gift{Health: 25},
	}
	Vest = &Thing{
		Name: "vest", Title: "Vest", Character: 'v', Code: 11, Class: Pickup,
		Gift: Gift{Armour: 50},
	}
	Cuirass = &Thing{
		Name: "cuirass", Title: "Cuirass", Character: 'V', Code: 12, Class: Pickup,
		Gift: Gift{Armour: 100},
	}
	Clip = &Thing{
		Name: "clip", Title: "Clip", Character: 'a', Code: 13, Class: Pickup,
		Gift: Gift{Ammo: Bullets, Rounds: 8},
	}
	BulletBox = &Thing{
		Name: "bullet-box", Title: "Box of bullets", Character: 'A', Code: 14, Class: Pickup,
		Gift: Gift{Ammo: Bullets, Rounds: 40},
	}
	ShellPack = &Thing{
		Name: "shells", Title: "Shells", Character: 's', Code: 15, Class: Pickup,
		Gift: Gift{Ammo: Shells, Rounds: 4},
	}
	ShellBox = &Thing{
		Name: "shell-box", Title: "Box of shells", Character: 'H', Code: 16, Class: Pickup,
		Gift: Gift{Ammo: Shells, Rounds: 12},
	}
	PowerCell = &Thing{
		Name: "power-cell", Title: "Power cell", Character: 'c', Code: 17, Class: Pickup,
		Gift: Gift{Ammo: Charge, Rounds: 30},
	}
	ShotgunPickup = &Thing{
		Name: "shotgun", Title: "Shotgun", Character: 'G', Code: 18, Class: Pickup,
		Gift: Gift{Weapon: Shotgun, Ammo: Shells, Rounds: 8},
	}
	RiflePickup = &Thing{
		Name: "rifle", Title: "Rifle", Character: 'F', Code: 19, Class: Pickup,
		Gift: Gift{Weapon: Rifle, Ammo: Bullets, Rounds: 30},
	}
	PlasmaPickup = &Thing{
		Name: "plasma-gun", Title: "Plasma gun", Character: 'Z', Code: 20, Class: Pickup,
		Gift: Gift{Weapon: Plasma, Ammo: Charge, Rounds: 40},
	}
	MortarPickup = &Thing{
		Name: "mortar", Title: "Mortar", Code: 60, Class: Pickup,
		Gift: Gift{Weapon: Mortar, Ammo: Bombs, Rounds: 6},
	}
	BombCrate = &Thing{
		Name: "bombs", Title: "Bombs", Code: 61, Class: Pickup,
		Gift: Gift{Ammo: Bombs, Rounds: 3},
	}
	HarpoonGunPickup = &Thing{
		Name: "harpoon-gun", Title: "Harpoon gun", Code: 62, Class: Pickup,
		Gift: Gift{Weapon: HarpoonGun, Ammo: Harpoons, Rounds: 6},
	}
	Quiver = &Thing{
		Name: "harpoons", Title: "Harpoons", Code: 63, Class: Pickup,
		Gift: Gift{Ammo: Harpoons, Rounds: 4},
	}
	RedKeyPickup = &Thing{
		Name: "red-key", Title: "Red triangle key", Character: 'r', Code: 21, Class: Pickup,
		Key: RedKey,
	}
	BlueKeyPickup = &Thing{
		Name: "blue-key", Title: "Blue circle key", Character: 'b', Code: 22, Class: Pickup,
		Key: BlueKey,
	}
	YellowKeyPickup = &Thing{
		Name: "yellow-key", Title: "Yellow square key", Character: 'y', Code: 23, Class: Pickup,
		Key: YellowKey,
	}
	Coins = &Thing{
		Name: "coins", Title: "Coins", Character: '$', Code: 24, Class: Pickup,
		Gift: Gift{Score: 100},
	}
	Goblet = &Thing{
		Name: "goblet", Title: "Goblet", Character: 'u', Code: 25, Class: Pickup,
		Gift: Gift{Score: 500},
	}
	Idol = &Thing{
		Name: "idol", Title: "Idol", Character: '&', Code: 26, Class: Pickup,
		Gift: Gift{Score: 2000},
	}
)
