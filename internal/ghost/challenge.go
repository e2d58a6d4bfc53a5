package ghost

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"

	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/replay"
	"gloomcast/internal/sim"
)

// A Challenge is a ghost, with all that is needed to race it on equal terms.
type Challenge struct {
	Ghost
	Name     string // of its runner, or empty
	Assisted bool   // the game was slowed
	Number   int32  // of the campaign's level, or 0 if it holds its own

	difficulty content.Difficulty
	seed       int64
	carried    sim.Loadout
	digest     uint32 // of the campaign's level as it was
	packed     []byte // any other level
}

// Raceable returns why a run from a world's present state cannot be made a challenge, or nil.
func Raceable(start *sim.World) error {
	switch o := start.Options; {
	case len(start.Players) > 1 || o.Mode == sim.Deathmatch:
		return errors.New("a game together cannot be raced")
	case start.Tick > 0:
		return errors.New("a run that began in mid-level cannot be raced")
	case o.Invulnerable || o.Peril != 0 || o.Loadouts[0].Build != 0:
		return errors.New("a run with upgrades or other rules cannot be raced")
	}
	return nil
}

// Challenge returns that of a world which was [Raceable] when the tracer began, and has been won.
func (t *Tracer) Challenge() *Challenge {
	o, l := t.world.Options, t.world.Level
	c := &Challenge{Ghost: t.ghost(), difficulty: o.Difficulty, seed: o.Seed, carried: o.Loadouts[0], packed: level.Packed(l)}
	c.carried.Score, c.carried.Purse = 0, 0
	if c.Number = NumberOf(l); c.Number > 0 {
		c.digest, c.packed = crc32.ChecksumIEEE(c.packed), nil
	}
	return c
}

// Of plays a part of a replay, and returns its challenge.
func Of(p *replay.Part) (*Challenge, error) {
	if err := Raceable(p.Start); err != nil {
		return nil, err
	}
	b := p.Play()
	t := NewTracer(b.World)
	for !b.Done() && b.Astray == nil {
		t.Observe(b.Step())
	}
	switch {
	case b.Astray != nil:
		return nil, b.Astray
	case !b.World.Outcome.Won():
		return nil, errors.New("a run that did not reach the exit cannot be raced")
	}
	return t.Challenge(), nil
}

// NumberOf returns a level's number in the campaign, or 0 if it is not one of those exactly.
func NumberOf(l *level.Level) int32 {
	for _, n := range campaign.Numbers() {
		if _, file, _ := campaign.File(n); !bytes.Contains(file, []byte(`"`+l.Name+`"`)) {
			continue // which saves reading it
		}
		if own, err := campaign.Load(n); err == nil && bytes.Equal(level.Packed(own), level.Packed(l)) {
			return int32(n)
		}
	}
	return 0
}

// World returns the start of the race. It reports whether the campaign's level has changed since the ghost ran it.
func (c *Challenge) World() (w *sim.World, changed bool, err error) {
	var work episode.Work
	switch {
	case c.Number == 0:
		work, err = episode.Winnable("", []byte(level.CodeOf(c.packed)), nil)
	case int(c.Number) > len(campaign.Numbers()):
		err = fmt.Errorf("its level, %d, is from a newer release; update Gloomcast", c.Number)
	default:
		work.Level, err = campaign.Load(int(c.Number))
	}
	if err != nil {
		return nil, false, err
	}
	if work.Level.IsArena() {
		return nil, false, errors.New("its level has no exit")
	}
	changed = c.Number > 0 && c.digest != crc32.ChecksumIEEE(level.Packed(work.Level))
	return sim.New(work.Level, sim.Options{Difficulty: c.difficulty, Seed: c.seed, Loadouts: []sim.Loadout{c.carried}}), changed, nil
}
