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

func TestStackAddressesBecomeOffsets(t *testing.T) {
	const (
		opening = "\x00" + "\x23\x00\x21\x01"
		address = "\x20\x01\xad\x42\x10\x7c\xa7"
		stored  = "\x20\x01" + address + "\x36\x02\x00"
		added   = address + "\x41\x01\x6a\x29\x03\x00"
	)
	for _, c := range []struct{ name, code, want string }{
		{"a copy", address + address + "\x29\x03\x08" + "\x37\x03\x00", "\x20\x01\x20\x01\x29\x03\x18\x37\x03\x10"},
		{"an address that is stored", stored, stored},
		{"an address that is added to", added, added},
	} {
		want := opening + c.want + "\x0b"
		if got := foldAddresses([]byte(opening + c.code + "\x0b")); string(got) != want {
			t.Errorf("%s became % x, want % x", c.name, got, want)
		}
	}
}

func TestBackwardGotoBecomesALoop(t *testing.T) {
	const (
		opening = "\x00" + "\x03\x40" + "\x02\x40\x02\x40\x02\x40" + "\x20\x00\x0e\x02\x00\x01\x02" + "\x0b"
		first   = "\x01" + "\x0b"
		second  = "\x23\x01" + "\x04\x40" + "\x41\x01\x21\x00\x0c\x02" + "\x0b" + "\x0b" // if global 1, go to its own start
		third   = "\x41\x00\x0f" + "\x0b"
	)
	got := optimiseBody([]byte(opening+first+second+third+"\x00\x0b"), nil)
	const loop = "\x03\x40" + "\x23\x01\x0d\x00" + "\x0c\x01" + "\x0b"
	if want := "\x00\x02\x40" + "\x02\x40\x01" + loop + "\x0b" + third + "\x41\x01\x0b"; string(got) != want {
		t.Errorf("got % x, want % x", got, want)
	}
}
