package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gloomcast/internal/replay"
	"gloomcast/internal/sim"
)

// A replayResult is how a replay played. Its figures are the sums of its levels', and its hash is the last one's.
type replayResult struct {
	partResult
	Verified bool         `json:"verified"`
	Error    string       `json:"error,omitempty"`
	Levels   []partResult `json:"levels,omitempty"`
}

// A partResult is how one level of a replay played.
type partResult struct {
	Won     bool    `json:"won"`
	Seconds float64 `json:"seconds"`
	Kills   int32   `json:"kills"`
	Enemies int32   `json:"enemies"`
	Hash    string  `json:"hash"`
	Name    string  `json:"name,omitempty"`

	outcome sim.Outcome
}

func newReplayCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Check that a replay plays as it was recorded",
		Long: `Play a replay with no picture, and print how each of its levels went. To watch one, give it to play.
The status is 1 if the file is damaged or does not play as it claims. A replay of a lost game is sound, and gives 0.`,
		Example: `  gloomcast replay gatehouse.gloomreplay
  gloomcast replay gatehouse.gloomreplay --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			r, _, err := readReplay(args[0])
			if err != nil {
				return err
			}
			result, astray := verify(r)
			if asJSON {
				err = printJSON(cmd, result)
			} else {
				err = printReplay(cmd.OutOrStdout(), result)
			}
			if astray != nil {
				return fmt.Errorf("%s: %w", args[0], astray)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as a JSON object")
	return cmd
}

// isReplay reports whether an argument names a file that is meant to be a replay.
func isReplay(arg string) bool {
	if !isFile(arg) {
		return false // a pipe can be read only once
	}
	head, _ := readAtMost(arg, 64)
	return replay.Recognise(head) || strings.HasSuffix(arg, replay.Suffix)
}

func readAtMost(path string, bytes int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, bytes))
}

// readReplay returns the replay in a file, and the file.
func readReplay(path string) (*replay.Replay, []byte, error) {
	data, err := readAtMost(path, replay.MaxSize+1)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	r, err := replay.Decode(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, data, nil
}

// writeReplay writes what the bot recorded.
func writeReplay(path string, r *replay.Replay) error {
	if len(r.Parts) == 0 {
		return errors.New("nothing was played, so there is no replay to write")
	}
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return writeFile(path, data)
}

// verify plays each part, until one goes astray.
func verify(r *replay.Replay) (all replayResult, astray error) {
	var ticks sim.Ticks
	for i, p := range r.Parts {
		var w *sim.World
		w, astray = replay.Verify(p)
		one := partResult{
			Won: w.Outcome.Won(), Seconds: seconds(w.Tick), Kills: w.Tally.Kills, Enemies: w.Tally.Enemies,
			Hash: fmt.Sprintf("%016x", w.Hash()), Name: w.Level.Name, outcome: w.Outcome,
		}
		// An online game that had to catch up goes on in the next part, whose figures include this one's.
		if astray == nil && !p.End.Known && i+1 < len(r.Parts) && r.Parts[i+1].Label == p.Label {
			continue
		}
		all.Levels, ticks = append(all.Levels, one), ticks+w.Tick
		all.Won, all.Seconds, all.Hash = one.Won, seconds(ticks), one.Hash
		if all.Kills, all.Enemies = all.Kills+one.Kills, all.Enemies+one.Enemies; astray != nil {
			all.Won, all.Error = false, astray.Error()
			return all, astray
		}
	}
	all.Verified = true
	return all, nil
}

func printReplay(out io.Writer, r replayResult) error {
	outcomes := [...]string{sim.Playing: "did not finish", sim.Died: "died", sim.Won: "won", sim.WonSecret: "won by the secret exit"}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "level\toutcome\tseconds\tkills\thash")
	for _, l := range r.Levels {
		fmt.Fprintf(table, "%s\t%s\t%.1f\t%d/%d\t%s\n", plain(l.Name), outcomes[l.outcome], l.Seconds, l.Kills, l.Enemies, l.Hash)
	}
	if r.Verified {
		fmt.Fprintln(table, "It plays as it was recorded.")
	}
	return table.Flush()
}
