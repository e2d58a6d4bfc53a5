package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"gloomcast"
	"gloomcast/internal/page"
)

// A platform is GOOS/GOARCH.
type platform string

var platforms = []platform{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}

func (p platform) system() string { return strings.Split(string(p), "/")[0] }

// folder is what the platform's archive is called, and unpacks to.
func (p platform) folder() string {
	return "gloomcast-" + strings.NewReplacer("/", "-", "darwin", "macos").Replace(string(p))
}

// goCommand runs the go command for the platform, and returns its output.
func (p platform) goCommand(ctx context.Context, args ...string) (string, error) {
	system, arch, _ := strings.Cut(string(p), "/")
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(cmd.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w", args[0], p, err)
	}
	return string(bytes.TrimSpace(output)), nil
}

const (
	command      = "./cmd/gloomcast"
	licencesName = "LICENSES.txt"
)

//go:embed README.txt
var readme []byte

// build returns every file of a release but its checksums.
func build(ctx context.Context, wanted []platform) (files, error) {
	if _, err := os.Stat(command); err != nil {
		return nil, errors.New("run it from the root of the repository")
	}
	scratch, err := os.MkdirTemp("", "gloomcast-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	release := files{}
	if release[licencesName], err = licences(ctx, wanted); err != nil {
		return nil, err
	}
	programs, err := buildPages(ctx, scratch, release)
	if err != nil {
		return nil, err
	}
	overlay, err := writeOverlay(scratch, programs)
	if err != nil {
		return nil, err
	}
	for _, p := range wanted {
		log.Println("Building for", p)
		name, pack := p.folder()+".tar.gz", tarball
		program := "gloomcast"
		if p.system() == "windows" {
			name, pack, program = p.folder()+".zip", zipFile, program+".exe"
		}
		contents := files{"README.txt": readme, licencesName: release[licencesName]}
		if contents[program], err = buildCommand(ctx, p, scratch, overlay); err != nil {
			return nil, err
		}
		if release[name], err = pack(p.folder(), contents); err != nil {
			return nil, err
		}
	}
	return release, nil
}

// buildPages adds both pages and the site to the release, and returns the programs in them.
func buildPages(ctx context.Context, scratch string, release files) (programs page.Prebuilt, err error) {
	for _, b := range []struct {
		name    string
		program *page.Program
	}{{"gloomcast.html", &programs.Wasm}, {"gloomcast-no-wasm.html", &programs.NoWasm}} {
		log.Println("Building", b.name)
		compiler := page.Compiler{
			Source: gloomcast.Source, CacheDir: scratch, Progress: log.Writer(), NoWasm: b.program == &programs.NoWasm,
		}
		if *b.program, err = compiler.Compile(ctx); err != nil {
			return programs, err
		}
		if release[b.name], err = page.HTML(gloomcast.Source, *b.program, page.Level{}, page.Relay{}); err != nil {
			return programs, err
		}
	}
	return programs, addSite(release, programs.Wasm)
}

// writeOverlay returns a file that makes the go command see the programs in the checkout, which stays as it is.
func writeOverlay(scratch string, programs page.Prebuilt) (path string, err error) {
	encoded, err := programs.Encode()
	if err != nil {
		return "", err
	}
	actual, path := filepath.Join(scratch, "programs"), filepath.Join(scratch, "overlay.json")
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{filepath.Join(command, page.PrebuiltFile): actual}})
	if err != nil {
		return "", err
	}
	return path, errors.Join(os.WriteFile(actual, encoded, 0o666), os.WriteFile(path, overlay, 0o666))
}

func buildCommand(ctx context.Context, p platform, scratch, overlay string) ([]byte, error) {
	path := filepath.Join(scratch, p.folder())
	if _, err := p.goCommand(ctx, "build", "-trimpath", "-ldflags=-s -w", "-overlay", overlay, "-o", path, command); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
