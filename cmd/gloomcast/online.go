package main

import (
	"context"
	"io"
	"sync"

	"gloomcast/internal/host/site"
	"gloomcast/internal/netplay"
	"gloomcast/internal/page"
	"gloomcast/internal/relay"
)

// desktopNetwork returns what lets a window join a room or host one, and the function that ends both. It listens on
// nothing until the player chooses to host.
func desktopNetwork() (network netplay.Network, hangUp func()) {
	own := sync.OnceValue(release)
	local := &site.Local{
		Addresses: []string{"0.0.0.0:8420", "0.0.0.0:0"},
		Release:   own,
		Page: func(ctx context.Context, r page.Relay) ([]byte, error) {
			return buildPage(ctx, nil, pageOptions{relay: r}, io.Discard)
		},
	}
	dialer := &relay.Dialer{Release: own, Host: local.Host}
	return dialer, func() {
		dialer.Close()
		local.Close()
	}
}
