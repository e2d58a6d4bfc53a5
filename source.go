// Package gloomcast holds the source of the browser build, so that a binary made by "go install" can compile the page
// after its checkout is gone. It is at the root because embedding cannot reach upwards.
package gloomcast

import "embed"

// Source is the module without its command line. Whole folders are named so that a new package needs no change here;
// package page leaves out their tests.
//
//go:embed go.mod go.sum cmd/gloomcast-wasm internal
var Source embed.FS
