package levelgen

// dice is the generator's only source of chance, a 64-bit PCG.
type dice uint64

// newDice stirs in each number in turn, so that neighbouring seeds and depths share nothing.
func newDice(numbers ...int64) *dice {
	d := new(dice)
	for _, n := range numbers {
		*d = dice(d.next() ^ uint64(n))
	}
	return d
}

func (d *dice) next() uint64 {
	*d = *d*6364136223846793005 + 1442695040888963407
	x := uint64(*d)
	x = (x ^ x>>(x>>59+5)) * 12605985483714917081
	return x ^ x>>43
}

// between returns a number from least to most, both included.
func (d *dice) between(least, most int32) int32 {
	return least + int32(d.next()%uint64(most-least+1))
}

// chance is true so many times in a hundred.
func (d *dice) chance(percent int32) bool { return d.between(1, 100) <= percent }

func count[T any](list []T) int32 { return int32(len(list)) }

// pick returns one of a list, which must not be empty.
func pick[T any](d *dice, list []T) T { return list[d.between(0, count(list)-1)] }

// shuffled returns a copy of a list in a random order.
func shuffled[T any](d *dice, list []T) []T {
	out := make([]T, len(list))
	for i := range count(list) {
		j := d.between(0, i)
		out[i] = out[j]
		out[j] = list[i]
	}
	return out
}
