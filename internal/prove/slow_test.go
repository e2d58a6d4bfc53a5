//go:build slow

package prove_test

import "testing"

func TestNoneOfManyFlatLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, flat, 1000, 400) }

func TestNoneOfManyTallLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, tall, 1000, 1200) }

func TestNoneOfManyLinkedLevelsCanBeLost(t *testing.T) { tryRandomLevels(t, linked, 1000, 150) }

func TestNoneOfManyLevelsCanBeLostTogether(t *testing.T) {
	tryTogether(t, flat, 1000, 40)
	tryTogether(t, tall, 1000, 200)
	tryTogether(t, linked, 1000, 80)
}
