//go:build slow

package netplay_test

import (
	"fmt"
	"testing"

	"gloomcast/internal/campaign"
)

func TestFourBotsFinishCampaignLevelsWithOneHashThrough(t *testing.T) {
	for i, tr := range troubles() {
		number := 1 + i%4
		t.Run(fmt.Sprintf("%s in level %d", tr.name, number), func(t *testing.T) {
			l, err := campaign.Load(number)
			if err != nil {
				t.Fatal(err)
			}
			weather(t, l, uint64(100+i), tr)
		})
	}
}
