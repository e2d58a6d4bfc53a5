// Package web is the browser host: the page (page.html), its script, and the Go functions that they call.
//
// The two sides meet only through wasmexport and wasmimport functions, which cost about 10 ns and allocate nothing.
// Numbers pass as they are. Text and bytes pass as an address and a length in Go's memory, and are good only until the
// call returns. Events and requests go by name, so the script holds no copy of a Go enumeration.
//
// An export must never block or start a goroutine. None recovers: a panic ends the program, and the script shows what
// the runtime printed, as it does when memory runs out.
package web
