package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gloomcast"
	"gloomcast/internal/page"
)

func newExportCommand() *cobra.Command {
	var output string
	var noWasm bool
	cmd := &cobra.Command{
		Use:   "export [LEVEL] -o FILE",
		Short: "Write the game as one HTML file",
		Long: `Write the game as one HTML file, which works from a disk or any web server and makes no request.
With LEVEL, Enter on the title starts that level. The page is compiled with the go command, and cached.`,
		Example: `  gloomcast export -o gloomcast.html
  gloomcast export cellar.toml -o cellar.html`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			html, err := buildPage(ctx, args, pageOptions{noWasm: noWasm}, cmd.ErrOrStderr())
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
	cmd.Flags().BoolVar(&noWasm, "no-wasm", false, "write a larger, slower page for sites that forbid WebAssembly")
	return cmd
}

type pageOptions struct{ watched, noWasm bool }

// buildPage returns the page for a command whose arguments are an optional LEVEL.
func buildPage(ctx context.Context, args []string, o pageOptions, progress io.Writer) ([]byte, error) {
	var first page.Level
	if len(args) > 0 {
		name, data, err := readLevel(args[0])
		if err != nil {
			return nil, err
		}
		l, err := parseWinnable(name, data)
		if err != nil {
			return nil, err
		}
		// The user's folders stay private.
		first = page.Level{Title: l.Name, Name: filepath.Base(name), Data: data, Watched: o.watched}
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fmt.Errorf("there is no folder to keep the compiled game in: %w", err)
	}
	program, err := page.Compiler{
		Source:   gloomcast.Source,
		CacheDir: filepath.Join(cache, "gloomcast"),
		NoWasm:   o.noWasm,
		Waiting:  func() { fmt.Fprintln(progress, "Compiling the game for the browser. This is needed only once.") },
	}.Compile(ctx)
	if err != nil {
		return nil, err
	}
	return page.HTML(gloomcast.Source, program, first)
}
