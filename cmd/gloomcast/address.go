package main

import (
	"fmt"
	"io"
	"net/netip"

	"github.com/skip2/go-qrcode"

	"gloomcast/internal/host/site"
)

// invitePhones says how another device reaches a listener.
func invitePhones(w io.Writer, bound netip.AddrPort) error {
	if bound.Addr().IsLoopback() {
		fmt.Fprintf(w, "To let a phone on the same network play, add --addr 0.0.0.0:%d\n", bound.Port())
		return nil
	}
	urls, err := site.NetworkURLs(bound)
	if err != nil {
		return err
	}
	return printInvitations(w, urls, isTerminal(w))
}

func printInvitations(w io.Writer, urls []string, withCodes bool) error {
	if len(urls) == 0 {
		fmt.Fprintln(w, "This machine is on no network, so a phone cannot reach it.")
	}
	for _, url := range urls {
		fmt.Fprintln(w, "On a phone on the same network, open", url)
		if withCodes {
			code, err := qrcode.New(url, qrcode.Low)
			if err != nil {
				return err
			}
			fmt.Fprintln(w, code.ToSmallString(false))
		}
	}
	return nil
}
