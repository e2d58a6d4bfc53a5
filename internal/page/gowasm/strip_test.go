package gowasm

import "testing"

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
