package gowasm

import (
	"slices"
	"testing"
)

func TestModuleIsFoundPastBytesThatLookLikeIt(t *testing.T) {
	const header, decoy, module = 64, 256, 1024
	m := make(image, module+8*moduleWords)
	copy(m[header:], tableMagic)
	m.set(header+32, 72)
	m.set(header+64, 96)
	m.set(decoy, header)
	if _, found := m.findModule(); found {
		t.Error("a number that equals the header's address is taken for the module")
	}
	m.set(module, header)
	m.set(module+8*namesWord, header+72)
	m.set(module+8*recordsWord, header+96)
	if got, _ := m.findModule(); got != module {
		t.Errorf("the module is found at %d, want %d", got, module)
	}
}

func TestSegmentsLeaveOutOnlyLongRunsOfZeros(t *testing.T) {
	m := make(image, 2000)
	m[3], m[100], m[1000], m[1999] = 1, 2, 3, 4
	whole, lengths := make(image, len(m)), []int{}
	for at, contents := range m.segments {
		lengths = append(lengths, copy(whole[at:], contents))
	}
	if !slices.Equal(whole, m) || !slices.Equal(lengths, []int{98, 1, 1}) {
		t.Errorf("the segments are %v long, and give back the memory: %v", lengths, slices.Equal(whole, m))
	}
}

func TestOnlyCopiesOfABucketAreZeroed(t *testing.T) {
	bucket := append([]byte{7}, make([]byte, 19)...)
	table := slices.Repeat(bucket, 2*16)
	table[len(table)-1] = 1
	want := slices.Concat(bucket, make([]byte, 15*20), table[16*20:])
	if thinBuckets(table, 2); !slices.Equal(table, want) {
		t.Errorf("got %v", table)
	}
}
