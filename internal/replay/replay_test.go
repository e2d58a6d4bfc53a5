package replay

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/cmdlog/cmdlogtest"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

const minute = 60 * sim.Second

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// yard is a small level with a fight in it.
func yard() *level.Level {
	return must(level.Parse("yard.txt", []byte(`
		##############
		#P....D....g.#
		#.....#....g.X
		##############`)))
}

const ownEnemy = `format = 2
map = """
#########
#P....e.X
#########
"""
legend = { e = "warden" }
enemy = [{ name = "warden", like = "guard", health = 120, attacks = ["fireball"] }]
`

func botPlays(w *sim.World, limit sim.Ticks) *Replay {
	var tape Recorder
	match.PlayBot(w, bot.Options{Seed: w.Options.Seed}, limit, tape.Record)
	return tape.Replay()
}

func record(tape *Recorder, w *sim.World, hands func() sim.Cmd, ticks sim.Ticks) {
	var commands [1]sim.Cmd
	for range ticks {
		commands[0] = hands()
		tape.Record(w, commands[:])
		w.Step(commands[:]...)
	}
}

// wander records a restless player who cannot die.
func wander(l *level.Level, ticks sim.Ticks) (*Replay, *sim.World) {
	var tape Recorder
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: 7, Invulnerable: true})
	record(&tape, w, cmdlogtest.Restless(), ticks)
	return tape.Replay(), w
}

func reread(r *Replay) *Replay { return must(Decode(must(r.Encode()))) }

func wantEnd(t *testing.T, p *Part, want *sim.World) {
	t.Helper()
	if got, err := Verify(p); err != nil || got.Hash() != want.Hash() {
		t.Errorf("it comes to tick %d and hash %x (%v), want %d and %x", got.Tick, got.Hash(), err, want.Tick, want.Hash())
	}
}

func TestAReplayPlaysTheSameTwiceAndAfterAnother(t *testing.T) {
	w := sim.New(yard(), sim.Options{Seed: 3, Peril: 20})
	first := reread(botPlays(w, minute)).Parts[0]
	other, elsewhere := wander(yard(), 20*sim.Second)
	wantEnd(t, first, w)
	wantEnd(t, first, w)
	wantEnd(t, reread(other).Parts[0], elsewhere)
	wantEnd(t, first, w)
	if first.End.Outcome != sim.Won || w.Tally.Kills == 0 {
		t.Errorf("the replay ends %v with %d kills, want a won fight", first.End.Outcome, w.Tally.Kills)
	}
}

func TestEveryLengthRoundAPieceIsWhole(t *testing.T) {
	for _, ticks := range []sim.Ticks{1, pieceTicks - 1, pieceTicks, pieceTicks + 1, 2 * pieceTicks} {
		r, w := wander(yard(), ticks)
		wantEnd(t, reread(r).Parts[0], w)
	}
}

func TestAnAttemptFromASaveHoldsItsStart(t *testing.T) {
	_, w := wander(must(campaign.Load(1)), 20*sim.Second)
	tape := Recorder{Label: Label{Mode: "campaign", Number: 1, Names: [sim.MaxSeats]string{"Wren"}}}
	record(&tape, w, cmdlogtest.Restless(), 10*sim.Second)
	p := reread(tape.Replay()).Parts[0]
	if wantEnd(t, p, w); p.Start.Tick != 20*sim.Second || p.Label != tape.Label {
		t.Errorf("it starts at tick %d as %+v", p.Start.Tick, p.Label)
	}
}

func TestALevelsOwnEnemiesAndAnyLevelAsAnArenaAreHeld(t *testing.T) {
	own := must(level.Parse("own.toml", []byte(ownEnemy)))
	arena := sim.Options{Terms: sim.DeathmatchTerms(), Loadouts: make([]sim.Loadout, 3)}
	for _, w := range []*sim.World{sim.New(own, sim.Options{}), sim.New(must(campaign.Load(2)), arena)} {
		wantEnd(t, reread(botPlays(w, 10*sim.Second)).Parts[0], w)
	}
}

func TestAJumpBeginsANewPart(t *testing.T) {
	var tape Recorder
	w, hands := sim.New(yard(), sim.Options{Invulnerable: true}), cmdlogtest.Restless()
	record(&tape, w, hands, 400)
	record(new(Recorder), w, hands, 100)
	record(&tape, w, hands, 50)
	parts := reread(tape.Replay()).Parts
	if len(parts) != 2 || parts[0].Ticks != 400 || parts[0].End.Known {
		t.Fatalf("there are %d parts, and the first is %+v", len(parts), parts[0].End)
	}
	must(Verify(parts[0]))
	wantEnd(t, parts[1], w)
}

func TestARunKeepsTheLastWinOfEachLevel(t *testing.T) {
	var whole Replay
	for i, number := range []int32{1, 2, 3, 2, 11} {
		whole.Extend(&Replay{Parts: []*Part{{Label: Label{Number: number}, Ticks: sim.Ticks(i)}}})
	}
	var got []sim.Ticks
	for _, p := range whole.Parts {
		got = append(got, p.Ticks)
	}
	if want := []sim.Ticks{0, 3, 4}; !slices.Equal(got, want) {
		t.Errorf("it has attempts %v, want %v", got, want)
	}
}

func TestFiveMinutesWithAMouseAreUnder60KB(t *testing.T) {
	var largest *level.Level
	for _, number := range campaign.Numbers() {
		if l := must(campaign.Load(number)); largest == nil || len(level.Code(l)) > len(level.Code(largest)) {
			largest = l
		}
	}
	r, _ := wander(largest, 5*minute)
	size := len(must(r.Encode()))
	if t.Logf("%d bytes, in %s", size, largest.Name); size >= 60_000 {
		t.Error("want under 60,000")
	}
}

func TestRecordingAndPlayingAllocateNothing(t *testing.T) {
	recording := alloctest.Count(func() func() {
		tape, w, hands := new(Recorder), sim.New(yard(), sim.Options{Invulnerable: true}), cmdlogtest.Restless()
		record(tape, w, hands, 1)
		return func() { record(tape, w, hands, minute) }
	})
	r, _ := wander(yard(), minute)
	x := NewIndex(r.Parts[0])
	x.Build(minute)
	playing := alloctest.Count(func() func() {
		b := r.Parts[0].Play()
		b.Step()
		return func() {
			x.Seek(b, minute)
			x.Seek(b, 700)
		}
	})
	if recording+playing > 0 {
		t.Errorf("recording allocates %d times, and seeking %d", recording, playing)
	}
}

func TestASeekEitherWayComesToWhatPlayDoes(t *testing.T) {
	p := botPlays(sim.New(must(campaign.Load(1)), sim.Options{Seed: 1, Difficulty: content.Normal}), minute).Parts[0]
	b := p.Play()
	hashes := []uint64{b.World.Hash()}
	for !b.Done() {
		b.Step()
		hashes = append(hashes, b.World.Hash())
	}
	x, dice, kills := NewIndex(p), rand.New(rand.NewPCG(1, 1)), int(b.World.Tally.Kills)
	for i := range 40 {
		to := sim.Ticks(dice.IntN(len(hashes)))
		if i < 3 {
			to = [...]sim.Ticks{x.apart, p.Ticks, 0}[i]
		}
		if x.Seek(b, to); b.World.Hash() != hashes[to] || b.Astray != nil {
			t.Fatalf("a seek to %d comes to another world (%v)", to, b.Astray)
		}
	}
	if marks := slices.DeleteFunc(x.Marks, func(m Mark) bool { return m.Kind != Kill }); kills == 0 || len(marks) < kills {
		t.Errorf("%d kills are marked, of %d", len(marks), kills)
	}
}

func TestACopyWeighsNoMoreThanTheIndexAllowsFor(t *testing.T) {
	for _, l := range []*level.Level{yard(), must(campaign.Load(10))} {
		w := sim.New(l, sim.Options{Difficulty: content.Dire})
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		clone(w)
		runtime.ReadMemStats(&after)
		if took := int(after.TotalAlloc - before.TotalAlloc); took > weight(w) {
			t.Errorf("a copy of %s takes %d bytes, and is counted as %d", l.Name, took, weight(w))
		}
		x := NewIndex(&Part{Start: w, Ticks: MaxTicks})
		if copies := int(MaxTicks/x.apart) + 1; copies*weight(w) > IndexBudget {
			t.Errorf("six hours of %s have %d copies, which is over the budget", l.Name, copies)
		}
	}
}

// forge returns a file whose checksum is right, with a change to what it holds.
func forge(r *Replay, rules int64, change func(*storedPart)) []byte {
	stored := must(store(r.Parts[0]))
	change(stored)
	var c coder
	c.varint(rules)
	c.varint(1)
	c.part(stored)
	return seal(c.data)
}

func TestABadFileGetsItsOwnMessage(t *testing.T) {
	r, _ := wander(yard(), 20*sim.Second)
	good := must(r.Encode())
	flipped := slices.Clone(good)
	flipped[bytes.LastIndexByte(flipped, 'A')] = 'B'
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"mailed":          {append([]byte("\ufeff\r\n"), bytes.ReplaceAll(good, []byte("\n"), []byte(" \r\n"))...), nil},
		"empty":           {nil, ErrNotReplay},
		"a letter wrong":  {flipped, ErrAltered},
		"more at its end": {append(slices.Clone(good), "AAAA"...), ErrAltered},
		"a newer format":  {bytes.Replace(good, []byte("replay 1"), []byte("replay 2"), 1), ErrNewer},
		"newer rules":     {forge(r, Rules+1, func(*storedPart) {}), ErrNewer},
		"too many bytes":  {append(slices.Clone(good), make([]byte, MaxSize)...), ErrTooLong},
		"too many ticks":  {forge(r, Rules, func(s *storedPart) { s.ticks = MaxTicks + 1 }), ErrTooLong},
		"ticks it lacks":  {forge(r, Rules, func(s *storedPart) { s.ticks++ }), ErrAltered},
		"no level":        {forge(r, Rules, func(s *storedPart) { s.level = "" }), ErrAltered},
		"a bad snapshot":  {forge(r, Rules, func(s *storedPart) { s.snapshot = []byte{1, 2, 3} }), ErrAltered},
	} {
		if _, err := Decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	for size := len(magic); size < len(good)-1; size += 7 {
		if _, err := Decode(good[:size]); !errors.Is(err, ErrCut) {
			t.Fatalf("%d bytes of %d: got %v", size, len(good), err)
		}
	}
}

func TestAReplayThatDoesNotPlayAsItClaimsIsFoundOut(t *testing.T) {
	r := botPlays(sim.New(yard(), sim.Options{Seed: 3}), minute)
	for name, change := range map[string]func(*storedPart){
		"another difficulty": func(s *storedPart) { s.options.Difficulty = content.Dire },
		"another outcome":    func(s *storedPart) { s.end.Outcome = sim.WonSecret },
		"another end":        func(s *storedPart) { s.end.check++ },
	} {
		if _, err := Verify(must(Decode(forge(r, Rules, change))).Parts[0]); !errors.As(err, new(*AstrayError)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// The replay is recorded as by a release whose guards were slower and tougher than they are now.
func TestEnemiesPlayWithTheFiguresThatTheyWereRecordedWith(t *testing.T) {
	l := yard()
	now := l.Things[0].Kind
	old := *now
	old.Like, old.Breed.Health, old.Breed.Speed = now, 3*now.Breed.Health, now.Breed.Speed/2
	substitute(l, &old)
	w := sim.New(l, sim.Options{Seed: 3})
	stored := must(store(botPlays(w, minute).Parts[0]))
	stored.level = level.Code(yard())
	p := must(stored.load())
	if wantEnd(t, p, w); p.Retuned != nil || p.Start.Enemies[0].Kind.Breed.Health != old.Breed.Health {
		t.Errorf("%v are retuned, and the guard is %+v", p.Retuned, p.Start.Enemies[0].Kind.Breed)
	}
}

func TestOtherFiguresThatHaveChangedAreNamed(t *testing.T) {
	file := forge(botPlays(sim.New(yard(), sim.Options{}), minute), Rules, func(s *storedPart) {
		s.rows[slices.IndexFunc(s.rows, func(r row) bool { return r.name == "weapon pistol" })].figures[2]++
		s.end.check++
	})
	if _, err := Verify(must(Decode(file)).Parts[0]); err == nil || !strings.HasSuffix(err.Error(), "other figures for weapon pistol") {
		t.Errorf("got %v", err)
	}
}

// bodies returns those of two files: one from a level's start, and one from a snapshot.
func bodies() [][]byte {
	r, w := wander(yard(), pieceTicks+20)
	var later Recorder
	record(&later, w, cmdlogtest.Restless(), 30)
	return [][]byte{must(unseal(must(r.Encode()))), must(unseal(must(later.Replay().Encode())))}
}

// tryBody gives a body the right checksum, which would otherwise stop nearly every change. What is read must play.
func tryBody(t *testing.T, body []byte) (read bool) {
	_, _ = Decode(append([]byte(magic), body...))
	r, err := Decode(seal(body))
	if err != nil {
		return false
	}
	for _, p := range r.Parts {
		NewIndex(p).Seek(p.Play(), 2*pieceTicks)
	}
	if _, err := r.Encode(); err != nil {
		t.Errorf("it was read, and cannot be written: %v", err)
	}
	return true
}

func FuzzDecode(f *testing.F) {
	for _, body := range bodies() {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body []byte) { tryBody(t, body) })
}

var mutations = flag.Int("mutations", 200, "how many changed files to read")

func TestAChangedBodyIsRefusedOrPlays(t *testing.T) {
	seeds, dice, read := bodies(), rand.New(rand.NewPCG(5, 5)), 0
	for i := range *mutations {
		body := slices.Clone(seeds[i%len(seeds)])
		for range 1 + dice.IntN(3) {
			body[dice.IntN(len(body))] = byte(dice.Uint32())
		}
		if tryBody(t, body) {
			read++
		}
	}
	if read == 0 || read == *mutations {
		t.Errorf("%d of %d were read, want some of each", read, *mutations)
	}
}
