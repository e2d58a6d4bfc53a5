package content

// An Upgrade is a lasting change to how a player's weapons or body work. Saves store its name.
type Upgrade uint8

// The upgrades. A build has a bit for each, so there can be 63.
const (
	NoUpgrade Upgrade = iota

	Ricochet
	Bodkin
	Echo
	RoundNumber
	Dregs
	FirstWord
	Heckler
	TinOpener
	PowderBurn
	Headsman
	Bloodhound
	Pact
	Grapeshot
	Trident
	Sapper
	HairTrigger

	Tinder
	Wildfire
	Bellows
	Rime
	Shatter
	ColdShoulder
	Galvanism
	Thunderhead

	Leech
	Salvage
	Gleaner
	PowderKeg
	Spillover
	Dread
	Frenzy
	Wisp
	Bounty

	SecondWind
	Briars
	Aegis
	Knitting
	Blur
	Salamander
	Cornered
	Rivets
	Surfeit
	Lodestone
	Gilding

	Mule
	Hobnails
	Quake

	NumUpgrades
)

// A Family is a group of upgrades that are set off by the same sort of thing.
type Family uint8

// The families.
const (
	OfShots Family = iota
	OfElements
	OfKills
	OfBody
	OfKicks
	NumFamilies
)

var familyNames = []string{OfShots: "shot", OfElements: "element", OfKills: "kill", OfBody: "body", OfKicks: "kick"}

func (f Family) String() string { return row(familyNames, f) }

// An UpgradeRow says what an upgrade is called and when it is offered. Its rule is in package sim.
type UpgradeRow struct {
	Name   string // that saves store, so it never changes
	Title  string
	Text   string // what it does, as a player is told
	Family Family
	Needs  []Upgrade // any one of which must be held before it is offered
	Depth  int32     // the first sector that it is offered before
}

var upgrades = []UpgradeRow{
	Ricochet:    {Name: "ricochet", Title: "Ricochet", Text: "A shot that hits a wall glances off at the two nearest enemies."},
	Bodkin:      {Name: "bodkin", Title: "Bodkin", Text: "Shots go through a body, and veer at an enemy beyond it."},
	Echo:        {Name: "echo", Title: "Echo", Text: "Every second shot is echoed by one as strong, at the nearest enemy ahead."},
	RoundNumber: {Name: "round-number", Title: "Round Number", Text: "A shot that leaves your ammunition ending in 0 or 5 explodes."},
	Dregs:       {Name: "dregs", Title: "Dregs", Text: "The less ammunition a gun has, the harder it hits: up to three times."},
	FirstWord:   {Name: "first-word", Title: "First Word", Text: "After two seconds without firing, you hit three times as hard for three."},
	Heckler:     {Name: "heckler", Title: "Heckler", Text: "Hit an enemy as it winds up: it takes double, and it and all near it reel."},
	TinOpener:   {Name: "tin-opener", Title: "Tin Opener", Text: "Shots go through shields. Metal and elites take double, and are staggered."},
	PowderBurn:  {Name: "powder-burn", Title: "Powder Burn", Text: "Hits within five paces are twice as hard, and set the enemy alight."},
	Headsman:    {Name: "headsman", Title: "Headsman", Text: "An enemy left under half its health dies. A boss, under a tenth."},
	Bloodhound:  {Name: "bloodhound", Title: "Bloodhound", Text: "Your missiles turn after enemies, and hit half as hard again.", Depth: 6},
	Pact:        {Name: "pact", Title: "Pact", Text: "You deal two and a half times the harm, and take a quarter more."},
	Grapeshot:   {Name: "grapeshot", Title: "Grapeshot", Text: "The shotgun throws a wide hail of 21 pellets, which go through a body and stagger."},
	Trident:     {Name: "trident", Title: "Trident", Text: "Every missile leaves as three, each two thirds as strong.", Depth: 6},
	Sapper:      {Name: "sapper", Title: "Sapper", Text: "Bolts of plasma explode. Your blasts are wider, stagger, and never hurt you.", Depth: 6},
	HairTrigger: {Name: "hair-trigger", Title: "Hair Trigger", Text: "You fire half as fast again. Second fires need no winding up, and hit twice as hard."},

	Tinder: {Name: "tinder", Title: "Tinder", Family: OfElements, Text: "Your hits set an enemy alight for three seconds, and those beside it."},
	Wildfire: {
		Name: "wildfire", Title: "Wildfire", Family: OfElements, Needs: fireStarters,
		Text: "An enemy that dies alight scorches all near it, and lights them.",
	},
	Bellows: {
		Name: "bellows", Title: "Bellows", Family: OfElements, Needs: fireStarters,
		Text: "Fire burns twice as hot, and each enemy that dies alight heals you.",
	},
	Rime: {Name: "rime", Title: "Rime", Family: OfElements, Text: "Every 60 harm that you deal freezes its victim, and those beside it."},
	Shatter: {
		Name: "shatter", Title: "Shatter", Family: OfElements, Needs: []Upgrade{Rime, ColdShoulder},
		Text: "The frozen take double harm, and die in a frost that freezes others.",
	},
	ColdShoulder: {Name: "cold-shoulder", Title: "Cold Shoulder", Family: OfElements, Text: "Whoever hurts you is frozen, with every enemy near you."},
	Galvanism: {
		Name: "galvanism", Title: "Galvanism", Family: OfElements,
		Text: "Every 50 harm that you deal sends lightning on through two more enemies.",
	},
	Thunderhead: {
		Name: "thunderhead", Title: "Thunderhead", Family: OfElements,
		Text: "Every second, lightning staggers the nearest enemy that has seen you.",
	},

	Leech:     {Name: "leech", Title: "Leech", Family: OfKills, Text: "Each kill heals you by 2."},
	Salvage:   {Name: "salvage", Title: "Salvage", Family: OfKills, Text: "Armour takes half of every blow, and each kill gives you 1 more."},
	Gleaner:   {Name: "gleaner", Title: "Gleaner", Family: OfKills, Text: "Each kill gives you a little ammunition of every kind."},
	PowderKeg: {Name: "powder-keg", Title: "Powder Keg", Family: OfKills, Text: "What you kill explodes, and harms only your enemies."},
	Spillover: {Name: "spillover", Title: "Spillover", Family: OfKills, Text: "The blow that kills leaps on to the nearest enemy."},
	Dread:     {Name: "dread", Title: "Dread", Family: OfKills, Text: "Enemies near a kill reel for a second."},
	Frenzy:    {Name: "frenzy", Title: "Frenzy", Family: OfKills, Text: "For four seconds after a kill, you fire twice as fast."},
	Wisp:      {Name: "wisp", Title: "Wisp", Family: OfKills, Text: "Each kill earns a bolt of plasma, which hunts the next enemy in sight."},
	Bounty:    {Name: "bounty", Title: "Bounty", Family: OfKills, Text: "A kill within four seconds of another pays 5 gold."},

	SecondWind: {Name: "second-wind", Title: "Second Wind", Family: OfBody, Text: "Once in each sector, a blow that would kill you leaves you 75 health."},
	Briars:     {Name: "briars", Title: "Briars", Family: OfBody, Text: "Whoever hurts you takes four times as much, and so do those beside it."},
	Aegis:      {Name: "aegis", Title: "Aegis", Family: OfBody, Text: "Every 15 seconds, a blow does you no harm, nor any for a second after."},
	Knitting:   {Name: "knitting", Title: "Knitting", Family: OfBody, Text: "Go unhurt for four seconds, and you quickly heal as far as 75."},
	Blur:       {Name: "blur", Title: "Blur", Family: OfBody, Text: "While you run, one blow in three passes through you."},
	Salamander: {Name: "salamander", Title: "Salamander", Family: OfBody, Text: "Enemies near you catch fire. No floor hurts you. Blasts and missiles do a third less."},
	Cornered:   {Name: "cornered", Title: "Cornered", Family: OfBody, Text: "Under half health, you fire twice as fast, and each kill heals you by 2."},
	Rivets:     {Name: "rivets", Title: "Rivets", Family: OfBody, Text: "While you have armour, every blow does a third less."},
	Surfeit:    {Name: "surfeit", Title: "Surfeit", Family: OfBody, Text: "Bandages and medkits heal half as much again, and also give armour."},
	Lodestone:  {Name: "lodestone", Title: "Lodestone", Family: OfBody, Text: "Treasure and supplies slide to you from six paces. Bullets do a third less."},
	Gilding:    {Name: "gilding", Title: "Gilding", Family: OfBody, Text: "Treasure is worth half as much again, and heals you by 20."},

	Mule:     {Name: "mule", Title: "Mule", Family: OfKicks, Text: "An enemy that comes within three paces is kicked away without your asking."},
	Hobnails: {Name: "hobnails", Title: "Hobnails", Family: OfKicks, Text: "A kick throws sparks four paces ahead, which hurt enemies and light them."},
	Quake:    {Name: "quake", Title: "Quake", Family: OfKicks, Text: "A kick shakes the ground: all near you reel, and their missiles fall."},
}

var fireStarters = []Upgrade{Tinder, PowderBurn, Salamander, Hobnails}

func (u Upgrade) String() string { return row(upgrades, u).Name }

// Row returns the upgrade's row.
func (u Upgrade) Row() *UpgradeRow { return &upgrades[u] }

// A Sign is how an upgrade is seen and heard when it acts. The rules never read it.
type Sign uint8

// The signs.
const (
	Glint     Sign = iota // on what has been hit harder, or on a hand that is quicker
	Streak                // from one place to another
	Lightning             // likewise
	Flames
	Frost
	Shock   // a blast
	Harvest // something that comes to the player
	Shelter // a blow that is turned away
	NumSigns
)

var signs = [NumUpgrades]Sign{
	Ricochet: Streak, Bodkin: Streak, Echo: Streak, Spillover: Streak, Briars: Streak, Mule: Streak,
	Galvanism: Lightning, Thunderhead: Lightning,
	Tinder: Flames, Wildfire: Flames, Hobnails: Flames,
	Rime: Frost, Shatter: Frost, ColdShoulder: Frost,
	RoundNumber: Shock, PowderKeg: Shock, Quake: Shock,
	Leech: Harvest, Bellows: Harvest, Salvage: Harvest, Gleaner: Harvest, Bounty: Harvest, Knitting: Harvest,
	Surfeit: Harvest, Gilding: Harvest,
	SecondWind: Shelter, Aegis: Shelter, Blur: Shelter, Salamander: Shelter, Rivets: Shelter, Sapper: Shelter,
}

// Sign returns how the upgrade shows that it has acted.
func (u Upgrade) Sign() Sign { return signs[u] }
