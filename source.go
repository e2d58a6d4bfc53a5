// Package gloomcast holds the source of the browser build, so that a binary made by "go install" can compile the page
// after its checkout is gone. It is at the root because embedding cannot reach upwards.
package gloomcast

import "embed"

// Source is the module without its command line, its tests or their data.
//
// A pattern cannot exclude, so the four for each depth say in four ways that a name does not end in "_test.go": by its
// last letter, by the one before, by having no underscore there, and by its length. A new Go file therefore needs no
// change here. Any other kind of file must be named, and a test in package page says when one is missing.
//
//go:embed go.mod go.sum cmd/gloomcast-wasm
//go:embed internal/*/*[^t].go internal/*/*[^s]t.go internal/*/*[^_]????.go internal/*/????.go
//go:embed internal/*/*/*[^t].go internal/*/*/*[^s]t.go internal/*/*/*[^_]????.go internal/*/*/????.go
//go:embed internal/campaign/levels internal/campaign/*.toml internal/arena/levels
//go:embed internal/host/web/page.html internal/host/web/script/*.js internal/page/gowasm/runtime.js
var Source embed.FS
