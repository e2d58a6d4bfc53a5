package bot_test

import (
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

const limit = 30 * 60 * sim.Second

func world(t *testing.T, rows string, exit level.ExitRule, o sim.Options) *sim.World {
	t.Helper()
	l, err := level.Parse("a.txt", []byte(rows))
	if err != nil {
		t.Fatal(err)
	}
	l.Exit = exit
	return sim.New(l, o)
}

// works needs a key, a switch and a push-wall, and has every kind of enemy.
const works = `
	#####################
	#P..D..g..I..h..#..r#
	#.G.#.....O.....D.f.#
	#AHH#..o..~~..d.#.w.#
	##R#######?##########
	#.F.A.##.....#
	#.Z.c.##.....#
	#.....##.$...#
	###L######/########
	#.....I...........#
	#..c...M.....Q....X
	#..c..............#
	###################`

func TestInvulnerableBotClearsEveryMechanismAndEnemy(t *testing.T) {
	for _, d := range content.All[content.Difficulty]() {
		w := world(t, works, level.Clear, sim.Options{Difficulty: d, Invulnerable: true})
		if match.PlayBot(w, bot.Options{}, limit); !w.Outcome.Won() {
			t.Errorf("on %v the bot stops at %v with %+v", d, sim.CellOf(w.Player(0).Pos), w.Tally)
		}
	}
}

func TestInvulnerableBotFinishesTheCampaign(t *testing.T) {
	for _, n := range campaign.Numbers() {
		l, err := campaign.Load(n)
		if err != nil {
			t.Fatal(err)
		}
		w := sim.New(l, sim.Options{Difficulty: content.Normal, Invulnerable: true})
		if match.PlayBot(w, bot.Options{}, limit); !w.Outcome.Won() {
			t.Errorf("in level %d the bot stops at %v", n, sim.CellOf(w.Player(0).Pos))
		}
	}
}

func TestStyles(t *testing.T) {
	const rows = `
		###########
		#P..D..g..X
		##?####D###
		#...##...g#
		#..$#######
		#####`
	play := func(style bot.Style) (*sim.World, sim.Tally) {
		w := world(t, rows, level.Reach, sim.Options{Invulnerable: true})
		match.PlayBot(w, bot.Options{Style: style}, limit)
		return w, w.Tally
	}
	if w, got := play(bot.Direct); !w.Outcome.Won() || got.Kills != 1 || got.Secrets != 0 {
		t.Errorf("direct: %v with %+v, want a win with one kill and no secret", w.Outcome, got)
	}
	if w, got := play(bot.Thorough); !w.Outcome.Won() || got.Kills != 2 || got.Secrets != 1 || got.Treasure != 1 {
		t.Errorf("thorough: %v with %+v, want a win with everything", w.Outcome, got)
	}
	if w, got := play(bot.Pacifist); got.Kills != 0 || w.Player(0).Ammo != sim.PistolStart().Ammo {
		t.Errorf("the pacifist has fired: %+v", got)
	}
}

func TestBotKeepsToAPersonsLimits(t *testing.T) {
	w := world(t, works, level.Clear, sim.Options{Invulnerable: true})
	b, lastSensed := bot.New(w, bot.Options{}), make([]sim.Ticks, len(w.Enemies))
	for w.Outcome == sim.Playing && w.Tick < limit {
		cmd, inSight := b.Cmd(w), false
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Alive() && w.Sees(w.Player(0).Pos, e.Pos) {
				lastSensed[i]++
				inSight = inSight || lastSensed[i] >= bot.Reaction && b.Faces(e.Pos)
			}
		}
		if cmd.Turn.Abs() > bot.TurnSpeed || (cmd.Fire || cmd.Alt || cmd.Kick) && !inSight {
			t.Fatalf("tick %d: %+v, with an enemy long enough in sight: %v", w.Tick, cmd, inSight)
		}
		w.Step(cmd)
	}
}

func TestNeitherBotNorGuideAllocates(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		w := world(t, works, level.Clear, sim.Options{Invulnerable: true})
		b, g := bot.New(w, bot.Options{}), guide.New(w)
		return func() {
			for range 40 * sim.Second {
				w.Step(b.Cmd(w))
				g.Objective(w, 0)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("40 seconds of play allocate %v times", allocations)
	}
}

// TestOneHashOnEveryPlatform must be given its new value whenever the rules or the bot change.
func TestOneHashOnEveryPlatform(t *testing.T) {
	w := world(t, works, level.Clear, sim.Options{Difficulty: content.Normal, Seed: 7, Invulnerable: true})
	match.PlayBot(w, bot.Options{Seed: 7}, limit)
	if got, want := w.Hash(), uint64(0xc79f1c8471be5877); got != want {
		t.Errorf("the hash is %#x, want %#x", got, want)
	}
}
