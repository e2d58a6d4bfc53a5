//go:build slow

package prove_test

import "testing"

func TestNoneOfThousandsOfLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, false, 1000, 1000) }

func TestNoneOfThousandsOfTallLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, true, 1000, 2000) }
