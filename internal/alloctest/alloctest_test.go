package alloctest

import "testing"

func TestCountsTheWorkAndNotItsPreparation(t *testing.T) {
	for want := range uint64(3) {
		got := Count(func() func() {
			kept := make([][]byte, want)
			return func() {
				for i := range kept {
					kept[i] = make([]byte, 100)
				}
			}
		})
		if got != want {
			t.Errorf("counted %d allocations, want %d", got, want)
		}
	}
}
