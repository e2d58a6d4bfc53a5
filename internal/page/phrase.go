package page

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// The columns that operands go to.
const (
	floats = iota
	jumpTables
	constants
	smallConstants
	loads
	stores
	branches
	calls
	returnAddresses
	numColumns
)

// A step writes some of a module. Under 256 it is a byte. Otherwise its high byte is one more than a column, and its low
// byte says what to write: 0 for the column's next number, or how much more than its last. For floats, it is their length.
type step uint16

// zero is the low byte of a step that writes 0.
const zero = 255

func from(column, low int) step { return step((column+1)<<8 | low) }

// A text is code as a series of phrases, each of which is at first one instruction.
type text struct {
	phrases [][]step
	numbers []uint16 // of the phrases, in the order of the code
	columns [numColumns][]byte

	known map[string]uint16 // the number of each phrase, by its steps
	last  [numColumns]uint64
}

// Go starts a call by moving its stack pointer and pushing a constant, which is the return address.
const beforeReturnAddress = "\x24\x00\x20\x01\x42" // global.set 0, local.get 1, i64.const

// Numbers under shortNumbers take one byte, and the rest two.
const (
	shortNumbers = 224
	maxPhrases   = shortNumbers + (256-shortNumbers)<<8
)

// readPhrases reads all that comes before a module's data as if it were code, which nearly all of it is. It need not
// know every instruction, because a mistake only costs space.
func readPhrases(code []byte) (*text, error) {
	t := &text{known: map[string]uint16{}}
	var steps []step
	for at := 0; at < len(code); {
		steps, at = t.readInstruction(code, at, steps[:0])
		t.add(steps)
	}
	if len(t.phrases) > maxPhrases {
		return nil, errors.New("the compiled module has too many kinds of instruction")
	}
	return t, nil
}

// readInstruction appends the steps of the instruction at a place, and returns where the next is.
func (t *text) readInstruction(code []byte, at int, steps []step) (_ []step, next int) {
	const longest = 128 * binary.MaxVarintLen64 // of the operands, even where they are misread
	op, rest := code[at], code[at+1:]
	steps = append(steps, step(op))
	keep := func() { steps, rest = append(steps, step(rest[0])), rest[1:] }
	move := func(column, low, length int) {
		steps, t.columns[column], rest = append(steps, from(column, low)), append(t.columns[column], rest[:length]...), rest[length:]
	}
	number := func(column int, stride func(uint64) bool) {
		n, length := binary.Uvarint(rest)
		if length <= 0 {
			return
		}
		more := n - t.last[column]
		if t.last[column] = n; stride != nil && stride(more) && n < 1<<31 && more < n+1 && length == len(binary.AppendUvarint(nil, n)) {
			steps, rest = append(steps, from(column, int(more))), rest[length:]
		} else {
			move(column, 0, length)
		}
	}
	nextWord := func(more uint64) bool { return more == 8 }
	switch {
	case len(rest) < longest:
	case op >= 0x02 && op <= 0x04 && rest[0] == 0x40, op >= 0x20 && op <= 0x24 && rest[0] < 0x40: // blocks and variables
		keep()
	case op == 0x0c, op == 0x0d:
		number(branches, nil)
	case op == 0x0e:
		move(jumpTables, 0, listLength(rest))
	case op == 0x10:
		number(calls, nil)
	case op >= 0x28 && op <= 0x3e && rest[0] <= 3: // an alignment and an offset
		if keep(); rest[0] == 0 { // the commonest, which also starts a run of words
			steps, rest, t.last[accessColumn(op)] = append(steps, from(accessColumn(op), zero)), rest[1:], 0
		} else {
			number(accessColumn(op), nextWord)
		}
	case op == 0x41 && rest[0] <= 8, op == 0x42 && rest[0] <= 1:
		keep()
	case op == 0x42 && bytes.HasSuffix(code[:at+1], []byte(beforeReturnAddress)):
		number(returnAddresses, func(more uint64) bool { return more >= 1 && more <= 6 })
	case op == 0x41, op == 0x42 && (rest[0] < 0x80 || rest[1] < 0x80):
		number(smallConstants, nil)
	case op == 0x42:
		number(constants, nil)
	case op == 0x43, op == 0x44:
		length := 4 * int(op-0x42)
		move(floats, length, length)
	}
	return steps, len(code) - len(rest)
}

func accessColumn(op byte) int {
	if op >= 0x36 {
		return stores
	}
	return loads
}

// listLength returns that of a count and one more number than it says. The end of a long list is read as code.
func listLength(list []byte) (length int) {
	for numbers := int(list[0]&0x7f) + 2; numbers > 0 && length < len(list); length++ {
		if list[length] < 0x80 {
			numbers--
		}
	}
	return length
}

func (t *text) add(steps []step) {
	var room [8]byte
	key := room[:0]
	for _, s := range steps {
		key = binary.LittleEndian.AppendUint16(key, uint16(s))
	}
	number, known := t.known[string(key)]
	if !known {
		number = uint16(len(t.phrases))
		t.phrases, t.known[string(key)] = append(t.phrases, slices.Clone(steps)), number
	}
	t.numbers = append(t.numbers, number)
}

// joinCommonPairs makes one phrase of each pair that is common, again and again, as byte pair encoding does.
func (t *text) joinCommonPairs() {
	const rounds, joinsInARound = 24, 24
	for range rounds {
		n := len(t.phrases)
		counts := make([]int32, n*n) // of each pair
		for i := 1; i < len(t.numbers); i++ {
			counts[int(t.numbers[i-1])*n+int(t.numbers[i])]++
		}
		joined, begins, ends := make([]uint16, n*n), make([]bool, n), make([]bool, n)
		pairs := commonest(counts)
		for _, pair := range pairs {
			first, second := pair/n, pair%n
			if len(t.phrases) == min(n+joinsInARound, maxPhrases) || 3*counts[pair] < counts[pairs[0]] {
				break
			}
			if !ends[first] && !begins[second] { // pairs that could overlap wait for a later round
				begins[first], ends[second], joined[pair] = true, true, uint16(len(t.phrases))
				t.phrases = append(t.phrases, slices.Concat(t.phrases[first], t.phrases[second]))
			}
		}
		shorter := t.numbers[:0]
		for i := 0; i < len(t.numbers); i++ {
			number := t.numbers[i]
			if i+1 < len(t.numbers) && joined[int(number)*n+int(t.numbers[i+1])] != 0 {
				i++
				number = joined[int(number)*n+int(t.numbers[i])]
			}
			shorter = append(shorter, number)
		}
		t.numbers = shorter
	}
}

// commonest returns the places of the counts that are not 0, from the highest count down.
func commonest(counts []int32) (places []int) {
	for i, count := range counts {
		if count > 0 {
			places = append(places, i)
		}
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
	return places
}

// encode returns the phrases that are used, the commonest first, each as its length and its steps in 16 bits. It also
// returns their places in that list, in the order of the code.
func (t *text) encode() (phrases, numbers []byte) {
	counts, ranks := make([]int32, len(t.phrases)), make([]int, len(t.phrases))
	for _, number := range t.numbers {
		counts[number]++
	}
	for rank, number := range commonest(counts) {
		ranks[number] = rank
		phrases = binary.LittleEndian.AppendUint16(phrases, uint16(len(t.phrases[number])))
		for _, s := range t.phrases[number] {
			phrases = binary.LittleEndian.AppendUint16(phrases, uint16(s))
		}
	}
	for _, number := range t.numbers {
		if rank := ranks[number]; rank < shortNumbers {
			numbers = append(numbers, byte(rank))
		} else {
			numbers = append(numbers, byte(shortNumbers+(rank-shortNumbers)>>8), byte(rank-shortNumbers))
		}
	}
	return phrases, numbers
}
