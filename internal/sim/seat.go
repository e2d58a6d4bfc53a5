package sim

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// A Presence says whether there is anybody in a seat. Only commands change it.
type Presence uint8

// The presences.
const (
	Here   Presence = iota
	Away            // has been in the game, and is now still, unhurt, unseen and in nobody's way
	Vacant          // has been away since the level began
)

var presenceNames = []string{Here: "here", Away: "away", Vacant: "vacant"}

func (p Presence) String() string { return name(presenceNames, p) }

// A Member is what a player has as one of several.
type Member struct {
	Presence  Presence
	Absence   Ticks // for which they have been Away, up to longAbsence
	Down      Ticks // for which they have lain fallen with nobody helping
	Helped    Ticks // of HelpTime
	Protected Ticks // until they can be hurt, after coming into the game
	Attacker  Seat  // the rival who last hurt them
	Grudge    Ticks // for which an accident still counts as the attacker's doing
	Mark      Mark
	Tally     PlayerTally
}

// A PlayerTally is one player's column of the tally, for this level.
type PlayerTally struct {
	Kills    int32 // of enemies
	Deaths   int32
	Secrets  int32
	Treasure int32
	Helps    int32 // friends helped up
	Frags    int32 // rivals killed, less Suicides
	Suicides int32
}

// Seats is a set of seats.
type Seats uint8

// Has reports whether a seat is in the set.
func (set Seats) Has(s Seat) bool { return set>>s&1 != 0 }

// With returns the set with a seat in it.
func (set Seats) With(s Seat) Seats { return set | 1<<s }

// Joined reports whether the player has been in this level at all, and so has a column in its tally.
func (p *Player) Joined() bool { return p.Presence != Vacant }

// Standing reports whether the player is here and alive.
func (p *Player) Standing() bool { return p.Presence == Here && p.Alive() }

// Fallen reports whether the player is here, and lies where they were killed.
func (p *Player) Fallen() bool { return p.Presence == Here && !p.Alive() }

// Company returns how many players are here, standing or fallen.
func (w *World) Company() (n int32) {
	for i := range w.Players {
		if w.Players[i].Presence == Here {
			n++
		}
	}
	return n
}

// Carry returns the loadout that each seat begins the next level with. Those who lie fallen arrive alive.
func (w *World) Carry() []Loadout {
	carried := make([]Loadout, len(w.Players))
	for i := range w.Players {
		carried[i] = w.Players[i].Carry()
	}
	return carried
}

// Widen adds vacant seats until the world has so many, so that a saved game can go on with more players. For fewer,
// give the spare seats commands that are Away.
func (w *World) Widen(seats int) {
	for s := len(w.Players); s < min(seats, MaxSeats); s++ {
		p := newPlayer(w.Level, Seat(s), PistolStart())
		p.Presence = Vacant
		w.Players, w.crowd = append(w.Players, p), append(w.crowd, bystander{})
	}
	for len(w.Options.Loadouts) < len(w.Players) {
		w.Options.Loadouts = append(slices.Clip(w.Options.Loadouts), PistolStart())
	}
}

const (
	missedAfter = 2 * Second  // an absence that is shorter is not worth telling of
	longAbsence = 10 * Second // after which a player does not come back where they were
)

// commandOf returns a seat's command. One that is given none stands still, or stays away.
func commandOf(p *Player, commands []Cmd) Cmd {
	if int(p.Seat) < len(commands) {
		return commands[p.Seat]
	}
	return Cmd{Away: p.Presence != Here}
}

// takeSeats lets the players come and go, and reports whether anybody is here.
func (w *World) takeSeats(commands []Cmd) bool {
	before := w.Company()
	for i := range w.Players {
		if p := &w.Players[i]; commandOf(p, commands).Away {
			w.absent(p)
		}
	}
	for i := range w.Players {
		if p := &w.Players[i]; p.Presence != Here && !commandOf(p, commands).Away {
			w.admit(p)
		}
	}
	w.lead = w.Leader().Seat
	if w.Company() != before {
		w.rescale()
	}
	return w.Company() > 0
}

func (w *World) absent(p *Player) {
	switch {
	case w.Tally.Time == 0:
		p.Presence = Vacant
	case p.Joined():
		p.Presence, p.Absence, p.Shoved = Away, min(p.Absence+1, longAbsence), fixed.Vec{}
		if p.Absence == missedAfter {
			w.tellOfPlayer(PlayerLeft, p, Nobody)
		}
	}
}

// admit brings a player into the game: where they were, if they have only been gone a moment and the place is free.
func (w *World) admit(p *Player) {
	leader, newcomer, absence := w.Leader(), !p.Joined(), p.Absence
	p.Presence, p.Absence = Here, 0
	if w.Tally.Time == 0 {
		return
	}
	if newcomer && w.Options.Mode == Coop {
		p.equipLike(leader, w.Level.Content)
	}
	if leader != p && (newcomer || absence == longAbsence || w.sunk(p.Pos, PlayerRadius).depth > 0) {
		w.placeSafely(p, leader)
		p.Protected = ProtectionTime
	}
	if newcomer || absence >= missedAfter {
		w.tellOfPlayer(PlayerJoined, p, Nobody)
	}
}

// equipLike gives a latecomer the weapons that a friend has found, and half as much to fire from them.
func (p *Player) equipLike(friend *Player, set *content.Set) {
	p.Weapons |= friend.Weapons
	for ammo, rounds := range friend.Ammo {
		p.Ammo[ammo] = max(p.Ammo[ammo], rounds/2)
	}
	p.Hands.Next = p.best(set)
}

// holdStill is a tick in which nobody is here. Delays and countdowns are counted from when their links fired, so those
// times move on with the clock.
func (w *World) holdStill() {
	for link, fired := range w.Links {
		if fired != 0 {
			w.Links[link]++
		}
	}
	w.Tick++
}

func (w *World) tellOfPlayer(what EventKind, p *Player, by Actor) {
	w.emitAt(p.Eye().Z, Event{Kind: what, At: p.Pos, Who: p.Actor(), By: by})
}

// runMember is the part of a player's tick that has to do with the others.
func (w *World) runMember(p *Player, c Cmd) {
	countDown(&p.Protected)
	countDown(&p.Grudge)
	if w.Options.Mode == Deathmatch && p.Hands.Action == Firing {
		p.Protected = 0
	}
	if !p.Alive() {
		w.lie(p, c)
	}
	w.mark(p, c)
}

func (d *digest) member(m *Member) {
	t := &m.Tally
	fold(d, int32(m.Presence), int32(m.Attacker), t.Kills, t.Deaths, t.Secrets, t.Treasure, t.Helps, t.Frags, t.Suicides)
	fold(d, m.Absence, m.Down, m.Helped, m.Protected, m.Grudge, m.Mark.Left)
	fold(d, m.Mark.At.X, m.Mark.At.Y, m.Mark.At.Z)
	d.actor(m.Mark.On)
}

func (w *World) mendMember(m *Member) {
	const most = 1 << 20
	m.Presence, m.Attacker = min(m.Presence, Vacant), clamp(m.Attacker, 0, Seat(len(w.Players)-1))
	m.Absence, m.Down, m.Helped = clamp(m.Absence, 0, longAbsence), clamp(m.Down, 0, ComebackTime), clamp(m.Helped, 0, HelpTime)
	m.Protected, m.Grudge = clamp(m.Protected, 0, ProtectionTime), clamp(m.Grudge, 0, grudgeTime)
	m.Mark.Left, m.Mark.At.Vec = clamp(m.Mark.Left, 0, MarkTime), w.onMap(m.Mark.At.Vec)
	if m.Mark.On != Nobody {
		w.mendActor(&m.Mark.On)
	}
	t := &m.Tally
	for _, count := range []*int32{&t.Kills, &t.Deaths, &t.Secrets, &t.Treasure, &t.Helps, &t.Suicides} {
		*count = clamp(*count, 0, most)
	}
	t.Frags = clamp(t.Frags, -most, most)
}
