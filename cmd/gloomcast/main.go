// Gloomcast is a first-person maze shooter, and the tools for making its levels.
//
// This package owns the command line: flags, wiring, and what is printed. Run "gloomcast help" for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"gloomcast/internal/host/desktop"
	"gloomcast/internal/level"
)

// The exit statuses, on which scripts depend.
const (
	statusOK     = 0
	statusFailed = 1 // the input is at fault, or the check failed
	statusUsage  = 2
)

// errReported ends a command with status 1 when it has already printed the reason.
var errReported = errors.New("already reported")

// A failure is an error from a command's work, as opposed to one from reading its arguments.
type failure struct{ error }

func main() {
	cobra.MousetrapHelpText = "" // a double click in Windows Explorer should open the game
	root := newRootCommand()
	root.SetArgs(implyPlay(root, os.Args[1:]))
	os.Exit(run(root))
}

func newRootCommand() *cobra.Command {
	play := newPlayCommand()
	root := &cobra.Command{
		Use:   "gloomcast",
		Short: "A first-person maze shooter for the desktop and the browser",
		Long: `Gloomcast is a first-person maze shooter. With no command, it opens the game in a window.

LEVEL is a level file, a share code or link, or the number of a campaign level.
play, serve, export, share, check and bot also take an episode's file, code or link; so do map, shot and bench, with --level.
play, serve and export also take a replay, and open its viewer.
The exit status is 0 on success, 1 if the input is at fault or a check fails, and 2 for wrong usage.`,
		Example: `  gloomcast                play in a window
  gloomcast cellar.toml    play a level, or go on from a save
  gloomcast serve          play in the browser`,
		PersistentPreRunE: spareInputs,
		RunE:              play.RunE,
		Version:           version(),
		SilenceErrors:     true,
		SilenceUsage:      true,
	}
	root.AddCommand(
		play,
		newServeCommand(),
		newExportCommand(),
		newShareCommand(),
		newCheckCommand(),
		newGenCommand(),
		newImportCommand(),
		newMapCommand(),
		newBotCommand(),
		newReplayCommand(),
		newShotCommand(),
		newBenchCommand(),
		newAssetsCommand(),
	)
	for _, cmd := range root.Commands() {
		addCompletions(cmd)
	}
	describeOwnCommands(root)
	return root
}

// run executes the command line and returns the exit status.
func run(root *cobra.Command) int {
	markFailures(root)
	cmd, err := root.ExecuteC()
	failed, didWork := errors.AsType[failure](err)
	switch {
	case err == nil:
		return statusOK
	case !didWork:
		complain(fmt.Sprintf("gloomcast: %v\nRun '%s --help' for usage.", err, cmd.CommandPath()))
		return statusUsage
	case errors.As(failed.error, new(level.Problems)):
		complain(err.Error()) // each line starts with its file, as an editor expects
	case !errors.Is(failed.error, errReported):
		complain("gloomcast: " + err.Error())
	}
	return statusFailed
}

// complain tells the user why the command failed, even one who has no console.
func complain(message string) {
	fmt.Fprintln(os.Stderr, plain(message))
	desktop.Alert(plain(message))
}

// markFailures makes every error from a RunE a failure. Any other error, from Args, a flag or PreRunE, is wrong usage.
func markFailures(cmd *cobra.Command) {
	if work := cmd.RunE; work != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			if err := work(cmd, args); err != nil {
				return failure{err}
			}
			return nil
		}
	}
	for _, sub := range cmd.Commands() {
		markFailures(sub)
	}
}

// untilInterrupted returns a context that ends at Ctrl+C or the like, for a command that has tidying up to do.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
