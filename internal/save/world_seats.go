package save

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// The stored form of what a game has when there are several players. A game for one leaves nearly all of it out.

type termsText struct {
	Mode         string    `toml:"mode"`
	FriendlyFire bool      `toml:"friendly_fire"`
	WithEnemies  bool      `toml:"with_enemies"`
	KillLimit    int32     `toml:"kill_limit"`
	TimeLimit    sim.Ticks `toml:"time_limit"`
}

type memberText struct {
	Presence  string    `toml:"presence"`
	Absence   sim.Ticks `toml:"absence"`
	Down      sim.Ticks `toml:"down"`
	Helped    sim.Ticks `toml:"helped"`
	Protected sim.Ticks `toml:"protected"`
	Attacker  sim.Seat  `toml:"attacker"`
	Grudge    sim.Ticks `toml:"grudge"`
	markText
	tallyText
}

type markText struct {
	MarkX     fixed.Length `toml:"mark_x"`
	MarkY     fixed.Length `toml:"mark_y"`
	MarkZ     fixed.Length `toml:"mark_z"`
	MarkEnemy int32        `toml:"mark_enemy"` // its place in the list, from 1
	MarkLeft  sim.Ticks    `toml:"mark_left"`
}

type tallyText struct {
	Kills    int32 `toml:"kills"`
	Deaths   int32 `toml:"deaths"`
	Secrets  int32 `toml:"secrets"`
	Treasure int32 `toml:"treasure"`
	Helps    int32 `toml:"helps"`
	Frags    int32 `toml:"frags"`
	Suicides int32 `toml:"suicides"`
}

func writeTerms(t sim.Terms) termsText {
	text := termsText{FriendlyFire: t.FriendlyFire, WithEnemies: t.WithEnemies, KillLimit: t.KillLimit, TimeLimit: t.TimeLimit}
	if t.Mode != sim.Coop {
		text.Mode = t.Mode.String()
	}
	return text
}

func (r *worldReader) terms(t *termsText) sim.Terms {
	return sim.Terms{
		Mode: enum[sim.Mode](r, t.Mode), FriendlyFire: t.FriendlyFire, WithEnemies: t.WithEnemies,
		KillLimit: t.KillLimit, TimeLimit: t.TimeLimit,
	}
}

func writeMember(m *sim.Member) memberText {
	text := memberText{
		Absence: m.Absence, Down: m.Down, Helped: m.Helped, Protected: m.Protected, Attacker: m.Attacker, Grudge: m.Grudge,
		markText:  markText{MarkX: m.Mark.At.X, MarkY: m.Mark.At.Y, MarkZ: m.Mark.At.Z, MarkLeft: m.Mark.Left},
		tallyText: tallyText(m.Tally),
	}
	if m.Presence != sim.Here {
		text.Presence = m.Presence.String()
	}
	if m.Mark.On.IsEnemy() {
		text.MarkEnemy = m.Mark.On.Number + 1
	}
	return text
}

func (r *worldReader) member(t *memberText) sim.Member {
	m := sim.Member{
		Presence: enum[sim.Presence](r, t.Presence), Absence: t.Absence, Down: t.Down, Helped: t.Helped,
		Protected: t.Protected, Attacker: t.Attacker, Grudge: t.Grudge, Tally: sim.PlayerTally(t.tallyText),
		Mark: sim.Mark{At: sim.Spot{Vec: fixed.Vec{X: t.MarkX, Y: t.MarkY}, Z: t.MarkZ}, Left: t.MarkLeft},
	}
	if t.MarkEnemy > 0 {
		m.Mark.On = sim.EnemyActor(int(t.MarkEnemy - 1))
	}
	return m
}
