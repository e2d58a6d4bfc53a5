package level

import "math/bits"

// A coder is a binary arithmetic coder that runs either way. Each method takes a value and returns it when packing,
// and ignores it and returns what was stored when unpacking, so one description of a format serves for both.
type coder struct {
	unpacking bool
	data      []byte // written so far, or yet to be read
	low, high uint32 // the interval that the bits so far have chosen
	window    uint32 // the four bytes being read
	overrun   int    // bytes read past the end
}

func newPacker() *coder { return &coder{high: 1<<32 - 1} }

func newUnpacker(data []byte) *coder {
	c := &coder{unpacking: true, data: data, high: 1<<32 - 1}
	for range 4 {
		c.shiftIn()
	}
	return c
}

func (c *coder) shiftIn() {
	c.window <<= 8
	if len(c.data) == 0 {
		c.overrun++
		return
	}
	c.window, c.data = c.window|uint32(c.data[0]), c.data[1:]
}

// finish returns the packed bytes.
func (c *coder) finish() []byte {
	return append(c.data, byte(c.low>>24), byte(c.low>>16), byte(c.low>>8), byte(c.low))
}

// An odds learns how likely one yes-or-no question is to be answered yes. The zero odds are even.
type odds struct {
	lean int16 // from even, in 4096ths
	seen int16 // answers so far, while they are few: the first ones teach the most
}

func (c *coder) bit(o *odds, yes bool) bool {
	const even, surest, memory = 2048, 2040, 30
	split := c.low + uint32(uint64(c.high-c.low)*uint64(even+o.lean)>>12)
	if c.unpacking {
		yes = c.window <= split
	}
	target := int16(surest)
	if yes {
		c.high = split
	} else {
		c.low, target = split+1, -surest
	}
	o.seen = min(o.seen+1, memory)
	o.lean += (target - o.lean) / (o.seen + 1)
	for c.low>>24 == c.high>>24 {
		if c.unpacking {
			c.shiftIn()
		} else {
			c.data = append(c.data, byte(c.low>>24))
		}
		c.low, c.high = c.low<<8, c.high<<8|0xff
	}
	return yes
}

// byteOdds learn which bytes are common.
type byteOdds [256]odds

func (c *coder) byte(o *byteOdds, b byte) byte {
	node := 1
	for mask := byte(0x80); mask > 0; mask >>= 1 {
		if node <<= 1; c.bit(&o[node>>1], b&mask != 0) {
			node++
		}
	}
	return byte(node)
}

// widestNumber is the most bits in a number, which is enough for a colour.
const widestNumber = 24

// numberOdds learn which lengths of number are common, and which short numbers.
type numberOdds struct {
	longer [widestNumber]odds
	digits [widestNumber + 1][16]odds
}

// number codes a number that is not negative.
func (c *coder) number(o *numberOdds, n int32) int32 {
	n++
	width := 0
	for width < widestNumber && c.bit(&o.longer[width], width+1 < bits.Len32(uint32(n))) {
		width++
	}
	got := int32(1)
	for place := width - 1; place >= 0; place-- {
		known := &o.digits[width][min(got, 15)]
		if got <<= 1; c.bit(known, n>>place&1 == 1) {
			got++
		}
	}
	return got - 1
}

func (c *coder) signed(o *numberOdds, n int32) int32 {
	folded := c.number(o, n<<1^n>>31)
	return folded>>1 ^ -(folded & 1)
}
