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

func gunzip(t *testing.T, packed []byte) []byte {
	t.Helper()
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(zip)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEmbeddedSourceHoldsEveryFileOfTheBrowserBuildAndNoTest(t *testing.T) {
	files, err := readSource(gloomcast.Source)
	if err != nil {
		t.Fatal(err)
	}
	embedded := map[string]bool{}
	for _, f := range files {
		embedded["gloomcast/"+f.path] = true
		if strings.HasSuffix(f.path, "_test.go") || strings.Contains(f.path, "/testdata/") {
			t.Errorf("%s is embedded, but only tests need it", f.path)
		}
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
			t.Errorf("%s is needed but not embedded; add it to source.go", path)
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

func TestCacheFollowsSource(t *testing.T) {
	source, progress := tinyModule(`func main() { println("first version") }`), new(strings.Builder)
	compiler := Compiler{Source: source, CacheDir: t.TempDir(), Progress: progress}
	compile := func(wantBuilds int, wantText string) {
		t.Helper()
		program, err := compiler.Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		builds, module := strings.Count(progress.String(), "Compiling"), gunzip(t, program.Module)
		if builds != wantBuilds || !bytes.Contains(module, []byte(wantText)) || program.Runtime == "" {
			t.Fatalf("after %d builds, want %d, a module that holds %q, and its runtime", builds, wantBuilds, wantText)
		}
	}
	t.Setenv("GOWORK", filepath.Join(t.TempDir(), "go.work")) // the user's own settings must not matter
	t.Setenv("GOFLAGS", "-mod=vendor -race")
	compile(1, "first version")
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

func TestDamagedCacheIsBuiltAgain(t *testing.T) {
	compiler := Compiler{Source: tinyModule("func main() {}"), CacheDir: t.TempDir(), Progress: io.Discard}
	want, err := compiler.Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	cached, _ := filepath.Glob(filepath.Join(compiler.CacheDir, "*"))
	middle, altered := len(want.Module)/2, bytes.Clone(want.Module)
	altered[middle] ^= 1
	for name, damaged := range map[string][]byte{"empty": nil, "cut": want.Module[:middle], "altered": altered} {
		if err := os.WriteFile(cached[0], damaged, 0o666); err != nil {
			t.Fatal(err)
		}
		got, err := compiler.Compile(t.Context())
		kept, _ := os.ReadFile(cached[0])
		if err != nil || !bytes.Equal(got.Module, want.Module) || !bytes.Equal(kept, want.Module) {
			t.Errorf("%s: got %d bytes and %v, and kept %d; want the %d again", name, len(got.Module), err, len(kept), len(want.Module))
		}
	}
}

func TestModuleFromTooNewAGoIsPackedAsItIsButNotTranslated(t *testing.T) {
	const (
		code   = "\x0a\x06\x01\x04\x00\xfd\x4d\x0b" // one function, with a vector instruction
		module = "\x00asm\x01\x00\x00\x00" + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00" + code + "\x0b\x01\x00"
	)
	var progress strings.Builder
	got, err := Compiler{Progress: &progress}.optimiseAndPack([]byte(module))
	want, _ := pack([]byte(module))
	if err != nil || len(want) == 0 || !bytes.Equal(got, want) || !strings.Contains(progress.String(), "instruction 0xfd") {
		t.Errorf("got %v and the words %q; want the code unchanged, and a warning", err, &progress)
	}
	if _, err := translate([]byte(module)); err == nil || !strings.Contains(err.Error(), "0xfd; this Go is too new") {
		t.Errorf("translating gave %v, want the reason why it cannot", err)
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
	_, err := Compiler{Source: gloomcast.Source, CacheDir: t.TempDir(), Progress: io.Discard}.Compile(t.Context())
	if err == nil || !strings.Contains(err.Error(), "needs a network") {
		t.Errorf("got %v, want it to say that the modules cannot be fetched", err)
	}
}
