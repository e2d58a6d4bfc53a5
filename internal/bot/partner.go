package bot

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

const (
	rescueWalk = 30 * prove.Stride // the furthest that it goes to help a friend up
	heel       = 3 * prove.Stride  // how near it keeps to a person
	leash      = 10 * prove.Stride // beyond which it leaves supplies, to catch them up
	elbowRoom  = 3 * fixed.Half    // that it likes between itself and a friend
)

// friends visits the others on the bot's side who are here.
func (b *Bot) friends(visit func(*sim.Player) bool) {
	for i := range b.w.Players {
		if p := &b.w.Players[i]; p.Presence == sim.Here && b.w.Friends(b.me.Actor(), p.Actor()) && !visit(p) {
			return
		}
	}
}

// attend returns what the bot owes to its friends, if anything: to help one up, or to stay with a person, who is left to
// lead the way.
func (b *Bot) attend() (goal prove.Goal, owed bool) {
	if b.w.Company() < 2 {
		return goal, false
	}
	b.survey.Run(sim.CellOf(b.me.Pos))
	fallen, person, escorts := b.survey.Nearest(), b.survey.Nearest(), false
	for p := range b.friends {
		cell := sim.CellOf(p.Pos)
		helper := b.w.Helper(p.Seat)
		if p.Fallen() && (helper == nil || helper == b.me) && b.survey.Open(cell) && b.survey.Cost(cell) <= rescueWalk {
			fallen.Offer(cell)
		}
		if b.options.People.Has(p.Seat) {
			if escorts = true; b.survey.Open(cell) {
				person.Offer(cell)
			}
		}
	}
	if cell, ok := fallen.Result(); ok && !b.hurried() {
		b.plan.item, b.plan.urgent = noItem, !b.beset()
		return b.approach(cell, 0), true
	}
	if !escorts {
		return goal, false
	}
	cell, reachable := person.Result()
	if reachable && b.survey.Cost(cell) <= leash {
		if supply, ok := b.chooseSupply(); ok && b.survey.Cost(supply) <= leash/2 && b.sharable(b.plan.item) {
			return b.survey.First(supply), true
		}
	}
	b.plan.item, b.plan.urgent = noItem, false
	if reachable {
		goal = b.approach(cell, heel+prove.Cost(b.me.Seat)*prove.Stride/2)
	}
	return goal, true
}

// approach returns the goal of going to a cell, or of waiting if that is already so near.
func (b *Bot) approach(cell level.Point, near prove.Cost) prove.Goal {
	if b.survey.Cost(cell) <= near {
		return prove.Goal{Task: prove.Wait, Cell: sim.CellOf(b.me.Pos)}
	}
	return prove.Goal{Task: prove.GoThere, Cell: cell}
}

// sharable reports whether taking an item leaves a person's decisions to them.
func (b *Bot) sharable(item int) bool {
	it := &b.w.Items[item]
	return it.Fires == 0 && it.Kind.Key == content.NoKey && it.Kind.Gift.Score == 0
}

// beset reports whether the bot's target is too near for it to stand still.
func (b *Bot) beset() bool {
	return b.fight.target != sim.Nobody && b.me.Pos.Within(3*fixed.One, b.sightingOf(b.fight.target).at)
}

// leaves reports whether a friend who is near a pickup needs it more.
func (b *Bot) leaves(item *sim.Item) bool {
	gift := &item.Kind.Gift
	for p := range b.friends {
		hurt := gift.Health > 0 && p.Health+gift.Health < b.me.Health
		short := gift.Weapon == nil && gift.Rounds > 0 && 2*p.Ammo[gift.Ammo]+gift.Rounds < b.me.Ammo[gift.Ammo]
		if (hurt || short) && p.Alive() && p.Pos.Within(8*fixed.One, item.Pos) {
			return true
		}
	}
	return false
}

// crowding rates standing at a place by the friends who are too near it, since one blast or volley would hit them all.
func (b *Bot) crowding(place fixed.Vec) (risk fixed.Length) {
	for p := range b.friends {
		if p.Alive() {
			risk += 2 * max(elbowRoom-p.Pos.Sub(place).Len(), 0)
		}
	}
	return risk
}

// consider changes a command for the sake of the others. The bot stays by a friend whom it is helping up, walks while it
// is on the heels of one in an earlier seat, and holds a fire that would hurt one.
func (b *Bot) consider(c *sim.Cmd) {
	for p := range b.friends {
		offset := p.Pos.Sub(b.me.Pos)
		switch {
		case p.Fallen():
			if b.plan.urgent && b.w.Helper(p.Seat) == b.me && offset.Len() < sim.HelpReach*3/4 {
				c.Move, c.Strafe = 0, 0
			}
			continue
		case p.Seat < b.me.Seat && b.fight.target == sim.Nobody && offset.Len() < elbowRoom && !b.plan.urgent:
			c.Run = c.Run && (offset.Dot(b.me.Velocity) < -fixed.One/64 || b.hurried())
		}
		if b.w.Options.FriendlyFire && b.endangers(p, b.me.Angle.Add(c.Turn)) {
			c.Fire, c.Alt, c.Kick = false, false, false
		}
	}
	if b.fight.target.IsPlayer() && b.w.Tick%sim.Second < b.handicapAgainst(b.fight.target).breather {
		c.Fire, c.Alt = false, false
	}
}

// endangers reports whether a friend is in the way of a shot at a heading, or in its blast.
func (b *Bot) endangers(friend *sim.Player, a fixed.Angle) bool {
	const (
		margin = fixed.One * 3 / 4
		near   = 4 * fixed.One // within which a corner that hides a friend's eyes is not trusted to hide the rest
	)
	weapon, offset := b.me.Weapon, friend.Pos.Sub(b.me.Pos)
	if b.fight.target != sim.Nobody && friend.Pos.Within(weapon.Blast, b.sightingOf(b.fight.target).at) {
		return true
	}
	ahead, aside := offset.Dot(a.Vec()), offset.Dot(a.Vec().Right()).Abs()
	spread := fixed.East.Add(weapon.Spread + b.me.Hands.Spread).Vec().Y
	return ahead > -sim.PlayerRadius && ahead < weapon.Range+margin && aside < margin+ahead.Mul(spread) &&
		(ahead < near || b.w.Clear(b.me.Eye(), friend.Eye()))
}

// lie returns what the bot does while it is not standing. It is slow enough to come back that a rival can enjoy the kill.
func (b *Bot) lie() sim.Cmd {
	b.plan.due, b.fight.target = 0, sim.Nobody
	return sim.Cmd{Use: b.me.Down >= 2*sim.Second}
}
