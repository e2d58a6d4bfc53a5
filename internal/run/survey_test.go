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
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

var (
	runs   = flag.Int("runs", 6, "how many runs the bot plays with random choices, and how many with none")
	fights = flag.Int("fights", 3, "how many gauntlets it plays with each upgrade")
	first  = flag.Int("first", 0, "the number of the first run and gauntlet; tune on others than those that are published")
	only   = flag.String("only", "", "the upgrades to measure, by name and with commas between, if not all")
)

// enoughFights is the published number, at which every upgrade must be seen to help.
const enoughFights = 120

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

// A gain is how much more of something the bot gets with an upgrade than without, in percent.
type gain struct{ mean, doubt float64 } // doubt is the standard error

func (g gain) String() string { return fmt.Sprintf("%+.0f%% ± %.1f", g.mean, g.doubt) }
func (g gain) sure() bool     { return g.mean >= 2*g.doubt && g.mean > 0 }

// gainOf compares the bouts in each gauntlet with those in the same one, so that its being easy or hard cancels out.
func gainOf(with, without [][]bout, of func(bout) float64) gain {
	changes := make([]float64, len(with))
	for i := range with {
		changes[i] = mean(with[i], of) - mean(without[i], of)
	}
	change, whole := mean(changes, func(c float64) float64 { return c }), mean(slices.Concat(without...), of)
	spread := mean(changes, func(c float64) float64 { return (c - change) * (c - change) })
	return gain{100 * change / whole, 100 * math.Sqrt(spread/float64(len(changes)-1)) / whole}
}

func kills(b bout) float64 { return b.kills }
func gold(b bout) float64  { return b.gold }

// A trial is what an upgrade is measured against.
type trial struct {
	base sim.Build
	lean bool
}

// The bot plays each gauntlet so often without an upgrade, since that luck is in every row, and once with it.
const basePlays = 3

// bouts has the bot play every gauntlet some times, each with the luck that its number gives.
func (tr trial) bouts(added content.Upgrade, plays ...int) [][]bout {
	return inParallel(*fights, func(n int) (each []bout) {
		waves := gauntlet(*first+n, tr.lean)
		for _, play := range plays {
			each = append(each, fight(waves, (*first+n)*(basePlays+1)+play, tr.base.With(added)))
		}
		return each
	})
}

// effectRows gives what each upgrade adds in the same gauntlets, and how the runs went that had it early.
func effectRows(t *testing.T, careers []career) (rows string) {
	played := map[trial][][]bout{}
	without := func(tr trial) [][]bout {
		if played[tr] == nil {
			played[tr] = tr.bouts(content.NoUpgrade, 0, 1, 2)
		}
		return played[tr]
	}
	plain := slices.Concat(without(trial{})...)
	rows = fmt.Sprintf("| *No upgrade* | %.1f | %.0f | |\n", mean(plain, kills), mean(plain, gold))
	for _, u := range content.All[content.Upgrade]() {
		if *only != "" && !slices.Contains(strings.Split(*only, ","), u.String()) {
			continue
		}
		name, tr := u.Row().Title, trial{lean: u == content.Gleaner}
		if needs := u.Row().Needs; needs != nil {
			name, tr.base = name+", added to "+needs[0].Row().Title, tr.base.With(needs[0])
		}
		if tr.lean {
			name += ", with no ammunition lying"
		}
		with := tr.bouts(u, basePlays)
		judged := gainOf(with, without(tr), kills)
		if rows += fmt.Sprintf("| %s | %v | ", name, judged); u == content.Bounty {
			judged = gainOf(with, without(tr), gold)
			rows += judged.String() + " "
		}
		rows += "| " + earlyCell(careers, u) + "|\n"
		if *fights >= enoughFights && !judged.sure() {
			t.Errorf("%s gains %v, which may be chance", name, judged)
		}
	}
	return rows
}

// earlyCell tells how the runs went that had an upgrade by the first boss.
func earlyCell(careers []career, u content.Upgrade) string {
	early := slices.DeleteFunc(slices.Clone(careers), func(c career) bool { return !c.opening.Has(u) })
	if len(early) == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f in %d ", mean(early, cleared), len(early))
}

func TestUpgradesTakeTheBotDeeper(t *testing.T) {
	var a atlas
	random := inParallel(*runs, func(n int) career { return a.play(*first+n, true) })
	none := inParallel(*runs, func(n int) career { return a.play(*first+n, false) })
	depths, effects := "", ""
	if *runs > 0 {
		depths = depthRow("Random", random) + depthRow("None", none)
	}
	if *fights > 0 {
		effects = effectRows(t, random)
	}
	t.Log("\n" + depths + "\n" + effects)
	if *runs > 0 && mean(random, cleared) <= mean(none, cleared) {
		t.Error("upgrades do not help")
	}
	if *update {
		page, err := os.ReadFile(manual)
		if err != nil {
			t.Fatal(err)
		}
		text := withRows(withRows(string(page), "| Choices |", depths), "| Upgrade | Kills |", effects)
		before, rest, _ := strings.Cut(text, " -runs ")
		_, after, _ := strings.Cut(rest, " -update")
		rewrite(t, fmt.Sprintf("%s -runs %d -fights %d -update%s", before, *runs, *fights, after))
	}
}
