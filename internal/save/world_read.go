package save

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// A worldReader turns the stored form of a world back into one. It keeps the first name that it does not know.
type worldReader struct {
	set *content.Set
	err error
}

func readWorld(l *level.Level, t *worldText) (*sim.World, error) {
	r := &worldReader{set: l.Content}
	s := sim.Snapshot{
		Tick: t.Tick, Time: t.Time, Outcome: enum[sim.Outcome](r, t.Outcome), Dice: t.Dice, Prompted: t.Prompted,
		Options: r.options(&t.Options), Keys: r.keys(t.Player.Keys), Lead: t.Lead,
		Players: convert(append([]playerText{t.Player}, t.Guests...), r.player),
		Enemies: convert(t.Enemies, r.enemy), Items: convert(t.Items, r.item), Missiles: convert(t.Missiles, r.missile),
		Doors: convert(t.Doors, r.door), PushWalls: convert(t.PushWalls, r.pushWall), Switches: convert(t.Switches, r.lever),
		Lifts: convert(t.Lifts, r.lift), Waves: convert(t.Waves, (*waveText).wave),
	}
	for _, fired := range t.Links {
		s.Links[fired.Link] = fired.Tick + 1
	}
	if r.err != nil {
		return nil, r.err
	}
	return sim.Restore(l, s)
}

func (r *worldReader) expect(known bool, name string) {
	if !known && r.err == nil {
		r.err = fmt.Errorf("unknown name %.40q", name)
	}
}

// enum returns the value that has a name. A name that is left out stands for the first.
func enum[E content.Enum](r *worldReader, name string) E {
	e, known := content.Parse[E](name)
	r.expect(known || name == "", name)
	return e
}

// row returns the row of content that has a name.
func row[Row any](r *worldReader, find func(string) *Row, name string) *Row {
	found := find(name)
	r.expect(found != nil, name)
	return found
}

func (r *worldReader) weapon(name string) *content.Weapon {
	return row(r, r.set.Weapon, cmp.Or(name, content.Knife.Name))
}

func (r *worldReader) options(t *optionsText) sim.Options {
	return sim.Options{
		Difficulty: t.Difficulty, Seed: t.Seed, Invulnerable: t.Invulnerable, Peril: t.Peril, Terms: r.terms(&t.termsText),
		Loadouts: convert(append([]loadoutText{t.Loadout}, t.Guests...), r.loadout),
	}
}

func (r *worldReader) loadout(t *loadoutText) sim.Loadout {
	l := sim.Loadout{Health: t.Health, Armour: t.Armour, Score: t.Score, Weapon: r.weapon(t.Weapon), Build: r.build(t.Build), Purse: t.Purse}
	for name := range strings.FieldsSeq(t.Weapons) {
		if w := r.weapon(name); w != nil {
			l.Weapons = l.Weapons.With(w)
		}
	}
	r.counts(t.Ammo, func(name string, rounds int32) { l.Ammo[enum[content.Ammo](r, name)] = rounds })
	return l
}

// counts reads a list such as "bullets=24 shells=0".
func (r *worldReader) counts(list string, each func(name string, count int32)) {
	for word := range strings.FieldsSeq(list) {
		name, number, _ := strings.Cut(word, "=")
		count, err := strconv.ParseInt(number, 10, 32)
		r.expect(err == nil, word)
		each(name, int32(count))
	}
}

func (r *worldReader) powers(list string) (left sim.Powers) {
	r.counts(list, func(name string, ticks int32) { left[enum[content.Power](r, name)] = sim.Ticks(ticks) })
	return left
}

func (r *worldReader) keys(names string) (ring sim.KeyRing) {
	for name := range strings.FieldsSeq(names) {
		ring[enum[content.Key](r, name)] = true
	}
	return ring
}

func (r *worldReader) player(t *playerText) sim.Player {
	h := &t.Hands
	return sim.Player{
		Knack: sim.Knack(t.knackText),
		Body:  t.body(), Loadout: r.loadout(&t.loadoutText), Velocity: t.Velocity.vec(),
		Member: r.member(&t.memberText), Pitch: t.Pitch, Using: t.Using, Scalding: t.Scalding, Kicking: t.Kicking,
		Powers: r.powers(t.Powers),
		Hands: sim.Hands{
			Action: enum[sim.Action](r, h.Action), Timer: sim.Timer(h.timerText), Next: r.weapon(h.Next),
			Spread: h.Spread, Second: h.Second, Owed: h.Owed,
			Fire: sim.Trigger{Tapped: h.Tapped, Held: h.Held}, Alt: sim.Trigger{Tapped: h.AltTapped, Held: h.AltHeld},
		},
	}
}

func (t *bodyText) body() sim.Body {
	return sim.Body{
		Pos: t.Pos.vec(), Last: t.Last.vec(), Angle: t.Angle, Walked: t.Walked, Z: t.Z, LastZ: t.LastZ, Fall: t.Fall,
		Shoved: vecText{t.ShovedX, t.ShovedY}.vec(),
	}
}

func (t actorText) actor() sim.Actor {
	if t < 0 {
		return sim.Seat(-1 - t).Actor()
	}
	return sim.EnemyActor(int(t))
}

func (r *worldReader) enemy(t *enemyText) sim.Enemy {
	subject := sim.Nobody
	if t.Subject > 0 {
		subject = sim.EnemyActor(int(t.Subject) - 1)
	}
	return sim.Enemy{
		Affliction: sim.Affliction(t.afflictionText),
		Kind:       row(r, r.set.Thing, t.Kind), Body: t.body(), Health: t.Health, Phase: t.Phase,
		State: enum[sim.State](r, t.State), Timer: sim.Timer(t.timerText), Raised: t.Raised, Dropped: t.Dropped,
		Remains: enum[sim.Remains](r, t.Remains),
		Mind: sim.Mind{
			Post: t.Post, Stop: t.Stop, Target: t.Target.actor(), Sees: t.Sees, Goal: t.Goal.vec(), Waypoint: t.Waypoint.vec(),
			Patience: t.Patience, Replan: t.Replan, Cooldown: t.Cooldown, Poise: t.Poise,
			Pattern: t.Pattern, Volley: t.Volley, Leftward: t.Leftward, Called: t.Called, Mark: t.Mark.spot(), Subject: subject,
		},
	}
}

func (t *waveText) wave() sim.Wave {
	return sim.Wave{
		From: t.From.spot(), Floor: t.Floor, Radius: t.Radius, Reach: t.Reach, Stride: t.Stride, Damage: t.Damage, Owner: t.Owner.actor(),
	}
}

func (r *worldReader) item(t *itemText) sim.Item {
	return sim.Item{
		Kind: row(r, r.set.Thing, t.Kind), Pos: t.Pos.vec(), Gone: t.Gone, Damage: t.Damage, Fuse: t.Fuse,
		Secret: t.Secret, Fires: t.Fires, Awaits: t.Awaits, Taken: t.Taken, Missed: t.Missed,
	}
}

func (r *worldReader) missile(t *missileText) sim.Missile {
	m := sim.Missile{
		Kind: row(r, r.set.Missile, t.Kind), Body: t.body(), Slope: t.Slope, Owner: t.Owner.actor(),
		Second: t.Second, Pierced: t.Pierced, Arc: sim.Arc{Pace: t.Pace, Climb: t.Climb}, Lit: t.Lit,
	}
	if t.Weapon != "" {
		m.Weapon = r.weapon(t.Weapon)
	}
	if t.Pierced > 0 {
		m.Past = t.Past.actor()
	}
	return m
}

func (r *worldReader) door(t *doorText) sim.Door {
	return sim.Door{At: t.At.point(), Open: t.Open, Last: t.Last, Hold: t.Hold, Passed: t.Passed, Damage: t.Damage}
}

func (r *worldReader) pushWall(t *pushWallText) sim.PushWall {
	return sim.PushWall{
		At: t.At.point(), Pos: t.Pos.vec(), Last: t.Last.vec(), Motion: enum[sim.Motion](r, t.Motion), Found: t.Found,
	}
}

func (r *worldReader) lift(t *liftText) sim.Lift {
	return sim.Lift{At: t.At.point(), Z: t.Z, Last: t.Last, Goal: t.Goal, Wait: t.Wait}
}

func (r *worldReader) lever(t *switchText) sim.Switch { return sim.Switch{At: t.At.point(), On: t.On} }
