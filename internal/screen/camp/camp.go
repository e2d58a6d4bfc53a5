// Package camp owns the screens of a run with a build: the choices between two sectors, and the sheet that shows the
// build in a pause, at a victory and at the end.
package camp

import (
	"errors"
	"fmt"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/run"
	"gloomcast/internal/screen"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/ui/card"
	"gloomcast/internal/ui/menu"
)

// A Screen lets each seat in turn take its upgrades, trade, and name a way.
type Screen struct {
	UI       *screen.Kit
	Camp     run.Camp
	Backdrop Backdrop

	// Chosen is told of each choice that is made, with the camp that follows from it. After the last, that is not open.
	Chosen func(sim.Seat, run.Choice, run.Camp)
	// Chooser says who chooses for a seat. One whose player is not present chooses on a whim, and follows the others.
	Chooser    func(sim.Seat) (name string, present bool)
	Leave      func()
	LeaveLabel string // says where that goes

	table card.Table
	seat  sim.Seat
	step  step
	age   time.Duration // of the cards on the table
}

// A Backdrop fills the frame behind cards.
type Backdrop func(*gfx.Canvas)

type step uint8

const (
	upgrading step = iota
	trading
	travelling
)

// DealTime is how long new cards take to come up. They cannot be chosen until then, so a second press takes nothing unread.
const DealTime = 350 * time.Millisecond

// Show puts the screen up, for the first seat that has yet to finish.
func (s *Screen) Show() {
	for seat := range sim.Seat(s.Camp.Seats) {
		for _, present := s.Chooser(seat); !present && s.Camp.Run.Halt.Open && s.Camp.Run.Halt.Turns[seat].Vote == run.Plain; {
			_ = s.apply(seat, s.Camp.Whim(seat)) // a whim is never refused
		}
	}
	if s.Camp.Run.Halt.Open {
		s.advance()
		s.UI.Show(s)
	}
}

// advance goes to the first thing that a seat has left to do. A trader with nothing that it can buy is passed by.
func (s *Screen) advance() {
	for s.seat = 0; int(s.seat) < s.Camp.Seats-1 && s.Camp.Run.Halt.Turns[s.seat].Vote != run.Plain; {
		s.seat++
	}
	next := travelling
	for ware := range run.NumWares {
		if _, err := s.Camp.Choose(s.seat, buying(ware)); err == nil {
			next = trading
		}
	}
	if len(s.Camp.Offers(s.seat)) > 0 {
		next = upgrading
	}
	s.turnTo(next)
}

// turnTo deals a step's cards. The trader's open on a ware that is needed and can be paid for, or else on the way out.
func (s *Screen) turnTo(next step) {
	s.step, s.age, s.table = next, 0, card.Table{}
	if s.Refresh(); next != trading {
		return
	}
	if advice := s.Camp.Whim(s.seat); advice.Deed == run.Buy {
		s.table.Focus(int(advice.Index))
	} else {
		s.table.FocusButtons(true)
	}
}

func buying(w run.Ware) run.Choice { return run.Choice{Deed: run.Buy, Index: uint8(w)} }

// choose makes a choice for the seat whose turn it is, or says why it cannot.
func (s *Screen) choose(choice run.Choice) menu.Result {
	if s.age < DealTime {
		return menu.Nothing
	}
	if err := s.apply(s.seat, choice); err != nil {
		s.UI.Notice.Tell(menu.Capital(err.Error()))
		return menu.Refused
	}
	switch {
	case choice.Deed == run.Take:
		s.UI.Mixer.Play(effect.TakeUpgrade)
	case choice.Deed != run.Travel:
		s.UI.Mixer.Play(effect.TakeCoins)
	}
	if s.Camp.Run.Halt.Open {
		s.advance()
	}
	return menu.Done
}

func (s *Screen) apply(seat sim.Seat, choice run.Choice) error {
	next, err := s.Camp.Choose(seat, choice)
	if err == nil {
		s.Camp = next
		s.Chosen(seat, choice, next)
	}
	return err
}

// Traits implements [screen.Screen].
func (s *Screen) Traits() screen.Traits {
	switch s.step {
	case upgrading:
		return screen.Traits{Name: "upgrades"}
	case trading:
		return screen.Traits{Name: "trader"}
	}
	return screen.Traits{Name: "ways"}
}

// Refresh implements [screen.Screen].
func (s *Screen) Refresh() {
	r, l, t := s.Camp.Run, &s.Camp.Loadouts[s.seat], &s.table
	t.Track, t.Held, t.Subtitle = trackOf(r), l.Build, means(l)
	if name, _ := s.Chooser(s.seat); name != "" {
		t.Subtitle = name + "'s turn · " + t.Subtitle
	}
	build := menu.Button("Build", func() { ShowBuild(s.UI, s.Backdrop, r, l) })
	leave := s.UI.Keyed(s.LeaveLabel, input.Back, s.Leave)
	switch s.step {
	case upgrading:
		t.Title = "Choose an upgrade"
		reroll := run.Choice{Deed: run.Reroll}
		button := menu.Button("Reroll", func() { s.choose(reroll) }).WithValue(s.price(reroll))
		_, err := s.Camp.Choose(s.seat, reroll)
		button.Disabled = err != nil
		t.Deal(s.offers(), button, build, leave)
	case trading:
		t.Title = "The trader"
		t.Deal(s.wares(), menu.Button("Move on", func() { s.turnTo(travelling) }), build, leave)
	case travelling:
		t.Title = "Choose the way"
		t.Subtitle = r.ActName() + "\n" + t.Subtitle
		t.Deal(s.ways(), menu.Button("Trader", func() { s.turnTo(trading) }), build, leave)
	}
}

func means(l *sim.Loadout) string {
	return fmt.Sprintf("%d gold · %d health · %d armour", l.Purse, l.Health, l.Armour)
}

func trackOf(r run.Run) card.Track {
	t := card.Track{Done: int((r.Number - 1) % run.Length), Steps: int(run.Length), Every: run.ActLength}
	if r.Triumphant() {
		t.Done = t.Steps
	}
	return t
}

func (s *Screen) price(choice run.Choice) string {
	return fmt.Sprintf("%d gold", s.Camp.Price(s.seat, choice))
}

// playing returns a card that makes a choice.
func (s *Screen) playing(c card.Card, choice run.Choice) card.Card {
	_, err := s.Camp.Choose(s.seat, choice)
	c.Dim, c.Do = err != nil, func() menu.Result { return s.choose(choice) }
	return c
}

func (s *Screen) offers() (cards []card.Card) {
	for i, u := range s.Camp.Offers(s.seat) {
		c := card.Of(u)
		for _, needed := range u.Row().Needs {
			if s.Camp.Loadouts[s.seat].Build.Has(needed) {
				c.Foot = "Builds on " + needed.Row().Title
			}
		}
		cards = append(cards, s.playing(c, run.Choice{Deed: run.Take, Index: uint8(i)}))
	}
	return cards
}

var wareEmblems = [run.NumWares]card.Emblem{
	run.Dressing:  {Motif: card.Cross, Color: gfx.Green},
	run.Munitions: {Motif: card.Bullet, Color: gfx.Gold},
	run.Further:   {Motif: card.Burst, Color: gfx.Violet},
}

func (s *Screen) wares() (cards []card.Card) {
	for ware := range run.NumWares {
		c := card.Card{Title: ware.Title(), Text: ware.Text(&s.Camp.Loadouts[s.seat]), Foot: s.price(buying(ware)), Emblem: wareEmblems[ware]}
		if _, err := s.Camp.Choose(s.seat, buying(ware)); errors.Is(err, run.ErrNoNeed) {
			c.Foot = "Not needed"
		}
		cards = append(cards, s.playing(c, buying(ware)))
	}
	return cards
}

var twistMotifs = map[string]card.Motif{
	"lull": card.Moon, "short-cut": card.Chevrons, "magazine": card.Keg, "kennels": card.Paw, "rounds": card.Eye, "fog": card.Waves,
	"horde": card.Pellets, "champions": card.Crown, "famine": card.Hourglass, "sights": card.Sights, "stampede": card.Horns,
	"wake": card.Skull,
}

func (s *Screen) ways() (cards []card.Card) {
	r := s.Camp.Run
	for _, way := range run.Ways {
		route := r.Route(way)
		c := card.Card{
			Title: route.Twist.Title, Text: route.Twist.Text, Foot: "Safer · for " + route.Reward.Title,
			Emblem: card.Emblem{Motif: twistMotifs[route.Twist.Name], Color: gfx.Azure},
		}
		if way == run.Perilous {
			c.Emblem.Color, c.Foot = gfx.Blood, "Perilous · for "+route.Reward.Title
		}
		if boss := r.Boss(); boss != nil {
			c.Text, c.Emblem.Badge = c.Text+" "+boss.Title+" waits at the end.", card.Skull
		}
		cards = append(cards, s.playing(c, run.Choice{Deed: run.Travel, Index: uint8(way)}))
	}
	return cards
}

// Handle implements [screen.Screen].
func (s *Screen) Handle(in input.Intent) {
	if s.step == trading && s.age < DealTime && in.Pressed.Has(input.Confirm) {
		return // or a second press would move on from wares that have not been seen
	}
	if s.UI.Answer(s.table.Handle(in)) == menu.Closed {
		s.Leave()
	}
}

// Update implements [screen.Screen].
func (s *Screen) Update(dt time.Duration) { s.age += dt }

// Draw implements [screen.Screen].
func (s *Screen) Draw(c *gfx.Canvas) {
	s.Backdrop(c)
	s.table.Draw(c, s.UI.Room(), min(1, s.age.Seconds()/DealTime.Seconds()))
}

// Speech implements [screen.Screen].
func (s *Screen) Speech() string { return s.table.Speech() }
