package save_test

import "testing"

// BenchmarkQuickSave saves the boss fight of the fifth level, in a store that holds other games.
func BenchmarkQuickSave(b *testing.B) {
	j := journal(b, stored(firstRelease))
	j.Resume(must(j.Load(must(j.Slots())[0])))
	b.ReportAllocs()
	for b.Loop() {
		j.QuickSave()
	}
}
