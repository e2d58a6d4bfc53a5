package content

import "gloomcast/internal/fixed"

var enemies = []*Thing{
	Guard, Hound, Fiend, Officer, Bulwark, Drifter, Smelter, Regent, Ram, Sexton, Marksman, Shrike, Castellan, Carillon,
}

// Guard is a rifleman.
var Guard = &Thing{
	Name: "guard", Title: "Guard", Character: 'g', Code: 1, Class: Enemy,
	Breed: Breed{
		Health: 30, Score: 100, Drop: Clip, Radius: BodyRadius, Speed: 16 * tenth, Turn: 7 * fixed.Degree,
		Keep: 4 * fixed.One, Flinch: 80, OpensDoors: true, Phases: [][]Attack{{rifleShot}},
		Threat: 2, Depth: 1,
		Words: Words{
			Alert: "Guard shouts", Warn: "Guard cocks a rifle", Attack: "Guard fires", Death: "Guard falls",
			Epitaph: "Shot by a guard",
		},
	},
}

// Hound is a fast biter that cannot open doors.
var Hound = &Thing{
	Name: "hound", Title: "Hound", Character: 'h', Code: 2, Class: Enemy,
	Breed: Breed{
		Health: 20, Score: 150, Radius: BodyRadius, Speed: 4 * fixed.One, Turn: 12 * fixed.Degree,
		Flinch: 100, Phases: [][]Attack{{bite}},
		Threat: 2, Depth: 1,
		Words: Words{
			Alert: "Hound barks", Warn: "Hound snarls", Attack: "Hound bites", Death: "Hound falls",
			Epitaph: "Pulled down by a hound",
		},
	},
}

// Fiend throws fireballs.
var Fiend = &Thing{
	Name: "fiend", Title: "Fiend", Character: 'f', Code: 3, Class: Enemy,
	Breed: Breed{
		Health: 65, Score: 300, Radius: BodyRadius, Speed: 15 * tenth, Turn: 7 * fixed.Degree,
		Keep: 5 * fixed.One, Flinch: 50, OpensDoors: true, Phases: [][]Attack{{fireball}},
		Threat: 4, Depth: 2,
		Words: Words{
			Alert: "Fiend shrieks", Warn: "Fiend gathers fire", Attack: "Fiend throws fire", Death: "Fiend falls",
			Epitaph: "Burnt by a fiend",
		},
	},
}

// Officer dodges, and raises the alarm.
var Officer = &Thing{
	Name: "officer", Title: "Officer", Character: 'o', Code: 4, Class: Enemy,
	Breed: Breed{
		Health: 50, Score: 400, Drop: Clip, Radius: BodyRadius, Speed: 26 * tenth, Turn: 12 * fixed.Degree,
		Keep: 5 * fixed.One, Flinch: 50, OpensDoors: true, Dodges: true, Calls: true, Phases: [][]Attack{{doubleTap}},
		Threat: 4, Depth: 4,
		Words: Words{
			Alert: "Officer shouts", Warn: "Officer cocks a pistol", Attack: "Officer fires", Death: "Officer falls",
			Signal: "Alarm whistle", Epitaph: "Shot by an officer",
		},
	},
}

// Bulwark is a heavy behind a front shield.
var Bulwark = &Thing{
	Name: "bulwark", Title: "Bulwark", Character: 'w', Code: 5, Class: Enemy,
	Breed: Breed{
		Health: 120, Score: 600, Drop: ShellPack, Radius: fixed.One * 3 / 8, Speed: fixed.One, Turn: fixed.Degree,
		Keep: 2 * fixed.One, Flinch: 20, Shield: 55 * fixed.Degree, OpensDoors: true, Metal: true, Stomps: true,
		Phases: [][]Attack{{longBurst}},
		Threat: 7, Depth: 6,
		Words: Words{
			Alert: "Bulwark bellows", Warn: "Bulwark winds up", Attack: "Bulwark fires", Death: "Bulwark falls",
			Epitaph: "Mown down by a bulwark",
		},
	},
}

// Drifter is a floating ambusher that bursts.
var Drifter = &Thing{
	Name: "drifter", Title: "Drifter", Character: 'd', Code: 6, Class: Enemy,
	Breed: Breed{
		Health: 15, Score: 200, Radius: BodyRadius, Speed: 24 * tenth, Turn: 9 * fixed.Degree,
		Lurks: true, Floats: true, Phases: [][]Attack{{burst}},
		Threat: 3, Depth: 3,
		Words: Words{
			Alert: "Drifter wails", Warn: "Drifter swells", Attack: "Drifter bursts", Death: "Drifter bursts",
			Epitaph: "Too near a drifter",
		},
	},
}

// Smelter is the foundry's boss.
var Smelter = &Thing{
	Name: "smelter", Title: "The Smelter", Character: 'M', Code: 7, Class: Enemy, Boss: true,
	Breed: Breed{
		Health: 1800, Score: 5000, Radius: MaxRadius, Speed: 13 * tenth, Turn: 4 * fixed.Degree,
		Keep: 2 * fixed.One, OpensDoors: true, Metal: true, Stomps: true,
		Phases: [][]Attack{{cannon, cannon, hammer}, {barrage, hammer}, {barrage, doubleHammer}},
		Threat: 36,
		Words: Words{
			Alert: "Smelter roars", Warn: "Smelter stokes its fire", Attack: "Smelter strikes", Death: "Smelter collapses",
			Signal: "Smelter rages", Slam: "Smelter raises its hammer", Epitaph: "Crushed by the Smelter",
		},
	},
}

// Regent is the last boss.
var Regent = &Thing{
	Name: "regent", Title: "The Regent", Character: 'Q', Code: 8, Class: Enemy, Boss: true,
	Breed: Breed{
		Health: 3300, Score: 10000, Radius: MaxRadius, Speed: 18 * tenth, Turn: 6 * fixed.Degree,
		Keep: 6 * fixed.One, OpensDoors: true, Floats: true,
		Phases: [][]Attack{{trident, trident, crown}, {lash, trident, crown}, {lash, spiral, trident, crown}},
		Threat: 48,
		Words: Words{
			Alert: "Regent laughs", Warn: "Regent chants", Attack: "Regent casts", Death: "Regent falls",
			Signal: "Regent rages", Epitaph: "Struck down by the Regent",
		},
	},
}

// The attacks.
var (
	rifleShot = Attack{
		Name: "rifle shot", Strike: Shoot, Pose: Aim, Range: 12 * fixed.One, Damage: 9,
		Warn: 33, Volleys: 1, Recover: 14, Rest: 45,
	}
	bite = Attack{
		Name: "bite", Strike: Bite, Pose: Aim, Range: 11 * tenth, Damage: 10,
		Warn: 21, Volleys: 1, Recover: 16, Rest: 18,
	}
	fireball = Attack{
		Name: "fireball", Strike: Launch, Missile: Fireball, Pose: Aim, Range: 14 * fixed.One,
		Warn: 30, Volleys: 1, Recover: 18, Rest: 50, Fan: 1,
	}
	doubleTap = Attack{
		Name: "double tap", Strike: Shoot, Pose: Aim, Range: 12 * fixed.One, Damage: 7,
		Warn: 24, Volleys: 2, Gap: 11, Recover: 10, Rest: 45,
	}
	longBurst = Attack{
		Name: "long burst", Strike: Shoot, Pose: Aim, Range: 9 * fixed.One, Damage: 6,
		Warn: 42, Volleys: 4, Gap: 9, Recover: 30, Rest: 80,
	}
	burst = Attack{
		Name: "burst", Strike: Burst, Pose: Aim, Range: 13 * tenth, Damage: 50, Blast: 2 * fixed.One,
		Warn: 36, Volleys: 1,
	}

	cannon = Attack{
		Name: "cannon", Strike: Launch, Missile: Shell, Pose: Aim, Range: 20 * fixed.One,
		Warn: 42, Volleys: 1, Recover: 24, Rest: 40, Fan: 1,
	}
	barrage = Attack{
		Name: "barrage", Strike: Launch, Missile: Shell, Pose: Aim, Range: 20 * fixed.One,
		Warn: 42, Volleys: 3, Gap: 27, Recover: 36, Rest: 40, Fan: 1,
	}
	hammer = Attack{
		Name: "hammer", Strike: Slam, Missile: Fireball, Pose: Signal, Range: 20 * fixed.One,
		Damage: 50, Blast: 3 * fixed.One, Warn: 54, Volleys: 1, Recover: 54, Rest: 40, Fan: 12, Apart: fixed.Circle / 12,
	}
	doubleHammer = Attack{
		Name: "double hammer", Strike: Slam, Missile: Fireball, Pose: Signal, Range: 20 * fixed.One,
		Damage: 50, Blast: 3 * fixed.One, Warn: 54, Volleys: 2, Gap: 42, Recover: 60, Rest: 40,
		Fan: 12, Apart: fixed.Circle / 12, Sweep: fixed.Circle / 24,
	}

	trident = Attack{
		Name: "trident", Strike: Launch, Missile: Orb, Pose: Aim, Range: 20 * fixed.One,
		Warn: 36, Volleys: 2, Gap: 30, Recover: 20, Rest: 36, Fan: 3, Apart: 22 * fixed.Degree,
	}
	lash = Attack{
		Name: "lash", Strike: Launch, Missile: Orb, Pose: Aim, Range: 20 * fixed.One,
		Warn: 36, Volleys: 8, Gap: 9, Recover: 36, Rest: 36, Fan: 1,
	}
	crown = Attack{
		Name: "crown", Strike: Launch, Missile: Orb, Pose: Signal, Range: 20 * fixed.One,
		Warn: 54, Volleys: 2, Gap: 36, Recover: 54, Rest: 36, Fan: 14, Apart: fixed.Circle / 14, Sweep: fixed.Circle / 28,
	}
	spiral = Attack{
		Name: "spiral", Strike: Launch, Missile: Orb, Pose: Signal, Range: 20 * fixed.One,
		Warn: 54, Volleys: 12, Gap: 12, Recover: 72, Rest: 36, Fan: 5, Apart: fixed.Circle / 5, Sweep: 17 * fixed.Degree,
	}
)
