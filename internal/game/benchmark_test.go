package game

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/profiler"
	"gloomcast/internal/view/scene"
)

// A marathon is a game that the bot plays in a 1920x1080 window at the default picture size, on one thread.
type marathon struct {
	*Game
	player  *bot.Bot
	cmd     sim.Cmd // that it has chosen for the next tick
	samples []float32
}

func newMarathon() *marathon {
	g := New(Config{Frugal: runtime.GOOS == "js"})
	g.settings.Picture, g.settings.Captions = save.PictureSharp, true
	g.settings.Changed()
	g.Resize(Window{W: 1920, H: 1080})
	return &marathon{Game: g, samples: make([]float32, 2*48000/sim.Second)}
}

var hardest = sim.Options{Difficulty: content.Dire, Invulnerable: true}

func (m *marathon) load(l *level.Level, o sim.Options) *sim.World {
	m.stages.Current = m.stages.New(run.Run{}, sim.New(l, o))
	m.stages.Finish()
	m.enter(m.stages.Current)
	return m.stages.Current.World
}

// enter plays a baked stage, with the bot in the player's seat.
func (m *marathon) enter(st *stage.Stage) {
	m.director.Enter(st)
	m.player = bot.New(st.World, bot.Options{})
	st.Match.Sources[0] = func(*sim.World) (sim.Cmd, bool) { return m.cmd, true }
}

func (m *marathon) step(c sim.Cmd) {
	m.cmd = c
	m.stages.Current.Match.Step()
}

// frame does all the work of one frame but the bot's thinking, and returns how long that took.
func (m *marathon) frame() time.Duration {
	c := m.player.Cmd(m.stages.Current.World)
	start := time.Now()
	m.profile.Begin(stall)
	m.step(c)
	m.profile.Lap(profiler.Rules)
	m.paint()
	m.profile.Lap(profiler.HUD)
	m.Mix(m.samples)
	return time.Since(start)
}

const fightLength = 10 * sim.Second

// busiestFight returns the start of the stretch of the campaign that has the most missiles and awake enemies.
func busiestFight(b *testing.B) (busiest *level.Level, start sim.Ticks) {
	most := 0
	for _, n := range campaign.Numbers() {
		l, err := campaign.Load(n)
		if err != nil {
			b.Fatal(err)
		}
		w, sums := sim.New(l, hardest), []int{0}
		for m := match.New(w, match.Bot(w, bot.Options{})); w.Outcome == sim.Playing; {
			m.Step()
			sum := sums[w.Tick-1] + len(w.Missiles)
			for i := range w.Enemies {
				if w.Enemies[i].Awake() {
					sum++
				}
			}
			sums = append(sums, sum)
			if from := w.Tick - fightLength; from >= 0 && sum-sums[from] > most {
				busiest, start, most = l, from, sum-sums[from]
			}
		}
	}
	return busiest, start
}

// BenchmarkFrame times whole frames of the campaign's busiest fight: a tick, the world, the HUD and a frame's sound.
// Each is followed by the same view from a scene that has been told of no event, to find what the effects add.
func BenchmarkFrame(b *testing.B) {
	l, start := busiestFight(b)
	m := newMarathon()
	var (
		frames []time.Duration
		spent  profiler.Frame
		bare   time.Duration
	)
	for b.Loop() {
		w := m.load(l, hardest)
		for w.Tick < start-sim.Second {
			m.step(m.player.Cmd(w))
		}
		for w.Tick < start {
			m.frame()
		}
		quiet := scene.New(m.stages.Art, w, 0)
		quiet.BakeAll()
		for range fightLength {
			frames = append(frames, m.frame())
			began := time.Now()
			quiet.Draw(m.display.Frame, m.painter.View(m.stages.Current))
			bare += time.Since(began)
			for section, d := range m.profile.Spent {
				spent[section] += d
			}
		}
	}

	slices.Sort(frames)
	b.Logf("%s, from %d s", l.Name, start/sim.Second)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(profiler.Milliseconds(frames[len(frames)/2]), "median-ms")
	b.ReportMetric(profiler.Milliseconds(frames[len(frames)*99/100]), "p99-ms")
	b.ReportMetric(profiler.Milliseconds(spent[profiler.World]-bare)/float64(len(frames)), "effects-ms")
	for _, section := range []profiler.Section{profiler.Rules, profiler.World, profiler.HUD, profiler.Sound} {
		b.ReportMetric(profiler.Milliseconds(spent[section])/float64(len(frames)), section.String()+"-ms")
	}
}

// BenchmarkBake times the baking that the first level waits for, and all that it needs.
func BenchmarkBake(b *testing.B) {
	b.Run("before play", func(b *testing.B) {
		for b.Loop() {
			New(Config{}).stages.Prepare(time.Hour)
		}
	})
	b.Run("all", func(b *testing.B) {
		for b.Loop() {
			New(Config{}).stages.Finish()
		}
	})
}

// BenchmarkHour has the bot play an hour of Endless, drawing two frames a second, and reports the memory that the
// program has taken from the system after each twenty minutes. In WebAssembly that is all of the module's memory.
func BenchmarkHour(b *testing.B) {
	const lap = 20 * 60 * sim.Second
	for b.Loop() {
		m := newMarathon()
		m.stages.Coming = m.director.StageOf(run.Run{Mode: run.Endless, Number: 1, Seed: 1}, content.Normal, sim.PistolStart())
		for _, unit := range []string{"MB-at-20-min", "MB-at-40-min", "MB-at-60-min"} {
			for tick := range lap {
				if m.stages.Coming != nil {
					m.stages.Finish()
					m.stages.Coming.World.Options.Invulnerable, m.stages.Coming.Run.Halt = true, run.Halt{}
					m.enter(m.stages.Coming)
				}
				if tick%(sim.Second/2) == 0 {
					m.frame()
				} else {
					m.step(m.player.Cmd(m.stages.Current.World))
				}
				if m.stages.Current.World.Outcome != sim.Playing {
					m.director.ShowEnd()
				}
			}
			reportMemory(b, unit)
		}
		b.ReportMetric(float64(m.stages.Current.Run.Number), "levels")
	}
}

// BenchmarkLargestLevel reports the memory that is taken to bake and show the authored level with the most art.
func BenchmarkLargestLevel(b *testing.B) {
	l, err := campaign.Load(21)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		m := newMarathon()
		m.load(l, hardest)
		m.frame()
		reportMemory(b, "MB")
	}
}

// BenchmarkActs reports the memory that is taken to bake and show the last sector of each act of Endless, in turn.
func BenchmarkActs(b *testing.B) {
	for b.Loop() {
		m := newMarathon()
		for _, sector := range []int32{5, 10, 15, 20} {
			if st := m.stages.Current; st != nil {
				m.painter.Freeze(st, m.painter.View(st)) // as its tally does
			}
			m.stages.Coming = m.director.StageOf(run.Run{Mode: run.Endless, Number: sector, Seed: 1}, content.Normal, sim.PistolStart())
			m.stages.Finish()
			m.stages.Coming.Run.Halt = run.Halt{}
			m.enter(m.stages.Coming)
			m.frame()
			reportMemory(b, fmt.Sprint("MB-at-", sector))
		}
	}
}

func reportMemory(b *testing.B, unit string) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.Sys)/1e6, unit)
}
