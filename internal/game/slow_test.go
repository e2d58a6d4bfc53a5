//go:build slow

package game

import (
	"fmt"
	"math"
	"testing"
)

func TestSaveWithAnyNumberAtAnExtremeCannotCrash(t *testing.T) {
	data := storedSave(t)
	for which := range storedNumber.FindAllIndex(data, -1) {
		for _, number := range []int64{math.MinInt32, -1, 0, 3, 1 << 16, math.MaxInt32} {
			t.Run(fmt.Sprint(which, "=", number), func(t *testing.T) { playOpened(t, withNumber(data, which, number)) })
		}
	}
}
