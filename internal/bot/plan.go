package bot

import (
	"gloomcast/internal/level"
	"gloomcast/internal/prove"
	"gloomcast/internal/sim"
)

const noItem = -1

// A plan is where the bot is going, and by which cells.
type plan struct {
	goal   prove.Goal
	route  []level.Point
	next   int  // the place in route of the cell that it is making for
	item   int  // the place in the world's items of what it is fetching, or noItem
	urgent bool // that is worth fetching in the middle of a fight

	madeIn situation
	due    sim.Ticks // when to plan again, at the latest
	since  sim.Ticks // when it set out for the item

	shunned []bool // items that it has failed to get at
	swept   []bool // cells that it has looked over for enemies
	sweeps  int32  // of the whole level, finished
}

// replan chooses the goal afresh when something has changed, and from time to time besides.
func (b *Bot) replan() {
	w, p := b.w, &b.plan
	now := situationOf(w)
	here := now.cell
	now.cell = level.Point{}
	if now == p.madeIn && w.Tick < p.due && (p.item == noItem || !w.Items[p.item].Gone) {
		return
	}
	b.survey.Follow(w)
	b.survey.Run(here)
	// A large level takes longer to survey, so it is surveyed less often.
	const cellsPerTick = 200
	p.madeIn, p.due = now, w.Tick+sim.Second/2+sim.Ticks(len(b.survey.Reached())/cellsPerTick)
	p.goal = b.chooseGoal()
	p.route, p.next = p.route[:0], 0
	if p.goal.Task != prove.NoTask {
		p.route = b.survey.AppendPath(p.route, p.goal.Cell)
	}
}

func (b *Bot) chooseGoal() prove.Goal {
	if cell, ok := b.chooseSupply(); ok {
		return b.survey.First(cell)
	}
	if b.options.Style == Thorough || b.options.Style == Direct && !b.w.ExitOpen() {
		if cell, ok := b.explore(); ok {
			return b.survey.First(cell)
		}
	}
	return nextGoal(b.survey, b.w, b.options.SecretExit)
}

// nearest keeps the cheapest to reach of the cells that it is offered.
type nearest struct {
	survey *prove.Survey
	cell   level.Point
	cost   prove.Cost
}

func (b *Bot) nearest() nearest { return nearest{survey: b.survey, cost: prove.Never} }

func (n *nearest) offer(cell level.Point) (taken bool) {
	if cost := n.survey.Cost(cell); cost < n.cost {
		n.cell, n.cost, taken = cell, cost, true
	}
	return taken
}

func (n *nearest) result() (level.Point, bool) { return n.cell, n.cost != prove.Never }

// explore returns the nearest place where there may be an enemy or, for a thorough bot, a secret or a prize.
func (b *Bot) explore() (level.Point, bool) {
	w, best := b.w, b.nearest()
	b.sweep()
	for i := range b.sightings {
		s := &b.sightings[i]
		cell := sim.CellOf(s.at)
		// A place that is in plain sight from close by has been searched.
		if !s.inView && b.survey.Cost(cell) <= 2*prove.Stride && b.survey.Open(cell) {
			s.lead = false
		}
		if s.lead {
			best.offer(cell)
		}
	}
	if b.options.Style == Thorough {
		b.offerPrizes(&best)
	}
	if _, found := best.result(); found || w.Tally.Kills == w.Tally.Enemies || hunting(w) {
		return best.result()
	}
	return b.unswept()
}

func (b *Bot) offerPrizes(best *nearest) {
	for _, wall := range b.w.PushWalls {
		if !wall.Found {
			best.offer(wall.At)
		}
	}
	for i := range b.w.Items {
		item := &b.w.Items[i]
		if gift := sim.GiftOf(item.Kind); !item.Gone && (gift.Score > 0 || !b.w.Player.Weapons[gift.Weapon]) {
			best.offer(sim.CellOf(item.Pos))
		}
	}
}

// sweep marks the floor that can be seen from close by.
func (b *Bot) sweep() {
	const reach = 7 * prove.Stride
	for _, i := range b.survey.Reached() {
		cell := b.w.Level.Point(i)
		if b.survey.Cost(cell) > reach {
			return
		}
		b.plan.swept[i] = b.plan.swept[i] || b.w.Sees(b.w.Player.Pos, sim.Centre(cell))
	}
}

// unswept returns the nearest floor that has not been looked over. Enemies that have left their posts are found so.
// When the exit does not wait on them, the bot gives up after looking everywhere twice.
func (b *Bot) unswept() (level.Point, bool) {
	const patience = 2
	if b.w.ExitOpen() && b.plan.sweeps >= patience {
		return level.Point{}, false
	}
	for _, i := range b.survey.Reached() {
		if cell := b.w.Level.Point(i); !b.plan.swept[i] && b.survey.Safe(cell) {
			return cell, true
		}
	}
	clear(b.plan.swept)
	b.plan.sweeps++
	b.plan.due = b.w.Tick
	return sim.CellOf(b.w.Player.Pos), true
}
