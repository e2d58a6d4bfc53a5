package prove

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A phase says exactly which of the links that close ways are doing so. Within one, deeds only open ways.
type phase struct {
	moved  deeds // the links that have moved a floor or started a teleporter
	locked deeds // a bit for each latch that is holding
}

// A latch is the links of the doors that one locks and another, if it is not 0, opens.
type latch struct{ shuts, opens level.Link }

const maxLatches = len(deeds{}) * 64

// A history is one way that things may stand.
type history struct {
	stage *stage
	done  deeds
}

// A remote is a cause that may fire its link wherever the player is, once some others have fired.
type remote struct {
	fires level.Link
	needs []level.Link
}

// findClosers lists the links that change the phase.
func (h *past) findClosers() {
	for i := range h.level.Cells {
		switch c := &h.level.Cells[i]; {
		case c.Shuts != 0 && !slices.Contains(h.latches, latch{c.Shuts, c.Link}):
			if len(h.latches) == maxLatches {
				h.overrun = true
				return
			}
			h.latches = append(h.latches, latch{c.Shuts, c.Link})
		case c.Link != 0 && (c.Teleports || c.MovesOnce()):
			h.movers.add(lock(c.Link))
		}
	}
}

// findRemotes is generous: any enemy may die, and any machine break, as soon as it is there.
func (h *past) findRemotes() {
	groups := map[level.Link]int{}
	for _, t := range h.level.Things {
		if t.Kind.Class == content.Pickup || !t.Awaited() {
			continue
		}
		if _, known := groups[t.Fires]; !known {
			groups[t.Fires], h.remotes = len(h.remotes), append(h.remotes, remote{fires: t.Fires})
		}
		if group := &h.remotes[groups[t.Fires]]; t.On(h.difficulty) {
			if !slices.Contains(group.needs, t.Appears) {
				group.needs = append(group.needs, t.Appears)
			}
			for _, link := range t.Phases {
				h.remotes = append(h.remotes, remote{link, []level.Link{t.Appears}})
			}
		}
	}
	for _, t := range h.level.Triggers {
		if t.After != 0 {
			h.remotes = append(h.remotes, remote{t.Fires, []level.Link{t.After}})
		}
	}
	for _, at := range h.switches {
		if c := h.level.At(at); c.Shot {
			h.remotes = append(h.remotes, remote{fires: c.Link})
		}
	}
	h.remotes = slices.DeleteFunc(h.remotes, func(r remote) bool { return r.fires == 0 })
}

// ripen notes the remote causes that a link's firing, or with 0 the start of the level, makes possible.
func (h *past) ripen(link level.Link) {
	for _, r := range h.remotes {
		if link != 0 && !slices.Contains(r.needs, link) {
			continue
		}
		before := certainty{possible: true}
		for _, need := range r.needs {
			if need != 0 {
				before.done.join(&h.opened[need].done)
				before.done.add(lock(need))
				before.possible = before.possible && h.opened[need].possible
			}
		}
		if !before.possible {
			continue
		}
		if h.ripe[r.fires].admit(before.done) {
			h.wake(lock(r.fires))
		}
		h.open(lock(r.fires), before.done)
	}
}

// turns reports whether a link's firing may change a phase.
func (h *past) turns(p *phase, link level.Link) bool {
	if h.movers.has(lock(link)) && !p.moved.has(lock(link)) {
		return true
	}
	for i, l := range h.latches {
		if holds := p.locked.has(lock(i)); holds && l.opens == link || !holds && l.shuts == link {
			return true
		}
	}
	return false
}

// since adds to a history what must have been done for a lock to be open. It reports false if it cannot be, in that phase.
func (h *past) since(now *history, opens lock) bool {
	if opens == 0 || now.done.has(opens) {
		return true
	}
	h.watch(opens)
	earlier := h.opened[opens].done
	earlier.add(opens)
	return h.opened[opens].possible && h.recall(now, &earlier)
}

// recall adds earlier deeds to a history, and reports whether they agree with its phase.
func (h *past) recall(now *history, earlier *deeds) bool {
	p, was := &now.stage.phase, now.done
	if now.done.join(earlier); now.done == was {
		return true
	}
	for i, moved := range p.moved {
		if now.done[i]&h.movers[i] != moved {
			return false
		}
	}
	for i, l := range h.latches {
		switch {
		case p.locked.has(lock(i)):
			if l.opens != 0 && now.done.has(lock(l.opens)) {
				return false
			}
		case now.done.has(lock(l.shuts)) && !was.has(lock(l.shuts)): // and yet it does not hold
			if l.opens == 0 || !h.since(now, lock(l.opens)) {
				return false
			}
		}
	}
	return true
}

// fire gives each way that things may stand once a link has fired.
func (h *past) fire(now history, link level.Link, then func(history)) {
	if link == 0 || now.done.has(lock(link)) {
		then(now)
		return
	}
	h.open(lock(link), now.done.locks())
	h.latch(now, now.stage.phase, link, 0, then)
}

// latch is fire, from one latch on. Each that the link shuts either holds, or was opened beforehand.
func (h *past) latch(now history, next phase, link level.Link, first int, then func(history)) {
	for i := first; i < len(h.latches) && !h.overrun; i++ {
		switch l := h.latches[i]; {
		case l.opens == link:
			next.locked.remove(lock(i))
		case l.shuts == link && (l.opens == 0 || !now.done.has(lock(l.opens))):
			if opened := now; l.opens != 0 && h.since(&opened, lock(l.opens)) {
				h.latch(opened, next, link, i+1, then)
			}
			next.locked.add(lock(i))
		}
	}
	if now.done.add(lock(link)); h.movers.has(lock(link)) {
		next.moved.add(lock(link))
	}
	if h.spend(); next != now.stage.phase {
		now.stage = h.stageOf(next)
	}
	then(now)
}
