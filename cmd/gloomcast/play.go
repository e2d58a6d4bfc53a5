package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gloomcast/internal/ghost"
	"gloomcast/internal/host/desktop"
	"gloomcast/internal/save"
)

func newPlayCommand() *cobra.Command {
	var options desktop.Options
	var watch bool
	var join linkFlag
	cmd := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Play in a window",
		Long: `Play in a window. With LEVEL, Enter on the title starts that level or episode. A replay opens in its viewer,
and a challenge on its race.

Settings, saves and photos are kept in the user's configuration folder, or in GLOOMCAST_HOME if that is set.`,
		Example: `  gloomcast play
  gloomcast play 3 --fullscreen
  gloomcast play cellar.toml
  gloomcast play --join 'http://192.168.1.20:8420/#room=0123456789abcdef'`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			switch {
			case len(args) == 0:
			case isReplay(args[0]):
				if _, _, err := readReplay(args[0]); err != nil {
					return err
				}
				options.Import, watch = args[0], false
			case ghost.IsCode(args[0]):
				if err := checkChallenge(args[0]); err != nil {
					return err
				}
				options.Join, watch = args[0], false
			default:
				if options.Work, err = loadWinnable(args[0]); err != nil {
					return err
				}
			}
			if options.Home, err = desktop.FindHome(); err != nil {
				return err
			}
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			if watch {
				options.LevelName, options.Versions = filepath.Base(args[0]), watchLevel(ctx, args[0])
			}
			network, hangUp := desktopNetwork()
			defer hangUp()
			if options.Network = network; join.given() {
				options.Join = join.Link.String()
			}
			err = desktop.Run(ctx, options)
			if errors.Is(err, desktop.ErrNoWindow) {
				return fmt.Errorf("%w\nWith no display or no OpenGL, 'gloomcast serve' plays in a browser", err)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&options.Fullscreen, "fullscreen", false, "start in fullscreen")
	cmd.Flags().StringVar(&options.Import, "import", "", "open a save `FILE`, as dropping it on the window does")
	cmd.Flags().Var(&join, "join", "enter the room of a `LINK` that a friend has sent")
	addWatchFlag(cmd, &watch)
	cmd.MarkFlagsMutuallyExclusive("join", "import")
	return cmd
}

// implyPlay makes a play command of arguments that start with a level or a save, as they do when a file is dropped on
// the program. Any other word is left to be refused as an unknown command.
func implyPlay(root *cobra.Command, args []string) []string {
	if _, _, err := root.Find(args[:min(1, len(args))]); err == nil {
		return args
	}
	first := args[0]
	if !isFile(first) && !strings.ContainsAny(first, `./\`) && !isCode(first) {
		return args
	}
	if s, err := readSource(first); err == nil && save.Recognise(s.data) {
		return slices.Concat([]string{"play", "--import"}, args)
	}
	return slices.Concat([]string{"play"}, args)
}
