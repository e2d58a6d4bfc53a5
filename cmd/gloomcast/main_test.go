package main

import (
	"errors"
	"image/color"
	"image/png"
	"net"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gloomcast": main})
}

// TestScripts runs the command lines in testdata.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": wantStatus, "picture": wantPicture, "occupy": occupyPort, "relay": startRelay,
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("PROGRAMS", filepath.SplitList(env.Getenv("PATH"))[0]) // a PATH with nothing but gloomcast
			return nil
		},
	})
}

// wantStatus is the script command "status N PROGRAM ARG...", which runs a program that must end with status N.
func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// wantPicture is the script command "picture FILE W H", which checks that a PNG is that size and not blank.
func wantPicture(ts *testscript.TestScript, _ bool, args []string) {
	m, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	size := m.Bounds().Size()
	if strconv.Itoa(size.X) != args[1] || strconv.Itoa(size.Y) != args[2] {
		ts.Fatalf("the picture is %v", size)
	}
	colors := map[color.Color]bool{}
	for i := range size.X * size.Y {
		colors[m.At(i%size.X, i/size.X)] = true
	}
	if len(colors) < 50 {
		ts.Fatalf("the picture has only %d colours", len(colors))
	}
}

// occupyPort is the script command "occupy NAME", which listens on a free port and puts its address in $NAME.
func occupyPort(ts *testscript.TestScript, _ bool, args []string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	ts.Check(err)
	ts.Defer(func() { listener.Close() })
	ts.Setenv(args[0], listener.Addr().String())
}

func TestPlainTextCannotControlTheTerminal(t *testing.T) {
	if got, want := plain("a\x1b[2J\u009b\r\u202eé\n"), "a\ufffd[2J\ufffd\ufffd\ufffdé\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		if cmd.Short == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s needs a summary, and an example that uses it", cmd.CommandPath())
		}
	}
}
