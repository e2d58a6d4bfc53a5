package kind

// A Thing is anything that a level places on its floor.
type Thing uint8

// The things: enemies, then pickups, then props.
const (
	NoThing Thing = iota

	Guard   // rifleman
	Hound   // fast biter that cannot open doors
	Fiend   // throws fireballs
	Officer // dodges and raises the alarm
	Bulwark // heavy behind a front shield
	Drifter // floating ambusher that bursts
	Smelter // the foundry's boss
	Regent  // the last boss

	Bandage
	Medkit
	Vest
	Cuirass
	Clip
	BulletBox
	ShellPack
	ShellBox
	PowerCell
	ShotgunPickup
	RiflePickup
	PlasmaPickup
	RedKeyPickup
	BlueKeyPickup
	YellowKeyPickup
	Coins
	Goblet
	Idol

	Barrel // explodes
	Crate
	Cask
	Pillar
	Table
	Statue
	Well
	Tree
	Anvil
	Bottles
	Console
	Specimen
	Crucible
	Brazier
	Torch
	Candles
	Chandelier
	CageLamp
	TubeLamp
	Beacon
	Bones
	Chains
	Rubble
	Weeds

	NumThings
)

// A Class is what the rules do with a thing.
type Class uint8

// The classes.
const (
	Enemy Class = iota + 1
	Pickup
	Prop
)

type thing struct {
	name  string
	class Class
	solid bool // a prop that bodies cannot pass
	lamp  bool // a prop that is there to give light
	boss  bool
	key   Key
}

var things = [NumThings]thing{
	Guard:   {name: "guard", class: Enemy},
	Hound:   {name: "hound", class: Enemy},
	Fiend:   {name: "fiend", class: Enemy},
	Officer: {name: "officer", class: Enemy},
	Bulwark: {name: "bulwark", class: Enemy},
	Drifter: {name: "drifter", class: Enemy},
	Smelter: {name: "smelter", class: Enemy, boss: true},
	Regent:  {name: "regent", class: Enemy, boss: true},

	Bandage:         {name: "bandage", class: Pickup},
	Medkit:          {name: "medkit", class: Pickup},
	Vest:            {name: "vest", class: Pickup},
	Cuirass:         {name: "cuirass", class: Pickup},
	Clip:            {name: "clip", class: Pickup},
	BulletBox:       {name: "bullet-box", class: Pickup},
	ShellPack:       {name: "shells", class: Pickup},
	ShellBox:        {name: "shell-box", class: Pickup},
	PowerCell:       {name: "power-cell", class: Pickup},
	ShotgunPickup:   {name: "shotgun", class: Pickup},
	RiflePickup:     {name: "rifle", class: Pickup},
	PlasmaPickup:    {name: "plasma-gun", class: Pickup},
	RedKeyPickup:    {name: "red-key", class: Pickup, key: RedKey},
	BlueKeyPickup:   {name: "blue-key", class: Pickup, key: BlueKey},
	YellowKeyPickup: {name: "yellow-key", class: Pickup, key: YellowKey},
	Coins:           {name: "coins", class: Pickup},
	Goblet:          {name: "goblet", class: Pickup},
	Idol:            {name: "idol", class: Pickup},

	Barrel:     {name: "barrel", class: Prop, solid: true},
	Crate:      {name: "crate", class: Prop, solid: true},
	Cask:       {name: "cask", class: Prop, solid: true},
	Pillar:     {name: "pillar", class: Prop, solid: true},
	Table:      {name: "table", class: Prop, solid: true},
	Statue:     {name: "statue", class: Prop, solid: true},
	Well:       {name: "well", class: Prop, solid: true},
	Tree:       {name: "tree", class: Prop, solid: true},
	Anvil:      {name: "anvil", class: Prop, solid: true},
	Bottles:    {name: "bottles", class: Prop, solid: true},
	Console:    {name: "console", class: Prop, solid: true},
	Specimen:   {name: "specimen", class: Prop, solid: true},
	Crucible:   {name: "crucible", class: Prop, solid: true, lamp: true},
	Brazier:    {name: "brazier", class: Prop, solid: true, lamp: true},
	Torch:      {name: "torch", class: Prop, lamp: true},
	Candles:    {name: "candles", class: Prop, lamp: true},
	Chandelier: {name: "chandelier", class: Prop, lamp: true},
	CageLamp:   {name: "cage-lamp", class: Prop, lamp: true},
	TubeLamp:   {name: "tube-lamp", class: Prop, lamp: true},
	Beacon:     {name: "beacon", class: Prop, lamp: true},
	Bones:      {name: "bones", class: Prop},
	Chains:     {name: "chains", class: Prop},
	Rubble:     {name: "rubble", class: Prop},
	Weeds:      {name: "weeds", class: Prop},
}

func (t Thing) String() string { return row(things[:], t).name }

// Class returns what the rules do with the thing.
func (t Thing) Class() Class { return things[t].class }

// Solid reports whether the thing is a prop that bodies cannot pass.
func (t Thing) Solid() bool { return things[t].solid }

// Lamp reports whether the thing is a prop that is there to give light.
func (t Thing) Lamp() bool { return things[t].lamp }

// Boss reports whether the thing is an enemy with phases and a health bar.
func (t Thing) Boss() bool { return things[t].boss }

// Key returns the key that the thing is, if it is one.
func (t Thing) Key() Key { return things[t].key }
