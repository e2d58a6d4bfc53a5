package page

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/renameio/v2/maybe"

	"gloomcast/internal/page/gowasm"
)

var (
	// With -trimpath, Go's own cache serves a build in a new folder.
	buildFlags = slices.Concat(
		[]string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w"},
		// None of these has a loop that a frame of play waits for, and inlining in them makes the page larger.
		compiledWith("-l", "art/creature", "art/prop", "art/weapon", "editor", "editor/form", "editor/palette", "editor/workbench",
			"episode", "game", "guide", "input", "levelgen", "prove", "raycast/wasm", "run", "save", "screen", "screen/lobby",
			"screen/making", "screen/play", "screen/saves", "screen/settings", "sound/effect", "sound/music", "ui/field", "ui/menu",
			"ui/tally", "ui/topdown", "view/hud", "view/soundscape"),
		[]string{"-gcflags=github.com/BurntSushi/toml=-l"},
		// These bake a tenth faster without bounds checks. No user's data reaches them, and the tests bake it all with.
		compiledWith("-B", "art/effect", "art/face", "art/model", "art/surface", "sound/synth"),
		// WebAssembly has no page to fault on, so Go tests every pointer, which is a twentieth of a frame.
		compiledWith("-d=disablenil", "raycast"),
	)
	// The user's workspace and flags are meant for other code.
	buildEnv = []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-mod=readonly"}
)

func compiledWith(flag string, packages ...string) (flags []string) {
	for _, path := range packages {
		flags = append(flags, "-gcflags=gloomcast/internal/"+path+"="+flag)
	}
	return flags
}

const (
	cacheSuffix = ".packed"
	cacheLife   = 7 * 24 * time.Hour // of a module, once another has been made
)

// A Compiler makes the browser build with the go command on PATH.
type Compiler struct {
	Source   fs.FS     // the module
	CacheDir string    // keeps each result, by source and Go version
	Progress io.Writer // is told of work that takes more than a moment, and of a result that is second best
	NoWasm   bool      // translates the game into JavaScript, for a page that may not run WebAssembly
}

// Compile returns the compiled game.
func (c Compiler) Compile(ctx context.Context) (Program, error) {
	files, err := readSource(c.Source)
	if err != nil {
		return Program{}, err
	}
	dir, err := os.MkdirTemp("", "gloomcast-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(dir)
	if err := writeSource(dir, files); err != nil {
		return Program{}, err
	}

	// It is asked inside the module, because go.mod may make it switch to a newer toolchain.
	about, err := runGo(ctx, dir, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(about), "\n")
	module, err := c.module(ctx, dir, fingerprint(version, c.NoWasm, files))
	if err != nil {
		return Program{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, fmt.Errorf("this installation of Go lacks its WebAssembly support: %w", err)
	}
	return Program{Module: module, Runtime: string(runtime), NoWasm: c.NoWasm}, nil
}

// module returns the packed module for the source in dir, from the cache if it is there and whole.
func (c Compiler) module(ctx context.Context, dir, key string) ([]byte, error) {
	path := filepath.Join(c.CacheDir, key+cacheSuffix)
	if module, err := os.ReadFile(path); err == nil && intact(module) {
		return module, nil
	}
	fmt.Fprintln(c.Progress, "Compiling the game for the browser. This is needed only once.")
	module, err := build(ctx, dir)
	if err != nil {
		return nil, err
	}
	shrink := c.optimiseAndPack
	if c.NoWasm {
		shrink = translate
	}
	if module, err = shrink(module); err != nil {
		return nil, err
	}
	c.dropOldModules()
	if err = os.MkdirAll(c.CacheDir, 0o777); err == nil {
		err = maybe.WriteFile(path, module, 0o666)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the compiled game: %w", err)
	}
	return module, nil
}

// dropOldModules stops the cache from growing with every release. What it cannot remove does no harm.
func (c Compiler) dropOldModules() {
	entries, _ := os.ReadDir(c.CacheDir)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasSuffix(entry.Name(), cacheSuffix) && time.Since(info.ModTime()) > cacheLife {
			os.Remove(filepath.Join(c.CacheDir, entry.Name()))
		}
	}
}

func build(ctx context.Context, dir string) ([]byte, error) {
	// Listing fetches the dependencies, so a failure to get them is told apart from a failure to compile.
	if _, err := runGo(ctx, dir, "list", "-deps", entryPoint); err != nil {
		return nil, fmt.Errorf("cannot get the Go modules that the page needs; the first build needs a network: %w", err)
	}
	output := filepath.Join(dir, "game.wasm")
	args := append(append([]string{"build", "-o", output}, buildFlags...), entryPoint)
	if _, err := runGo(ctx, dir, args...); err != nil {
		return nil, fmt.Errorf("cannot compile the page: %w", err)
	}
	return os.ReadFile(output)
}

// optimiseAndPack packs a module, as Go wrote it if that Go is too new for the optimiser.
func (c Compiler) optimiseAndPack(module []byte) ([]byte, error) {
	optimised, err := gowasm.Optimise(module)
	if errors.Is(err, gowasm.ErrUnknownInstruction) {
		fmt.Fprintf(c.Progress, "The page will be larger and slower, because this Go is too new for its optimiser (%v).\n", err)
		return pack(module)
	}
	if err != nil {
		return nil, err
	}
	return pack(optimised)
}

// translate returns a module as gzipped JavaScript. That is so long that the best compression would take many seconds.
func translate(module []byte) ([]byte, error) {
	script, err := gowasm.Translate(module)
	if errors.Is(err, gowasm.ErrUnknownInstruction) {
		err = fmt.Errorf("%w; this Go is too new for the translator, so use the one that go.mod names, or a release", err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot turn the game into JavaScript: %w", err)
	}
	return compress(script, gzip.DefaultCompression)
}

// runGo runs the go command for the browser's target, and returns its output.
func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), buildEnv...)
	output, err := cmd.Output()
	switch exit, failed := errors.AsType[*exec.ExitError](err); {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("building the page needs the go command, which is not on PATH; get it from https://go.dev/dl")
	case failed:
		return "", fmt.Errorf("go %s failed:\n%s", args[0], bytes.TrimSpace(exit.Stderr))
	}
	return string(output), err
}
