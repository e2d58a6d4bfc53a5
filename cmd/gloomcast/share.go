package main

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"gloomcast/internal/level"
)

func newShareCommand() *cobra.Command {
	var base, output string
	cmd := &cobra.Command{
		Use:   "share LEVEL",
		Short: "Print a level or an episode as a code or a link",
		Long: `Print a code that holds the whole level or episode. It can be pasted into the game, or given as LEVEL.
With --base-url, print a link to a copy of the game that opens with it.
With -o, write it as one file instead, which is how an episode is dropped on the game.`,
		Example: `  gloomcast share cellar.toml
  gloomcast share cellar.toml --base-url https://example.org/gloomcast.html
  gloomcast share cellars/episode.toml -o cellars.toml`,
		Args: cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if u, err := url.Parse(base); base != "" && (err != nil || !u.IsAbs() || u.Opaque != "") {
				return errors.New("--base-url must be a whole address, such as https://example.org/gloomcast.html")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := loadWinnable(args[0])
			if err != nil {
				return err
			}
			if output != "" {
				return writeFile(output, w.OneFile())
			}
			text, err := w.Code()
			if err != nil {
				return err
			}
			if base != "" {
				text = level.Address(base, text)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
			return err
		},
	}
	cmd.Flags().StringVar(&base, "base-url", "", "print a link to the page at `URL`")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write one TOML `FILE` that holds it all")
	cmd.MarkFlagsMutuallyExclusive("base-url", "output")
	return cmd
}
