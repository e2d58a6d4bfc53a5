package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"gloomcast/internal/tool/assets"
)

func newAssetsCommand() *cobra.Command {
	var output, only string
	cmd := &cobra.Command{
		Use:   "assets -o DIR",
		Short: "Write all the art and sound as files",
		Long: `Write contact sheets of all the art to DIR/art as PNG, and every sound and tune to DIR/sound as WAV.
They are for looking and listening: the game computes its own, and reads none of them.`,
		Example: `  gloomcast assets -o assets
  gloomcast assets --only enemy-guard -o assets`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var files []assets.File
			for _, file := range assets.Files() {
				if strings.Contains(file.Path, only) {
					files = append(files, file)
				}
			}
			if len(files) == 0 {
				return fmt.Errorf("no file has %q in its path", only)
			}
			if err := writeAssets(output, files); err != nil {
				return err
			}
			cmd.PrintErrf("Files written to %s: %d\n", plain(output), len(files))
			return nil
		},
	}
	cmd.Flags().StringVar(&only, "only", "", "write only the files with `TEXT` in their path, such as art/ or guard")
	addOutputFlag(cmd, &output, "the `DIR` to write in")
	return cmd
}

func writeAssets(dir string, files []assets.File) error {
	for _, file := range files { // first, so that a bad folder is told at once
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, file.Path)), 0o777); err != nil {
			return fmt.Errorf("cannot write in %s: %w", dir, cause(err))
		}
	}
	bar := progressbar.NewOptions(len(files), progressbar.OptionSetWriter(os.Stderr), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetVisibility(isTerminal(os.Stderr)))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		workers.Go(func() error {
			data, err := file.Make()
			if err != nil {
				return err
			}
			_ = bar.Add(1) // a bar that cannot be drawn is no reason to stop
			return writeFile(filepath.Join(dir, file.Path), data)
		})
	}
	return workers.Wait()
}
