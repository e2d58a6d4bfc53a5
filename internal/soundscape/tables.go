package soundscape

import (
	"gloomcast/internal/kind"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

var weapons = [kind.NumWeapons]struct{ fire, empty, raise, inspect effect.Effect }{
	kind.Knife:   {fire: effect.KnifeSwing, raise: effect.KnifeRaise, inspect: effect.KnifeInspect},
	kind.Pistol:  {fire: effect.PistolFire, empty: effect.GunEmpty, raise: effect.PistolRaise, inspect: effect.PistolInspect},
	kind.Shotgun: {fire: effect.ShotgunFire, empty: effect.GunEmpty, raise: effect.ShotgunRaise, inspect: effect.ShotgunInspect},
	kind.Rifle:   {fire: effect.RifleFire, empty: effect.GunEmpty, raise: effect.RifleRaise, inspect: effect.RifleInspect},
	kind.Plasma:  {fire: effect.PlasmaFire, empty: effect.PlasmaEmpty, raise: effect.PlasmaRaise, inspect: effect.PlasmaInspect},
}

var bursts = [sim.NumMissileKinds]effect.Effect{
	sim.Bolt: effect.PlasmaBurst, sim.Fireball: effect.FireBurst, sim.Shell: effect.FireBurst, sim.Orb: effect.PlasmaBurst,
}

// A weapon's pickup sounds like the ammunition in it. If the weapon is new, another event adds the fanfare.
var pickups = [kind.NumThings]effect.Effect{
	kind.Bandage:         effect.TakeBandage,
	kind.Medkit:          effect.TakeMedkit,
	kind.Vest:            effect.TakeArmour,
	kind.Cuirass:         effect.TakeArmour,
	kind.Clip:            effect.TakeBullets,
	kind.BulletBox:       effect.TakeBullets,
	kind.RiflePickup:     effect.TakeBullets,
	kind.ShellPack:       effect.TakeShells,
	kind.ShellBox:        effect.TakeShells,
	kind.ShotgunPickup:   effect.TakeShells,
	kind.PowerCell:       effect.TakeCharge,
	kind.PlasmaPickup:    effect.TakeCharge,
	kind.RedKeyPickup:    effect.TakeKey,
	kind.BlueKeyPickup:   effect.TakeKey,
	kind.YellowKeyPickup: effect.TakeKey,
	kind.Coins:           effect.TakeCoins,
	kind.Goblet:          effect.TakeGoblet,
	kind.Idol:            effect.TakeIdol,
}

// A wall or floor with no row here sounds like stone, and a door like oak.
var materials = [kind.NumMaterials]struct{ hit, step, open, shut effect.Effect }{
	kind.Wood:     {hit: effect.HitWood},
	kind.Books:    {hit: effect.HitWood},
	kind.Steel:    {hit: effect.HitMetal},
	kind.Rust:     {hit: effect.HitMetal},
	kind.Furnace:  {hit: effect.HitMetal},
	kind.Pipes:    {hit: effect.HitMetal},
	kind.Vent:     {hit: effect.HitMetal},
	kind.Hazard:   {hit: effect.HitMetal},
	kind.Panel:    {hit: effect.HitMetal},
	kind.Monitors: {hit: effect.HitMetal},
	kind.Vats:     {hit: effect.HitMetal},
	kind.Servers:  {hit: effect.HitMetal},

	kind.OakDoor:    {hit: effect.HitWood},
	kind.HazardDoor: {hit: effect.HitMetal, open: effect.HazardDoorOpen, shut: effect.HazardDoorShut},
	kind.LabDoor:    {hit: effect.HitMetal, open: effect.LabDoorOpen, shut: effect.LabDoorShut},

	kind.Planks:  {step: effect.StepWood},
	kind.Carpet:  {step: effect.StepSoft},
	kind.Grass:   {step: effect.StepSoft},
	kind.Plate:   {step: effect.StepMetal},
	kind.Mesh:    {step: effect.StepMetal},
	kind.Checker: {step: effect.StepTile},
	kind.Dirt:    {step: effect.StepGravel},
	kind.Lava:    {step: effect.StepWet},
	kind.Acid:    {step: effect.StepWet},
}

// words are the captions of each enemy's cries.
var words = [kind.NumThings]struct{ alert, warn, attack, signal, death string }{
	kind.Guard: {alert: "Guard shouts", warn: "Guard cocks a rifle", attack: "Guard fires", death: "Guard falls"},
	kind.Hound: {alert: "Hound barks", warn: "Hound snarls", attack: "Hound bites", death: "Hound falls"},
	kind.Fiend: {alert: "Fiend shrieks", warn: "Fiend gathers fire", attack: "Fiend throws fire", death: "Fiend falls"},
	kind.Officer: {
		alert: "Officer shouts", warn: "Officer cocks a pistol", attack: "Officer fires", death: "Officer falls",
		signal: "Alarm whistle",
	},
	kind.Bulwark: {alert: "Bulwark bellows", warn: "Bulwark winds up", attack: "Bulwark fires", death: "Bulwark falls"},
	kind.Drifter: {alert: "Drifter wails", warn: "Drifter swells", attack: "Drifter bursts", death: "Drifter bursts"},
	kind.Smelter: {
		alert: "Smelter roars", warn: "Smelter stokes its fire", attack: "Smelter strikes", death: "Smelter collapses",
		signal: "Smelter rages",
	},
	kind.Regent: {
		alert: "Regent laughs", warn: "Regent chants", attack: "Regent casts", death: "Regent falls",
		signal: "Regent rages",
	},
}
