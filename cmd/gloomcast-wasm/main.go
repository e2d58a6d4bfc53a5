//go:build js && wasm

// Gloomcast-wasm is the browser's entry point. "gloomcast export" compiles it and puts it in a page.
package main

import _ "gloomcast/internal/host/web" // its exports are the program

// main must not return, for that would end the program before the page has called it.
func main() { select {} }
