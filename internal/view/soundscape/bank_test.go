package soundscape

import (
	"testing"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

func TestHungriestLevelKeepsUnderEightMebibytesOfSound(t *testing.T) {
	bank := effect.NewBank()
	for done, total := 0, 1; done < total; {
		done, total = bank.Bake()
	}
	armed := sim.PistolStart()
	armed.Weapons = armed.Weapons.With(content.Standard.Weapons...)
	most := 0
	for _, number := range campaign.Numbers() {
		l, err := campaign.Load(number)
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(l, sim.Options{Difficulty: content.Dire, Loadouts: []sim.Loadout{armed, armed}})
		bytes := 0
		for e, absent := range effect.AllBut(castOf(w)) {
			if !absent {
				bytes += 2 * len(bank.Clip(effect.Effect(e)).Samples)
			}
		}
		if most = max(most, bytes); bytes > 8<<20 {
			t.Errorf("%s keeps %d bytes, for two players with every weapon", l.Name, bytes)
		}
	}
	t.Logf("the most is %d bytes", most)
}
