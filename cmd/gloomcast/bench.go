package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"gloomcast/internal/tool/benchmark"
)

const mostThreads = 1024

func newBenchCommand() *cobra.Command {
	var output string
	var which levelFlag
	var threads int
	var asJSON bool
	size := sizeFlag{w: 1920, h: 1080, least: smallestPicture, most: largestPicture}
	at := pointsFlag{form: "X,Y"}
	cmd := &cobra.Command{
		Use:   "bench [LEVEL]",
		Short: "Time the renderer",
		Long: `Print the mean time to draw the whole world view, from each position at eight headings.
It is taken after baking and warming up, and leaves out the HUD and presenting. The default LEVEL is 1.`,
		Example: `  gloomcast bench
  gloomcast bench cellar.toml --size 960x540 --at 3.5,2.5 --at 8.5,6.5 --threads 1 --json`,
		Args: cobra.MaximumNArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if threads < 1 || threads > mostThreads {
				return fmt.Errorf("--threads must be from 1 to %d", mostThreads)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := which.load(append(args, "1")[0])
			if err != nil {
				return err
			}
			job := benchmark.Job{Level: l, W: size.w, H: size.h, Threads: threads}
			for _, p := range at.points {
				job.At = append(job.At, [2]float64(p))
			}
			ms, last, err := benchmark.Run(job)
			if err == nil && output != "" {
				err = writePNG(output, last)
			}
			switch {
			case err != nil:
			case asJSON:
				err = printJSON(cmd, map[string]float64{"ms": ms})
			default:
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "%.2f ms a view, %.0f a second (%s, threads: %d)\n",
					ms, 1000/ms, &size, threads)
			}
			return err
		},
	}
	cmd.Flags().Var(&at, "at", "a position in tiles; repeat it for more (default: the level's start)")
	cmd.Flags().Var(&size, "size", "the picture's size in pixels")
	cmd.Flags().IntVar(&threads, "threads", runtime.GOMAXPROCS(0), "draw on `N` threads")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the last view to a PNG `FILE`")
	cmd.Flags().BoolVar(&asJSON, "json", false, `print {"ms": ...}`)
	which.addTo(cmd)
	return cmd
}
