package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gloomcast/internal/importer"
	"gloomcast/internal/prove"
)

func newImportCommand() *cobra.Command {
	var options importer.Options
	var folder string
	var force bool
	cmd := &cobra.Command{
		Use:   "import FILE -o DIR",
		Short: "Make levels of another program's maps",
		Long: `Write 01.toml, 02.toml and so on, and episode.toml if there are several, from another program's maps:
Wolfenstein 3D's GAMEMAPS or MAPTEMP, WDC3.1, a WAD, UWMF or a .pk3; a grid of numbers; a printed maze; a cub3d scene.
It says what was replaced or dropped, and what check thinks. A level that fails is written all the same, to be mended.`,
		Example: `  gloomcast import GAMEMAPS.WL6 -o castle
  gloomcast import worldmap.c -o arena --populate`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			files, err := importFile(args[0], options)
			if err != nil {
				return fmt.Errorf("cannot import %s: %w", args[0], err)
			}
			if err := writeImported(folder, files, force); err != nil {
				return err
			}
			for _, f := range files {
				fmt.Fprint(cmd.OutOrStdout(), plain(reportImported(filepath.Join(folder, f.Name), f)))
			}
			fmt.Fprintln(cmd.OutOrStdout(), plain("To play: gloomcast play "+filepath.Join(folder, files[len(files)-1].Name)))
			return nil
		},
	}
	cmd.Flags().StringVarP(&folder, "output", "o", "", "the `DIR` to write to, which is made if need be")
	cmd.Flags().IntVar(&options.Grid, "grid", 0, "take grid `N` of a file that has several grids of numbers (default: the likeliest)")
	cmd.Flags().BoolVar(&options.Flat, "flat", false, "leave large rooms one storey high")
	cmd.Flags().BoolVar(&options.Populate, "populate", false, "add enemies and supplies to a map that has no enemies")
	cmd.Flags().BoolVar(&force, "force", false, "replace files that are there already")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return cmd
}

func importFile(path string, o importer.Options) ([]importer.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, importer.MaxBytes+1))
	if err != nil {
		return nil, cause(err)
	}
	return importer.Import(filepath.Base(path), data, os.DirFS(filepath.Dir(path)), o)
}

// writeImported writes nothing if any of the files is there already, unless it is forced.
func writeImported(folder string, files []importer.File, force bool) error {
	for _, f := range files {
		if _, err := os.Lstat(filepath.Join(folder, f.Name)); err == nil && !force {
			return fmt.Errorf("%s is there already; choose another folder, or add --force", filepath.Join(folder, f.Name))
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make %s: %w", folder, cause(err))
	}
	for _, f := range files {
		if err := writeFile(filepath.Join(folder, f.Name), f.Text); err != nil {
			return err
		}
	}
	return nil
}

// reportImported lists a level's notes, each with its first few cells, and then what check thinks of it.
func reportImported(path string, f importer.File) string {
	const mostCells = 6
	if f.Episode {
		return "Wrote " + path + "\n"
	}
	var report strings.Builder
	fmt.Fprintf(&report, "Wrote %s\n", path)
	for _, n := range f.Notes {
		if report.WriteString("  " + n.What); n.Cells != nil {
			report.WriteString(", at")
		}
		for _, p := range n.Cells[:min(len(n.Cells), mostCells)] {
			fmt.Fprintf(&report, " %d,%d", p.X, p.Y)
		}
		if more := len(n.Cells) - mostCells; more > 0 {
			fmt.Fprintf(&report, " and %d more", more)
		}
		report.WriteByte('\n')
	}
	_, problems, err := prove.Read(path, f.Text)
	if err != nil {
		fmt.Fprintln(&report, err)
	} else if len(problems) == 0 {
		report.WriteString("  check: it can be won\n")
	}
	for _, p := range problems {
		fmt.Fprintln(&report, p)
	}
	return report.String()
}
