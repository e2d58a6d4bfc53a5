package gowasm

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.2000s", cmd, err, output)
	}
	return strings.TrimSpace(string(output))
}

func TestRewritesDoWhatTheModuleDoes(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs node, which is not on PATH")
	}
	module := filepath.Join(t.TempDir(), "exercise.wasm")
	run(t, "go", "build", "-trimpath", "-o", module, "./testdata/exercise")
	wasm, err := os.ReadFile(module)
	if err != nil {
		t.Fatal(err)
	}
	goRuntime := filepath.Join(run(t, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec.js")
	want := run(t, "node", "testdata/run.cjs", goRuntime, module)
	if !strings.HasSuffix(want, "finished") {
		t.Fatalf("the module stopped early:\n%s", want)
	}
	for name, rewrite := range map[string]func([]byte) ([]byte, error){"optimised.wasm": Optimise, "translated.js": Translate} {
		rewritten, err := rewrite(wasm)
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, rewritten, 0o666); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, run(t, "node", "testdata/run.cjs", goRuntime, path)); diff != "" {
			t.Errorf("%s prints something else (-want +got):\n%s", name, diff)
		}
	}
}

func TestWhatCannotBeTranslatedIsNamed(t *testing.T) {
	const oneFunction = preamble + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00"
	for wasm, want := range map[string]string{
		"<html>":                 "not WebAssembly",
		oneFunction + "\x0a\x09": "section 10 is cut short",
		oneFunction + "\x0a\x05\x01\x03\x00\xfd\x0b":         "function 0: the instruction 0xfd is not supported",
		oneFunction + "\x0a\x06\x01\x04\x00\x02\x40\x0b":     "do not all end",
		oneFunction + "\x0a\x07\x01\x05\x00\x0e\x00\x00\x0b": "br_table that is not Go's own",
	} {
		if _, err := Translate([]byte(wasm)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
