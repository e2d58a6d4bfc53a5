package bot

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

// A handicap is what a difficulty adds to a person's limits against rivals in a deathmatch.
type handicap struct {
	surprise sim.Ticks // added to Reaction
	shake    int32     // percent of AimError
	breather sim.Ticks // of each second, in which it does not fire
	timing   sim.Ticks // how long before a pickup comes back it makes for the place
}

var handicaps = [content.NumDifficulties]handicap{
	content.Easy:   {surprise: 27, shake: 300, breather: 24},
	content.Normal: {surprise: 12, shake: 190, breather: 10},
	content.Hard:   {surprise: 3, shake: 130, timing: 3 * sim.Second},
	content.Dire:   {shake: 70, timing: 5 * sim.Second},
}

func (b *Bot) handicapAgainst(who sim.Actor) handicap {
	if who.IsPlayer() {
		return handicaps[b.w.Options.Difficulty]
	}
	return handicap{shake: 100}
}

// rivalKind is what the bot takes another player for, so that it fights players and enemies by the same code.
var rivalKind = &content.Thing{Name: "rival", Class: content.Enemy, Breed: content.Breed{
	Health: sim.MaxHealth, Radius: sim.PlayerRadius, Keep: 4 * fixed.One, Phases: [][]content.Attack{{{Strike: content.Shoot}}},
}}

// foe returns an enemy, or a player as the bot sizes them up.
func (b *Bot) foe(who sim.Actor) *sim.Enemy {
	if who.IsPlayer() {
		return &b.rivals[who.Number]
	}
	return b.w.Enemy(who)
}

func (b *Bot) sightingOf(who sim.Actor) *sighting {
	if who.IsPlayer() {
		return &b.sightings[len(b.w.Enemies)+int(who.Number)]
	}
	return &b.sightings[who.Number]
}

// sizeUpRivals describes each player as an enemy. Friends, and those who cannot be hurt, count as absent.
func (b *Bot) sizeUpRivals() {
	for i := range b.rivals {
		who, e := sim.Seat(i).Actor(), &b.rivals[i]
		*e = sim.Enemy{Kind: rivalKind, State: sim.Absent}
		if i >= len(b.w.Players) || !b.w.Rivals(b.me.Actor(), who) {
			continue
		}
		if p := &b.w.Players[i]; p.Standing() && p.Protected == 0 && !b.overlooks(p) {
			e.Body, e.Health, e.State = p.Body, p.Health+p.Armour, sim.Hunting
			if p.Hands.Action == sim.Firing {
				e.State = sim.Striking
				b.overhear(p)
			}
		}
	}
}

// overlooks reports whether a power makes a rival no target: a shroud hides them, and only the easiest bots shoot at a ward.
func (b *Bot) overlooks(p *sim.Player) bool {
	hidden := p.Has(content.Shroud) && p.Hands.Action != sim.Firing && !b.me.Pos.Within(2*sim.ShroudSight, p.Pos)
	return hidden || p.Has(content.Ward) && b.w.Options.Difficulty > content.Easy
}

// overhear notes where gunfire is coming from, through any wall, as somewhere to look for a fight.
func (b *Bot) overhear(p *sim.Player) {
	if !p.Weapon.Melee() && b.me.Pos.Within(Hearing, p.Pos) {
		b.plan.haunt = sim.CellOf(p.Pos)
	}
}

// roam returns where to go in a deathmatch: to the best pickup for the walk, or else to where a rival may be.
func (b *Bot) roam() prove.Goal {
	p := &b.plan
	b.survey.Run(sim.CellOf(b.me.Pos))
	if b.fight.target != sim.Nobody {
		p.haunt = sim.CellOf(b.sightingOf(b.fight.target).at)
	}
	if b.choosePrize(); p.item != noItem {
		return b.survey.First(sim.CellOf(b.w.Items[p.item].Pos))
	}
	for tries := 0; tries < 8 && (b.survey.Cost(p.haunt) <= prove.Stride || !b.survey.Open(p.haunt)); tries++ {
		p.haunt = b.whim()
	}
	return b.survey.First(p.haunt)
}

// whim returns a place that players pass: one where something lies, or failing that any.
func (b *Bot) whim() level.Point {
	if items := b.w.Items; len(items) > 0 && b.dice.IntN(4) > 0 {
		return sim.CellOf(items[b.dice.IntN(len(items))].Pos)
	}
	reached := b.survey.Reached()
	return b.w.Level.Point(reached[b.dice.IntN(len(reached))])
}

// choosePrize weighs what each pickup is worth against the walk. It keeps to its choice unless another is much better.
func (b *Bot) choosePrize() {
	const nearness = 4 // cells added to each walk, so that a trifle at its feet does not outweigh everything
	p, chosen, top := &b.plan, noItem, int32(0)
	for i := range b.w.Items {
		item := &b.w.Items[i]
		cell := sim.CellOf(item.Pos)
		if item.Kind.Class != content.Pickup || !b.expects(item) || !b.me.Wants(item.Kind) || !b.survey.Open(cell) {
			continue
		}
		worth, walk := b.prizeWorth(item.Kind), int32(b.survey.Cost(cell)/prove.Stride)
		rating := 100 * worth / (walk + nearness)
		if i == p.item {
			rating += rating / 2
		}
		if walk <= worth && rating > top {
			chosen, top = i, rating
		}
	}
	p.item, p.urgent = chosen, chosen != noItem && b.prizeWorth(b.w.Items[chosen].Kind) >= vital
}

// expects reports whether a pickup is there, or will be by the time that a skilled player would be.
func (b *Bot) expects(item *sim.Item) bool {
	soon := sim.ReturnTime(item.Kind)-item.Missed < handicaps[b.w.Options.Difficulty].timing
	return item.LiesFor(b.me.Seat) || item.Missed > 0 && soon
}

// prizeWorth is worth in a deathmatch, where a first good gun matters most, and a second is no reason to leave a fight.
func (b *Bot) prizeWorth(pickup *content.Thing) int32 {
	switch gift := pickup.Gift; {
	case b.me.Lacks(gift.Weapon) && b.me.Weapons != sim.PistolStart().Weapons:
		return handy * 2
	case gift.Power != content.NoPower:
		return vital - 1
	}
	return b.worth(pickup)
}
