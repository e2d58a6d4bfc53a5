package content

// A Material is what a wall, door, floor or ceiling is made of.
type Material uint8

// The materials. Any of them may be used in any theme.
const (
	NoMaterial Material = iota

	Stone
	Moss
	Brick
	Marble
	Wood
	Books
	Banner
	StainedGlass
	Steel
	Rust
	Firebrick
	Furnace
	Pipes
	Vent
	Concrete
	Hazard
	Panel
	Tile
	Monitors
	Vats
	Servers
	Rock
	Waterfall
	Cliff
	Cavern
	CrystalSeam
	Shoring
	Hermitage
	Ice
	Timbered
	Stucco
	Arcade
	Clock
	Belfry
	Shop
	Copper
	Clockwork

	Grate
	Window

	OakDoor
	HazardDoor
	LabDoor
	MineDoor
	TownDoor

	Flagstones
	Cobbles
	Planks
	Carpet
	Grass
	Plate
	Mesh
	Slab
	Checker
	Dirt
	Lava
	Acid
	Water
	Scree
	Snow
	Boardwalk
	CaveFloor
	Setts
	Slates
	Pantiles
	Parquet
	Canal

	Beams
	Vault
	Girders
	CeilingTiles
	LightPanels
	CaveRoof
	MineRoof
	Rafters
	Coffers
	Sky

	NumMaterials
)

// A Use is the part of a cell that a material can be.
type Use uint8

// The uses.
const (
	ForWall    Use = iota + 1
	ForScreen      // passes sight and shots, but not bodies
	ForDoor        // slides open
	ForFloor       // is walked on
	ForCeiling     // is overhead
)

type material struct {
	name    string
	use     Use
	harmful bool
	wades   bool
	since   int // the level format that introduced it, if not the first
}

var materials = [NumMaterials]material{
	Stone:        {name: "stone", use: ForWall},
	Moss:         {name: "moss", use: ForWall},
	Brick:        {name: "brick", use: ForWall},
	Marble:       {name: "marble", use: ForWall},
	Wood:         {name: "wood", use: ForWall},
	Books:        {name: "books", use: ForWall},
	Banner:       {name: "banner", use: ForWall},
	StainedGlass: {name: "stained-glass", use: ForWall},
	Steel:        {name: "steel", use: ForWall},
	Rust:         {name: "rust", use: ForWall},
	Firebrick:    {name: "firebrick", use: ForWall},
	Furnace:      {name: "furnace", use: ForWall},
	Pipes:        {name: "pipes", use: ForWall},
	Vent:         {name: "vent", use: ForWall},
	Concrete:     {name: "concrete", use: ForWall},
	Hazard:       {name: "hazard", use: ForWall},
	Panel:        {name: "panel", use: ForWall},
	Tile:         {name: "tile", use: ForWall},
	Monitors:     {name: "monitors", use: ForWall},
	Vats:         {name: "vats", use: ForWall},
	Servers:      {name: "servers", use: ForWall},
	Rock:         {name: "rock", use: ForWall},
	Waterfall:    {name: "waterfall", use: ForWall, since: 2},
	Cliff:        {name: "cliff", use: ForWall, since: 2},
	Cavern:       {name: "cavern", use: ForWall, since: 2},
	CrystalSeam:  {name: "crystal-seam", use: ForWall, since: 2},
	Shoring:      {name: "shoring", use: ForWall, since: 2},
	Hermitage:    {name: "hermitage", use: ForWall, since: 2},
	Ice:          {name: "ice", use: ForWall, since: 2},
	Timbered:     {name: "timbered", use: ForWall, since: 2},
	Stucco:       {name: "stucco", use: ForWall, since: 2},
	Arcade:       {name: "arcade", use: ForWall, since: 2},
	Clock:        {name: "clock", use: ForWall, since: 2},
	Belfry:       {name: "belfry", use: ForWall, since: 2},
	Shop:         {name: "shop", use: ForWall, since: 2},
	Copper:       {name: "copper", use: ForWall, since: 2},
	Clockwork:    {name: "clockwork", use: ForWall, since: 2},

	Grate:  {name: "grate", use: ForScreen},
	Window: {name: "window", use: ForScreen},

	OakDoor:    {name: "oak-door", use: ForDoor},
	HazardDoor: {name: "hazard-door", use: ForDoor},
	LabDoor:    {name: "lab-door", use: ForDoor},
	MineDoor:   {name: "mine-door", use: ForDoor, since: 2},
	TownDoor:   {name: "town-door", use: ForDoor, since: 2},

	Flagstones: {name: "flagstones", use: ForFloor},
	Cobbles:    {name: "cobbles", use: ForFloor},
	Planks:     {name: "planks", use: ForFloor},
	Carpet:     {name: "carpet", use: ForFloor},
	Grass:      {name: "grass", use: ForFloor},
	Plate:      {name: "plate", use: ForFloor},
	Mesh:       {name: "mesh", use: ForFloor},
	Slab:       {name: "slab", use: ForFloor},
	Checker:    {name: "checker", use: ForFloor},
	Dirt:       {name: "dirt", use: ForFloor},
	Lava:       {name: "lava", use: ForFloor, harmful: true},
	Acid:       {name: "acid", use: ForFloor, harmful: true},
	Water:      {name: "water", use: ForFloor, wades: true, since: 2},
	Scree:      {name: "scree", use: ForFloor, since: 2},
	Snow:       {name: "snow", use: ForFloor, since: 2},
	Boardwalk:  {name: "boardwalk", use: ForFloor, since: 2},
	CaveFloor:  {name: "cave-floor", use: ForFloor, since: 2},
	Setts:      {name: "setts", use: ForFloor, since: 2},
	Slates:     {name: "slates", use: ForFloor, since: 2},
	Pantiles:   {name: "pantiles", use: ForFloor, since: 2},
	Parquet:    {name: "parquet", use: ForFloor, since: 2},
	Canal:      {name: "canal", use: ForFloor, wades: true, since: 2},

	Beams:        {name: "beams", use: ForCeiling},
	Vault:        {name: "vault", use: ForCeiling},
	Girders:      {name: "girders", use: ForCeiling},
	CeilingTiles: {name: "ceiling-tiles", use: ForCeiling},
	LightPanels:  {name: "light-panels", use: ForCeiling},
	CaveRoof:     {name: "cave-roof", use: ForCeiling, since: 2},
	MineRoof:     {name: "mine-roof", use: ForCeiling, since: 2},
	Rafters:      {name: "rafters", use: ForCeiling, since: 2},
	Coffers:      {name: "coffers", use: ForCeiling, since: 2},
	Sky:          {name: "sky", use: ForCeiling},
}

func (m Material) String() string { return row(materials[:], m).name }

// Use returns the part of a cell that the material can be.
func (m Material) Use() Use { return materials[m].use }

// Harmful reports whether a floor of this material hurts the player.
func (m Material) Harmful() bool { return materials[m].harmful }

// Wades reports whether a floor of this material is deep enough to slow the player.
func (m Material) Wades() bool { return materials[m].wades }

// Since returns the level format that introduced the material.
func (m Material) Since() int { return max(materials[m].since, 1) }
