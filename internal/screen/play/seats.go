package play

import (
	"image"

	"gloomcast/internal/bot"
	"gloomcast/internal/input"
	"gloomcast/internal/match"
	"gloomcast/internal/screen/party"
	"gloomcast/internal/sim"
	"gloomcast/internal/ui/touchpad"
	"gloomcast/internal/view/hud"
)

// takeSeats gives each local player a pane, and each seat its source. It is called whenever the party may have changed.
func (s *Screen) takeSeats() {
	st := s.stage
	if !st.Together() {
		s.pilots = append(s.pilots[:0], pilot{hands: s.ui.Input, pane: st.Pane, world: st.World, assist: s.settings.AimAssist})
		return
	}
	if s.party.Seated(party.Local) == nil {
		s.party.Join(s.ui.Input.Port())
	}
	s.party.Tune()
	s.stages.Show(st, s.party.Seated(party.Local)...)
	if people := s.party.People(); people != s.people { // a bot is told only once whom to follow
		s.people, s.bots = people, [sim.MaxSeats]match.Source{}
	}
	s.pilots = nil
	for i, m := range s.party.Seats {
		seat := sim.Seat(i)
		if m.Kind != party.Empty { // one who has left keeps their name on the tally
			st.Names[seat] = m.Name
		}
		st.Match.Sources[seat] = s.sourceOf(seat, m)
		if m.Kind == party.Local {
			s.pilots = append(s.pilots, s.pilotOf(seat, m.Hands))
		}
	}
}

func (s *Screen) pilotOf(seat sim.Seat, hands *input.Devices) pilot {
	p := pilot{
		hands: hands, pane: s.stage.PaneOf(seat), world: s.stage.World,
		assist: s.settings.Player(seat).AimAssist, lost: hands.Unplugged(),
	}
	own := *s.ui // so that prompts name this player's controls
	own.Input = hands
	p.pane.Prompt = own.Prompt
	hands.Face(p.facing())
	return p
}

// sourceOf returns where a seat's commands come from. A seat is away while it is empty, or its pad has gone.
func (s *Screen) sourceOf(seat sim.Seat, m party.Member) match.Source {
	if w := s.stage.World; m.Kind == party.Bot {
		if s.bots[seat] == nil {
			s.bots[seat] = match.Bot(w, bot.Options{Seat: seat, Seed: w.Options.Seed + int64(seat), People: s.party.People()})
		}
		return s.bots[seat]
	}
	s.bots[seat] = nil
	return func(*sim.World) (sim.Cmd, bool) {
		if m.Kind != party.Local || m.Hands.Unplugged() {
			return sim.Cmd{Away: true}, true
		}
		return m.Hands.Cmd(), true
	}
}

// pilotAt returns the player who holds a port, or nil. One who plays alone holds them all.
func (s *Screen) pilotAt(port input.Port) *pilot {
	for i := range s.pilots {
		if p := &s.pilots[i]; p.hands == s.ui.Input || p.hands.Port() == port {
			return p
		}
	}
	return nil
}

// greet answers somebody who has no seat: they may drop in, or pause.
func (s *Screen) greet(in input.Intent) {
	seat, joined := s.party.Admit(in)
	if !joined && in.Port == input.Desk && in.Pressed.Has(input.Confirm) {
		seat, joined = s.party.Join(input.Desk)
	}
	switch {
	case joined:
		s.Refresh()
		s.ui.Notice.Tell(s.party.Welcome(seat))
	case in.Pressed.Has(input.Pause) || in.Pointer.Phase == input.Landed:
		s.pause()
	}
}

// padLost reports, once, that a player's pad has been unplugged.
func (s *Screen) padLost() bool {
	for i := 0; s.stage.Together() && i < len(s.pilots); i++ {
		p := &s.pilots[i]
		was := p.lost
		if p.lost = p.hands.Unplugged(); p.lost && !was {
			return true
		}
	}
	return false
}

// arrangePad fits the touch controls to the pane of whoever has the touch screen. It returns where that pane begins.
func (s *Screen) arrangePad(p *pilot) (origin image.Point, scale int) {
	const roomyWidth, roomyHeight, leastShare = 640, 340, 0.55 // CSS pixels that the controls want, and how far they shrink in fewer
	at, unit := s.painter.Place(s.stage, s.stage.IndexOf(p.pane.Seat)), s.ui.Display.Unit
	if len(s.stage.Panes) > 1 {
		unit *= max(leastShare, min(1, float64(at.Safe.Dx())/(roomyWidth*unit), float64(at.Safe.Dy())/(roomyHeight*unit)))
	}
	s.Pad.Arrange(touchpad.Layout{
		Area: at.Safe, Gauges: at.Safe.Max.Y - hud.GaugesTop(s.painter.HUDStyle(s.stage), at.Scale, at.Safe), Unit: unit,
		LeftHanded: s.settings.LeftHanded, Together: s.stage.Together() && !hud.Rivals(s.stage.World),
	})
	return at.Area.Min, at.Scale
}
