package soundscape

import (
	"gloomcast/internal/content"
	"gloomcast/internal/sound/effect"
)

var bursts = map[*content.Missile]effect.Effect{
	content.Bolt: effect.PlasmaBurst, content.Fireball: effect.FireBurst, content.Shell: effect.FireBurst, content.Orb: effect.PlasmaBurst,
	content.Nova: effect.PlasmaBurst,
}

// A weapon's pickup sounds like the ammunition in it. If the weapon is new, another event adds the fanfare.
var pickups = map[*content.Thing]effect.Effect{
	content.Bandage:          effect.TakeBandage,
	content.Medkit:           effect.TakeMedkit,
	content.Vest:             effect.TakeArmour,
	content.Cuirass:          effect.TakeArmour,
	content.Clip:             effect.TakeBullets,
	content.BulletBox:        effect.TakeBullets,
	content.RiflePickup:      effect.TakeBullets,
	content.ShellPack:        effect.TakeShells,
	content.ShellBox:         effect.TakeShells,
	content.ShotgunPickup:    effect.TakeShells,
	content.PowerCell:        effect.TakeCharge,
	content.PlasmaPickup:     effect.TakeCharge,
	content.MortarPickup:     effect.TakeShells,
	content.BombCrate:        effect.TakeShells,
	content.HarpoonGunPickup: effect.TakeBullets,
	content.Quiver:           effect.TakeBullets,
	content.RedKeyPickup:     effect.TakeKey,
	content.BlueKeyPickup:    effect.TakeKey,
	content.YellowKeyPickup:  effect.TakeKey,
	content.Coins:            effect.TakeCoins,
	content.Goblet:           effect.TakeGoblet,
	content.Idol:             effect.TakeIdol,
}

// A wall or floor with no row here sounds like stone, and a door like oak.
var materials = [content.NumMaterials]struct{ hit, step, open, shut effect.Effect }{
	content.Wood:      {hit: effect.HitWood},
	content.Books:     {hit: effect.HitWood},
	content.Steel:     {hit: effect.HitMetal},
	content.Rust:      {hit: effect.HitMetal},
	content.Furnace:   {hit: effect.HitMetal},
	content.Pipes:     {hit: effect.HitMetal},
	content.Vent:      {hit: effect.HitMetal},
	content.Hazard:    {hit: effect.HitMetal},
	content.Panel:     {hit: effect.HitMetal},
	content.Monitors:  {hit: effect.HitMetal},
	content.Vats:      {hit: effect.HitMetal},
	content.Servers:   {hit: effect.HitMetal},
	content.Shoring:   {hit: effect.HitWood},
	content.Shop:      {hit: effect.HitWood},
	content.Copper:    {hit: effect.HitMetal},
	content.Clockwork: {hit: effect.HitMetal},

	content.OakDoor:    {hit: effect.HitWood},
	content.MineDoor:   {hit: effect.HitWood},
	content.TownDoor:   {hit: effect.HitWood},
	content.HazardDoor: {hit: effect.HitMetal, open: effect.HazardDoorOpen, shut: effect.HazardDoorShut},
	content.LabDoor:    {hit: effect.HitMetal, open: effect.LabDoorOpen, shut: effect.LabDoorShut},

	content.Planks:    {hit: effect.HitWood, step: effect.StepWood},
	content.Carpet:    {step: effect.StepSoft},
	content.Grass:     {step: effect.StepSoft},
	content.Plate:     {hit: effect.HitMetal, step: effect.StepMetal},
	content.Mesh:      {hit: effect.HitMetal, step: effect.StepMetal},
	content.Checker:   {step: effect.StepTile},
	content.Dirt:      {step: effect.StepGravel},
	content.Lava:      {step: effect.StepWet},
	content.Acid:      {step: effect.StepWet},
	content.Water:     {hit: effect.StepWet, step: effect.StepWet},
	content.Canal:     {hit: effect.StepWet, step: effect.StepWet},
	content.Scree:     {step: effect.StepGravel},
	content.Snow:      {step: effect.StepSoft},
	content.Boardwalk: {hit: effect.HitWood, step: effect.StepWood},
	content.Parquet:   {hit: effect.HitWood, step: effect.StepWood},
	content.Slates:    {step: effect.StepTile},
	content.Pantiles:  {step: effect.StepTile},
}
