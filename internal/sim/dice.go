package sim

// dice is the rules' only source of chance: a SplitMix64 generator, whose whole state is one saved number.
type dice uint64

// roll returns a number from 0 up to n, which must be positive.
func (d *dice) roll(n int32) int32 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int32((z ^ z>>31) >> 32 * uint64(n) >> 32)
}

// chance is true so many times in a hundred.
func (d *dice) chance(percent int32) bool { return d.roll(100) < percent }

// scatter returns a number from -n to n.
func scatter[N ~int32](d *dice, n N) N { return N(d.roll(2*int32(n)+1)) - n }
