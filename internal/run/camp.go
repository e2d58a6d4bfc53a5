package run

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/sim"
)

// A Camp is a run between two sectors, with what each seat carries. It is a plain value: what it offers follows from
// the seed and the choices made, and [Camp.Choose] is the only thing that changes it.
type Camp struct {
	Run      Run // at the sector to come
	Seats    int
	Loadouts [sim.MaxSeats]sim.Loadout
}

// Camp returns the camp of a run whose [Halt] is open.
func (r Run) Camp(carried []sim.Loadout) Camp {
	c := Camp{Run: r}
	c.Seats = copy(c.Loadouts[:], carried)
	return c
}

// Carried returns a loadout for each seat.
func (c Camp) Carried() []sim.Loadout { return c.Loadouts[:c.Seats] }

// A Choice is one thing that a seat does at a camp.
type Choice struct {
	Deed  Deed
	Index uint8
}

// A Deed is a kind of choice.
type Deed uint8

// The deeds.
const (
	Take   Deed = iota + 1 // the upgrade at Index in the seat's offers
	Reroll                 // pays for other offers
	Buy                    // Index is a Ware
	Travel                 // Index is one of Ways. The camp ends when every seat has named one, and what is untaken is lost
	Follow                 // leaves the way to the others, as a bot or an empty seat does
)

// The reasons why a choice is refused. They are worded for the player.
var (
	ErrNoSuchChoice = errors.New("that is not on offer")
	ErrTooDear      = errors.New("there is not enough gold for that")
	ErrNoNeed       = errors.New("that would give you nothing")
)

// Choose returns the camp after a seat's choice. One that is refused changes nothing. Seats may choose in any order,
// since each has offers and a purse of its own.
func (c Camp) Choose(seat sim.Seat, choice Choice) (Camp, error) {
	if seat < 0 || int(seat) >= c.Seats || !c.Run.Halt.Open {
		return c, ErrNoSuchChoice
	}
	next, offers := c, c.Offers(seat)
	l, turn := &next.Loadouts[seat], &next.Run.Halt.Turns[seat]
	switch index := int(choice.Index); {
	case choice.Deed == Take && index < len(offers):
		l.Build = l.Build.With(offers[index])
		turn.Picks--
		turn.Deals++
	case choice.Deed == Reroll && len(offers) > 0:
		if len(c.deck(seat)) <= Hand {
			return c, ErrNoNeed
		}
		turn.Rerolls++
		turn.Deals++
	case choice.Deed == Buy && Ware(index) < NumWares:
		if !next.hand(seat, Ware(index)) {
			return c, ErrNoNeed
		}
	case choice.Deed == Travel && slices.Contains(Ways[:], Way(index)):
		turn.Vote = Way(index)
		next.countVotes()
	case choice.Deed == Follow:
		turn.Vote = either
		next.countVotes()
	default:
		return c, ErrNoSuchChoice
	}
	if l.Purse -= c.Price(seat, choice); l.Purse < 0 {
		return c, ErrTooDear
	}
	return next, nil
}

// Price returns the gold that a choice costs a seat now.
func (c Camp) Price(seat sim.Seat, choice Choice) int32 {
	const reroll, supplies = 20, 40
	upgrade := 150 * max(c.Run.Number-1, 1) // or every long run would end with the same build: most of what there is
	switch turn := c.Run.Halt.Turns[seat]; {
	case choice.Deed == Reroll:
		return reroll * (1 + int32(turn.Rerolls))
	case choice.Deed != Buy:
		return 0
	case Ware(choice.Index) == Further:
		return upgrade * (1 + int32(turn.Bought))
	}
	return supplies
}

// either is the vote of a seat that follows.
const either = Perilous + 1

// countVotes ends the camp if every seat has had its say. A tie goes the way of the first seat that named one.
func (c *Camp) countVotes() {
	var votes [either + 1]int
	way := Safer
	for _, turn := range slices.Backward(c.Run.Halt.Turns[:c.Seats]) {
		if votes[turn.Vote]++; turn.Vote != either {
			way = turn.Vote
		}
	}
	if votes[Plain] > 0 {
		return
	}
	if other := Safer + Perilous - way; votes[other] > votes[way] {
		way = other
	}
	c.Run.Way, c.Run.Halt = way, Halt{}
}

// Whim returns the next choice of a seat that has nobody to think for it: any upgrade, then what it needs or can
// afford, and last to follow.
func (c Camp) Whim(seat sim.Seat) Choice {
	const hurt, short = 70, 40
	if offers := c.Offers(seat); offers != nil {
		roll := c.Run.draw(whimLot, uint8(seat)+sim.MaxSeats*c.Run.Halt.Turns[seat].Deals)
		return Choice{Take, uint8(roll % uint32(len(offers)))}
	}
	l := &c.Loadouts[seat]
	for ware, wanted := range [NumWares]bool{Dressing: l.Health < hurt, Munitions: l.Ammo[content.Bullets] < short, Further: true} {
		choice := Choice{Buy, uint8(ware)}
		if _, err := c.Choose(seat, choice); wanted && err == nil {
			return choice
		}
	}
	return Choice{Deed: Follow}
}

// Hand is how many upgrades are offered at once.
const Hand = 3

// Offers returns the upgrades that a seat may take one of. There are none once it has taken all that it is owed.
func (c Camp) Offers(seat sim.Seat) (offers []content.Upgrade) {
	turn := c.Run.Halt.Turns[seat]
	if turn.Picks == 0 {
		return nil
	}
	deck := c.deck(seat)
	for i := range min(Hand, len(deck)) {
		offers = append(offers, deck[(int(turn.Deals)*Hand+i)%len(deck)])
	}
	return offers
}

// deck returns the upgrades that a seat could use, in an order that is the same for everybody at this camp.
func (c Camp) deck(seat sim.Seat) []content.Upgrade {
	build := c.Loadouts[seat].Build
	deck := slices.DeleteFunc(content.All[content.Upgrade](), func(u content.Upgrade) bool {
		row := u.Row()
		return build.Has(u) || row.Depth > c.Run.Number || row.Needs != nil && !slices.ContainsFunc(row.Needs, build.Has)
	})
	// One that follows from the build comes up twice as often, so that a build tends to come together.
	place := func(u content.Upgrade) uint32 {
		place := c.Run.draw(offerLot, uint8(u))
		if u.Row().Needs != nil {
			place /= 2
		}
		return place
	}
	slices.SortStableFunc(deck, func(a, b content.Upgrade) int { return cmp.Compare(place(a), place(b)) })
	return deck
}

// A Ware is something that gold buys.
type Ware uint8

// The wares.
const (
	Dressing Ware = iota
	Munitions
	Further // one more choice of an upgrade
	NumWares
)

var wareTitles = [NumWares]string{Dressing: "Field Dressing", Munitions: "Munitions", Further: "Another Upgrade"}

// Title returns what a player calls it.
func (w Ware) Title() string { return wareTitles[w] }

// Text says what it would give a player as they are.
func (w Ware) Text(l *sim.Loadout) string {
	after := *l
	switch w {
	case Dressing:
		w.supply(&after)
		return fmt.Sprintf("Gives you %d health and %d armour.", after.Health-l.Health, after.Armour-l.Armour)
	case Munitions:
		w.supply(&after)
		return fmt.Sprintf("Fills your ammunition from %d%% to %d%%.", fullness(l), fullness(&after))
	}
	return "Choose one more, out of three others."
}

// fullness returns how full the guns that are carried are, as a mean percentage.
func fullness(l *sim.Loadout) int32 {
	var sum, guns int32
	for _, w := range content.Standard.Weapons {
		if l.Weapons.Has(w) && !w.Melee() {
			sum, guns = sum+100*l.Ammo[w.Ammo]/w.Ammo.Max(), guns+1
		}
	}
	return sum / max(guns, 1)
}

// hand gives a seat a ware, and reports whether that was of any use.
func (c *Camp) hand(seat sim.Seat, w Ware) bool {
	l, turn := &c.Loadouts[seat], &c.Run.Halt.Turns[seat]
	if w != Further {
		before := *l
		w.supply(l)
		return l.Health > before.Health || l.Armour > before.Armour || fullness(l) > fullness(&before)
	}
	turn.Picks++
	turn.Bought++
	return len(c.deck(seat)) >= int(turn.Picks)
}

func (w Ware) supply(l *sim.Loadout) {
	const armour = 30
	if w == Dressing {
		l.Health, l.Armour = sim.MaxHealth, min(l.Armour+armour, sim.MaxArmour)
		return
	}
	for _, ammo := range content.All[content.Ammo]() {
		l.Ammo[ammo] = min(l.Ammo[ammo]+ammo.Max()/2, ammo.Max())
	}
}
