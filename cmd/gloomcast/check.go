package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gloomcast/internal/level"
)

func newCheckCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check LEVEL...",
		Short: "Prove that levels and episodes can be finished",
		Long: `Prove that levels can be finished at every difficulty, or say where and why they cannot.
Each problem is a line "file:line:column: error: ..." or "warning: ...". Any error gives status 1.`,
		Example: `  gloomcast check cellar.toml
  gloomcast check episode.toml
  gloomcast check levels/*.toml --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var problems level.Problems
			for _, arg := range args {
				problems = append(problems, checkLevel(arg)...)
			}
			if err := printProblems(cmd, problems, asJSON); err != nil || problems.Err() == nil {
				return err
			}
			return errReported
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the problems as a JSON array")
	return cmd
}

// checkLevel returns every sort of problem alike, so that one bad file does not hide those of the next.
func checkLevel(arg string) level.Problems {
	_, problems, err := proveWork(arg)
	if unread, ok := errors.AsType[level.Problems](err); ok {
		return unread
	} else if err != nil {
		return level.Problems{{File: arg, Message: err.Error()}}
	}
	return problems
}

func printProblems(cmd *cobra.Command, problems level.Problems, asJSON bool) error {
	type record struct {
		File     string `json:"file"`
		Line     int32  `json:"line"`
		Column   int32  `json:"column"`
		Severity string `json:"severity"`
		Message  string `json:"message"`
	}
	records := []record{}
	for _, p := range problems {
		records = append(records, record{p.File, p.Line, p.Column, p.Severity(), p.Message})
		if !asJSON {
			fmt.Fprintln(cmd.OutOrStdout(), plain(p.String()))
		}
	}
	if asJSON {
		return printJSON(cmd, records)
	}
	return nil
}
