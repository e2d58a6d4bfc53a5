package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// UseReach is how far from the player's centre the edge of a cell can be used.
const UseReach = fixed.One * 5 / 4

// A Use is what the use control would act on.
type Use struct {
	Cell    level.Point
	Shape   level.Shape // Door, Switch, ExitSwitch or PushWall; a hint that names a push-wall gives its secret away
	Key     content.Key // a door's lock
	Shuts   bool        // the door is open, and would be shut
	Refusal Refusal     // 0 if it would work
}

// Usable returns what a player's use control would act on now, if there is anything.
func (w *World) Usable(s Seat) (Use, bool) {
	p := w.Player(s)
	// What is straight ahead comes first, but the aim need not be exact.
	for _, aside := range [...]fixed.Turn{0, -20 * fixed.Degree, 20 * fixed.Degree, -40 * fixed.Degree, 40 * fixed.Degree} {
		if u, ok := w.usableAlong(p, p.Angle.Add(aside)); ok {
			return u, true
		}
	}
	return Use{}, false
}

func (w *World) usableAlong(p *Player, a fixed.Angle) (Use, bool) {
	k := ray{from: p.Pos, dir: a.Vec()}.walk()
	for k.leaves() <= int64(UseReach) {
		before := k.cell
		if k.advance(); Walkable(w.tile(k.cell).shape) && !w.Even(before, k.cell) {
			break // nothing is worked from where it could not be walked to
		}
		if u, ok := w.usableIn(k.cell, before); ok {
			return u, true
		}
		if t := w.tile(k.cell); w.walled(t) || t.block != 0 {
			break
		}
	}
	return Use{}, false
}

func (w *World) usableIn(p, from level.Point) (Use, bool) {
	cell := w.Level.At(p)
	u := Use{Cell: p, Shape: cell.Shape, Key: cell.Lock}
	switch cell.Shape {
	case level.Door:
		d := w.DoorAt(p)
		u.Shuts = w.Links.ByHand(cell) && w.shuttable(d)
		if d.Hold > 0 {
			return u, u.Shuts
		}
		u.Refusal = w.doorRefusal(cell)
		return u, !cell.Hidden || cell.Cracked()
	case level.Switch:
		u.Refusal = when(w.SwitchAt(p).On, AlreadyThrown)
	case level.ExitSwitch:
		u.Refusal = when(!w.ExitOpen(), ExitSealed)
	case level.PushWall:
		u.Refusal = when(from != PushedFrom(w.Level, p), WrongSide)
		if cell.Rest == p {
			u.Refusal = WallBlocked
		}
		return u, w.PushWallAt(p).Motion == Unpushed
	default:
		return u, false
	}
	return u, true
}

func (w *World) doorRefusal(door level.Cell) Refusal {
	switch {
	case w.Links.Locked(door):
		return LockedIn
	case door.Cracked():
		return NeedsBreaking
	case !w.Links.ByHand(door):
		return NeedsSwitch
	}
	return when(door.Lock != content.NoKey && !w.Keys[door.Lock], NeedsKey)
}

func when(refused bool, why Refusal) Refusal {
	if refused {
		return why
	}
	return 0
}

func (w *World) use(p *Player, c Cmd) {
	pressed := c.Use && !p.Using
	if p.Using = c.Use; !pressed {
		return
	}
	switch u, ok := w.Usable(p.Seat); {
	case !ok:
		if hit := w.Cast(p.Eye(), p.Angle, UseReach); hit.Surface == OnWall {
			w.refuse(p.Actor(), NothingToUse, Event{At: hit.At})
		}
	case u.Refusal != 0:
		w.refuse(p.Actor(), u.Refusal, Event{At: Centre(u.Cell), Key: u.Key, Amount: w.Tally.Enemies - w.Tally.Kills})
	case u.Shuts:
		w.DoorAt(u.Cell).Hold = 0
	case u.Shape == level.Door:
		w.openDoor(w.DoorAt(u.Cell))
	case u.Shape == level.Switch:
		w.throw(p, w.SwitchAt(u.Cell))
	case u.Shape == level.PushWall:
		w.push(p, w.PushWallAt(u.Cell))
	default:
		w.leaveBy(p, u.Cell)
	}
}

func (w *World) leaveBy(p *Player, exit level.Point) {
	if w.Outcome != Playing {
		return
	}
	w.Outcome = Won
	if w.Level.At(exit).SecretExit {
		w.Outcome = WonSecret
	}
	w.emit(Event{Kind: LevelWon, At: Centre(exit), Who: p.Actor()})
}

// tread applies the cell that a player is standing in.
func (w *World) tread(p *Player) {
	here := CellOf(p.Pos)
	cell := w.Level.At(here)
	for i, prompt := range w.Level.Prompts {
		if here.Within(prompt.From, prompt.To) && !w.prompted[i] {
			w.prompted[i] = true
			w.emit(Event{Kind: Prompted, At: p.Pos, Who: p.Actor(), Index: int32(i)})
		}
	}
	if countDown(&p.Scalding); cell.Floor.Harmful() && p.Scalding == 0 && p.Z-w.FloorAt(here) <= StepHeight {
		p.Scalding = FloorPeriod
		w.hurt(p.Actor(), blow{FloorDamage, ByFloor, Nobody, p.Pos})
	}
	switch {
	case cell.Shape != level.ExitPad:
	case w.ExitOpen():
		w.leaveBy(p, here)
	case CellOf(p.Last) != here:
		w.refuse(p.Actor(), ExitSealed, Event{At: Centre(here), Amount: w.Tally.Enemies - w.Tally.Kills})
	}
}
