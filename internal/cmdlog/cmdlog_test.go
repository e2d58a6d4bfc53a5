package cmdlog

import (
	"encoding/hex"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gloomcast/internal/cmdlog/cmdlogtest"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

func roundTrip(t *testing.T, log []sim.Cmd, seats int) []byte {
	t.Helper()
	data := Append(nil, log, seats)
	got, rest, err := Read(nil, append(slices.Clip(data), "next"...), seats, sim.Ticks(len(log)))
	if err != nil || string(rest) != "next" || !slices.Equal(got, log) {
		t.Fatalf("%d commands of %d seats came back as %d, followed by %q, with %v", len(log), seats, len(got), rest, err)
	}
	return data
}

// TestEveryValueOfEveryFieldComesBack also fails if a command gains a field that is not packed.
func TestEveryValueOfEveryFieldComesBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	edges := []int64{0, 1, -1, int64(fixed.One), -int64(fixed.One), math.MaxInt32, math.MinInt32}
	for round := range 200 {
		seats := 1 + round%sim.MaxSeats
		log := make([]sim.Cmd, seats*dice.IntN(60))
		for i := range log {
			if i >= seats {
				log[i] = log[i-seats]
			}
			for range dice.IntN(3) {
				c, n := reflect.ValueOf(&log[i]).Elem(), dice.Int64()>>dice.IntN(64)
				if dice.IntN(2) == 0 {
					n = edges[dice.IntN(len(edges))]
				}
				switch field := c.Field(dice.IntN(c.NumField())); {
				case field.CanInt():
					field.SetInt(n)
				case field.CanUint():
					field.SetUint(uint64(n))
				default:
					field.SetBool(!field.Bool())
				}
			}
		}
		roundTrip(t, log, seats)
	}
}

func mousePlay(ticks sim.Ticks) (log []sim.Cmd) {
	hands := cmdlogtest.Restless()
	for range ticks {
		log = append(log, hands())
	}
	return log
}

func TestFiveMinutesOfMousePlayFitIn40KB(t *testing.T) {
	size := len(roundTrip(t, mousePlay(5*60*sim.Second), 1))
	if t.Logf("%d bytes", size); size > 40_000 {
		t.Error("that is too many")
	}
}

func TestAnEmptySeatCostsAlmostNothing(t *testing.T) {
	if size := len(roundTrip(t, slices.Repeat([]sim.Cmd{{Away: true}}, int(3600*sim.Second)), 1)); size > 16 {
		t.Errorf("an hour takes %d bytes", size)
	}
}

var sample = []sim.Cmd{
	{Move: fixed.One, Run: true}, {Away: true}, {Move: fixed.One, Run: true, Turn: -300, Pitch: 77}, {Away: true},
	{Move: 1234, Strafe: -fixed.One, Pitch: 154, Fire: true, Slot: 3}, {Cycle: -1, Kick: true, Mark: true, Alt: true},
}

func TestThePackedFormNeverChanges(t *testing.T) {
	if got, want := hex.EncodeToString(roundTrip(t, sample, 2)), "031e6007ca57f84d1161bf0fd96f68180908212468"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALogThatIsCutShortOrTooLongIsRefused(t *testing.T) {
	data := Append(nil, sample, 2)
	for size := range data {
		if _, _, err := Read(nil, data[:size], 2, 3); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut to %d bytes: got %v", size, err)
		}
	}
	if _, _, err := Read(nil, data, 2, 2); !errors.Is(err, ErrTooLong) {
		t.Errorf("over the limit: got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(Append(nil, sample, 2))
	f.Add(Append(nil, mousePlay(40), 2))
	f.Fuzz(func(t *testing.T, data []byte) {
		if log, _, err := Read(nil, data, 2, 1000); err == nil {
			roundTrip(t, log, 2)
		}
	})
}
