package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// warnOfLocks finds doors that nothing opens, and switches that open nothing.
func (p *proof) warnOfLocks() {
	var hasDoor [numLocks]bool
	for _, at := range p.doors {
		door := p.level.At(at)
		if needs := lockOf(&door); !hasDoor[needs] && !p.hasOpener[needs] {
			p.warn(at, "nothing opens this %s; add a %s", doorName(&door), openerName(&door))
		}
		hasDoor[lockOf(&door)] = true
	}
	for _, at := range p.switches {
		if link := p.level.At(at).Link; !p.answered[link] {
			p.warn(at, "this switch opens nothing; add a door with link = %d", link)
		}
	}
}

// warnOfPads finds the secret exits of a sealed level that lie beyond a pad. The pad can be crossed while enemies are
// left, but nothing keeps the last of them from dying while the player is on the near side.
func (p *proof) warnOfPads(secrets []level.Point) {
	if p.level.Exit != level.Clear || len(secrets) == 0 {
		return
	}
	p.survey.sealed = false
	p.survey.Run(p.level.Start)
	p.assignBlame()
	for _, at := range secrets {
		if !p.reached(at) && !p.besideSecretPad(at) {
			p.warn(at, "once the last enemy is dead, this secret exit cannot be reached, because an exit pad on the way to it, or to its key or switch, ends the level first; make a way round the pad")
		}
	}
}

// secretExits returns those that can be reached.
func (p *proof) secretExits() []level.Point {
	return slices.DeleteFunc(slices.Clone(p.exits), func(at level.Point) bool {
		return !p.level.At(at).SecretExit || !p.reached(at)
	})
}

// besideSecretPad reports whether an exit is only the far part of a wide pad that is as secret as itself.
func (p *proof) besideSecretPad(exit level.Point) bool {
	return p.besideExit(exit) && p.level.Cells[p.blame[p.level.Index(exit)]].SecretExit
}

// warnOfFloor names one cell of each stretch of floor that cannot be reached, unless it is only there to be looked at.
func (p *proof) warnOfFloor() {
	l := p.level
	lost := func(at level.Point) bool {
		t := p.survey.tileAt(at)
		return (t == plain || t == harmful) && !p.reached(at)
	}
	wanted := map[level.Point]bool{}
	for _, t := range p.things {
		wanted[t.At] = wanted[t.At] || t.Kind.Class == content.Pickup
	}
	marks := make([]int32, len(l.Cells))
	for i := range marks {
		at := l.Point(int32(i))
		if marks[i] != 0 || !lost(at) {
			continue
		}
		stretch := p.spread(at, marks, 1, lost)
		scenery := (slices.ContainsFunc(stretch, p.besideScreen) || p.lofty(at)) &&
			!slices.ContainsFunc(stretch, func(q level.Point) bool { return wanted[q] })
		if !scenery && !p.excused(at) {
			cause, remedy := p.explain(at)
			p.warn(at, "this floor %s; %s", cause, remedy)
		}
	}
}

// lofty reports whether a cell is cut off by a ledge that is too high to have been meant as a step.
func (p *proof) lofty(at level.Point) bool {
	return p.ledges[p.blame[p.level.Index(at)]].short+level.Step >= level.BodyHeight
}

func (p *proof) besideScreen(at level.Point) bool {
	steps := level.Sides()
	return slices.ContainsFunc(steps[:], func(step level.Point) bool { return p.level.At(at.Add(step)).Shape == level.Screen })
}

// warnOfWatchers finds enemies that would notice the player before the player has moved.
func (p *proof) warnOfWatchers() {
	if !slices.ContainsFunc(p.things, func(t level.Thing) bool { return t.Kind.Class == content.Enemy }) {
		return
	}
	w := sim.New(p.level, sim.Options{Difficulty: p.difficulty})
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Appeared() && w.Notices(e, 0) {
			p.warn(sim.CellOf(e.Pos), "this %s sees the start; turn it away, or put a wall or a door between them", e.Kind)
		}
	}
}

// ammoMargin is the damage that a level should supply, in percent of its enemies' health, since shots miss and overkill.
const ammoMargin = 125

// warnOfAmmo compares what can be fired, from a pistol start, with what there is to kill.
func (p *proof) warnOfAmmo() {
	loadout := sim.PistolStart()
	var health, damage int64
	gain := func(pickup *content.Thing) {
		if pickup == nil {
			return
		}
		gift := pickup.Gift
		if gift.Weapon != nil {
			loadout.Weapons = loadout.Weapons.With(gift.Weapon)
		}
		loadout.Ammo[gift.Ammo] += gift.Rounds * sim.SkillOf(p.difficulty).Ammo / 100
	}
	for _, t := range p.things {
		switch {
		case !p.reached(t.At):
		case t.Kind.Class == content.Pickup:
			gain(t.Kind)
		case t.Kind.Class == content.Enemy:
			health += int64(t.Kind.Breed.Health)
			gain(t.Kind.Breed.Drop)
		}
	}
	var best [content.NumAmmo]int32
	for _, w := range p.level.Content.Weapons {
		if loadout.Weapons.Has(w) {
			best[w.Ammo] = max(best[w.Ammo], w.Damage*w.Pellets)
		}
	}
	for ammo, rounds := range loadout.Ammo {
		damage += int64(rounds) * int64(best[ammo])
	}
	if damage*100 < health*ammoMargin {
		p.warn(p.level.Start, "there is too little ammunition: from a pistol start it deals %d damage, and the enemies have %d health; add some",
			damage, health)
	}
}

// spread marks a cell and all that are joined to it by cells of the map that pass, and returns them.
func (p *proof) spread(from level.Point, marks []int32, mark int32, pass func(level.Point) bool) []level.Point {
	marks[p.level.Index(from)] = mark
	cells := []level.Point{from}
	for n := 0; n < len(cells); n++ {
		for _, step := range level.Sides() {
			if at := cells[n].Add(step); p.level.Inside(at) && marks[p.level.Index(at)] != mark && pass(at) {
				marks[p.level.Index(at)], cells = mark, append(cells, at)
			}
		}
	}
	return cells
}
