package run

import (
	"fmt"

	"gloomcast/internal/content"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/sim"
)

// An Act is a stretch of sectors with a character of its own. Its boss ends the last of them.
type Act struct {
	Title  string
	Boss   *content.Thing
	themes [ActLength]content.Theme // of its sectors
	guests []*content.Thing         // that join its garrisons
}

var acts = [...]Act{
	{Title: "The Outer Ward", themes: [...]content.Theme{content.Keep, content.Keep, content.Keep}, Boss: content.Castellan},
	{
		Title: "The Furnaces", themes: [...]content.Theme{content.Crags, content.Foundry, content.Foundry}, Boss: content.Smelter,
		guests: []*content.Thing{content.Marksman},
	},
	{
		Title: "The Cold Vaults", themes: [...]content.Theme{content.Lab, content.Lab, content.Lab}, Boss: content.Regent,
		guests: []*content.Thing{content.Sexton},
	},
	{
		Title: "The Belfries", themes: [...]content.Theme{content.Crags, content.City, content.City}, Boss: content.Carillon,
		guests: []*content.Thing{content.Shrike, content.Ram, content.Marksman},
	},
}

const (
	// ActLength is the sectors in an act.
	ActLength = 3
	// Length is the sectors from the first to a victory. After that the acts come round again, deeper.
	Length = ActLength * int32(len(acts))
)

// Act returns the act that the run's sector is in.
func (r Run) Act() *Act { return &acts[(r.Number-1)%Length/ActLength] }

// ActName returns the act's number and title.
func (r Run) ActName() string {
	return fmt.Sprintf("Act %d: %s", (r.Number-1)/ActLength+1, r.Act().Title)
}

// Boss returns the boss at the end of either way into the run's sector, or nil.
func (r Run) Boss() *content.Thing {
	if r.Number%ActLength != 0 {
		return nil
	}
	return r.Act().Boss
}

// Triumphant reports whether the run is at the camp that follows a victory.
func (r Run) Triumphant() bool { return r.Halt.Open && r.Victories > 0 && r.Number%Length == 1 }

// harden makes a sector as hard as a build has come to need. It has fewer rooms than a plain level, and fuller ones.
func harden(t *levelgen.Twist, depth int32) {
	t.Size -= 15
	t.Crowd += min(15*(depth-1), 300)
	t.Elites += min(5*depth-5, 70)
	t.Lean = 100 - (100-t.Lean)*(100-min(7*depth, 70))/100
}

// peril returns the percent that is added to the harm that players take. Numbers alone cannot threaten a build that
// feeds on kills.
func (r Run) peril() int32 {
	if r.Way == Plain || r.Number <= ActLength {
		return 0
	}
	return min(5*(r.Number-ActLength)*r.Number, sim.MaxPeril)
}
