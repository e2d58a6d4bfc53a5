package bot

import (
	"gloomcast/internal/guide"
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

	haunt level.Point // where it is looking for a rival

	madeIn situation
	due    sim.Ticks // when to plan again, at the latest
	since  sim.Ticks // when it set out for the item

	shunned []bool // items that it has failed to get at
	swept   []bool // cells that it has looked over for enemies
	sweeps  int32  // of the whole level, finished
}

// A situation holds what a plan must be made afresh for.
type situation struct {
	guide.Progress
	period sim.Ticks // that passes in a hunt, since enemies move
	swept  bool      // a wave is coming for the bot
}

func situationOf(w *sim.World) situation {
	s := situation{Progress: guide.ProgressOf(w)}
	if guide.Hunting(w) {
		s.period = w.Tick / (sim.Second / 2)
	}
	return s
}

// replan chooses the goal afresh when something has changed, and from time to time besides.
func (b *Bot) replan() {
	w, p := b.w, &b.plan
	now := situationOf(w)
	now.swept = b.swept(b.me.Pos)
	if now == p.madeIn && w.Tick < p.due && !b.teleported() && (p.item == noItem || b.expects(&w.Items[p.item])) {
		return
	}
	b.survey.Follow(w)
	sweeps := p.sweeps
	p.goal = b.chooseGoal()
	// A large level takes longer to survey, so it is surveyed less often.
	const cellsPerTick = 200
	if p.madeIn = now; p.sweeps == sweeps { // or else the next sweep begins at once
		p.due = w.Tick + sim.Second/2 + sim.Ticks(len(b.survey.Reached())/cellsPerTick)
	}
	p.route, p.next = p.route[:0], 0
	if p.goal.Task != prove.NoTask {
		p.route = guide.AppendRoute(p.route, b.survey, w, p.goal.Cell)
	}
}

// chooseGoal surveys the level. What winning does not need is not worth a drop, so it looks for that first without them.
func (b *Bot) chooseGoal() prove.Goal {
	if b.w.Options.Mode == sim.Deathmatch {
		return b.roam()
	}
	if goal, owed := b.attend(); owed {
		return goal
	}
	here, sealed := sim.CellOf(b.me.Pos), !b.w.ExitOpen()
	if b.hurried() {
		b.survey.Run(here)
		b.plan.item, b.plan.urgent = noItem, false
		goal := b.followGuide()
		if door, open := b.openForNow(); open && b.options.Style == Thorough {
			goal = b.survey.First(door)
		}
		b.plan.urgent = goal.Task != prove.Kill && goal.Task != prove.Destroy && goal.Task != prove.Wait
		return goal
	}
	b.survey.RunAbout(here)
	if cell, ok := b.refuge(); ok {
		b.plan.item, b.plan.urgent = noItem, true
		return b.survey.First(cell)
	}
	if cell, ok := b.chooseSupply(); ok {
		return b.survey.First(cell)
	}
	if b.options.Style == Thorough && !sealed {
		if cell, ok := b.explore(); ok {
			return b.survey.First(cell)
		}
	}
	if b.survey.HasOneWay() {
		b.survey.Run(here)
	}
	if b.options.Style != Pacifist && sealed && !b.reacts {
		if cell, ok := b.explore(); ok {
			return b.survey.First(cell)
		}
	}
	return b.followGuide()
}

// followGuide returns the guide's next step, unless it is one that this bot has no use for or should not know of.
func (b *Bot) followGuide() prove.Goal {
	switch goal := guide.Next(b.survey, b.w, b.options.SecretExit); {
	case b.options.Style == Pacifist && (goal.Task == prove.Kill || goal.Task == prove.Destroy):
	case goal.Task == prove.GoThere && !guide.Hunting(b.w) && (b.options.Style == Pacifist || !b.reacts):
	default:
		return goal
	}
	return prove.Goal{}
}

// explore returns the nearest place where there may be an enemy or, for a thorough bot, a secret or a prize.
func (b *Bot) explore() (level.Point, bool) {
	w, best := b.w, b.survey.Nearest()
	b.sweep()
	for i := range b.sightings {
		s := &b.sightings[i]
		cell := sim.CellOf(s.at)
		// A place that is in plain sight from close by has been searched.
		if !s.inView && b.survey.Cost(cell) <= 2*prove.Stride && b.survey.Open(cell) {
			s.lead = false
		}
		if s.lead && b.foe(s.who).Appeared() {
			best.Offer(cell)
		}
	}
	if b.options.Style == Thorough {
		b.offerPrizes(&best)
	}
	if _, found := best.Result(); found || w.Tally.Kills == w.Tally.Enemies || guide.Hunting(w) {
		return best.Result()
	}
	return b.unswept()
}

func (b *Bot) offerPrizes(best *prove.Nearest) {
	for _, wall := range b.w.PushWalls {
		if !wall.Found {
			best.Offer(wall.At)
		}
	}
	for i := range b.w.Items {
		item := &b.w.Items[i]
		if gift := item.Kind.Gift; item.LiesFor(b.me.Seat) && (gift.Score > 0 || item.Secret || b.me.Lacks(gift.Weapon)) {
			best.Offer(sim.CellOf(item.Pos))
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
		b.plan.swept[i] = b.plan.swept[i] || b.w.Sees(b.me.Pos, sim.Centre(cell))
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
	return sim.CellOf(b.me.Pos), true
}
