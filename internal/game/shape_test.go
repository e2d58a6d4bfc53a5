package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"
)

// A screen cannot reach Game, which the test of the layers holds. This keeps the work from drifting back to it.
func TestGameKeepsToFortyMethods(t *testing.T) {
	var methods []string
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil && isGame(f.Recv.List[0].Type) {
				methods = append(methods, f.Name.Name)
			}
		}
	}
	t.Logf("Game has %d methods: %v", len(methods), methods)
	if len(methods) == 0 || len(methods) > 40 {
		t.Error("want 1 to 40")
	}
}

// isGame reports whether a receiver is Game, or the parts that it embeds.
func isGame(receiver ast.Expr) bool {
	if pointer, ok := receiver.(*ast.StarExpr); ok {
		receiver = pointer.X
	}
	return lastName(receiver) == "Game" || lastName(receiver) == "parts"
}
