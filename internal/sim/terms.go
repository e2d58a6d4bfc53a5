package sim

import "gloomcast/internal/level"

// A Mode says whether the players are on one side.
type Mode uint8

// The modes.
const (
	Coop       Mode = iota // which is also the game for one
	Deathmatch             // each against all, until a limit is reached
)

var modeNames = []string{Coop: "coop", Deathmatch: "deathmatch"}

func (m Mode) String() string { return name(modeNames, m) }

// Terms are what the players of one game have agreed on. The zero Terms are co-op with no friendly fire.
type Terms struct {
	Mode         Mode
	FriendlyFire bool // in co-op, the players' shots and blasts hurt each other

	// These are for deathmatch. A limit of 0 is none.
	WithEnemies bool
	KillLimit   int32 // it ends when a player has this many frags
	TimeLimit   Ticks
}

// The most that the limits of a deathmatch can be.
const (
	MaxKillLimit = 999
	MaxTimeLimit = 99 * 60 * Second
)

// DeathmatchTerms returns the terms of a deathmatch that nobody has adjusted.
func DeathmatchTerms() Terms {
	return Terms{Mode: Deathmatch, KillLimit: 15, TimeLimit: 10 * 60 * Second}
}

func (t *Terms) limit() {
	t.Mode = min(t.Mode, Deathmatch)
	t.KillLimit, t.TimeLimit = clamp(t.KillLimit, 0, MaxKillLimit), clamp(t.TimeLimit, 0, MaxTimeLimit)
}

// ground returns a level as it is played on these terms.
func (t *Terms) ground(l *level.Level) *level.Level {
	if t.Mode == Deathmatch {
		return l.ForDeathmatch(t.WithEnemies)
	}
	return l
}

// Rivals reports whether two actors are players on different sides.
func (w *World) Rivals(a, b Actor) bool {
	return w.Options.Mode == Deathmatch && a.IsPlayer() && b.IsPlayer() && a != b
}

// Friends reports whether two actors are different players on one side.
func (w *World) Friends(a, b Actor) bool {
	return w.Options.Mode == Coop && a.IsPlayer() && b.IsPlayer() && a != b
}

// spares reports whether what one actor does passes through another.
func (w *World) spares(by, victim Actor) bool {
	return w.Friends(by, victim) && !w.Options.FriendlyFire
}
