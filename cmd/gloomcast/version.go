package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version says what this binary is. The go command works the number out from the checkout's tags and commit.
func version() string {
	number := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		number = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", number, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
