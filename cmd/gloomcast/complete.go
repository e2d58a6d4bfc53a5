package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gloomcast/internal/campaign"
)

// addCompletions tells the shell what a command's arguments and flags can be, going by what its help calls them.
// Left alone, it would offer file names for them all.
func addCompletions(cmd *cobra.Command) {
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if strings.HasPrefix(strings.TrimPrefix(cmd.Use, cmd.Name()), " FILE") && len(args) == 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		if !strings.Contains(cmd.Use, "LEVEL") || len(args) > 0 && !strings.Contains(cmd.Use, "LEVEL...") {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return campaignLevels(typed), cobra.ShellCompDirectiveDefault // files, if no number fits
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		complete := cobra.NoFileCompletions
		switch value, _ := pflag.UnquoteUsage(flag); value {
		case "FILE", "":
			return
		case "DIR":
			complete = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
		case "NAME":
			if c, listed := flag.Value.(choice); listed {
				complete = cobra.FixedCompletions(c.names(), cobra.ShellCompDirectiveNoFileComp)
			}
		}
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, complete))
	})
}

// campaignLevels returns the numbers that start with what has been typed, if anything has, each with its name.
func campaignLevels(typed string) (found []string) {
	for _, n := range campaign.Numbers() {
		if number := strconv.Itoa(n); typed != "" && strings.HasPrefix(number, typed) {
			if l, err := campaign.Load(n); err == nil {
				found = append(found, cobra.CompletionWithDesc(number, l.Name))
			}
		}
	}
	return found
}

// describeOwnCommands gives examples to the two commands that cobra supplies.
func describeOwnCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	examples := map[string]string{
		"help":       "  gloomcast help export",
		"completion": "  source <(gloomcast completion bash)\n  gloomcast completion fish | source",
	}
	for _, cmd := range root.Commands() {
		if example, ok := examples[cmd.Name()]; ok {
			cmd.Example = example
		}
	}
}
