//go:build slow

package prove_test

import "testing"

func TestNoneOfManyFlatLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, false, 1000, 400) }

func TestNoneOfManyTallLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, true, 1000, 1200) }
