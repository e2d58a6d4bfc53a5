package sim

import (
	"errors"
	"fmt"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

const (
	maxTime = 1000 * 3600 * Second // leaves about a year of play before a count of ticks overflows
	maxWait = 60 * Second          // longer than any timer is ever set for
	maxKept = 1 << 14              // more enemies or items than any level can come to hold
)

// Restore returns the world that a snapshot was taken of, given the same level. Numbers that are out of range, as they
// may be in a save from a release with other tables, are brought within it. What cannot be mended is an error.
func Restore(l *level.Level, s Snapshot) (*World, error) {
	if s.Options.Difficulty.String() == "" || s.Outcome.String() == "" {
		return nil, errors.New("the difficulty or the outcome is unknown")
	}
	if len(s.Players) == 0 || len(s.Players) > MaxSeats {
		return nil, fmt.Errorf("there are %d players, and a game has 1 to %d", len(s.Players), MaxSeats)
	}
	if len(s.Enemies) > maxKept || len(s.Items) > maxKept || len(s.Missiles) > maxMissiles || len(s.Waves) > maxWaves {
		return nil, errors.New("there are more things than a level can hold")
	}
	s.Options.settle()
	l = s.Options.ground(l)
	w := &World{
		Level: l, Options: s.Options, Tick: clamp(s.Tick, 0, maxTime), Outcome: s.Outcome,
		Tally: Tally{Time: clamp(s.Time, 0, maxTime)}, Keys: s.Keys, Players: slices.Clone(s.Players),
		Enemies: slices.Clone(s.Enemies), Items: slices.Clone(s.Items), Missiles: slices.Clone(s.Missiles),
		dice: dice(s.Dice), lead: clamp(s.Lead, 0, Seat(len(s.Players)-1)), prompted: make([]bool, len(l.Prompts)), Waves: slices.Clone(s.Waves),
	}
	w.layGrid()
	w.restoreLinks(&s)
	for i := range w.Players {
		w.Players[i].Seat = Seat(i)
		w.mendMember(&w.Players[i].Member)
	}
	for _, i := range s.Prompted {
		if i >= 0 && int(i) < len(w.prompted) {
			w.prompted[i] = true
		}
	}
	err := errors.Join(
		each("door", s.Doors, w.restoreDoor),
		each("push-wall", s.PushWalls, w.restorePushWall),
		each("switch", s.Switches, w.restoreSwitch),
		each("lift", s.Lifts, w.restoreLift),
		each("item", w.Items, w.mendItem),
		each("missile", w.Missiles, w.mendMissile),
		each("wave", w.Waves, w.mendWave),
		each("enemy", w.Enemies, w.mendEnemy),
	)
	if err != nil {
		return nil, err
	}
	w.derive()
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			w.fit(&e.Body, e.breed().Radius)
		}
	}
	if err := each("player", w.Players, w.mendPlayer); err != nil {
		return nil, err
	}
	if w.Outcome != Died && len(w.Players) == 1 && w.Options.Mode == Coop && !w.Players[0].Alive() {
		w.Players[0].Health = 1
	}
	return w, nil
}

// each stops at the first thing in a list that cannot be restored, and says which it is.
func each[T any](what string, list []T, restore func(*T) error) error {
	for i := range list {
		if err := restore(&list[i]); err != nil {
			return fmt.Errorf("%s %d: %w", what, i+1, err)
		}
	}
	return nil
}

var (
	errMisplaced = errors.New("the level has none there")
	errUnknown   = errors.New("its kind or its state is unknown")
)

func (w *World) restoreLinks(s *Snapshot) {
	for link := 1; link < len(w.Links); link++ {
		w.Links[link] = clamp(s.Links[link], 0, w.Tick+1)
	}
	for _, sw := range s.Switches { // format 1 stores only these
		if link := w.Level.At(sw.At).Link; sw.On && link != 0 && !w.Links.Fired(link) {
			w.Links[link] = 1
		}
	}
}

func (w *World) restoreDoor(saved *Door) error {
	d := w.DoorAt(saved.At)
	if d == nil {
		return errMisplaced
	}
	d.Open, d.Last = clamp(saved.Open, 0, fixed.One), clamp(saved.Last, 0, fixed.One)
	d.Hold, d.Passed = clamp(saved.Hold, 0, level.MaxDoorTime*Second), saved.Passed
	d.Damage = clamp(saved.Damage, 0, WallHealth)
	return nil
}

func (w *World) restoreSwitch(saved *Switch) error {
	s := w.SwitchAt(saved.At)
	if s == nil {
		return errMisplaced
	}
	s.On = saved.On
	return nil
}

func (w *World) restoreLift(saved *Lift) error {
	l := w.LiftAt(saved.At)
	if l == nil {
		return errMisplaced
	}
	low, high := w.Level.At(l.At).Stops()
	l.Z, l.Last = clamp(saved.Z, Altitude(low), Altitude(high)), clamp(saved.Last, Altitude(low), Altitude(high))
	if l.Goal = Altitude(low); saved.Goal > l.Goal {
		l.Goal = Altitude(high)
	}
	l.Wait = clamp(saved.Wait, -ridersRest, liftPatience)
	return nil
}

func (w *World) restorePushWall(saved *PushWall) error {
	wall := w.PushWallAt(saved.At)
	if wall == nil {
		return errMisplaced
	}
	a, b := Centre(wall.At), Centre(w.Level.At(wall.At).Rest)
	onTrack := func(v fixed.Vec) fixed.Vec {
		return fixed.Vec{X: clamp(v.X, min(a.X, b.X), max(a.X, b.X)), Y: clamp(v.Y, min(a.Y, b.Y), max(a.Y, b.Y))}
	}
	*wall = *saved
	wall.Last = onTrack(saved.Last)
	switch saved.Motion {
	case Unpushed:
		wall.Pos = a
	case Settled:
		wall.Pos = b
	case Sliding, Retreating:
		wall.Pos = onTrack(saved.Pos)
	default:
		return errUnknown
	}
	return nil
}

func (w *World) mendItem(item *Item) error {
	if item.Kind == nil || item.Kind.Class == content.Enemy {
		return errUnknown
	}
	item.Pos, item.Missed = w.onMap(item.Pos), clamp(item.Missed, 0, ReturnTime(item.Kind))
	item.Damage, item.Fuse = clamp(item.Damage, 0, item.health()), clamp(item.Fuse, 0, fuseTime)
	item.Secret = item.Secret && item.Kind.Class == content.Pickup
	if !item.Breakable() {
		item.Fuse = 0
	}
	return nil
}

func (w *World) mendMissile(m *Missile) error {
	if m.Kind == nil {
		return errUnknown
	}
	w.mendBody(&m.Body)
	w.mendActor(&m.Owner)
	m.Pace, m.Climb = clamp(m.Pace, 0, fastestArc), clamp(m.Climb, -fastestArc, fastestArc)
	m.Lit, m.Pierced = clamp(m.Lit, 0, m.Kind.Fuse), max(m.Pierced, 0)
	m.Slope = clamp(m.Slope, -steepest*fixed.One, steepest*fixed.One)
	if m.Z == 0 && m.LastZ == 0 && w.flat { // it was stored before anything had a height
		m.Z, m.LastZ = EyeHeight, EyeHeight
	}
	return nil
}

func (w *World) mendEnemy(e *Enemy) error {
	if e.Kind == nil || e.Kind.Class != content.Enemy || e.State.String() == "" {
		return errUnknown
	}
	if e.Post < 0 || int(e.Post) >= len(w.Level.Things) {
		return errMisplaced
	}
	w.mendBody(&e.Body)
	w.mendActor(&e.Target)
	w.mendAffliction(&e.Affliction)
	w.mendSpot(&e.Mark)
	if w.mendActor(&e.Subject); !e.Subject.IsEnemy() {
		e.Subject = Nobody
	}
	if e.Trait = w.Level.Things[e.Post].Trait; !e.Trait.Suits(e.Kind) {
		e.Trait = content.NoTrait
	}
	e.limit()
	if e.Health = clamp(e.Health, 1, e.FullHealth()); e.Killed() {
		e.Health = 0
	} else {
		e.Remains = Whole
	}
	e.Phase = clamp(e.Phase, 0, int32(len(e.breed().Phases))-1)
	e.Pattern = clamp(e.Pattern, 0, int32(len(e.breed().Phases[e.Phase]))-1)
	e.Dropped = clamp(e.Dropped, 0, highest)
	e.Volley = max(e.Volley, 0)
	if e.State == Rushing && !e.Attack().Strike.Moves() {
		e.hunt()
	}
	e.Stop = clamp(e.Stop, 0, int32(len(w.Level.Things[e.Post].Patrol)))
	e.Goal, e.Waypoint = w.onMap(e.Goal), w.onMap(e.Waypoint)
	for _, wait := range []*Ticks{&e.Patience, &e.Replan, &e.Cooldown, &e.Poise} {
		*wait = clamp(*wait, 0, maxWait)
	}
	return nil
}

func (w *World) mendPlayer(p *Player) error {
	w.mendBody(&p.Body)
	if p.Presence == Here { // a door may have shut on one who is away
		if w.fit(&p.Body, PlayerRadius); w.sunk(p.Pos, PlayerRadius).depth > 0 {
			return errors.New("it is inside a wall")
		}
	}
	if p.Hands.Action.String() == "" {
		return fmt.Errorf("its weapon: %w", errUnknown)
	}
	p.limit(w.Level.Content)
	p.Velocity = fixed.Vec{X: clamp(p.Velocity.X, -maxStep, maxStep), Y: clamp(p.Velocity.Y, -maxStep, maxStep)}
	p.Pitch = clamp(p.Pitch, -MaxPitch, MaxPitch)
	p.Scalding = clamp(p.Scalding, 0, FloorPeriod)
	for power := range content.NumPowers {
		p.Powers[power] = clamp(p.Powers[power], 0, power.Lasts())
	}
	p.Hands.limit()
	p.Knack.limit()
	p.Kicking = clamp(p.Kicking, 0, KickTime)
	if p.Hands.Owed = clamp(p.Hands.Owed, 0, mostOwed); p.Hands.Action != Firing {
		p.Hands.Owed = 0
	}
	p.Hands.Spread = clamp(p.Hands.Spread, 0, MaxBloom)
	if !p.Weapons.Has(p.Hands.Next) {
		p.Hands.Next = p.Weapon
	}
	return nil
}

func (w *World) mendBody(b *Body) {
	b.Pos, b.Last, b.Walked = w.onMap(b.Pos), w.onMap(b.Last), clamp(b.Walked, 0, WalkCycle-1)
	b.Shoved = fixed.Vec{X: clamp(b.Shoved.X, -longestShove, longestShove), Y: clamp(b.Shoved.Y, -longestShove, longestShove)}
	lowest := Altitude(level.MinElevation)
	b.Z, b.LastZ, b.Fall = clamp(b.Z, lowest, highest), clamp(b.LastZ, lowest, highest), clamp(b.Fall, 0, fastest)
}

// fit moves a body out of any wall, floor or ceiling that it is in. One that is in none stays just as it is.
func (w *World) fit(b *Body, radius fixed.Length) {
	floor, ceiling := w.headroom(b.Pos, radius)
	if w.sunk(b.Pos, radius).depth > 0 || floor+BodyHeight > ceiling {
		b.Pos = w.roomFor(b.Pos, radius)
		floor, ceiling = w.headroom(b.Pos, radius)
	}
	if b.Z = max(min(b.Z, ceiling-BodyHeight), floor); w.flat {
		b.Z, b.LastZ, b.Fall = 0, 0, 0
	}
}

func (w *World) mendActor(a *Actor) {
	n := int(a.Number)
	if known := a.IsPlayer() && n < len(w.Players) || a.IsEnemy() && n < len(w.Enemies); !known || n < 0 {
		*a = Seat(0).Actor()
	}
}

func (t *Timer) limit() {
	t.Duration = clamp(t.Duration, 0, maxWait)
	t.Elapsed = clamp(t.Elapsed, 0, t.Duration)
}
