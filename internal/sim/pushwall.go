package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// A PushWall is a block, one tile square, that slides from its cell to its resting cell.
type PushWall struct {
	At     level.Point // its first cell, which has its material and its Rest
	Pos    fixed.Vec   // of the block
	Last   fixed.Vec
	Motion Motion
	Found  bool // its secret has been counted
}

// A Motion is what a push-wall is doing.
type Motion uint8

// The motions.
const (
	Unpushed   Motion = iota // in its first cell
	Sliding                  // towards its resting cell
	Retreating               // back, because it would have crushed the player or shut them in
	Settled                  // in its resting cell, for good
)

const (
	pushSpeed   = fixed.One / 64 // a tick; it divides a tile, so the block stops exactly
	crushDamage = 50
	crushPeriod = Second / 6
)

// Moving reports whether the block is on its way, in either direction.
func (p *PushWall) Moving() bool { return p.Motion == Sliding || p.Motion == Retreating }

func (w *World) push(p *Player, wall *PushWall) {
	wall.Motion = Sliding
	w.deed(p)
	w.tellOfWall(WallMoving, wall)
	if !wall.Found {
		wall.Found = true
		w.findSecret(p, wall.Pos)
	}
}

func (w *World) tellOfWall(what EventKind, wall *PushWall) {
	w.emit(Event{Kind: what, At: wall.Pos, Index: w.tile(wall.At).part - 1})
}

func (w *World) movePushWalls() {
	for i := range w.PushWalls {
		if wall := &w.PushWalls[i]; wall.Moving() {
			w.movePushWall(wall)
		}
	}
}

// movePushWall slides a block on. Nothing can stop it for good, so its secret is never lost: it crushes enemies and
// props, and it turns back for a while rather than crush the player or wall them in.
func (w *World) movePushWall(wall *PushWall) {
	end := w.Level.At(wall.At).Rest
	if wall.Motion == Retreating {
		end = wall.At
	}
	way := Centre(end).Sub(wall.Pos)
	next := wall.Pos.Add(fixed.Vec{X: clamp(way.X, -pushSpeed, pushSpeed), Y: clamp(way.Y, -pushSpeed, pushSpeed)})
	arrives := next == Centre(end)
	switch {
	case w.playerTouches(next):
		w.clearFriends(wall, func(p *Player) bool { return touchesSquare(next, p.Pos, PlayerRadius) })
		w.turnBack(wall, WallBlocked)
	case arrives && w.shutsIn(wall, end):
		w.clearFriends(wall, func(p *Player) bool { return w.cutsOff(p, wall, end) })
		w.turnBack(wall, WallWouldTrap)
	case w.clearWay(next):
		wall.Pos = next
		w.indexPushWalls()
		if arrives {
			w.stop(wall, way)
		}
	}
}

func (w *World) turnBack(wall *PushWall, why Refusal) {
	if wall.Motion == Retreating {
		wall.Motion = Sliding
		return
	}
	wall.Motion = Retreating
	w.refuse(Nobody, why, Event{At: wall.Pos})
}

// clearWay crushes what stands where a block is about to be, and reports whether nothing is left there.
func (w *World) clearWay(next fixed.Vec) bool {
	free := true
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && touchesSquare(next, e.Pos, e.breed().Radius) {
			free = false
			if w.Tick%crushPeriod == 0 {
				w.hurt(EnemyActor(i), blow{crushDamage, ByCrushing, Nobody, next})
			}
		}
	}
	for _, p := range cellsUnder(next) {
		if n := w.tile(p).prop; n != 0 {
			free = false
			w.smash(&w.Items[n-1])
		}
	}
	return free
}

func (w *World) smash(prop *Item) {
	if prop.Kind.Explodes {
		prop.dent(BarrelHealth)
		return
	}
	w.destroy(prop)
}

// stop ends a block's journey, and moves the pickups and corpses that it covers to the cell that it has just left.
func (w *World) stop(wall *PushWall, way fixed.Vec) {
	w.tellOfWall(WallStopped, wall)
	w.deed(w.Leader())
	if wall.Motion == Retreating {
		wall.Motion = Unpushed
	} else {
		wall.Motion = Settled
		w.entomb(wall)
	}
	cell, behind := CellOf(wall.Pos), wall.Pos.Sub(way.Resize(fixed.One))
	for i := range w.Items {
		if item := &w.Items[i]; item.Kind.Class == content.Pickup && CellOf(item.Pos) == cell {
			item.Pos = behind
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Killed() && CellOf(e.Pos) == cell {
			e.Pos, e.Last = behind, behind
		}
	}
}
