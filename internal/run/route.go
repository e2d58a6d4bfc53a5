package run

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/sim"
)

// A Way is which of the sectors at one depth is played.
type Way uint8

// The ways.
const (
	Plain    Way = iota // the seed's own level, with no act or twist: a first sector, or one whose number was typed
	Safer               // a mild twist, for a small reward
	Perilous            // a harsh one, for a rich reward
)

// Ways are those that a camp offers.
var Ways = [...]Way{Safer, Perilous}

// String returns the letter that a seed is shown with.
func (w Way) String() string { return [...]string{Safer: "a", Perilous: "b", either: ""}[w] }

// A Route is what lies along a way.
type Route struct {
	Twist  *Twist
	Reward *Reward
}

// A Twist is how a sector differs from the others of its act.
type Twist struct {
	Name, Title, Text string

	depth int32 // the first sector that has it
	asks  levelgen.Twist
}

func band(kind *content.Thing, strength int) []*content.Thing {
	return slices.Repeat([]*content.Thing{kind}, strength)
}

var twists = [...][]Twist{
	Safer: {
		{Name: "lull", Title: "Lull", Text: "Fewer enemies.", asks: levelgen.Twist{Crowd: -30}},
		{Name: "short-cut", Title: "Short Cut", Text: "Few rooms, and crowded.", asks: levelgen.Twist{Size: -20, Crowd: 15}},
		{Name: "magazine", Title: "Magazine", Text: "Barrels stand among the enemy.", asks: levelgen.Twist{Barrels: 3}},
		{Name: "kennels", Title: "Kennels", Text: "Hounds, in packs.", asks: levelgen.Twist{Guests: band(content.Hound, 6)}},
		{Name: "rounds", Title: "Night Rounds", Text: "Every enemy is on patrol.", asks: levelgen.Twist{Restless: true}},
		{
			Name: "fog", Title: "Fog", Text: "Little can be seen beyond a few paces.",
			asks: levelgen.Twist{Visibility: 5},
		},
	},
	Perilous: {
		{Name: "horde", Title: "Horde", Text: "Many more enemies.", asks: levelgen.Twist{Crowd: 50}},
		{Name: "champions", Title: "Champions", Text: "One more enemy in four is an elite.", asks: levelgen.Twist{Elites: 25}},
		{Name: "famine", Title: "Famine", Text: "Half the bandages and medkits.", asks: levelgen.Twist{Lean: 50, Crowd: 10}},
		{
			Name: "sights", Title: "Crossfire", Text: "Marksmen watch the rooms.", depth: 3,
			asks: levelgen.Twist{Guests: band(content.Marksman, 2), Crowd: 25},
		},
		{
			Name: "stampede", Title: "Stampede", Text: "Rams are loose.", depth: 4,
			asks: levelgen.Twist{Guests: band(content.Ram, 2), Crowd: 25},
		},
		{
			Name: "wake", Title: "Wake", Text: "Sextons raise what you kill.", depth: 5,
			asks: levelgen.Twist{Guests: band(content.Sexton, 1), Crowd: 25},
		},
	},
}

// A Reward is what each player is given for clearing a sector, beside the upgrade that every sector earns.
type Reward struct {
	Title string

	picks uint8
	gold  int32
	wares []Ware
}

var rewards = [...][]Reward{
	Safer: {
		{Title: "40 gold", gold: 40},
		{Title: "a field dressing", wares: []Ware{Dressing}},
		{Title: "munitions", wares: []Ware{Munitions}},
	},
	Perilous: {
		{Title: "a second upgrade", picks: 1},
		{Title: "150 gold", gold: 150},
		{Title: "70 gold, a dressing and munitions", gold: 70, wares: []Ware{Dressing, Munitions}},
	},
}

// A lot is one of the things that a sector's seed decides.
type lot uint64

const (
	twistLot lot = iota
	rewardLot
	offerLot
	whimLot
)

// draw returns a number that follows from the seed, the sector, a lot and what that is drawn for, and from nothing else.
func (r Run) draw(l lot, subject uint8) uint32 {
	var dice rand.PCG
	dice.Seed(uint64(r.Seed), uint64(r.Number)<<16|uint64(l)<<8|uint64(subject))
	dice.Uint64() // the first is too like its neighbours'
	return uint32(dice.Uint64() >> 32)
}

// Route returns what lies along one of [Ways] into the run's sector.
func (r Run) Route(way Way) Route {
	var open []*Twist
	for i := range twists[way] {
		if t := &twists[way][i]; t.depth <= r.Number {
			open = append(open, t)
		}
	}
	return Route{
		Twist:  open[r.draw(twistLot, uint8(way))%uint32(len(open))],
		Reward: &rewards[way][r.draw(rewardLot, uint8(way))%uint32(len(rewards[way]))],
	}
}

// Level returns the level that the run has come to.
func (r Run) Level() (*level.Level, error) {
	if r.Way == Plain {
		return r.Rules().Levels.Load(r.Number, r.Seed)
	}
	return r.sector(r.Route(r.Way).Twist)
}

// sector generates the run's level as its act and a twist would have it.
func (r Run) sector(twist *Twist) (*level.Level, error) {
	act, t := r.Act(), twist.asks
	t.Salt, t.Theme, t.Boss = int64(r.Way), act.themes[(r.Number-1)%ActLength], r.Boss()
	t.Guests = slices.Concat(t.Guests, act.guests)
	harden(&t, r.Number)
	l, err := levelgen.Generate(levelgen.Recipe{Seed: r.Seed, Depth: r.Number, Twist: &t})
	if err != nil {
		return nil, err
	}
	lead := r.ActName() + ". " + twist.Text
	if r.peril() > 0 {
		lead += fmt.Sprintf(" Every blow does you %d%% more harm.", r.peril())
	}
	l.Story = lead + "\n" + l.Story
	return l, nil
}

// reward returns what the run's sector is worth.
func (r Run) reward() *Reward {
	if r.Way == Plain {
		return &Reward{}
	}
	return r.Route(r.Way).Reward
}

// Carry returns what each seat takes from the run's level, which has been won, with that level's reward.
func (r Run) Carry(w *sim.World) []sim.Loadout {
	carried, reward := w.Carry(), r.reward()
	for seat := range carried {
		l := &carried[seat]
		l.Pay(reward.gold)
		for _, ware := range reward.wares {
			ware.supply(l)
		}
	}
	return carried
}
