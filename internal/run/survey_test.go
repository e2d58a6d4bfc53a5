//go:build slow

package run

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

var (
	runs   = flag.Int("runs", 6, "how many runs the bot plays with random choices, and how many with none")
	fights = flag.Int("fights", 3, "how many small sectors it plays with each upgrade")
)

// inParallel returns what a job gives for each number below a count.
func inParallel[T any](count int, job func(int) T) []T {
	results, workers := make([]T, count), runtime.GOMAXPROCS(0)
	var all sync.WaitGroup
	for worker := range workers {
		all.Go(func() {
			for i := worker; i < count; i += workers {
				results[i] = job(i)
			}
		})
	}
	all.Wait()
	return results
}

// An atlas generates each level once, for all the runs that come to it.
type atlas struct{ levels sync.Map }

func (a *atlas) level(r Run) *level.Level {
	key := Run{Mode: r.Mode, Seed: r.Seed, Number: r.Number, Way: r.Way}
	generate, _ := a.levels.LoadOrStore(key, sync.OnceValue(func() *level.Level {
		l, _ := key.Level() // a run's recipes are in range
		return l
	}))
	return generate.(func() *level.Level)()
}

const longestSector = 20 * 60 * sim.Second

// A career is how far one run got, with no second try.
type career struct {
	cleared int32
	stuck   bool      // the bot was alive, but did not finish a sector
	opening sim.Build // as it was at the end of the first act
}

// play has the bot play its nth run. That takes the same ways whether or not it takes upgrades and wares.
func (a *atlas) play(n int, chooses bool) (c career) {
	const runsToASeed = 4
	r, carried := New(Endless, 1, int64(n/runsToASeed), time.Time{}), []sim.Loadout{sim.PistolStart()}
	ways, picks := rand.New(rand.NewPCG(uint64(n), 1)), rand.New(rand.NewPCG(uint64(n), 2))
	for ; c.cleared < Length; c.cleared++ {
		if r.Number <= ActLength {
			c.opening = carried[0].Build
		}
		w := sim.New(a.level(r), sim.Options{Difficulty: content.Normal, Seed: int64(n), Peril: r.peril(), Loadouts: carried})
		if match.PlayBot(w, bot.Options{Seed: int64(n)}, longestSector); !w.Outcome.Won() {
			c.stuck = w.Outcome == sim.Playing
			break
		}
		carried = r.Carry(w)
		r, _ = r.After(w)
		camp := r.Camp(carried)
		for choice := camp.Whim(0); chooses && choice.Deed != Follow; choice = camp.Whim(0) {
			if choice.Deed == Take {
				choice.Index = uint8(picks.IntN(len(camp.Offers(0))))
			}
			camp, _ = camp.Choose(0, choice)
		}
		camp, _ = camp.Choose(0, Choice{Travel, uint8(Ways[ways.IntN(len(Ways))])})
		r, carried = camp.Run, camp.Carried()
	}
	return c
}

func mean[T any](list []T, of func(T) float64) (sum float64) {
	for _, each := range list {
		sum += of(each)
	}
	return sum / float64(len(list))
}

func share[T any](list []T, fits func(T) bool) float64 {
	return 100 * float64(len(slices.DeleteFunc(slices.Clone(list), func(each T) bool { return !fits(each) }))) / float64(len(list))
}

func cleared(c career) float64 { return float64(c.cleared) }

func depthRow(name string, careers []career) string {
	row := fmt.Sprintf("| %s | %d | %.1f |", name, len(careers), mean(careers, cleared))
	for act := int32(ActLength); act <= Length; act += ActLength {
		row += fmt.Sprintf(" %.0f%% |", share(careers, func(c career) bool { return c.cleared >= act }))
	}
	return row + fmt.Sprintf(" %.0f%% |\n", share(careers, func(c career) bool { return c.stuck }))
}

// A bout is how one small, crowded sector went.
type bout struct{ harm, left, time, ammo, gold float64 }

func skirmish(n int) *level.Level {
	r := Run{Seed: int64(n), Number: [...]int32{7, 8, 10}[n%3], Way: Safer}
	l, _ := r.sector(&Twist{asks: levelgen.Twist{Size: -35}}) // which is in range
	return l
}

func fight(l *level.Level, n int, build sim.Build) bout {
	armed := sim.PistolStart()
	armed.Build, armed.Armour = build, sim.MaxArmour/4
	armed.Weapons = armed.Weapons.With(content.Shotgun, content.Rifle, content.Plasma)
	Munitions.supply(&armed)
	w := sim.New(l, sim.Options{Difficulty: content.Normal, Seed: int64(n), Loadouts: []sim.Loadout{armed}})
	report, p := match.PlayBot(w, bot.Options{Seed: int64(n)}, longestSector/4), w.Player(0)
	b := bout{harm: float64(report.Damage), time: float64(w.Tally.Time / sim.Second), gold: float64(p.Purse)}
	if p.Alive() {
		b.left = float64(p.Health + p.Armour)
	}
	for _, ammo := range []content.Ammo{content.Bullets, content.Shells, content.Charge} {
		b.ammo += 100 * float64(p.Ammo[ammo]) / float64(3*ammo.Max())
	}
	return b
}

var measures = []func(bout) float64{
	func(b bout) float64 { return b.harm }, func(b bout) float64 { return b.left }, func(b bout) float64 { return b.time },
	func(b bout) float64 { return b.ammo }, func(b bout) float64 { return b.gold },
}

// effectRows gives what each upgrade changes in the same sectors, and how the runs went that had it early.
func effectRows(t *testing.T, careers []career) string {
	levels, played := inParallel(*fights, skirmish), map[sim.Build][]bout{}
	bouts := func(build sim.Build) []bout {
		if played[build] == nil {
			played[build] = inParallel(len(levels), func(n int) bout { return fight(levels[n], n, build) })
		}
		return played[build]
	}
	rows, doubt := "| *No upgrade* |", "| *Standard error of a change* |"
	for _, of := range measures {
		average := mean(bouts(0), of)
		spread := mean(bouts(0), func(b bout) float64 { return math.Pow(of(b)-average, 2) })
		rows += fmt.Sprintf(" %.0f |", average)
		doubt += fmt.Sprintf(" at most %.0f |", math.Ceil(math.Sqrt(2*spread/float64(len(levels)))))
	}
	rows += " |\n" + doubt + " |\n"
	for _, u := range content.All[content.Upgrade]() {
		var base sim.Build
		if rows += "| " + u.Row().Title; u.Row().Needs != nil {
			base = base.With(u.Row().Needs[0])
			rows += ", added to " + u.Row().Needs[0].Row().Title
		}
		for _, of := range measures {
			rows += fmt.Sprintf(" | %+d", int(math.Round(mean(bouts(base.With(u)), of)-mean(bouts(base), of))))
		}
		early := slices.DeleteFunc(slices.Clone(careers), func(c career) bool { return !c.opening.Has(u) })
		if rows += " | "; len(early) > 0 {
			rows += fmt.Sprintf("%.1f in %d ", mean(early, cleared), len(early))
		}
		rows += "|\n"
		if len(levels) >= 20 && slices.Equal(bouts(base.With(u)), bouts(base)) {
			t.Errorf("%v changes nothing for the bot", u)
		}
	}
	return rows
}

func TestUpgradesTakeTheBotDeeper(t *testing.T) {
	var a atlas
	random := inParallel(*runs, func(n int) career { return a.play(n, true) })
	none := inParallel(*runs, func(n int) career { return a.play(n, false) })
	depths := depthRow("Random", random) + depthRow("None", none)
	effects := ""
	if *fights > 0 {
		effects = effectRows(t, random)
	}
	t.Log("\n" + depths + "\n" + effects)
	if mean(random, cleared) <= mean(none, cleared) {
		t.Error("upgrades do not help")
	}
	if *update {
		page, err := os.ReadFile(manual)
		if err != nil {
			t.Fatal(err)
		}
		text := withRows(withRows(string(page), "| Choices |", depths), "| Upgrade | Harm taken |", effects)
		before, rest, _ := strings.Cut(text, " -runs ")
		_, after, _ := strings.Cut(rest, " -update")
		rewrite(t, fmt.Sprintf("%s -runs %d -fights %d -update%s", before, *runs, *fights, after))
	}
}
