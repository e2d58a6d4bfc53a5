package page

import (
	"regexp"
	"testing"

	"gloomcast"
)

func TestAPageMayConnectOnlyToItsRelay(t *testing.T) {
	own := Relay{Own: true, Page: "http://192.0.2.5:8420/"}
	other, _ := ParseRelay("https://relay.example.com/game")
	for r, want := range map[Relay]string{{}: "", own: "; connect-src 'self'", other: "; connect-src wss://relay.example.com/game/relay"} {
		html, err := HTML(gloomcast.Source, Program{}, Level{}, r)
		if err != nil {
			t.Fatal(err)
		}
		knows := regexp.MustCompile(`<div id="relay" hidden data-release="[0-9a-f]{16}"`).Match(html)
		if got := regexp.MustCompile(`img-src data:([^"]*)"`).FindSubmatch(html)[1]; string(got) != want || knows != (want != "") {
			t.Errorf("%+v: the policy ends %q, and the page knows of a relay: %v", r, got, knows)
		}
	}
}

func TestARelayIsNamedByItsPageOrItsSocket(t *testing.T) {
	for text, want := range map[string]string{
		"http://192.0.2.5:8420": "http://192.0.2.5:8420/", "wss://Relay.example.com/relay": "https://relay.example.com/",
		"https://example.com/a/b/": "https://example.com/a/b/", "example.com": "", "https://example.com/a;b": "",
		"https://example.com/%22": "", "https://example.com/#room=1": "", "http://[::1]:8420": "", "https://*": "",
	} {
		if got, err := ParseRelay(text); got.Page != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q and %v, want %q", text, got.Page, err, want)
		}
	}
}
