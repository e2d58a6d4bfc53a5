package together

import (
	"fmt"

	"gloomcast/internal/sim"
	"gloomcast/internal/ui/menu"
)

// showRules opens the difficulty, with friendly fire or a deathmatch's limits.
func (m *Menus) showRules() {
	m.UI.Push(m.Settings.NewList(m.UI, "rules", "Rules", func() []menu.Item {
		difficulty := m.Settings.DifficultyChoice(&m.Settings.Difficulty)
		if m.Terms().Mode == sim.Coop {
			return []menu.Item{
				difficulty, menu.Toggle("Friendly fire", &m.friendlyFire).WithHelp("Your shots and blasts hurt your friends."),
			}
		}
		return []menu.Item{
			limitItem("Kills to win", &m.kills, menu.Span{Max: 50, Step: 5}, ""),
			limitItem("Time limit", &m.minutes, menu.Span{Max: 30, Step: 1}, " min"),
			difficulty.WithHelp("How well the bots play, and any enemies."),
			menu.Toggle("Enemies", &m.enemies).WithHelp("The level's own enemies join in."),
		}
	}))
}

func limitItem(label string, limit *int, span menu.Span, unit string) menu.Item {
	it := menu.Slider(label, limit, span, unit).WithHelp("The first limit to be reached ends the match.")
	if *limit == 0 {
		it.Value = "None"
	}
	return it
}

func (m *Menus) describeRules() string {
	rules, t := menu.Capital(m.Settings.Difficulty), m.Terms()
	if t.FriendlyFire {
		rules += ", friendly fire"
	}
	if t.KillLimit > 0 {
		rules += fmt.Sprint(", ", m.kills, " kills")
	}
	if t.TimeLimit > 0 {
		rules += fmt.Sprint(", ", m.minutes, " min")
	}
	return rules
}
