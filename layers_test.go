package gloomcast

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers lists the folders of internal from the bottom up. A package imports only from its own layer and those below.
var layers = [][]string{
	{"picture", "fixed", "content", "pace", "alloctest"},
	{"level", "art", "raycast", "sound"},
	{"sim"},
	{"prove", "guide", "episode", "campaign", "arena"},
	{"bot", "levelgen", "importer"},
	{"match", "cmdlog"},
	{"run"},
	{"gfx", "input"},
	{"save"},
	{"netplay", "replay", "ghost"},
	{"view"},
	{"ui"},
	{"editor"},
	{"screen"},
	{"game"},
	{"relay", "host", "page", "tool"},
}

// unneeded lists what a folder must do without, though it is lower down.
var unneeded = map[string][]string{
	"level": {"raycast", "sound"},
	"sim":   {"art", "raycast", "sound"},
	"gfx":   {"raycast", "level", "sim"},
	"view":  {"bot", "levelgen", "campaign", "match", "run", "save", "input"},
	"ui":    {"bot", "levelgen", "campaign", "match", "run", "save", "raycast"},
}

// deterministic lists the folders that must give the same results on every platform.
var deterministic = []string{"sim", "prove", "guide", "bot", "levelgen"}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, folder) })
}

// eachFile parses every Go file under internal but the tests, and gives it with the name of its top folder.
func eachFile(t *testing.T, visit func(path, folder string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir("internal", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			path = filepath.ToSlash(path)
			visit(path, strings.Split(path, "/")[1], file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func imports(file *ast.File) (paths []string) {
	for _, spec := range file.Imports {
		paths = append(paths, strings.Trim(spec.Path.Value, `"`))
	}
	return paths
}

func TestImportsPointDownTheLayers(t *testing.T) {
	eachFile(t, func(path, folder string, file *ast.File) {
		if layerOf(folder) < 0 {
			t.Errorf("%s is in no layer", path)
		}
		for _, imported := range imports(file) {
			if inner, ok := strings.CutPrefix(imported, "gloomcast/internal/"); ok {
				if other, _, _ := strings.Cut(inner, "/"); layerOf(other) > layerOf(folder) {
					t.Errorf("%s imports %s, which is above it", path, imported)
				} else if slices.Contains(unneeded[folder], other) {
					t.Errorf("%s imports %s, which it must do without", path, imported)
				}
			}
			if strings.Contains(imported, "ebiten") && !strings.HasPrefix(path, "internal/host/desktop/") {
				t.Errorf("%s imports %s, which only the desktop host may", path, imported)
			}
		}
	})
}

func TestRulesUseNothingThatVariesBetweenRuns(t *testing.T) {
	banned := []string{"time", "os", "io", "sync", "math/rand", "crypto/rand", "maps"}
	eachFile(t, func(path, folder string, file *ast.File) {
		if !slices.Contains(deterministic, folder) {
			return
		}
		for _, imported := range imports(file) {
			if slices.Contains(banned, imported) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.GoStmt:
				t.Errorf("%s starts a goroutine", path)
			case *ast.Ident:
				if slices.Contains([]string{"float32", "float64", "Float", "FromFloat", "Radians", "FromRadians"}, n.Name) {
					t.Errorf("%s uses %s", path, n.Name)
				}
			}
			return true
		})
	})
}
