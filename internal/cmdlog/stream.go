package cmdlog

import "math/bits"

// A stream is bits that run either way. Each method takes a value and returns it when writing, and ignores it and
// returns what was stored when reading, so one description of the format serves for both.
type stream struct {
	reading bool
	data    []byte // written so far, or yet to be read
	current byte   // the byte being read
	left    uint8  // its bits that are yet to be read, or those of the last byte that are yet to be written
	damaged bool
}

func (s *stream) flag(set bool) bool {
	if s.left == 0 {
		s.nextByte()
	}
	if s.left--; s.reading {
		return s.current>>s.left&1 == 1
	}
	if set {
		s.data[len(s.data)-1] |= 1 << s.left
	}
	return set
}

func (s *stream) nextByte() {
	switch s.left = 8; {
	case !s.reading:
		s.data = append(s.data, 0)
	case len(s.data) == 0:
		s.current, s.damaged = 0, true
	default:
		s.current, s.data = s.data[0], s.data[1:]
	}
}

// bits codes the low n bits of a number.
func (s *stream) bits(n int, value uint32) (got uint32) {
	for place := n - 1; place >= 0; place-- {
		if got <<= 1; s.flag(value>>place&1 == 1) {
			got++
		}
	}
	return got
}

// count codes a number in Elias's gamma code, in which the smaller are the shorter.
func (s *stream) count(n uint32) uint32 {
	n++
	digits := 0
	for digits < 31 && s.flag(digits+1 < bits.Len32(n)) {
		digits++
	}
	return 1<<digits + s.bits(digits, n) - 1
}

// A width is how many bits the last number of a series had. The next is likely to have about as many.
type width int32

// number codes one of a series of signed numbers.
func (s *stream) number(w *width, n int32) int32 {
	if !s.flag(n != 0) {
		return 0
	}
	folded := fold(n)
	if *w += width(unfold(s.count(fold(int32(bits.Len32(folded)) - int32(*w))))); *w < 1 || *w > 32 {
		*w, s.damaged = 1, true
	}
	return unfold(1<<(*w-1) | s.bits(int(*w-1), folded))
}

// fold interleaves negative numbers with the others, so that those near zero are small.
func fold(n int32) uint32 { return uint32(n<<1 ^ n>>31) }

func unfold(n uint32) int32 { return int32(n>>1) ^ -int32(n&1) }
