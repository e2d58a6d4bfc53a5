package main

import (
	"context"

	"github.com/rogpeppe/go-internal/testscript"

	"gloomcast/internal/host/site"
	"gloomcast/internal/netplay"
	"gloomcast/internal/page"
)

// startRelay is the script command "relay NAME", which hosts as a desktop game does, and puts a room's link in $NAME.
func startRelay(ts *testscript.TestScript, _ bool, args []string) {
	local := &site.Local{
		Addresses: []string{"127.0.0.1:0"}, Release: release,
		Page: func(context.Context, page.Relay) ([]byte, error) { return nil, nil },
	}
	url, err := local.Host()
	ts.Check(err)
	ts.Defer(local.Close)
	ts.Setenv(args[0], netplay.Link{Page: url, Code: netplay.NewCode()}.String())
}
