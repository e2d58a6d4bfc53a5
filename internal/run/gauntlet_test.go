//go:build slow

package run

import (
	"math/rand/v2"
	"slices"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

// A gauntlet is one room, into which ever larger waves come until the bot dies. With no walking and no doors, nearly
// every tick is one in which an upgrade can tell, and so it shows in far less play than it takes in whole sectors.

var gauntletRooms = [...]string{`
#################
#...............#
#...##.....##...#
#...##.....##...#
#...............#
#.......P.......#
#...............#
#...##.....##...#
#...##.....##...#
#...............#
#################`, `
###################
#......#####......#
#......#####......#
#.................#
#........P........#
#.................#
#......#####......#
#......#####......#
###################`, `
##############
#~~..........#
#~...........#
#.....#......#
#............#
#......P.....#
#..#......#..#
#............#
#............#
#......#.....#
#...........~#
#..........~~#
##############`}

const (
	firstThreat = 40 // of the first wave
	threatStep  = 8  // from each to the next
	mostWaves   = 12
	eliteChance = 25 // percent
	longestWave = 90 * sim.Second
	breather    = 6 // seconds before each wave's warning

	begun, arrives, beaten level.Link = 1, 2, 3
)

// gauntlet returns the waves that a seed gives. Each is a level of its own, since every enemy that is yet to come would
// slow every tick. A lean one has no ammunition lying in it.
func gauntlet(seed int, lean bool) (waves []*level.Level) {
	room, err := level.Parse("gauntlet.toml", []byte("format = 2\nmap = '''"+gauntletRooms[seed%len(gauntletRooms)]+"'''"))
	if err != nil {
		panic(err)
	}
	room.Triggers = []level.Trigger{{From: room.Start, To: room.Start, Fires: begun}, {After: begun, Seconds: breather, Fires: arrives}}
	room.Answers = []level.Answer{{Link: beaten, Wins: true}}
	var floor []level.Point
	for i, c := range room.Cells {
		if at := room.Point(int32(i)); c.Shape == level.Floor && !c.Floor.Harmful() && at != room.Start {
			floor = append(floor, at)
		}
	}
	dice := rand.New(rand.NewPCG(uint64(seed), 3))
	for n := range int32(mostWaves) {
		l := room.Clone()
		l.Things = muster(dice, firstThreat+n*threatStep)
		for _, kind := range []*content.Thing{
			content.Medkit, content.Coins, content.Coins,
			content.BulletBox, content.ShellPack, content.PowerCell, [...]*content.Thing{content.BombCrate, content.Quiver}[n%2],
		} {
			l.Things = append(l.Things, level.Thing{Kind: kind})
		}
		for i, place := range dice.Perm(len(floor))[:len(l.Things)] {
			l.Things[i].At = floor[place]
		}
		l.Things = slices.DeleteFunc(l.Things, func(t level.Thing) bool { return lean && t.Kind.Gift.Rounds > 0 })
		waves = append(waves, l)
	}
	return waves
}

// muster draws enemies of every kind but the bosses, the common ones more often, until their threat comes to a sum.
func muster(dice *rand.Rand, threat int32) (enemies []level.Thing) {
	common := []*content.Thing{content.Guard, content.Hound, content.Fiend, content.Officer}
	roster := append(slices.Repeat(common, 3), content.Bulwark, content.Drifter, content.Ram, content.Sexton, content.Marksman, content.Shrike)
	for threat > 0 {
		enemy := level.Thing{Kind: roster[dice.IntN(len(roster))], Wiring: level.Wiring{Appears: arrives, Fires: beaten}}
		if dice.IntN(100) < eliteChance {
			enemy.Trait = content.TraitFor(enemy.Kind, dice.Uint32())
		}
		enemies, threat = append(enemies, enemy), threat-enemy.Kind.Breed.Threat
	}
	return enemies
}

// A bout is what the bot had got from a gauntlet when it died.
type bout struct{ kills, gold float64 }

// fight sends the bot in with every weapon, half a pouch of everything and half its armour. It goes from wave to wave as
// it is, so that to its upgrades they are all one sector.
func fight(waves []*level.Level, seed int, build sim.Build) (b bout) {
	p := &sim.Player{Loadout: sim.PistolStart()}
	p.Build, p.Armour, p.Weapons = build, sim.MaxArmour/2, p.Weapons.With(waves[0].Content.Weapons...)
	Munitions.supply(&p.Loadout)
	for n, l := range waves {
		luck := int64(seed*mostWaves + n)
		w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: luck, Loadouts: []sim.Loadout{p.Loadout}})
		w.Player(0).Knack, p = p.Knack, w.Player(0)
		match.PlayBot(w, bot.Options{Seed: luck}, longestWave)
		if b.kills += float64(w.Tally.Kills); !w.Outcome.Won() {
			break
		}
	}
	b.gold = float64(p.Purse)
	return b
}
