// Package page builds the single HTML file: it compiles the browser build from source with the user's own go command,
// and packs it with its script, its style and perhaps a level.
package page

import (
	"bytes"
	"io/fs"
	"strings"
	"text/template"
)

// Where the page's parts are in the source.
const (
	entryPoint   = "./cmd/gloomcast-wasm"
	templatePath = "internal/host/web/page.html"
	scriptFolder = "internal/host/web/script"
)

// A Program is the compiled game.
type Program struct {
	Module  []byte // WebAssembly, packed
	Runtime string // wasm_exec.js, from the Go that compiled the module
	NoWasm  bool   // the module is JavaScript
}

// A Level is a level file, or an episode's one-file form, for a page to start with. The zero Level leaves the page with its campaign.
type Level struct {
	Title   string // the level's own name, or the episode's title
	Name    string // of the file; its extension tells the format
	Data    []byte
	Watched bool // the page asks its server for each new version, as [Changes] gives them
}

// HTML returns the whole page, given the module's source.
func HTML(source fs.FS, program Program, l Level, r Relay) ([]byte, error) {
	return write(source, program, l, r, false)
}

// Installable returns the page for a folder that also holds a manifest, its icons and a service worker.
func Installable(source fs.FS, program Program) ([]byte, error) {
	return write(source, program, Level{}, Relay{}, true)
}

func write(source fs.FS, program Program, l Level, r Relay, installable bool) ([]byte, error) {
	if program.NoWasm {
		// This is all that Go's runtime asks of WebAssembly itself.
		program.Runtime = strings.Replace(program.Runtime, " instanceof WebAssembly.Instance", "", 1)
	}
	script, err := bundle(source, program.Runtime)
	if err != nil {
		return nil, err
	}
	// html/template would escape the scripts and spoil the data, so the template escapes its two texts itself.
	functions := template.FuncMap{"asText": asText}
	layout, err := template.New("page.html").Funcs(functions).ParseFS(source, templatePath)
	if err != nil {
		return nil, err
	}
	title := "Gloomcast"
	if l.Title != "" {
		title = l.Title + " · " + title
	}
	watch := ""
	if l.Watched {
		watch = ChangesPath
	}
	release := ""
	if r != (Relay{}) {
		release = Release(source)
	}
	var html bytes.Buffer
	err = layout.Execute(&html, map[string]any{
		"Installable": installable,
		"Title":       title,
		"LevelName":   l.Name,
		"LevelFile":   l.Data,
		"Watch":       watch,
		"Connect":     r.reach(l.Watched),
		"Relay":       r,
		"Release":     release,
		"Module":      program.Module,
		"NoWasm":      program.NoWasm,
		"Script":      script,
	})
	return html.Bytes(), err
}
