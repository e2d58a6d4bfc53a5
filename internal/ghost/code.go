package ghost

import (
	"encoding/binary"
	"errors"
	"math"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/replay"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

var coding = level.Coding{Prefix: "gloomrace", Noun: "challenge", Newest: 1, MaxBytes: 2 * level.MaxBytes}

var errNonsense = errors.New("this challenge code holds no run that could have been played")

// IsCode reports whether text is meant as a challenge's code or as a link that ends in one, whole or not.
func IsCode(text string) bool { return coding.Recognise(text) }

// Code returns the challenge as text. [Parse] reads the same fields in the same order.
func (c *Challenge) Code() string {
	name, l := save.PlayerName(c.Name), c.carried
	b := put(nil, int32(len(name)))
	b = binary.AppendVarint(append(b, name...), c.seed)
	b = put(b, int32(c.difficulty), oneIf(c.Assisted), l.Health, l.Armour, int32(l.Weapons), int32(l.Weapon.Slot), int32(len(l.Ammo)))
	b = put(c.appendTo(put(b, l.Ammo[:]...)), c.Number)
	if c.Number > 0 {
		b = binary.BigEndian.AppendUint32(b, c.digest)
	}
	return coding.Seal(coding.Newest, append(b, c.packed...))
}

func put(b []byte, numbers ...int32) []byte {
	for _, n := range numbers {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return b
}

func oneIf(so bool) int32 {
	if so {
		return 1
	}
	return 0
}

// appendTo writes each split and point as its difference from the one before. Most legs are level, so the lowest bit
// of a leg's length says whether a change of height follows.
func (g *Ghost) appendTo(b []byte) []byte {
	b = put(b, int32(g.Time), int32(len(g.Splits)))
	var then sim.Ticks
	for _, s := range g.Splits {
		b, then = put(b, int32(s.Mark), int32(s.Time-then)), s.Time
	}
	b = put(b, int32(len(g.track)))
	last := point{beat: -1}
	for _, p := range g.track {
		b = put(b, (p.beat-last.beat)<<1|oneIf(p.z != last.z))
		if b = binary.AppendVarint(binary.AppendVarint(b, int64(p.x-last.x)), int64(p.y-last.y)); p.z != last.z {
			b = binary.AppendVarint(b, int64(p.z-last.z))
		}
		last = p
	}
	return b
}

// Parse returns the challenge in a code or a link. Its level is read by [Challenge.World].
func Parse(text string) (*Challenge, error) {
	_, data, err := coding.Open(text)
	if err != nil {
		return nil, err
	}
	r, c := reader{data: data}, new(Challenge)
	name := r.bytes(r.number(0, 4*save.MaxPlayerName))
	c.Name = strings.TrimSpace(save.PlayerName(string(name)))
	c.seed = r.signed(math.MinInt64, math.MaxInt64)
	c.difficulty, c.Assisted = content.Difficulty(r.number(0, int32(content.Dire))), r.number(0, 1) == 1
	c.carried, c.Ghost = r.loadout(), r.ghost()
	if c.Number = r.number(0, math.MaxInt32); c.Number == 0 {
		c.packed = r.data
	} else if len(r.data) == 4 {
		c.digest = binary.BigEndian.Uint32(r.data)
	} else {
		r.bad = true
	}
	if r.bad || len(r.data) == 0 {
		return nil, errNonsense
	}
	return c, nil
}

// A reader takes numbers from the front of its data. One that is missing or out of range makes it bad, and reads as
// the least that was allowed.
type reader struct {
	data []byte
	bad  bool
}

func (r *reader) number(least, most int32) int32 {
	n, width := binary.Uvarint(r.data)
	if width <= 0 || n < uint64(least) || n > uint64(most) {
		r.bad = true
		return least
	}
	r.data = r.data[width:]
	return int32(n)
}

func (r *reader) signed(least, most int64) int64 {
	n, width := binary.Varint(r.data)
	if width <= 0 || n < least || n > most {
		r.bad = true
		return least
	}
	r.data = r.data[width:]
	return n
}

func (r *reader) bytes(count int32) (b []byte) {
	if r.bad = r.bad || int(count) > len(r.data); !r.bad {
		b, r.data = r.data[:count], r.data[count:]
	}
	return b
}

func (r *reader) loadout() (l sim.Loadout) {
	l.Health, l.Armour = r.number(1, sim.MaxHealth), r.number(0, sim.MaxArmour)
	weapons, inHand := sim.Arsenal(r.number(0, math.MaxUint16)), r.number(1, content.MaxSlot)
	for _, w := range content.Standard.Weapons {
		if weapons.Has(w) {
			if l.Weapons = l.Weapons.With(w); int32(w.Slot) == inHand {
				l.Weapon = w
			}
		}
	}
	for kind := range r.number(0, int32(len(l.Ammo))) {
		l.Ammo[kind] = r.number(0, content.Ammo(kind).Max())
	}
	r.bad = r.bad || l.Weapon == nil
	return l
}

func (r *reader) ghost() (g Ghost) {
	g.Time = sim.Ticks(r.number(1, int32(replay.MaxTicks)))
	var then sim.Ticks
	for range r.number(0, maxSplits) {
		mark := Mark(r.number(0, math.MaxInt32))
		then += sim.Ticks(r.number(0, int32(g.Time-then)))
		g.Splits = append(g.Splits, Split{mark, then})
	}
	const farthest = 1 << 13 // grains, which is beyond any map
	step := func(from int32) int32 { return from + int32(r.signed(int64(-farthest-from), int64(farthest-from))) }
	p := point{beat: -1}
	for left := r.number(1, int32(g.Time/beat)+2); left > 0 && !r.bad; left-- {
		leg := r.number(2, longestLeg<<1|1)
		if p.beat, p.x, p.y = p.beat+leg>>1, step(p.x), step(p.y); leg&1 == 1 {
			p.z = step(p.z)
		}
		g.track = append(g.track, p)
	}
	r.bad = r.bad || g.track[0].beat != 0
	return g
}
