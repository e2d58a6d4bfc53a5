package sim

import "gloomcast/internal/fixed"

// How a fallen player gets back into the game.
const (
	HelpReach      = fixed.One * 5 / 4 // a friend who stands this near is helping, and can go on fighting
	HelpTime       = 2 * Second
	HelpedHealth   = 50
	ComebackTime   = 15 * Second // after which one whom nobody has helped comes back beside a friend
	ComebackHealth = 30
	ProtectionTime = 2 * Second
)

// HelpProgress returns how far the player has been helped up, from 0 to fixed.One.
func (p *Player) HelpProgress() fixed.Length { return fixed.Ratio(p.Helped, HelpTime) }

// Comeback returns how long a fallen player has yet to lie, if nobody helps them and they ask for nothing.
func (w *World) Comeback(s Seat) Ticks {
	if w.Options.Mode == Deathmatch {
		return max(RespawnTime-w.Player(s).Down, 0)
	}
	return ComebackTime - w.Player(s).Down
}

// Helper returns the friend who is helping a fallen player up, or nil.
func (w *World) Helper(s Seat) *Player {
	p := w.Player(s)
	for i := 0; p.Fallen() && i < len(w.Players); i++ {
		friend := &w.Players[i]
		near := friend.Pos.Within(HelpReach, p.Pos) && (friend.Z-p.Z).Abs() <= EyeHeight
		if near && friend.Standing() && w.Friends(friend.Actor(), p.Actor()) && w.Clear(friend.Eye(), p.Eye()) {
			return friend
		}
	}
	return nil
}

// fell follows the blow that took the last of a player's health. In co-op the level is lost if it leaves nobody standing.
func (w *World) fell(p *Player, e Event) {
	p.Tally.Deaths++
	if w.Options.Mode == Coop && !w.nearestPlayer(p.Pos).Standing() {
		e.Kind, w.Outcome = PlayerDied, Died
		w.emit(e)
		return
	}
	p.Velocity, p.Hands, p.Powers = fixed.Vec{}, Hands{Next: p.Weapon}, Powers{}
	if e.Kind = PlayerFell; w.Options.Mode == Deathmatch {
		e.By = w.frag(p, e.By)
	}
	w.emit(e)
}

// lie is the tick of a fallen player, who can still look about.
func (w *World) lie(p *Player, c Cmd) {
	p.Angle, p.Pitch = p.Angle.Add(c.Turn), clamp(c.Pitch, -MaxPitch, MaxPitch)
	helper := w.Helper(p.Seat)
	if helper == nil {
		countDown(&p.Helped)
		p.Down++
	} else if p.Helped++; p.Helped == 1 {
		w.tellOfPlayer(HelpBegan, p, helper.Actor())
	}
	switch {
	case w.Options.Mode == Deathmatch:
		if w.Comeback(p.Seat) == 0 || p.Down >= leastRespawnTime && (c.Fire || c.Use) {
			w.respawn(p)
		}
	case helper != nil && p.Helped >= HelpTime:
		helper.Tally.Helps++
		w.rise(p, HelpedHealth, helper.Actor())
	case w.Comeback(p.Seat) <= 0:
		w.placeSafely(p, w.nearestFriend(p))
		w.rise(p, ComebackHealth, Nobody)
	}
}

// nearestFriend returns the nearest player who is standing or, if none is, the fallen player themselves.
func (w *World) nearestFriend(p *Player) *Player {
	if friend := w.nearestPlayer(p.Pos); friend.Standing() {
		return friend
	}
	return p
}

func (w *World) rise(p *Player, health int32, helper Actor) {
	p.Health, p.Down, p.Helped, p.Grudge, p.Scalding, p.Protected = health, 0, 0, 0, 0, ProtectionTime
	p.Hands.begin(Raising, raiseTime)
	w.tellOfPlayer(PlayerRose, p, helper)
}

// friendlyFireShare is the percentage of its damage that a friend's shot does.
const friendlyFireShare = 50

// suffered returns how much of a blow a player takes, before their armour. The difficulty has no say between players.
func (w *World) suffered(p *Player, b blow) int32 {
	switch {
	case w.Rivals(b.by, p.Actor()):
		p.Attacker, p.Grudge = Seat(b.by.Number), grudgeTime
		return b.damage
	case w.Friends(b.by, p.Actor()):
		return percent(b.damage, friendlyFireShare)
	}
	return percent(b.damage, w.skill.Damage)
}

// immune reports whether a blow does a player no harm at all.
func (w *World) immune(p *Player, b blow) bool {
	return p.Protected > 0 && b.harm != ByCountdown || w.spares(b.by, p.Actor())
}
