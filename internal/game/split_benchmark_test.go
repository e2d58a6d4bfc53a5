package game

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/match"
	"gloomcast/internal/run"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/profiler"
)

// BenchmarkSplit has four bots play the start of some levels, and paints each moment as one view of each seat in turn
// and as four views. The two take turns, so that a busy machine slows both alike.
func BenchmarkSplit(b *testing.B) {
	const length, every = 40 * sim.Second, 2 * sim.Second
	m := newMarathon()
	var one, four, ratios []float64
	for b.Loop() {
		for _, number := range []int{1, 5, 9} {
			l, err := campaign.Load(number)
			if err != nil {
				b.Fatal(err)
			}
			o := hardest
			o.Loadouts = make([]sim.Loadout, sim.MaxSeats)
			st := m.stages.New(run.Run{}, sim.New(l, o))
			m.stages.Current = st
			m.stages.Show(st, 0, 1, 2, 3)
			m.stages.Bake(time.Hour)
			var bots []match.Source
			for seat := range sim.Seat(sim.MaxSeats) {
				bots = append(bots, match.Bot(st.World, bot.Options{Seat: seat}))
			}
			st.Play(m.mixer, &m.speech, bots...)
			for st.World.Tick < length && st.Match.Step() == match.Running {
				if st.World.Tick%every == 0 {
					alone, split := m.paintBothWays()
					one, four, ratios = append(one, alone), append(four, split), append(ratios, split/alone)
				}
			}
		}
	}
	median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(one), "one-ms")
	b.ReportMetric(median(four), "four-ms")
	b.ReportMetric(median(ratios), "times")
}

// paintBothWays returns the milliseconds that a frame takes with one view, on average over the seats, and with all.
// Each is the best of some tries, since the first repaints the HUD's panels at their new size.
func (m *marathon) paintBothWays() (alone, split float64) {
	st := m.stages.Current
	paint := func() float64 {
		least := time.Hour
		for range 6 {
			start := time.Now()
			m.canvas.Begin(m.display.Frame, m.display.TextScale(m.settings.TextSize))
			m.painter.DrawPanes(m.canvas, st)
			least = min(least, time.Since(start))
		}
		return profiler.Milliseconds(least)
	}
	all := st.Panes
	for i, pane := range all {
		st.Panes, st.Pane = all[i:i+1], pane
		st.Scene.LookThrough(pane.Seat)
		alone += paint() / float64(len(all))
	}
	st.Panes, st.Pane = all, all[0]
	st.Scene.LookThrough(st.Seat)
	return alone, paint()
}
