package gowasm

import (
	"bytes"
	"errors"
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
		if file := []byte("runtime/mgc.go"); !bytes.Contains(wasm, file) || bytes.Contains(rewritten, file) {
			t.Errorf("%s has not been stripped of the names of source files", name)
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

// oneFunction is a module up to its code section.
const oneFunction = preamble + "\x01\x04\x01\x60\x00\x00" + "\x03\x02\x01\x00"

func TestUnknownInstructionsAreRefused(t *testing.T) {
	for name, code := range map[string]string{
		"throw": "\x08\x00", "return_call": "\x12\x00", "typed select": "\x1c\x01\x7f", "table.get": "\x25\x00",
		"ref.null": "\xd0\x70", "memory.init": "\xfc\x08\x00\x00", "v128.not": "\xfd\x4d", "atomic.fence": "\xfe\x03\x00",
	} {
		bodies := appendVector([]byte{1}, []byte("\x00"+code+"\x0b"))
		wasm := appendVector([]byte(oneFunction+"\x0a"), bodies)
		if _, err := Optimise(wasm); !errors.Is(err, ErrUnknownInstruction) {
			t.Errorf("optimising %s gave %v", name, err)
		}
		if _, err := Translate(wasm); !errors.Is(err, ErrUnknownInstruction) {
			t.Errorf("translating %s gave %v", name, err)
		}
	}
}

func TestWhatCannotBeTranslatedIsNamed(t *testing.T) {
	for wasm, want := range map[string]string{
		"<html>":                 "not WebAssembly",
		oneFunction + "\x0a\x09": "section 10 is cut short",
		oneFunction + "\x0a\x05\x01\x03\x00\xfd\x0b":         "function 0: unknown instruction 0xfd",
		oneFunction + "\x0a\x05\x01\x03\x00\x6d\x0b":         "function 0: unknown instruction 0x6d",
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
		table   = "\x20\x02\x42\x80\x20\x7c\xa7\x29\x03\x00"
		added   = address + "\x41\x01\x6a\x29\x03\x00"
	)
	for _, c := range []struct{ name, code, want string }{
		{"a copy", address + address + "\x29\x03\x08" + "\x37\x03\x00", "\x20\x01\x20\x01\x29\x03\x18\x37\x03\x10"},
		{"a field", "\x20\x02\x42\x10\x7c\xa7\x29\x03\x08", "\x20\x02\xa7\x29\x03\x18"},
		{"a table, whose index may be negative", table, table},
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
