package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// A Seat is a player's place in the game, from 0.
type Seat int32

// MaxSeats is the most players in one world.
const MaxSeats = 4

// An Actor names whoever does something, or has it done to them.
type Actor struct {
	Kind   ActorKind
	Number int32 // a seat, or a place in World.Enemies
}

// An ActorKind says which list an actor is in.
type ActorKind uint8

// The kinds of actor.
const (
	NoActor ActorKind = iota // the level itself: a barrel, a floor or a wall
	APlayer
	AnEnemy
)

// Nobody is the zero Actor.
var Nobody Actor

// Actor returns the player who has the seat.
func (s Seat) Actor() Actor { return Actor{APlayer, int32(s)} }

// EnemyActor returns the enemy that has a place in World.Enemies.
func EnemyActor(i int) Actor { return Actor{AnEnemy, int32(i)} }

// IsPlayer reports whether the actor is any of the players.
func (a Actor) IsPlayer() bool { return a.Kind == APlayer }

// IsEnemy reports whether the actor is any of the enemies.
func (a Actor) IsEnemy() bool { return a.Kind == AnEnemy }

// Player returns the player in a seat.
func (w *World) Player(s Seat) *Player { return &w.Players[s] }

// Enemy returns the enemy that an actor must be.
func (w *World) Enemy(who Actor) *Enemy { return &w.Enemies[who.Number] }

// Body returns the body of a player or an enemy.
func (w *World) Body(who Actor) *Body {
	if who.IsPlayer() {
		return &w.Players[who.Number].Body
	}
	return &w.Enemy(who).Body
}

func (w *World) radius(who Actor) fixed.Length {
	if who.IsPlayer() {
		return PlayerRadius
	}
	return w.Enemy(who).breed().Radius
}

// thing returns an actor's kind, which is nil unless it is an enemy.
func (w *World) thing(who Actor) *content.Thing {
	if !who.IsEnemy() {
		return nil
	}
	return w.Enemy(who).Kind
}

// present reports whether an actor is there to be met and fought.
func (w *World) present(who Actor) bool {
	if who.IsPlayer() {
		return w.Outcome == Playing && w.Players[who.Number].Standing()
	}
	return who.IsEnemy() && w.Enemy(who).Alive()
}

// nearestPlayer returns the standing player who is nearest to a place, or the first if there is none.
func (w *World) nearestPlayer(at fixed.Vec) *Player {
	best := &w.Players[0]
	for i := 1; i < len(w.Players); i++ {
		if p := &w.Players[i]; p.Standing() && (!best.Standing() || p.Pos.Sub(at).Squared() < best.Pos.Sub(at).Squared()) {
			best = p
		}
	}
	return best
}

// blame returns the player who answers for what an actor did at a place: that actor, or else the nearest.
func (w *World) blame(who Actor, at fixed.Vec) *Player {
	if who.IsPlayer() {
		return &w.Players[who.Number]
	}
	return w.nearestPlayer(at)
}

// playerTouches reports whether any part of a player, alive or dead, is in the tile-sized square with the given centre.
func (w *World) playerTouches(centre fixed.Vec) bool {
	for i := range w.Players {
		if p := &w.Players[i]; p.Presence == Here && touchesSquare(centre, p.Pos, PlayerRadius) {
			return true
		}
	}
	return false
}
