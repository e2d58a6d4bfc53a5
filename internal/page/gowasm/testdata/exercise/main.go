// Exercise prints a digest of each kind of operation over awkward operands, and of what Go's runtime does.
package main

import (
	"bytes"
	"math"
	"math/bits"
	"runtime"
	"slices"
	"strings"
)

type digest uint64

func (d *digest) add(numbers ...uint64) {
	for _, n := range numbers {
		*d = digest(bits.RotateLeft64(uint64(*d)^n, 23) * 0x9e3779b97f4a7c15)
	}
}

func (d *digest) addTests(tests ...bool) {
	for _, test := range tests {
		if d.add(1); test {
			d.add(2)
		}
	}
}

func (d *digest) addFloats(floats ...float64) {
	for _, x := range floats {
		if d.add(3); x == x {
			d.add(math.Float64bits(x))
		}
	}
}

func (d *digest) print(name string) {
	println(name, *d)
	*d = 0
}

// edges lie on each side of every power of two that matters, with a few numbers of no pattern.
func edges() (all []uint64) {
	for _, power := range []int{0, 1, 5, 6, 7, 8, 15, 16, 24, 31, 32, 33, 51, 52, 53, 54, 62, 63} {
		n := uint64(1) << power
		all = append(all, n-1, n, n+1, -n-1, -n, n*0x9e3779b97f4a7c15>>(63-power), n|n>>24|1)
	}
	return all
}

type integer interface {
	int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
}

func integers[T integer](name string) {
	var d digest
	for _, x := range edges() {
		a := T(x)
		d.addFloats(float64(a), float64(float32(a)))
		d.add(uint64(a<<3), uint64(a>>3), uint64(a/7), uint64(a%10), uint64(-a), uint64(^a), uint64(a&0x70))
		for _, y := range edges() {
			b, count := T(y), y%70
			d.add(uint64(a+b), uint64(a-b), uint64(a*b), uint64(a&b), uint64(a|b), uint64(a^b), uint64(min(a, b)))
			d.add(uint64(a<<count), uint64(a>>count))
			d.addTests(a == b, a != b, a < b, a <= b, a > b, a >= b)
			if b != 0 {
				d.add(uint64(a/b), uint64(a%b))
			}
		}
	}
	d.print(name)
}

func bitTricks() {
	var d digest
	for _, a := range edges() {
		d.add(a<<31, a<<32, a<<45, a>>31, a>>32, a>>45, uint64(int64(a)>>31), uint64(int64(a)>>32), uint64(int64(a)>>45))
		d.add(uint64(bits.LeadingZeros64(a)), uint64(bits.TrailingZeros64(a)), uint64(bits.OnesCount64(a)))
		for count := range 65 {
			d.add(bits.RotateLeft64(a, count), uint64(bits.RotateLeft32(uint32(a), count)))
		}
	}
	d.print("bits")
}

func floats[T float32 | float64](name string) {
	all := []T{T(math.Inf(1)), T(math.Inf(-1)), T(math.NaN()), T(math.Copysign(0, -1)), -0.5, 1e-42, 1e30, 0x1p64}
	for _, n := range edges() {
		all = append(all, T(int64(n)), T(int64(n))/2, T(n)/3)
	}
	var d digest
	for _, a := range all {
		x := float64(a)
		d.add(uint64(int64(a)), uint64(a), uint64(int32(a)), uint64(uint8(a)))
		d.addFloats(math.Floor(x), math.Ceil(x), math.Trunc(x), math.RoundToEven(x), math.Abs(x), math.Sqrt(x))
		d.addFloats(float64(-a), float64(float32(a)), float64(T(math.Sqrt(x))), math.Sin(x), math.Exp(x))
		for _, b := range all {
			d.addFloats(float64(a+b), float64(a-b), float64(a*b), float64(a/b), float64(min(a, b)), float64(max(a, b)))
			d.addTests(a == b, a != b, a < b, a <= b, a > b, a >= b)
			if b == b {
				d.addFloats(math.Copysign(x, float64(b)))
			}
		}
	}
	d.print(name)
}

// memory copies, clears and compares at every alignment and overlap.
func memory() {
	var d digest
	for from := range 9 {
		for to := range 9 {
			for _, n := range []int{0, 1, 4, 8, 13, 16, 64, 200} {
				b := []byte(strings.Repeat("gloom, cast; ", 20))
				copy(b[to:], b[from:from+n])
				*(*[8]byte)(b[to+20:]) = [8]byte(b[from+20:])
				d.add(uint64(bytes.Compare(b[to:to+n], b[from:from+n])), uint64(bytes.IndexByte(b[from:], ';')))
				clear(b[from+30:][:n])
				for _, c := range b {
					d.add(uint64(int8(c << 1)))
				}
			}
		}
	}
	d.print("memory")
}

// deep grows its stack in the middle of a loop, which suspends every caller there.
func deep(n int) (sum uint64) {
	for i := 0; i < 2 && n > 0; i++ {
		sum += deep(n-1-i*n) + uint64(n)
	}
	return sum
}

// tangle has a loop with two ways in, and is suspended inside it.
func tangle(n int) (sum uint64) {
	if n%2 == 1 {
		goto odd
	}
even:
	sum = 3*sum + deep(n)
odd:
	runtime.Gosched()
	if n--; n > 0 {
		sum++
		goto even
	}
	return sum
}

func goroutines() {
	var d digest
	numbers := make(chan []uint64)
	go func() {
		for i := range 300 {
			numbers <- slices.Repeat([]uint64{deep(10*i) + tangle(i%7)}, 100*i+1)
		}
		close(numbers)
	}()
	kept := map[int][]uint64{}
	for list := range numbers {
		kept[len(kept)] = list
	}
	runtime.GC()
	for i := range len(kept) {
		d.add(kept[i][100*i])
	}
	d.print("goroutines")
}

func recovered(do func()) {
	defer func() { println(recover().(error).Error()) }()
	do()
}

func main() {
	integers[int8]("int8")
	integers[int16]("int16")
	integers[int32]("int32")
	integers[int64]("int64")
	integers[uint8]("uint8")
	integers[uint16]("uint16")
	integers[uint32]("uint32")
	integers[uint64]("uint64")
	bitTricks()
	floats[float32]("float32")
	floats[float64]("float64")
	memory()
	goroutines()
	recovered(func() { _ = edges()[1000] })
	recovered(func() { _ = 1 / edges()[0] })
	recovered(func() { (*digest)(nil).add(1) })
	println("finished")
}
