package main

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"gloomcast/internal/level"
)

func newShareCommand() *cobra.Command {
	var base string
	cmd := &cobra.Command{
		Use:   "share LEVEL",
		Short: "Print a level as a code or a link",
		Long: `Print a code that holds the whole level. It can be pasted into the game, and every command takes it as LEVEL.
With --base-url, print a link to a copy of the game that opens with the level.`,
		Example: `  gloomcast share cellar.toml
  gloomcast share cellar.toml --base-url https://example.org/gloomcast.html`,
		Args: cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if u, err := url.Parse(base); base != "" && (err != nil || !u.IsAbs() || u.Opaque != "") {
				return errors.New("--base-url must be a whole address, such as https://example.org/gloomcast.html")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := loadWinnable(args[0])
			if err != nil {
				return err
			}
			text := level.Code(l)
			if base != "" {
				text = level.Link(base, l)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
			return err
		},
	}
	cmd.Flags().StringVar(&base, "base-url", "", "print a link to the page at `URL`")
	return cmd
}
