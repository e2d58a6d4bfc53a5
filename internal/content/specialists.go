package content

import "gloomcast/internal/fixed"

// Ram is a heavy that charges. Its Aim lowers its head, Attacking loops as it runs, and Signal loops while it is stunned.
var Ram = &Thing{ //nolint:revive // the animal, and no initialism
	Name: "ram", Title: "Ram", Code: 51, Class: Enemy,
	Breed: Breed{
		Health: 320, Score: 900, Radius: 4 * tenth, Speed: 15 * tenth, Turn: 5 * fixed.Degree,
		Stomps: true, Picks: true, Phases: [][]Attack{{charge, gore}},
		Threat: 9, Depth: 7,
		Words: Words{
			Alert: "Ram bellows", Warn: "Ram snorts", Attack: "Ram attacks", Death: "Ram falls",
			Epitaph: "Trampled by a ram",
		},
	},
}

// Sexton hangs back, and raises the dead, which is its Signal.
var Sexton = &Thing{
	Name: "sexton", Title: "Sexton", Code: 52, Class: Enemy,
	Breed: Breed{
		Health: 160, Score: 800, Radius: BodyRadius, Speed: 17 * tenth, Turn: 8 * fixed.Degree,
		Keep: 8 * fixed.One, Flinch: 35, OpensDoors: true, Picks: true, Phases: [][]Attack{{raising, graveLight}},
		Threat: 8, Depth: 8,
		Words: Words{
			Alert: "Sexton moans", Warn: "Sexton mutters", Attack: "Sexton casts", Death: "Sexton falls",
			Epitaph: "Buried by a sexton",
		},
	},
}

// Marksman holds its ground, and aims along a beam.
var Marksman = &Thing{
	Name: "marksman", Title: "Marksman", Code: 53, Class: Enemy,
	Breed: Breed{
		Health: 60, Score: 500, Drop: Clip, Radius: BodyRadius, Speed: 16 * tenth, Turn: 5 * fixed.Degree,
		Flinch: 100, OpensDoors: true, Holds: true, Phases: [][]Attack{{longShot}},
		Threat: 5, Depth: 5,
		Words: Words{
			Alert: "Marksman whistles", Warn: "Marksman takes aim", Attack: "Marksman fires", Death: "Marksman falls",
			Epitaph: "Picked off by a marksman",
		},
	},
}

// Shrike circles high, and stoops. Its Aim rears with its wings spread, and Attacking loops as it dives.
var Shrike = &Thing{
	Name: "shrike", Title: "Shrike", Code: 54, Class: Enemy,
	Breed: Breed{
		Health: 45, Score: 350, Radius: BodyRadius, Speed: 36 * tenth, Turn: 10 * fixed.Degree,
		Keep: 5 * fixed.One, Flinch: 60, Soars: 7 * fixed.One / 4, Floats: true, Phases: [][]Attack{{stoop}},
		Threat: 4, Depth: 4,
		Words: Words{
			Alert: "Shrike cries", Warn: "Shrike screams", Attack: "Shrike stoops", Death: "Shrike falls",
			Epitaph: "Torn by a shrike",
		},
	},
}

// Castellan is the keep's boss. Its Aim swings the flail back, and its Signal, with both arms up, comes before a shock
// or a leap, and is held through the leap. Attacking brings the flail down.
var Castellan = &Thing{
	Name: "castellan", Title: "The Castellan", Code: 55, Class: Enemy, Boss: true,
	Breed: Breed{
		Health: 1500, Score: 4000, Radius: MaxRadius, Speed: 22 * tenth, Turn: 6 * fixed.Degree,
		OpensDoors: true, Metal: true, Stomps: true, Picks: true,
		Phases: [][]Attack{{flail, leap, flail, shock}, {shock, leap, flail, brands}, {doubleShock, leap, flail, brands, leap}},
		Threat: 28,
		Words: Words{
			Alert: "Castellan challenges you", Warn: "Castellan growls", Attack: "Castellan strikes", Death: "Castellan falls",
			Signal: "Castellan calls the guard", Epitaph: "Broken by the Castellan",
		},
	},
}

// Carillon is a flying engine of bells, and the second episode's last boss. Its Signal swings them all, its Aim tilts it
// at its target, and Attacking is a throw, or loops as it dives.
var Carillon = &Thing{
	Name: "carillon", Title: "The Carillon", Code: 56, Class: Enemy, Boss: true,
	Breed: Breed{
		Health: 5000, Score: 15000, Radius: MaxRadius, Speed: 24 * tenth, Turn: 5 * fixed.Degree,
		Keep: 7 * fixed.One, Soars: 7 * fixed.One / 4, OpensDoors: true, Floats: true, Metal: true, Picks: true,
		Phases: [][]Attack{{chime, toll, dive}, {chime, toll, chime, dive, toll}, {peal, dive, changes, dive}},
		Threat: 56,
		Words: Words{
			Alert: "Carillon wakes", Warn: "Carillon winds up", Attack: "Carillon rings", Death: "Carillon crashes",
			Signal: "Carillon cracks a bell", Epitaph: "Rung down by the Carillon",
		},
	},
}

// Their attacks.
var (
	charge = Attack{
		Name: "charge", Strike: Rush, Pose: Aim, Range: 12 * fixed.One, Damage: 30, Speed: 7 * fixed.One,
		Warn: 48, Lock: 15, Volleys: 1, Recover: 36, Rest: 50, Sign: "lowers its head",
	}
	gore = Attack{
		Name: "gore", Strike: Bite, Pose: Aim, Range: 13 * tenth, Damage: 18,
		Warn: 27, Volleys: 1, Recover: 24, Rest: 24,
	}
	raising = Attack{
		Name: "raising", Strike: Raise, Pose: Signal, Range: 10 * fixed.One,
		Warn: 75, Volleys: 1, Recover: 24, Rest: 45, Sign: "calls to the dead",
	}
	graveLight = Attack{
		Name: "grave light", Strike: Launch, Missile: Orb, Pose: Aim, Range: 14 * fixed.One,
		Warn: 36, Volleys: 1, Recover: 18, Rest: 70, Fan: 1,
	}
	longShot = Attack{
		Name: "long shot", Strike: Snipe, Pose: Aim, Range: 30 * fixed.One, Damage: 40,
		Warn: 102, Lock: 36, Volleys: 1, Recover: 30, Rest: 80, Sign: "takes aim",
	}
	stoop = Attack{
		Name: "stoop", Strike: Stoop, Pose: Aim, Range: 8 * fixed.One, Damage: 16, Speed: 7 * fixed.One,
		Warn: 39, Lock: 9, Volleys: 1, Recover: 48, Rest: 110, Sign: "screams, and rears",
	}

	flail = Attack{
		Name: "flail", Strike: Bite, Pose: Aim, Range: 2 * fixed.One, Damage: 25,
		Warn: 39, Volleys: 1, Recover: 36, Rest: 30, Sign: "whirls a flail",
	}
	leap = Attack{
		Name: "leap", Strike: Leap, Pose: Signal, Range: 14 * fixed.One, Damage: 45, Blast: 9 * fixed.One / 4, Speed: 7 * fixed.One,
		Warn: 48, Lock: 18, Volleys: 1, Recover: 54, Rest: 24, Sign: "crouches to leap",
	}
	shock = Attack{
		Name: "shock", Strike: Wave, Pose: Signal, Range: 9 * fixed.One, Damage: 20, Speed: 4 * fixed.One,
		Warn: 66, Volleys: 1, Recover: 48, Rest: 30, Sign: "will shake this floor",
	}
	doubleShock = Attack{
		Name: "double shock", Strike: Wave, Pose: Signal, Range: 9 * fixed.One, Damage: 20, Speed: 4 * fixed.One,
		Warn: 66, Volleys: 2, Gap: 54, Recover: 48, Rest: 30, Sign: "will shake this floor twice",
	}
	brands = Attack{
		Name: "brands", Strike: Launch, Missile: Fireball, Pose: Aim, Range: 20 * fixed.One,
		Warn: 39, Volleys: 1, Recover: 30, Rest: 40, Fan: 3, Apart: 20 * fixed.Degree, Sign: "kindles its flail",
	}

	chime = Attack{
		Name: "chime", Strike: Launch, Missile: Orb, Pose: Aim, Range: 24 * fixed.One,
		Warn: 36, Volleys: 3, Gap: 21, Recover: 18, Rest: 24, Fan: 5, Apart: 14 * fixed.Degree,
	}
	changes = Attack{
		Name: "changes", Strike: Launch, Missile: Shell, Pose: Aim, Range: 24 * fixed.One,
		Warn: 42, Volleys: 4, Gap: 24, Recover: 30, Rest: 36, Fan: 1, Sign: "drops its clappers",
	}
	toll = Attack{
		Name: "toll", Strike: Wave, Pose: Signal, Range: 16 * fixed.One, Damage: 25, Speed: 5 * fixed.One,
		Warn: 72, Volleys: 1, Recover: 48, Rest: 40, Sign: "will toll at your height",
	}
	peal = Attack{
		Name: "peal", Strike: Wave, Pose: Signal, Range: 16 * fixed.One, Damage: 20, Speed: 5 * fixed.One,
		Warn: 72, Volleys: 3, Gap: 36, Recover: 48, Rest: 40, Sign: "will peal at your height",
	}
	dive = Attack{
		Name: "dive", Strike: Stoop, Pose: Aim, Range: 14 * fixed.One, Damage: 35, Speed: 7 * fixed.One,
		Warn: 54, Lock: 15, Volleys: 1, Recover: 96, Rest: 24, Sign: "tilts to dive",
	}
)
