package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gloomcast/internal/content"
	"gloomcast/internal/tool/mapsheet"
)

func newMapCommand() *cobra.Command {
	var output string
	var which levelFlag
	difficulty := kindFlag[content.Difficulty]{content.Normal}
	cmd := &cobra.Command{
		Use:   "map LEVEL -o FILE.png",
		Short: "Draw a level from above, with its route and problems",
		Long: `Draw a level from above, with a key, the route through its locks, and the problems that check finds.
The picture is written even if the level cannot be won.`,
		Example: `  gloomcast map 1 -o map.png
  gloomcast map cellar.toml --difficulty dire -o map.png
  gloomcast map episode.toml --level 2 -o map.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			l, problems, err := which.prove(args[0])
			if err != nil {
				return err
			}
			for _, p := range problems {
				fmt.Fprintln(cmd.ErrOrStderr(), plain(p.String()))
			}
			return writePNG(output, mapsheet.Draw(l, difficulty.value, problems))
		},
	}
	cmd.Flags().Var(&difficulty, "difficulty", "whose things to show: "+difficulty.choices())
	addOutputFlag(cmd, &output, "the PNG `FILE` to write")
	which.addTo(cmd)
	return cmd
}
