//go:build js && wasm

// Gloomcast-wasm is the browser's entry point. "gloomcast export" compiles it and puts it in a page.
package main

import (
	"runtime/debug"

	"gloomcast/internal/game"
	_ "gloomcast/internal/host/web" // its exports are the program
)

// main must not return, for that would end the program before the page has called it.
func main() {
	debug.SetMemoryLimit(game.MemoryLimit)
	debug.SetGCPercent(-1) // memory is never given back, so collecting below the limit would only slow the start
	select {}
}
