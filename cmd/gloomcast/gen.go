package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gloomcast/internal/level"
	"gloomcast/internal/levelgen"
)

func newGenCommand() *cobra.Command {
	var recipe levelgen.Recipe
	var output string
	var style kindFlag[levelgen.Style]
	size := sizeFlag{w: 64, h: 64, least: levelgen.MinSide, most: level.MaxSide}
	cmd := &cobra.Command{
		Use:   "gen --seed N",
		Short: "Generate a level",
		Long: `Generate a level file. The same flags give the same level on every platform.
Without --size, it is the level that the game makes from that seed at that depth.`,
		Example: `  gloomcast gen --seed 7 -o sector.toml
  gloomcast gen --seed 7 --depth 4 --size 41x31 --style maze > maze.toml`,
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if recipe.Depth < 1 {
				return fmt.Errorf("--depth is %d, but must be 1 or more", recipe.Depth)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			recipe.Style = style.value
			if cmd.Flags().Changed("size") {
				recipe.W, recipe.H = int32(size.w), int32(size.h)
			}
			l, err := levelgen.Generate(recipe)
			if err != nil {
				return err
			}
			if output != "" {
				return writeFile(output, level.Encode(l))
			}
			_, err = cmd.OutOrStdout().Write(level.Encode(l))
			return err
		},
	}
	cmd.Flags().Int64Var(&recipe.Seed, "seed", 0, "any whole number `N`")
	cmd.Flags().Int32Var(&recipe.Depth, "depth", 1, "the depth `D`: deeper is harder, and every fifth has a boss")
	cmd.Flags().Var(&size, "size", "the map's size in cells (default: one that suits the depth)")
	cmd.Flags().Lookup("size").DefValue = ""
	cmd.Flags().Var(&style, "style", "how it is laid out: "+style.choices())
	cmd.Flags().StringVarP(&output, "output", "o", "", "the .toml `FILE` to write (default: standard output)")
	cobra.CheckErr(cmd.MarkFlagRequired("seed"))
	return cmd
}
