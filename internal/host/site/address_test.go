package site

import (
	"net/netip"
	"strings"
	"testing"
)

func TestPhonesAreGivenEachAddressThatTheyCanReach(t *testing.T) {
	const unreachable = "127.0.0.1 ::1 fe80::1 169.254.0.7 "
	for _, c := range []struct{ bound, own, want string }{
		{"[::]:8420", unreachable + "192.0.2.5 2001:db8::5 198.51.100.9", "http://192.0.2.5:8420/ http://198.51.100.9:8420/"},
		{"0.0.0.0:81", unreachable + "192.0.2.5", "http://192.0.2.5:81/"},
		{"[::]:8420", unreachable + "2001:db8::5", "http://[2001:db8::5]:8420/"},
		{"192.0.2.5:8420", "192.0.2.5 198.51.100.9", "http://192.0.2.5:8420/"},
		{"[::]:8420", unreachable, ""},
	} {
		var own []netip.Addr
		for address := range strings.FieldsSeq(c.own) {
			own = append(own, netip.MustParseAddr(address))
		}
		if got := strings.Join(networkURLs(netip.MustParseAddrPort(c.bound), own), " "); got != c.want {
			t.Errorf("on %s, with %s: got %q, want %q", c.bound, c.own, got, c.want)
		}
	}
}
