package main

import (
	"github.com/spf13/cobra"

	"gloomcast/internal/page"
)

func newExportCommand() *cobra.Command {
	var output string
	var options pageOptions
	cmd := &cobra.Command{
		Use:   "export [LEVEL] -o FILE",
		Short: "Write the game as one HTML file",
		Long: `Write the game as one HTML file, which works from a disk or any web server and makes no request.
With LEVEL, Enter on the title starts that level or episode, and the page bears its name. A release has the game
inside it; any other build compiles it with the go command, once. With --relay, a player may choose to play
online, through the "gloomcast serve" of this release at that URL; it must allow the page's origin.`,
		Example: `  gloomcast export -o gloomcast.html
  gloomcast export cellar.toml -o cellar.html
  gloomcast export --no-wasm -o gloomcast.html
  gloomcast export --relay https://relay.example.com -o gloomcast.html`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			html, err := buildPage(ctx, args, options, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			if err := writeFile(output, html); err != nil {
				return err
			}
			cmd.PrintErrf("Wrote %s (%.2f MB)\n", plain(output), float64(len(html))/1e6)
			return nil
		},
	}
	addOutputFlag(cmd, &output, "the HTML `FILE` to write")
	cmd.Flags().BoolVar(&options.noWasm, "no-wasm", false, "write a larger, slower page for sites that forbid WebAssembly")
	cmd.Flags().Func("relay", "let the page play online, through the relay at this `URL`", func(text string) (err error) {
		options.relay, err = page.ParseRelay(text)
		return err
	})
	return cmd
}
