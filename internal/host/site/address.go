package site

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// Bound returns the address of a TCP listener.
func Bound(l net.Listener) netip.AddrPort { return l.Addr().(*net.TCPAddr).AddrPort() }

// NetworkURLs returns the URLs by which other machines reach a listener.
func NetworkURLs(bound netip.AddrPort) ([]string, error) {
	own, err := ownAddresses()
	return networkURLs(bound, own), err
}

// Invitation returns the URL to give a friend. On no network, it serves only for this machine.
func Invitation(bound netip.AddrPort) string {
	if urls, err := NetworkURLs(bound); err == nil && len(urls) > 0 {
		return urls[0]
	}
	return LocalURL(bound)
}

func pageURL(address netip.Addr, port uint16) string {
	return fmt.Sprintf("http://%s/", netip.AddrPortFrom(address.Unmap(), port))
}

// LocalURL returns the URL by which this machine reaches a listener.
func LocalURL(bound netip.AddrPort) string {
	if bound.Addr().Unmap().IsUnspecified() {
		return pageURL(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port())
	}
	return pageURL(bound.Addr(), bound.Port())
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

// networkURLs chooses among a machine's addresses. It has several for IPv6, all too long to type, so they are given only
// if it has no other.
func networkURLs(bound netip.AddrPort, own []netip.Addr) (urls []string) {
	if !bound.Addr().Unmap().IsUnspecified() {
		return []string{LocalURL(bound)}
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
