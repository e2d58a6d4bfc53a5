package save

import (
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/sim"
)

type knackText struct {
	Dealt    int32     `toml:"knack_dealt"`
	Shots    int32     `toml:"knack_shots"`
	Kills    int32     `toml:"knack_kills"`
	Firing   sim.Ticks `toml:"firing"`
	Keen     sim.Ticks `toml:"keen"`
	Streak   sim.Ticks `toml:"streak"`
	Smarting sim.Ticks `toml:"smarting"`
	Exposed  sim.Ticks `toml:"exposed"`
	Storm    sim.Ticks `toml:"storm"`
	Balking  sim.Ticks `toml:"balking"`
	Primed   bool      `toml:"primed"`
	Winded   bool      `toml:"winded"`
}

type afflictionText struct {
	Burning sim.Ticks `toml:"burning"`
	Frozen  sim.Ticks `toml:"frozen"`
	Guilt   int32     `toml:"guilt"`
	Nemesis sim.Seat  `toml:"nemesis"`
}

func writeBuild(b sim.Build) string {
	var names []string
	for _, u := range b.Upgrades() {
		names = append(names, u.String())
	}
	return strings.Join(names, " ")
}

func (r *worldReader) build(names string) (b sim.Build) {
	for name := range strings.FieldsSeq(names) {
		b = b.With(enum[content.Upgrade](r, name))
	}
	return b
}
