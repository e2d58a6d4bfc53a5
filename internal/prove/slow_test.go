//go:build slow

package prove_test

import "testing"

func TestNoneOfThousandsOfLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, 1000, 2000) }
