package together

import (
	"image"
	"strings"

	"gloomcast/internal/gfx"
	"gloomcast/internal/netplay"
	"gloomcast/internal/picture"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/request"
	"gloomcast/internal/ui/menu"
)

// An invitation shows a room's link, beside its QR code.
type invitation struct {
	*screen.List
	ui   *screen.Kit
	room *netplay.Client
}

func (m *Menus) showInvitation() {
	c := m.Party.Room
	c.AskForQRCode()
	link := c.Link.String()
	list := m.UI.NewList("invitation", "Invite friends", func() []menu.Item {
		return []menu.Item{
			menu.Note(m.reach()),
			menu.Note(link),
			menu.Button("Copy the link", func() { m.UI.Host.Add(request.Request{Kind: request.CopyInvitation, Data: []byte(link)}) }),
			menu.Button("Go to the room", m.UI.Pop),
		}
	})
	m.UI.Push(invitation{List: list, ui: m.UI, room: c})
}

// reach says who can use the room's link, and for how long.
func (m *Menus) reach() string {
	_, address, _ := strings.Cut(m.Party.Room.Link.Page, "://")
	switch {
	case strings.HasPrefix(address, "127.") || strings.HasPrefix(address, "localhost:") || strings.HasPrefix(address, "[::1]"):
		return "This link works only on this machine. For others, join a network and serve with --addr 0.0.0.0:8420."
	case m.Desktop && m.visit.made:
		return "Anybody on your network who opens this link is in, while this window is open."
	}
	return "Anybody who opens this link is in."
}

// Draw puts the code beside the list, or above it on an upright screen.
func (s invitation) Draw(c *gfx.Canvas) {
	s.ui.Backdrop.Draw(c)
	room := s.ui.Room()
	code := room.Area
	if code.Dx() > code.Dy() {
		code.Max.X = code.Min.X + code.Dx()*36/100
		room.Area.Min.X = code.Max.X
	} else {
		code.Max.Y = code.Min.Y + code.Dy()*36/100
		room.Area.Min.Y = code.Max.Y
	}
	drawQRCode(c, code.Inset(2*c.Scale), s.room.QRCode)
	s.Menu.Draw(c, room)
}

// drawQRCode draws black on white, with every module the same size, as a camera needs.
func drawQRCode(c *gfx.Canvas, area image.Rectangle, code netplay.QRCode) {
	if code.Side == 0 {
		return
	}
	module := min(area.Dx(), area.Dy()) / code.Side
	paper := gfx.Around(gfx.Middle(area), module*code.Side, module*code.Side)
	c.Fill(paper, picture.Hex(0xffffff))
	for i, dark := range code.Modules {
		if dark != 0 {
			c.Fill(gfx.Box(paper.Min.X+i%code.Side*module, paper.Min.Y+i/code.Side*module, module, module), picture.Hex(0))
		}
	}
}
