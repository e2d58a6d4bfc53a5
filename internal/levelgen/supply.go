package levelgen

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
)

// armoury gives the depth at which each weapon is first found on the way. Every deeper level has it too, near the
// start, so that any level can be won with a pistol start.
var armoury = [...]struct {
	pickup *content.Thing
	depth  int32
	ammo   []*content.Thing
}{
	{pickup: content.ShotgunPickup, depth: 1, ammo: []*content.Thing{content.ShellPack, content.ShellPack, content.ShellBox}},
	{pickup: content.RiflePickup, depth: 3, ammo: []*content.Thing{content.BulletBox}},
	{pickup: content.PlasmaPickup, depth: 7, ammo: []*content.Thing{content.PowerCell, content.PowerCell}},
}

// ammoMargin is the damage that is supplied, in percent of the enemies' health on the hardest difficulty. What they drop
// comes on top.
const ammoMargin = 170

// A supplier goes through the rooms in order, and leaves in each what its fight will cost.
type supplier struct {
	*site
	ammo   []*content.Thing // the pickups that are of use so far
	damage int32            // that the ammunition left so far can deal, less what the enemies so far will take
	health int32            // likewise
}

func (s *site) supply() {
	q := supplier{site: s, ammo: []*content.Thing{content.Clip}}
	for i, r := range s.rooms {
		q.arm(int32(i), r)
		for _, enemy := range r.enemies {
			q.damage -= enemy.Breed.Health * ammoMargin / 100
			q.health -= enemy.Breed.Threat * s.mercy() / 10
		}
		// Some of what a boss costs is handed over before its door.
		if i > 0 && slices.ContainsFunc(r.enemies, func(t *content.Thing) bool { return t.Boss }) {
			q.issue(s.rooms[i-1], content.Cuirass)
			q.restock(s.rooms[i-1], q.damage/2, q.health*2/3)
		}
		q.restock(r, 0, 0)
		q.reward(r)
	}
}

// mercy returns the health that is supplied for each ten of threat.
func (s *site) mercy() int32 { return max(27-s.depth, 4) * (100 - s.twist.Lean) / 100 }

// firepower returns the least damage that a pickup's ammunition deals, if every shot hits.
func firepower(pickup *content.Thing) int32 {
	gift := pickup.Gift
	if gift.Ammo == content.NoAmmo {
		return 0
	}
	weakest := [...]*content.Weapon{content.Bullets: content.Rifle, content.Shells: content.Shotgun, content.Charge: content.Plasma}
	w := weakest[gift.Ammo]
	return gift.Rounds * w.Damage * w.Pellets
}

// arm leaves the weapons that belong in the nth room. A new one is a prize, and the rest are handed out early.
func (q *supplier) arm(nth int32, r *room) {
	for i, w := range armoury {
		due := int32(i)
		if q.depth == w.depth {
			due = max(min(count(q.rooms)/3, 4), due)
		}
		if q.depth < w.depth || nth != min(due, count(q.rooms)-1) || !q.show(r, w.pickup) {
			continue
		}
		q.damage += firepower(w.pickup) / 2 // not in full, or the rooms that follow would be bare
		q.ammo = append(q.ammo, w.ammo...)
	}
}

// restock leaves ammunition and health in a room until the balances have risen to the given ones, or it is full.
func (q *supplier) restock(r *room, damage, health int32) {
	for stocked := true; stocked && q.damage < damage; {
		ammo := pick(q.dice, q.ammo)
		if ammo == content.Clip && damage-q.damage > 3*firepower(content.Clip) {
			ammo = content.BulletBox
		}
		stocked = q.issue(r, ammo)
	}
	for stocked := true; stocked && q.health < health; {
		aid := content.Bandage
		if health-q.health > content.Bandage.Gift.Health {
			aid = content.Medkit
		}
		stocked = q.issue(r, aid)
	}
}

// issue leaves a supply out of the way, by a wall.
func (q *supplier) issue(r *room, pickup *content.Thing) bool {
	at, ok := q.best(r.floor, q.wallsBeside)
	if ok {
		q.place(pickup, at)
		q.damage += firepower(pickup)
		q.health += pickup.Gift.Health
	}
	return ok
}

func (q *supplier) reward(r *room) {
	switch {
	case r.role == treasury:
		q.show(r, pick(q.dice, []*content.Thing{content.Vest, content.Goblet, content.Goblet}))
		for range q.between(1, 3) {
			q.issue(r, content.Coins)
		}
	case r.role == stronghold && r.zone == 1:
		q.show(r, content.Vest)
	case r.role != refuge && q.chance(40):
		q.show(r, content.Coins)
	}
}

// show puts a prize where a room shows it best, and reports whether there was space.
func (s *site) show(r *room, prize *content.Thing) bool {
	at, ok := s.best(r.floor, func(p point) int32 {
		return apart(p, r.entrance) + 99*one(slices.Contains(r.shrines, p) && apart(p, r.entrance) > 1)
	})
	if ok {
		s.place(prize, at)
	}
	return ok
}

// par returns the seconds that a brisk player needs: the walk through the locks, a look into every room,
// and the fights.
func (s *site) par() int32 {
	var steps, threat int32
	for _, leg := range prove.Route(s.Level, content.Normal) {
		steps += count(leg.Path)
	}
	for _, t := range s.Things {
		threat += t.Kind.Breed.Threat * one(t.On(content.Normal))
	}
	seconds := steps*2/3 + threat/2 // a maze costs wrong turnings
	if s.style == Rooms {
		seconds = steps/3 + 5*count(s.rooms) + threat + siegeSeconds*one(s.goal == holdOut)
	}
	return min((seconds/15+1)*15, level.MaxPar)
}
