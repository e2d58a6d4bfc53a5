package game

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/match"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/profiler"
)

// BenchmarkSplit times whole frames, as [BenchmarkFrame] does, while four bots play the start of three levels. Each
// moment is painted as one view and as four in turn, so that a busy machine slows both alike.
func BenchmarkSplit(b *testing.B) {
	for _, size := range []string{save.PictureSharp, save.PictureNative} {
		b.Run(size, func(b *testing.B) {
			m := newMarathon()
			m.display.SetSize(size)
			var one, four, ratios []float64
			for b.Loop() {
				for _, number := range []int{1, 5, 9} {
					m.seatFourBots(b, number)
					for range 10 {
						shared := m.playFor(3 * sim.Second)
						alone, split := m.paintBothWays()
						one, four = append(one, shared+alone), append(four, shared+split)
						ratios = append(ratios, (shared+split)/(shared+alone))
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(one), "one-ms")
			b.ReportMetric(median(four), "four-ms")
			b.ReportMetric(median(ratios), "times")
		})
	}
}

func median(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }

func (m *marathon) seatFourBots(b *testing.B, number int) {
	l, err := campaign.Load(number)
	if err != nil {
		b.Fatal(err)
	}
	o := hardest
	o.Loadouts = make([]sim.Loadout, sim.MaxSeats)
	st := m.stages.New(run.Run{}, sim.New(l, o))
	m.stages.Current = st
	m.stages.Show(st, 0, 1, 2, 3)
	m.stages.Finish()
	var bots []match.Source
	for seat := range sim.Seat(sim.MaxSeats) {
		bots = append(bots, match.Bot(st.World, bot.Options{Seat: seat}))
	}
	st.Play(m.mixer, &m.speech, bots...)
}

// playFor returns the milliseconds that a tick and its sound usually take, without the bots' thinking.
func (m *marathon) playFor(ticks sim.Ticks) float64 {
	st := m.stages.Current
	var spent []float64
	for range ticks {
		var commands [sim.MaxSeats]sim.Cmd
		for seat, source := range st.Match.Sources {
			commands[seat], _ = source(st.World)
		}
		start := time.Now()
		st.Observe(st.World.Step(commands[:]...))
		m.Mix(m.samples)
		spent = append(spent, profiler.Milliseconds(time.Since(start)))
	}
	return median(spent)
}

// paintBothWays returns the milliseconds that painting takes with one view, on average over the seats, and with all.
// Each is the best of some tries, since the first repaints the HUD's panels at their new size.
func (m *marathon) paintBothWays() (alone, split float64) {
	st := m.stages.Current
	paint := func() float64 {
		least := time.Hour
		for range 5 {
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
	return alone, paint()
}
