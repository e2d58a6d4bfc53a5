package main

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"gloomcast/internal/ghost"
	"gloomcast/internal/level"
)

func newShareCommand() *cobra.Command {
	var base, output, name string
	var part int
	cmd := &cobra.Command{
		Use:   "share LEVEL",
		Short: "Print a level or an episode as a code or a link",
		Long: `Print a code that holds the whole level or episode. It can be pasted into the game, or given as LEVEL.
With --base-url, print a link to a copy of the game that opens with it.
With -o, write it as one file instead, which is how an episode is dropped on the game.
Given a replay of a win, print a challenge: a code or a link that opens on a race with its ghost.`,
		Example: `  gloomcast share cellar.toml
  gloomcast share cellar.toml --base-url https://example.org/gloomcast.html
  gloomcast share cellars/episode.toml -o cellars.toml
  gloomcast share gatehouse.gloomreplay --name Wren`,
		Args: cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if u, err := url.Parse(base); base != "" && (err != nil || !u.IsAbs() || u.Opaque != "") {
				return errors.New("--base-url must be a whole address, such as https://example.org/gloomcast.html")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if isReplay(args[0]) {
				if output != "" {
					return errors.New("-o is for a level or an episode; a replay's challenge is printed")
				}
				code, err := challengeCode(args[0], name, part)
				if err != nil {
					return err
				}
				return printCode(cmd, base, code)
			}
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
			return printCode(cmd, base, text)
		},
	}
	cmd.Flags().StringVar(&base, "base-url", "", "print a link to the page at `URL`")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write one TOML `FILE` that holds it all")
	cmd.Flags().StringVar(&name, "name", "", "sign a replay's challenge with a `NAME`")
	cmd.Flags().IntVar(&part, "level", 1, "take the `N`th level of a replay")
	cmd.MarkFlagsMutuallyExclusive("base-url", "output")
	return cmd
}

func printCode(cmd *cobra.Command, base, code string) error {
	if base != "" {
		code = level.Address(base, code)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), code)
	return err
}

// challengeCode returns the challenge of one level of a replay, counted from 1.
func challengeCode(path, name string, part int) (string, error) {
	r, _, err := readReplay(path)
	if err != nil {
		return "", err
	}
	if part < 1 || part > len(r.Parts) {
		return "", fmt.Errorf("%s: --level must be from 1 to %d", path, len(r.Parts))
	}
	c, err := ghost.Of(r.Parts[part-1])
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	c.Name = name
	return c.Code(), nil
}

// checkChallenge returns why a challenge code cannot be raced, or nil.
func checkChallenge(code string) error {
	c, err := ghost.Parse(code)
	if err == nil {
		_, _, err = c.World()
	}
	return err
}
