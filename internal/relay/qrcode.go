package relay

import (
	"github.com/skip2/go-qrcode"

	"gloomcast/internal/netplay/wire"
)

// drawLink answers a member's wish for the QR code of a link. That takes milliseconds, in which no room's tick is
// closed, so each is answered only once on a line, and only for a link of a likely length.
func (s *Session) drawLink(link []byte) {
	const longest = 200
	if s.drawn || len(link) > longest {
		return
	}
	s.drawn = true
	code, err := qrcode.New(string(link), qrcode.Low)
	if err != nil {
		return // it is empty
	}
	answer := wire.Message{Kind: wire.QRCode}
	for _, row := range code.Bitmap() {
		answer.Count++
		for _, dark := range row {
			if answer.Data = append(answer.Data, 0); dark {
				answer.Data[len(answer.Data)-1] = 1
			}
		}
	}
	s.send(&answer)
}
