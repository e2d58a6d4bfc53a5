package sim

import (
	"gloomcast/internal/content"
)

// A Skill is how quick and hard enemies are at one difficulty. Their health is the same at all of them.
type Skill struct {
	React    Ticks // from noticing the player to acting
	Damage   int32 // percent of the damage that the player takes
	Accuracy int32 // percent of a bullet's chance to hit
	Warn     int32 // percent of the warning before an attack
	Rest     int32 // percent of the rest between attacks
	Speed    int32 // percent of the speed of enemies and their missiles
	Ammo     int32 // percent of the ammunition in a pickup
}

var skills = [content.NumDifficulties]Skill{
	content.Easy:   {React: 42, Damage: 50, Accuracy: 80, Warn: 130, Rest: 140, Speed: 85, Ammo: 150},
	content.Normal: {React: 24, Damage: 100, Accuracy: 100, Warn: 100, Rest: 100, Speed: 100, Ammo: 100},
	content.Hard:   {React: 18, Damage: 125, Accuracy: 110, Warn: 90, Rest: 75, Speed: 110, Ammo: 100},
	content.Dire:   {React: 12, Damage: 160, Accuracy: 120, Warn: 80, Rest: 50, Speed: 120, Ammo: 100},
}

// SkillOf returns the figures of a difficulty.
func SkillOf(d content.Difficulty) Skill { return skills[d] }

func percent[N ~int32](n N, p int32) N { return N(int64(n) * int64(p) / 100) }
