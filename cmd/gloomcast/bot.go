package main

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"gloomcast/internal/bot"
	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/match"
	"gloomcast/internal/replay"
	"gloomcast/internal/sim"
)

// A botJob is the flags of the bot command.
type botJob struct {
	difficulty               kindFlag[content.Difficulty]
	style                    kindFlag[bot.Style]
	seed                     int64
	seeds                    int
	limit                    time.Duration
	invulnerable, secretExit bool
	asJSON                   bool
	together                 togetherFlags
	join                     linkFlag
	record                   string

	recorded replay.Replay // if record is set
}

// A botRun is how one game went.
type botRun struct {
	Won     bool    `json:"won"`
	Seconds float64 `json:"seconds"`
	Kills   int32   `json:"kills"`
	Enemies int32   `json:"enemies"`
	Hash    string  `json:"hash"`

	Seed       int64      `json:"seed"`
	Outcome    string     `json:"outcome"`
	At         [2]float64 `json:"at"`
	Health     int32      `json:"health"`
	Lowest     int32      `json:"lowest_health"`
	Damage     int32      `json:"damage"`
	Dry        float64    `json:"seconds_without_ammo"`
	Secrets    int32      `json:"secrets"`
	AllSecrets int32      `json:"all_secrets"`
	Treasure   int32      `json:"treasure"`
	Treasures  int32      `json:"all_treasure"`

	Players []botPlayer `json:"players,omitempty"` // only when there are several

	// Only in an episode.
	Level int32  `json:"level,omitempty"`
	Name  string `json:"name,omitempty"`
}

func newBotCommand() *cobra.Command {
	job := botJob{difficulty: kindFlag[content.Difficulty]{content.Normal}}
	cmd := &cobra.Command{
		Use:   "bot LEVEL",
		Short: "Have the bot play a level or an episode",
		Long: `Have the bot play a level from a pistol start, with a person's reactions and aim. The status is 1 unless it wins.

The direct style makes for the exit and fights what it meets. The thorough style first seeks out every enemy, secret
and treasure. The pacifist runs and never fires. With --seeds, the status is 1 unless it wins every game.
In an episode it plays level after level, with what it has found, until it loses one or comes to the end.

With --players, that many bots play one game. A deathmatch is won when it reaches either of its limits.

With --join, one bot takes a seat in an online room, and plays in real time. With LEVEL as well, it makes the room if
there is none, and starts the game when --players are seated. The room's maker fixes all but the bot's style.`,
		Example: `  gloomcast bot 1 --json
  gloomcast bot cellar.toml --seeds 10 --difficulty dire
  gloomcast bot cellar.toml --style thorough --invulnerable
  gloomcast bot 1 --record gatehouse.gloomreplay
  gloomcast bot 3 --players 4
  gloomcast bot arena1 --players 4 --mode deathmatch
  gloomcast bot 1 --players 2 --join 'http://127.0.0.1:8420/#room=0123456789abcdef'`,
		Args: job.checkArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if job.seeds < 1 || job.limit < time.Second || job.limit > 24*time.Hour {
				return errors.New("--seeds must be at least 1, and --limit from 1s to 24h")
			}
			if job.record != "" && job.seeds > 1 {
				return errors.New("--record takes one game, so leave out --seeds")
			}
			return job.together.check()
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if job.join.given() {
				return job.runJoined(cmd, args)
			}
			return job.run(cmd, args[0])
		},
	}
	flags := cmd.Flags()
	flags.Var(&job.difficulty, "difficulty", job.difficulty.choices())
	flags.Var(&job.style, "style", job.style.choices())
	flags.Int64Var(&job.seed, "seed", 1, "the seed of the first game")
	flags.IntVar(&job.seeds, "seeds", 1, "how many games to play, with a new seed for each")
	flags.DurationVar(&job.limit, "limit", time.Hour, "the game time after which a game counts as lost")
	flags.BoolVar(&job.invulnerable, "invulnerable", false, "take no damage")
	flags.BoolVar(&job.secretExit, "secret-exit", false, "leave by the secret exit, if there is one")
	job.together.addTo(cmd)
	flags.Var(&job.join, "join", "play in the online room that has this link")
	flags.StringVar(&job.record, "record", "", "also write the replay to `FILE`")
	flags.BoolVar(&job.asJSON, "json", false, "print the result as JSON: an object, or for an episode or --seeds an array")
	return cmd
}

// load returns what is to be played, even if it cannot be won.
func (j *botJob) load(cmd *cobra.Command, arg string) (episode.Work, error) {
	work, problems, err := proveWork(arg)
	if err != nil {
		return work, err
	}
	if err := j.together.settle(cmd, work); err != nil {
		return work, err
	}
	if err := problems.Err(); err != nil && j.together.mode.value == sim.Coop {
		fmt.Fprintln(cmd.ErrOrStderr(), plain(err.Error())) // which is why the bot is about to lose
	}
	return work, nil
}

func (j *botJob) run(cmd *cobra.Command, arg string) error {
	work, err := j.load(cmd, arg)
	if err != nil {
		return err
	}
	var runs []botRun
	wins := 0
	for i := range j.seeds {
		played, err := j.playWork(work, j.seed+int64(i))
		if err != nil {
			return err
		}
		if runs = append(runs, played...); runs[len(runs)-1].Won {
			wins++
		}
	}
	return j.print(cmd, runs, wins, cmd.Flags().Changed("seeds") || work.Episode != nil)
}

// print gives the results and any replay, and fails unless every game was won.
func (j *botJob) print(cmd *cobra.Command, runs []botRun, wins int, asList bool) (err error) {
	if j.record != "" {
		if err := writeReplay(j.record, &j.recorded); err != nil {
			return err
		}
	}
	switch {
	case !j.asJSON:
		err = printRuns(cmd.OutOrStdout(), runs, wins, j.seeds)
	case asList:
		err = printJSON(cmd, runs)
	default:
		err = printJSON(cmd, runs[0])
	}
	if err == nil && wins < j.seeds {
		return errReported
	}
	return err
}

func seconds(t sim.Ticks) float64 { return float64(t*100/sim.Second) / 100 }

func (j *botJob) options(seed int64) sim.Options {
	return sim.Options{
		Difficulty: j.difficulty.value, Seed: seed, Invulnerable: j.invulnerable,
		Terms: j.together.terms(), Loadouts: make([]sim.Loadout, j.together.players),
	}
}

// playWork returns a run for each level that one game comes to.
func (j *botJob) playWork(work episode.Work, seed int64) (runs []botRun, err error) {
	options, e := j.options(seed), work.Episode
	if e == nil {
		return []botRun{j.play(sim.New(work.Level, options), 1)}, nil
	}
	for number, more := int32(1), true; more; {
		l, err := e.Level(number)
		if err != nil {
			return nil, err
		}
		w := sim.New(l, options)
		r := j.play(w, number)
		r.Level, r.Name = number, l.Name
		if runs = append(runs, r); !r.Won {
			break
		}
		if options.Mode == sim.Coop {
			options.Loadouts = w.Carry()
		}
		number, more = e.Next(number, w.Outcome == sim.WonSecret)
	}
	return runs, nil
}

func (j *botJob) play(w *sim.World, number int32) botRun {
	options := bot.Options{Style: j.style.value, SecretExit: j.secretExit, Seed: w.Options.Seed}
	tape := replay.Recorder{Label: replay.Label{Number: number}}
	defer j.keep(&tape)
	return resultOf(w, match.PlayBot(w, options, sim.Ticks(j.limit/time.Second)*sim.Second, tape.Record))
}

// keep adds a level to the replay, if one is wanted.
func (j *botJob) keep(tape *replay.Recorder) {
	if r := tape.Replay(); j.record != "" && r != nil {
		j.recorded.Extend(r)
	}
}

func resultOf(w *sim.World, r match.Report) botRun {
	t := w.Tally
	return botRun{
		Won: w.Outcome.Won(), Seconds: seconds(w.Tick), Kills: t.Kills, Enemies: t.Enemies, Hash: fmt.Sprintf("%016x", w.Hash()),
		Seed: w.Options.Seed, Outcome: describeOutcome(w, r), At: [2]float64{w.Player(0).Pos.X.Float(), w.Player(0).Pos.Y.Float()},
		Health: w.Player(0).Health, Lowest: r.LowestHealth, Damage: r.Damage, Dry: seconds(r.Unarmed),
		Secrets: t.Secrets, AllSecrets: t.AllSecrets, Treasure: t.Treasure, Treasures: t.Treasures, Players: botPlayers(w),
	}
}

func describeOutcome(w *sim.World, r match.Report) string {
	switch outcome := w.Outcome; {
	case outcome.Won() && w.Options.Mode == sim.Deathmatch:
		return describeWinner(w)
	case outcome == sim.Won:
		return "won"
	case outcome == sim.WonSecret:
		return "won by the secret exit"
	case outcome == sim.Playing:
		return "did not finish"
	case r.TooLate:
		return "killed by the countdown"
	case r.Killer != nil:
		return "killed by " + r.Killer.String()
	}
	return "killed by a blast or the floor"
}

func printRuns(out io.Writer, runs []botRun, wins, games int) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if runs[0].Level > 0 {
		fmt.Fprint(table, "level\t")
	}
	fmt.Fprintln(table, "seed\toutcome\tat\tseconds\tkills\tsecrets\ttreasure\thealth\tlowest\tdamage\tno ammo")
	for _, r := range runs {
		if r.Level > 0 {
			fmt.Fprintf(table, "%d. %s\t", r.Level, plain(r.Name))
		}
		fmt.Fprintf(table, "%d\t%s\t%.1f,%.1f\t%.1f\t%d/%d\t%d/%d\t%d/%d\t%d\t%d\t%d\t%.0f s\n", r.Seed, r.Outcome, r.At[0], r.At[1],
			r.Seconds, r.Kills, r.Enemies, r.Secrets, r.AllSecrets, r.Treasure, r.Treasures, r.Health, r.Lowest, r.Damage, r.Dry)
	}
	printPlayers(table, runs)
	if games > 1 {
		fmt.Fprintf(table, "won %d of %d\n", wins, games)
	}
	return table.Flush()
}
