package page

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gloomcast"
)

// tinyModule is a stand-in for the game that compiles in a moment.
func tinyModule(main string) fstest.MapFS {
	return fstest.MapFS{
		"go.mod":                     {Data: []byte("module tiny\ngo 1.26\n")},
		"cmd/gloomcast-wasm/main.go": {Data: []byte("package main\n" + main)},
	}
}

func TestEmbeddedSourceHoldsEveryFileOfTheBrowserBuild(t *testing.T) {
	files, err := readSource(gloomcast.Source)
	if err != nil {
		t.Fatal(err)
	}
	embedded := map[string]bool{}
	for _, f := range files {
		embedded["gloomcast/"+f.path] = true
	}
	const ownFiles = `{{if and .Module .Module.Main}}{{$p := .ImportPath}}` +
		`{{range .GoFiles}}{{$p}}/{{.}} {{end}}{{range .SFiles}}{{$p}}/{{.}} {{end}}` +
		`{{range .HFiles}}{{$p}}/{{.}} {{end}}{{range .EmbedFiles}}{{$p}}/{{.}} {{end}}{{end}}`
	needed, err := runGo(t.Context(), "../..", "list", "-deps", "-f", ownFiles, entryPoint)
	if err != nil || !strings.Contains(needed, "gloomcast/internal/game/") {
		t.Fatalf("go list gave %q, %v", needed, err)
	}
	for path := range strings.FieldsSeq(needed) {
		if !embedded[path] {
			t.Errorf("%s is needed but not embedded", path)
		}
	}
}

func TestBrowserBuildAvoidsLargePackages(t *testing.T) {
	imports, err := runGo(t.Context(), "../..", "list", "-deps", entryPoint)
	if err != nil {
		t.Fatal(err)
	}
	for _, large := range []string{"image/png", "compress/gzip", "regexp", "net", "text/template"} {
		if strings.Contains(imports, "\n"+large+"\n") {
			t.Errorf("the page imports %s, which adds 100 KB or more to it", large)
		}
	}
}

func TestCacheFollowsSourceButNotTests(t *testing.T) {
	source, builds := tinyModule(`func main() { println("first version") }`), 0
	compiler := Compiler{Source: source, CacheDir: t.TempDir(), Waiting: func() { builds++ }}
	compile := func(wantBuilds int, wantText string) {
		t.Helper()
		program, err := compiler.Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		zip, err := gzip.NewReader(bytes.NewReader(program.Module))
		if err != nil {
			t.Fatal(err)
		}
		module, _ := io.ReadAll(zip)
		if builds != wantBuilds || !bytes.Contains(module, []byte(wantText)) || program.Runtime == "" {
			t.Fatalf("after %d builds, want %d, a module that holds %q, and its runtime", builds, wantBuilds, wantText)
		}
	}
	t.Setenv("GOWORK", filepath.Join(t.TempDir(), "go.work")) // the user's own settings must not matter
	t.Setenv("GOFLAGS", "-mod=vendor -race")
	compile(1, "first version")

	source["cmd/gloomcast-wasm/main_test.go"] = &fstest.MapFile{Data: []byte("not Go")}
	source["cmd/gloomcast-wasm/testdata/input"] = &fstest.MapFile{}
	compile(1, "first version")

	old, _ := filepath.Glob(filepath.Join(compiler.CacheDir, "*"))
	if err := os.Chtimes(old[0], time.Time{}, time.Now().Add(-2*cacheLife)); err != nil {
		t.Fatal(err)
	}
	compiler.Source = tinyModule(`func main() { println("second version") }`)
	compile(2, "second version")
	if _, err := os.Stat(old[0]); err == nil {
		t.Error("the old module is still in the cache")
	}
}

func TestCacheFollowsGoVersion(t *testing.T) {
	if fingerprint("go1.26.1", false, nil) == fingerprint("go1.26.2", false, nil) {
		t.Error("two versions of Go share a module, though their runtimes may differ")
	}
}

func TestMissingModulesAreExplained(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOMODCACHE", t.TempDir())
	_, err := Compiler{Source: gloomcast.Source, CacheDir: t.TempDir()}.Compile(t.Context())
	if err == nil || !strings.Contains(err.Error(), "needs a network") {
		t.Errorf("got %v, want it to say that the modules cannot be fetched", err)
	}
}
