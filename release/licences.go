package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const browser platform = "js/wasm"

// licences returns the game's licence, Go's, and that of every module which is built into a page or a binary.
func licences(ctx context.Context, wanted []platform) ([]byte, error) {
	goRoot, err := browser.goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Gloomcast": ".", "Go": goRoot}
	for _, p := range append([]platform{browser}, wanted...) {
		entry := command
		if p == browser {
			entry += "-wasm"
		}
		const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
		list, err := p.goCommand(ctx, "list", "-deps", "-f", format, entry)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			module, folder, _ := strings.Cut(line, "\t")
			folders[module] = folder
		}
	}
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		text, err := licenceIn(folders[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = fmt.Appendf(all, "%s\n%s\n\n%s\n", name, strings.Repeat("=", len(name)), text)
	}
	return all, nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt)?$`)

// licenceIn returns a module's licence, with any notice that goes with it.
func licenceIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) {
			part, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = append(append(text, part...), '\n')
		}
	}
	if text == nil {
		return nil, fmt.Errorf("there is no licence in %s", folder)
	}
	return text, nil
}
