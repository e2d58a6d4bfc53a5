package relay

import (
	"strings"
	"testing"

	"gloomcast/internal/netplay/wire"
)

func TestALineGetsOneQRCodeOfALikelyLink(t *testing.T) {
	b := newBench(t, asItIs)
	c := b.join(testCode, 1)
	ask := func(link string) (rows int32) {
		c.heard = nil
		c.say(wire.Message{Kind: wire.QRCode, Data: []byte(link)})
		return c.last(wire.QRCode).Count
	}
	link := "http://relay.test/#room=" + testCode
	if long, first, second := ask(strings.Repeat(link, 10)), ask(link), ask(link); long != 0 || first == 0 || second != 0 {
		t.Errorf("a long link got %d rows, a likely one %d, and that again %d", long, first, second)
	}
	b.welcome(c)
}
