package main

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"

	"github.com/skip2/go-qrcode"
)

func pageURL(address netip.Addr, port uint16) string {
	return fmt.Sprintf("http://%s/", netip.AddrPortFrom(address.Unmap(), port))
}

// localURL returns the URL by which this machine reaches a listener.
func localURL(bound netip.AddrPort) string {
	if bound.Addr().Unmap().IsUnspecified() {
		return pageURL(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port())
	}
	return pageURL(bound.Addr(), bound.Port())
}

// invitePhones says how another device reaches a listener.
func invitePhones(w io.Writer, bound netip.AddrPort) error {
	if bound.Addr().IsLoopback() {
		fmt.Fprintf(w, "To let a phone on the same network play, add --addr 0.0.0.0:%d\n", bound.Port())
		return nil
	}
	own, err := ownAddresses()
	if err != nil {
		return err
	}
	return printInvitations(w, networkURLs(bound, own), isTerminal(w))
}

// ownAddresses returns those of this machine's interfaces that are connected.
func ownAddresses() (own []netip.Addr, err error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	for _, link := range interfaces {
		addresses, err := link.Addrs()
		if err != nil {
			return nil, err
		}
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && link.Flags&net.FlagRunning != 0 {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own, nil
}

// networkURLs returns the URLs by which other machines reach a listener. A machine has several IPv6 addresses, all too
// long to type, so they are given only if it has no other.
func networkURLs(bound netip.AddrPort, own []netip.Addr) (urls []string) {
	if !bound.Addr().Unmap().IsUnspecified() {
		return []string{localURL(bound)}
	}
	usable := slices.DeleteFunc(slices.Clone(own), func(a netip.Addr) bool { return !a.IsGlobalUnicast() })
	if slices.ContainsFunc(usable, netip.Addr.Is4) {
		usable = slices.DeleteFunc(usable, netip.Addr.Is6)
	}
	for _, address := range usable {
		urls = append(urls, pageURL(address, bound.Port()))
	}
	return urls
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
