package save

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// The types here are the stored form of a world. They follow the format, and not the rules' own structs, which are free
// to change. Kinds and states are names; lengths are 65,536ths of a tile, angles 65,536ths of a circle, and times ticks.

type worldText struct {
	Tick     sim.Ticks `toml:"tick"`
	Time     sim.Ticks `toml:"time"`
	Outcome  string    `toml:"outcome"`
	Dice     int64     `toml:"dice"`
	Lead     sim.Seat  `toml:"lead"`
	Prompted []int32   `toml:"prompted"`

	Options   optionsText    `toml:"options"`
	Player    playerText     `toml:"player"`
	Guests    []playerText   `toml:"guest"` // in the seats after the first
	Enemies   []enemyText    `toml:"enemy"`
	Items     []itemText     `toml:"item"`
	Missiles  []missileText  `toml:"missile"`
	Waves     []waveText     `toml:"wave"`
	Doors     []doorText     `toml:"door"` // those that are not shut and still
	PushWalls []pushWallText `toml:"push_wall"`
	Switches  []switchText   `toml:"switch"`
	Links     []linkText     `toml:"link"` // those that have fired
	Lifts     []liftText     `toml:"lift"`
}

type optionsText struct {
	termsText
	Difficulty   content.Difficulty `toml:"difficulty"`
	Seed         int64              `toml:"seed"`
	Invulnerable bool               `toml:"invulnerable"`
	Peril        int32              `toml:"peril"`
	Loadout      loadoutText        `toml:"loadout"`
	Guests       []loadoutText      `toml:"guest"`
}

type vecText struct {
	X fixed.Length `toml:"x"`
	Y fixed.Length `toml:"y"`
}

type cellText struct {
	X int32 `toml:"X"`
	Y int32 `toml:"Y"`
}

type bodyText struct {
	Pos     vecText      `toml:"position"`
	Last    vecText      `toml:"last_position"`
	Angle   fixed.Angle  `toml:"angle"`
	Walked  fixed.Length `toml:"walked"`
	Z       fixed.Length `toml:"z"`
	LastZ   fixed.Length `toml:"last_z"`
	Fall    fixed.Length `toml:"fall"`
	ShovedX fixed.Length `toml:"shoved_x"`
	ShovedY fixed.Length `toml:"shoved_y"`
}

type timerText struct {
	Elapsed  sim.Ticks `toml:"elapsed"`
	Duration sim.Ticks `toml:"duration"`
}

type loadoutText struct {
	Health  int32  `toml:"health"`
	Armour  int32  `toml:"armour"`
	Score   int32  `toml:"score"`
	Weapon  string `toml:"weapon"`
	Weapons string `toml:"weapons"` // as in "knife pistol"
	Ammo    string `toml:"ammo"`    // as in "bullets=24 shells=0 charge=0"
	Build   string `toml:"build"`   // as in "ricochet tinder"
	Purse   int32  `toml:"purse"`
}

type playerText struct {
	bodyText
	loadoutText
	memberText
	knackText
	Keys     string       `toml:"keys"` // as in "red yellow"; the first player's stand for everybody's
	Velocity vecText      `toml:"velocity"`
	Pitch    fixed.Length `toml:"pitch"`
	Hands    handsText    `toml:"hands"`
	Using    bool         `toml:"using"`
	Scalding sim.Ticks    `toml:"scalding"`
	Kicking  sim.Ticks    `toml:"kicking"`
	Powers   string       `toml:"powers"` // as in "wrath=600"
}

type handsText struct {
	Action string `toml:"action"`
	timerText
	Next   string     `toml:"next"`
	Spread fixed.Turn `toml:"spread"`
	Tapped bool       `toml:"tapped"`
	Held   bool       `toml:"held"`

	AltTapped bool  `toml:"alt_tapped"`
	AltHeld   bool  `toml:"alt_held"`
	Second    bool  `toml:"second"`
	Owed      int32 `toml:"owed"`
}

// An actorText is an enemy's place in the list, from 0, or a seat, from -1 downwards.
type actorText int32

type enemyText struct {
	Kind string `toml:"kind"`
	bodyText
	afflictionText
	Health  int32  `toml:"health"`
	Phase   int32  `toml:"phase"`
	State   string `toml:"state"`
	Remains string `toml:"remains"`
	timerText
	Dropped  fixed.Length `toml:"dropped"`
	Post     int32        `toml:"post"`
	Stop     int32        `toml:"stop"`
	Target   actorText    `toml:"target"`
	Sees     bool         `toml:"sees"`
	Goal     vecText      `toml:"goal"`
	Waypoint vecText      `toml:"waypoint"`
	Patience sim.Ticks    `toml:"patience"`
	Replan   sim.Ticks    `toml:"replan"`
	Cooldown sim.Ticks    `toml:"cooldown"`
	Poise    sim.Ticks    `toml:"poise"`
	Pattern  int32        `toml:"pattern"`
	Volley   int32        `toml:"volley"`
	Leftward bool         `toml:"leftward"`
	Called   bool         `toml:"called"`
	Raised   bool         `toml:"raised"`
	Mark     spotText     `toml:"mark"`
	Subject  int32        `toml:"subject"` // a place in the list of enemies, from 1
}

type spotText struct {
	vecText
	Z fixed.Length `toml:"z"`
}

func (s spotText) spot() sim.Spot { return sim.Spot{Vec: s.vec(), Z: s.Z} }

type waveText struct {
	From   spotText     `toml:"from"`
	Floor  fixed.Length `toml:"floor"`
	Radius fixed.Length `toml:"radius"`
	Reach  fixed.Length `toml:"reach"`
	Stride fixed.Length `toml:"stride"`
	Damage int32        `toml:"damage"`
	Owner  actorText    `toml:"owner"`
}

type itemText struct {
	Kind   string     `toml:"kind"`
	Pos    vecText    `toml:"position"`
	Gone   bool       `toml:"gone"`
	Damage int32      `toml:"damage"`
	Fuse   sim.Ticks  `toml:"fuse"`
	Taken  sim.Seats  `toml:"taken"`
	Missed sim.Ticks  `toml:"missed"`
	Secret bool       `toml:"secret"`
	Fires  level.Link `toml:"fires"`
	Awaits level.Link `toml:"awaits"`
}

type missileText struct {
	Kind string `toml:"kind"`
	bodyText
	Slope fixed.Length `toml:"slope"`
	Owner actorText    `toml:"owner"`

	Weapon  string       `toml:"weapon"`
	Second  bool         `toml:"second"`
	Pierced int32        `toml:"pierced"`
	Past    actorText    `toml:"past"` // if it has pierced any
	Pace    fixed.Length `toml:"pace"`
	Climb   fixed.Length `toml:"climb"`
	Lit     sim.Ticks    `toml:"lit"`
}

type doorText struct {
	At     cellText     `toml:"at"`
	Open   fixed.Length `toml:"open"`
	Last   fixed.Length `toml:"last_open"`
	Hold   sim.Ticks    `toml:"hold"`
	Passed bool         `toml:"passed"`
	Damage int32        `toml:"damage"`
}

type pushWallText struct {
	At     cellText `toml:"at"`
	Pos    vecText  `toml:"centre"`
	Last   vecText  `toml:"last_centre"`
	Motion string   `toml:"motion"`
	Found  bool     `toml:"found"`
}

type switchText struct {
	At cellText `toml:"at"`
	On bool     `toml:"on"`
}

type linkText struct {
	Link level.Link `toml:"link"`
	Tick sim.Ticks  `toml:"tick"`
}

type liftText struct {
	At   cellText     `toml:"at"`
	Z    fixed.Length `toml:"z"`
	Last fixed.Length `toml:"last_z"`
	Goal fixed.Length `toml:"goal"`
	Wait sim.Ticks    `toml:"wait"`
}

func (v vecText) vec() fixed.Vec      { return fixed.Vec(v) }
func (c cellText) point() level.Point { return level.Point(c) }

// convert returns the list of what a function makes of each of another's entries.
func convert[From, To any](list []From, each func(*From) To) []To {
	converted := make([]To, len(list))
	for i := range list {
		converted[i] = each(&list[i])
	}
	return converted
}
