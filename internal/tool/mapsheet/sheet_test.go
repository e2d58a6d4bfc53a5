package mapsheet

import (
	"testing"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
)

func TestKeyIsNoTallerThanThePlan(t *testing.T) {
	for _, n := range campaign.Numbers() {
		l, err := campaign.Load(n)
		if err != nil {
			t.Fatal(err)
		}
		plan := max(leastPlan, int(l.H)*cellSize(l))
		if got, want := Draw(l, content.Dire, nil).H, headline+ruler+plan+margin*3/2; got > want {
			t.Errorf("the picture of level %d is %d high, and its plan needs only %d", n, got, want)
		}
	}
}
