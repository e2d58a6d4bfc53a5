package save

import (
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A worldWriter turns a world into its stored form.
type worldWriter struct{ set *content.Set }

func writeWorld(world *sim.World) worldText {
	w, s := worldWriter{world.Level.Content}, world.Snapshot()
	players := convert(s.Players, w.player)
	players[0].Keys = writeKeys(s.Keys)
	doors := slices.DeleteFunc(s.Doors, func(d sim.Door) bool { return d == sim.Door{At: d.At} })
	return worldText{
		Tick: s.Tick, Time: s.Time, Outcome: s.Outcome.String(), Dice: s.Dice, Prompted: s.Prompted, Lead: s.Lead,
		Options: w.options(&s.Options), Player: players[0], Guests: players[1:],
		Enemies: convert(s.Enemies, writeEnemy), Items: convert(s.Items, writeItem),
		Missiles: convert(s.Missiles, writeMissile), Doors: convert(doors, writeDoor),
		PushWalls: convert(s.PushWalls, writePushWall), Switches: convert(s.Switches, writeSwitch),
		Lifts: convert(s.Lifts, writeLift), Links: writeLinks(&s.Links), Waves: convert(s.Waves, writeWave),
	}
}

func (w worldWriter) options(o *sim.Options) optionsText {
	t := optionsText{Difficulty: o.Difficulty, Seed: o.Seed, Invulnerable: o.Invulnerable, Peril: o.Peril, termsText: writeTerms(o.Terms)}
	loadouts := convert(o.Loadouts, w.loadout)
	t.Loadout, t.Guests = loadouts[0], loadouts[1:]
	return t
}

func (w worldWriter) loadout(l *sim.Loadout) loadoutText {
	var weapons, counts []string
	for _, weapon := range w.set.Weapons {
		if l.Weapons.Has(weapon) {
			weapons = append(weapons, weapon.Name)
		}
	}
	for _, ammo := range content.All[content.Ammo]() {
		counts = append(counts, fmt.Sprintf("%v=%d", ammo, l.Ammo[ammo]))
	}
	return loadoutText{
		Health: l.Health, Armour: l.Armour, Score: l.Score, Build: writeBuild(l.Build), Purse: l.Purse,
		Weapon: l.Weapon.Name, Weapons: strings.Join(weapons, " "), Ammo: strings.Join(counts, " "),
	}
}

func (w worldWriter) player(p *sim.Player) playerText {
	h := &p.Hands
	return playerText{
		knackText: knackText(p.Knack),
		bodyText:  writeBody(&p.Body), loadoutText: w.loadout(&p.Loadout), memberText: writeMember(&p.Member),
		Velocity: vecText(p.Velocity), Pitch: p.Pitch, Using: p.Using, Scalding: p.Scalding, Kicking: p.Kicking,
		Powers: writePowers(&p.Powers),
		Hands: handsText{
			Action: h.Action.String(), timerText: timerText(h.Timer), Next: h.Next.Name,
			Spread: h.Spread, Second: h.Second, Owed: h.Owed,
			Tapped: h.Fire.Tapped, Held: h.Fire.Held, AltTapped: h.Alt.Tapped, AltHeld: h.Alt.Held,
		},
	}
}

func writePowers(left *sim.Powers) string {
	var counts []string
	for power := range content.NumPowers {
		if left[power] > 0 {
			counts = append(counts, fmt.Sprintf("%v=%d", power, left[power]))
		}
	}
	return strings.Join(counts, " ")
}

func writeRemains(r sim.Remains) string {
	if r == sim.Whole {
		return ""
	}
	return r.String()
}

func writeKeys(ring sim.KeyRing) string {
	var names []string
	for _, key := range content.All[content.Key]() {
		if ring[key] {
			names = append(names, key.String())
		}
	}
	return strings.Join(names, " ")
}

func writeBody(b *sim.Body) bodyText {
	return bodyText{
		Pos: vecText(b.Pos), Last: vecText(b.Last), Angle: b.Angle, Walked: b.Walked, Z: b.Z, LastZ: b.LastZ, Fall: b.Fall,
		ShovedX: b.Shoved.X, ShovedY: b.Shoved.Y,
	}
}

func writeActor(a sim.Actor) actorText {
	if a.IsPlayer() {
		return actorText(-1 - a.Number)
	}
	return actorText(a.Number)
}

func writeEnemy(e *sim.Enemy) enemyText {
	var subject int32
	if e.Subject.IsEnemy() {
		subject = e.Subject.Number + 1
	}
	return enemyText{
		afflictionText: afflictionText(e.Affliction),
		Kind:           e.Kind.Name, bodyText: writeBody(&e.Body), Health: e.Health, Phase: e.Phase,
		State: e.State.String(), timerText: timerText(e.Timer), Dropped: e.Dropped, Remains: writeRemains(e.Remains),
		Post: e.Post, Stop: e.Stop, Target: writeActor(e.Target), Sees: e.Sees,
		Goal: vecText(e.Goal), Waypoint: vecText(e.Waypoint),
		Patience: e.Patience, Replan: e.Replan, Cooldown: e.Cooldown, Poise: e.Poise,
		Pattern: e.Pattern, Volley: e.Volley, Leftward: e.Leftward, Called: e.Called,
		Raised: e.Raised, Mark: writeSpot(e.Mark), Subject: subject,
	}
}

func writeSpot(s sim.Spot) spotText { return spotText{vecText(s.Vec), s.Z} }

func writeWave(w *sim.Wave) waveText {
	return waveText{
		From: writeSpot(w.From), Floor: w.Floor, Radius: w.Radius, Reach: w.Reach, Stride: w.Stride, Damage: w.Damage,
		Owner: writeActor(w.Owner),
	}
}

func writeItem(item *sim.Item) itemText {
	return itemText{
		Kind: item.Kind.Name, Pos: vecText(item.Pos), Gone: item.Gone, Damage: item.Damage, Fuse: item.Fuse,
		Secret: item.Secret, Fires: item.Fires, Awaits: item.Awaits, Taken: item.Taken, Missed: item.Missed,
	}
}

func writeMissile(m *sim.Missile) missileText {
	return missileText{
		Kind: m.Kind.Name, bodyText: writeBody(&m.Body), Slope: m.Slope, Owner: writeActor(m.Owner),
		Weapon: m.Weapon.String(), Second: m.Second, Pierced: m.Pierced, Past: writeActor(m.Past),
		Pace: m.Pace, Climb: m.Climb, Lit: m.Lit,
	}
}

func writeDoor(d *sim.Door) doorText {
	return doorText{At: cellText(d.At), Open: d.Open, Last: d.Last, Hold: d.Hold, Passed: d.Passed, Damage: d.Damage}
}

func writePushWall(p *sim.PushWall) pushWallText {
	return pushWallText{At: cellText(p.At), Pos: vecText(p.Pos), Last: vecText(p.Last), Motion: p.Motion.String(), Found: p.Found}
}

func writeLinks(firings *sim.Firings) (fired []linkText) {
	for link, after := range firings {
		if after != 0 {
			fired = append(fired, linkText{level.Link(link), after - 1})
		}
	}
	return fired
}

func writeLift(l *sim.Lift) liftText {
	return liftText{At: cellText(l.At), Z: l.Z, Last: l.Last, Goal: l.Goal, Wait: l.Wait}
}

func writeSwitch(s *sim.Switch) switchText { return switchText{At: cellText(s.At), On: s.On} }
