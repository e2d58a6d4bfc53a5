//go:build slow

package raycast

import (
	"math/rand/v2"
	"testing"
)

func TestPictureMatchesTheReferenceInManyTallLevels(t *testing.T) {
	rng := rand.New(rand.NewPCG(19, 20))
	for range 40 {
		randomTallStage(rng).compareWithReference(t, rng, 8)
	}
}
