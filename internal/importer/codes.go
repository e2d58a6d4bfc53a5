package importer

import "gloomcast/internal/content"

// The codes of a map's first plane. Those under firstDoor are walls, and those from ambushFloor up are floor.
const (
	liftWall        = 21
	firstDoor       = 90 // each sort of door has two codes, and the even one runs from north to south
	lastDoor        = 101
	ambushFloor     = 106
	secretLiftFloor = 107
	plainFloor      = 108
)

// doorLocks are by the sort of door. The third and fourth have no key in their own game, and the last is a lift's.
var doorLocks = [...]content.Key{1: content.YellowKey, 2: content.BlueKey, 3: content.RedKey, 4: content.RedKey, 5: content.NoKey}

// walls gives the nearest of our materials to each wall, and the words by which ECWolf names its textures.
var walls = []struct {
	material content.Material
	codes    []uint16
	textures []string
}{
	{content.Banner, []uint16{3, 4, 6, 18, 20, 47, 49, 52, 53}, []string{"FLAG", "HTLR", "EAGL", "EGL", "WRT"}},
	{content.Moss, []uint16{24, 26, 39, 62}, []string{"SLM", "CRAK", "VIN"}},
	{content.Tile, []uint16{5, 7, 8, 9, 34, 36, 40, 41}, []string{"BST", "BLU"}},
	{content.Wood, []uint16{10, 11, 12, 23}, []string{"WOD", "WOOD"}},
	{content.Steel, []uint16{13, 14, 15, liftWall, 22, 60}, []string{"MET", "ELEV", "FAKEDOR"}},
	{content.Brick, []uint16{17, 38, 63}, []string{"BRICK", "BRIKODD", "PINK"}},
	{content.Rock, []uint16{19, 25, 29, 30, 31, 32, 54, 55, 56, 57}, []string{"PURP", "CHIP", "CHP", "BOLDER", "HELL", "CAV"}},
	{content.StainedGlass, []uint16{16, 33}, []string{"SKY", "GLASS"}},
	{content.Concrete, []uint16{35, 37, 43, 48, 61}, []string{"GRY", "PLASTER", "WHIT"}},
	{content.Marble, []uint16{42, 46}, []string{"MARB"}},
	{content.Firebrick, []uint16{44, 45}, []string{"BRNSTN"}},
	{content.Stone, []uint16{1, 2, 27, 28, 50, 51, 58, 59}, []string{"GST", "COB", "RAMP"}},
}

// The codes of its second plane that are not things of ours.
const (
	firstStart = 19 // facing north, and then clockwise
	firstArrow = 90 // which turns a patrol to the east, and then anticlockwise by eighths
	pushMark   = 98
	winMark    = 99
	spearCode  = 74 // which ends its level
)

// A static is a pickup or a prop: its code, ECWolf's name for it, and what it becomes. With nothing, it is dropped.
type static struct {
	code  uint16
	name  string
	thing *content.Thing
}

var statics = []static{
	{23, "Puddle", nil}, {24, "GreenBarrel", content.Cask}, {25, "TableWithChairs", content.Table},
	{26, "FloorLamp", content.Brazier}, {27, "Chandelier", content.Chandelier}, {28, "HangedMan", content.Cage},
	{29, "DogFood", content.Bandage}, {30, "WhitePillar", content.Pillar}, {31, "GreenPlant", content.Tree},
	{32, "SkeletonFlat", content.Bones}, {33, "Sink", content.Well}, {34, "BrownPlant", content.Tree},
	{35, "Vase", content.Cask}, {36, "BareTable", content.Table}, {37, "CeilingLight", content.CageLamp},
	{38, "KitchenStuff", content.Chains}, {39, "SuitOfArmor", content.Statue}, {40, "HangingCage", content.Cage},
	{41, "SkeletonCage", content.Cage}, {42, "Bones1", content.Bones}, {43, "GoldKey", content.YellowKeyPickup},
	{44, "SilverKey", content.BlueKeyPickup}, {45, "BunkBed", content.Table}, {46, "Basket", content.Rubble},
	{47, "Food", content.Bandage}, {48, "Medikit", content.Medkit}, {49, "Clip", content.Clip},
	{50, "MachineGun", content.RiflePickup}, {51, "GatlingGunUpgrade", content.PlasmaPickup}, {52, "Cross", content.Coins},
	{53, "Chalice", content.Goblet}, {54, "ChestOfJewels", content.Goblet}, {55, "Crown", content.Idol},
	{56, "OneUp", content.Cuirass}, {57, "Gibs", content.Bones}, {58, "Barrel", content.Cask}, {59, "Well", content.Well},
	{60, "EmptyWell", content.Well}, {61, "Blood", nil}, {62, "Flag", content.Statue}, {63, "CallApogee", nil},
	{64, "Bones2", content.Bones}, {65, "Bones3", content.Bones}, {66, "Bones4", content.Bones}, {67, "Pots", content.Chains},
	{68, "Stove", content.Crucible}, {69, "Spears", content.Crate}, {70, "Vines", content.Weeds},
	{71, "MarblePillar", content.Pillar}, {72, "AmmoBox", content.BulletBox}, {73, "Truck", content.Crate},
	{spearCode, "SpearOfDestiny", content.Idol}, {124, "DeadGuard", content.Bones},
}

// spearStatics are those whose codes mean something else in Spear of Destiny.
var spearStatics = map[uint16]*content.Thing{
	33: content.Statue, 38: content.Cage, 45: content.Cage, 63: content.CageLamp, 67: content.Statue, 68: content.Well, 69: content.Statue,
}

// A soldier has four codes that stand and then four that patrol, facing east and then anticlockwise. It has as many
// again for each of two higher difficulties.
type soldier struct {
	first, harder uint16
	name          string
	thing         *content.Thing
}

var soldiers = []soldier{
	{108, 36, "Guard", content.Guard}, {116, 36, "Officer", content.Officer}, {126, 36, "WolfensteinSS", content.Bulwark},
	{134, 36, "Dog", content.Hound}, {216, 18, "Mutant", content.Fiend},
}

// A prize is what a boss's death gives.
type prize uint8

const (
	nothing prize = iota
	goldKey
	victory
)

// A notable is an enemy that has one code. They are in the order of ECWolf's numbers for them.
type notable struct {
	code  uint16
	name  string
	thing *content.Thing
	prize prize
}

var notables = []notable{
	{214, "Hans", content.Smelter, goldKey}, {196, "Schabbs", content.Regent, victory}, {160, "FakeHitler", content.Sexton, nothing},
	{178, "MechaHitler", content.Regent, victory}, {197, "Gretel", content.Smelter, goldKey}, {215, "Gift", content.Smelter, victory},
	{179, "FatFace", content.Smelter, victory}, {125, "Trans", content.Smelter, goldKey}, {142, "UberMutant", content.Castellan, goldKey},
	{143, "Wilhelm", content.Smelter, goldKey}, {161, "DeathKnight", content.Castellan, goldKey},
	{107, "AngelOfDeath", content.Regent, victory}, {106, "WolfensteinSpectre", content.Drifter, nothing},
	{224, "Blinky", content.Drifter, nothing}, {225, "Clyde", content.Drifter, nothing}, {226, "Pinky", content.Drifter, nothing},
	{227, "Inky", content.Drifter, nothing},
}
