package main

import (
	"context"
	"embed"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"gloomcast"
	"gloomcast/internal/episode"
	"gloomcast/internal/page"
)

//go:embed prebuilt
var prebuilt embed.FS

type pageOptions struct {
	watched, noWasm bool
	relay           page.Relay
}

// release names this program to a relay.
func release() string { return page.Release(gloomcast.Source) }

// buildPage returns the page for a command whose arguments are an optional LEVEL or replay.
func buildPage(ctx context.Context, args []string, o pageOptions, progress io.Writer) ([]byte, error) {
	var first page.Level
	if len(args) > 0 && isReplay(args[0]) {
		r, data, err := readReplay(args[0])
		if err != nil {
			return nil, err
		}
		first = page.Level{Title: "Replay of " + r.Parts[0].Start.Level.Name, Name: filepath.Base(args[0]), Data: data}
	} else if len(args) > 0 {
		s, err := readSource(args[0])
		if err != nil {
			return nil, err
		}
		w, err := episode.Winnable(s.name, s.data, s.folder)
		if err != nil {
			return nil, err
		}
		// The user's folders stay private.
		first = page.Level{Title: w.Title(), Name: filepath.Base(s.name), Data: s.whole(), Watched: o.watched}
	}
	program, err := browserProgram(ctx, o.noWasm, progress)
	if err != nil {
		return nil, err
	}
	return page.HTML(gloomcast.Source, program, first, o.relay)
}

// browserProgram returns the program that a release has embedded, or else compiles it.
func browserProgram(ctx context.Context, noWasm bool, progress io.Writer) (page.Program, error) {
	if file, err := prebuilt.ReadFile(page.PrebuiltFile); err == nil {
		return page.DecodePrebuilt(file, noWasm)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return page.Program{}, fmt.Errorf("there is no folder to keep the compiled game in: %w", err)
	}
	return page.Compiler{
		Source:   gloomcast.Source,
		CacheDir: filepath.Join(cache, "gloomcast"),
		NoWasm:   noWasm,
		Progress: progress,
	}.Compile(ctx)
}
