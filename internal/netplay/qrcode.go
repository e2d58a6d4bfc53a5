package netplay

import (
	"slices"

	"gloomcast/internal/netplay/wire"
)

// A QRCode is a room's link for a camera, with its quiet border. The relay makes it, because the library for that
// would bring a PNG codec into the page.
type QRCode struct {
	Side    int
	Modules []byte // row by row; a dark one is not zero
}

// AskForQRCode has the relay fill in [Client.QRCode], unless it has.
func (c *Client) AskForQRCode() {
	if c.QRCode.Side == 0 {
		c.send(&wire.Message{Kind: wire.QRCode, Data: []byte(c.Link.String())})
	}
}

func (c *Client) takeQRCode(m *wire.Message) {
	if side := int64(m.Count); side*side == int64(len(m.Data)) {
		c.QRCode = QRCode{Side: int(side), Modules: slices.Clone(m.Data)}
	}
}
