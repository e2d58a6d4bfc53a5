package save

import (
	"slices"
	"strings"
	"unicode"

	"gloomcast/internal/sim"
)

// A Player is the preferences of whoever has one seat in a game together. They take the place of the general ones.
type Player struct {
	Name      string `toml:"name"`       // empty for the seat's own
	LookSpeed int    `toml:"look-speed"` // a percentage of the general speeds
	Look      string `toml:"look-up-and-down"`
	AlwaysRun bool   `toml:"always-run"`
	AimAssist bool   `toml:"aim-assist"`
}

// MaxPlayerName is the most characters in a player's name.
const MaxPlayerName = 10

// LookSpeeds is the range of [Player.LookSpeed].
func LookSpeeds() Range { return Range{Min: 20, Max: 300, Step: 10} }

// Player returns a seat's preferences, which are the general ones until they are set.
func (s *Settings) Player(seat sim.Seat) Player {
	if int(seat) < len(s.Players) {
		return s.Players[seat]
	}
	return Player{LookSpeed: 100, Look: s.Look, AlwaysRun: s.AlwaysRun, AimAssist: s.AimAssist}
}

// SetPlayer changes a seat's preferences. It makes a new list, so a copy of the settings is never altered.
func (s *Settings) SetPlayer(seat sim.Seat, p Player) {
	players := make([]Player, max(len(s.Players), int(seat)+1))
	for i := range players {
		players[i] = s.Player(sim.Seat(i))
	}
	players[seat], s.Players = p, players
}

// PlayerName returns a text cut down to what a name may be: one short line.
func PlayerName(text string) string {
	letters := slices.DeleteFunc([]rune(strings.TrimSpace(text)), unicode.IsControl)
	return string(letters[:min(len(letters), MaxPlayerName)])
}

func (s *Settings) mendPlayers() {
	s.Players = s.Players[:min(len(s.Players), sim.MaxSeats)]
	for i := range s.Players {
		p, speeds := &s.Players[i], LookSpeeds()
		p.Name, p.LookSpeed = PlayerName(p.Name), max(speeds.Min, min(speeds.Max, p.LookSpeed))
		if !slices.Contains(s.Choices()[&s.Look], p.Look) {
			p.Look = s.Look
		}
	}
}
