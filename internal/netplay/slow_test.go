//go:build slow

package netplay_test

import (
	"fmt"
	"testing"

	"gloomcast/internal/arena"
	"gloomcast/internal/campaign"
	"gloomcast/internal/sim"
)

func TestFourBotsFinishCampaignLevelsWithOneHashThrough(t *testing.T) {
	for i, tr := range troubles() {
		number := 1 + i%3
		t.Run(fmt.Sprintf("%s in level %d", tr.name, number), func(t *testing.T) {
			l, err := campaign.Load(number)
			if err != nil {
				t.Fatal(err)
			}
			weather(t, l, uint64(100+i), tr)
		})
	}
}

func TestASnapshotOfEveryCampaignLevelHasItsWorldsHash(t *testing.T) {
	for _, number := range campaign.Numbers() {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			l, err := campaign.Load(number)
			if err != nil {
				t.Fatal(err)
			}
			survivesSnapshots(t, l, sim.Terms{}, 45)
		})
	}
}

func TestASnapshotOfEveryArenaHasItsWorldsHash(t *testing.T) {
	for i := range arena.Names() {
		l, err := arena.Load(int32(i + 1))
		if err != nil {
			t.Fatal(err)
		}
		survivesSnapshots(t, l, sim.DeathmatchTerms(), 60)
	}
}
