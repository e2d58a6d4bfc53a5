package replay

import "gloomcast/internal/sim"

// checkOf sums up what a watcher could tell two worlds apart by. Files hold the result, so this never changes, as
// World.Hash must whenever the rules gain some state.
func checkOf(w *sim.World) uint32 {
	const fnvOffset = 2166136261
	sum := checksum(fnvOffset)
	t := &w.Tally
	sum.add(int32(w.Tick), int32(w.Outcome), int32(t.Time), t.Kills, t.Secrets, t.Treasure, int32(len(w.Missiles)))
	for i := range w.Players {
		p := &w.Players[i]
		sum.body(&p.Body)
		sum.add(int32(p.Pitch), p.Health, p.Armour, p.Score, p.Rounds(), int32(p.Weapon.Slot), p.Tally.Frags)
	}
	for i := range w.Enemies {
		sum.body(&w.Enemies[i].Body)
		sum.add(w.Enemies[i].Health)
	}
	for i := range w.Missiles {
		sum.body(&w.Missiles[i].Body)
	}
	for i := range w.Doors {
		sum.add(int32(w.Doors[i].Open))
	}
	return uint32(sum)
}

// A checksum is FNV's step, a number at a time, with the high half mixed back in.
type checksum uint32

func (c *checksum) add(numbers ...int32) {
	const fnvPrime = 16777619
	for _, n := range numbers {
		*c = (*c ^ checksum(n)) * fnvPrime
		*c ^= *c >> 16
	}
}

func (c *checksum) body(b *sim.Body) {
	c.add(int32(b.Pos.X), int32(b.Pos.Y), int32(b.Z), int32(b.Angle))
}
