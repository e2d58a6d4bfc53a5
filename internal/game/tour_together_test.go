package game

import (
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/sim"
)

// company goes through the screens of a game together, with one more player at each step.
func (p tourist) company() {
	p.back(1)
	p.choose("Play together")
	p.pressOn(0, padA)
	p.look()
	p.glance("Rules")
	p.visit("Player 2")
	p.choose("Name")
	p.rewrite("Wilhelmina")
	p.back(1)
	p.visit("Where")
	p.back(1)
	p.choose("Start", "Begin")
	p.until("playing")
	p.settings.Captions = true
	p.push(0, padStride, -1)
	p.push(0, padTurn, 1)
	p.see("split-2", "Wilhelmina")
	p.tap(1, 1)
	p.see("split-2-thumbs")
	p.press("KeyG")
	p.pressOn(1, padA)
	p.wait(time.Second)
	p.world().Player(2).Health = 0
	p.wait(time.Second / 2)
	p.see("split-3")
	p.pressOn(2, padA)
	p.wait(time.Second / 2)
	p.pressOn(0, padSelect)
	p.see("split-4")
	p.send(input.Event{Kind: input.PadGone, ID: 2})
	p.frame()
	p.see("unplugged")
	p.glance("Players")
	p.back(1)
	p.pressOn(2, padA)
	p.frame()
	p.world().Player(1).Score = 999_999
	p.end(sim.Won)
	p.wait(5 * time.Second)
	p.see("columns", "Wilhelmina")
	p.director.Leave()
	p.rivalry()
}

func (p tourist) rivalry() {
	p.choose("Game", "Rules")
	p.see("limits")
	p.back(1)
	p.glance("Where")
	p.choose("Player 4", "Leave")
	p.seek("Bots")
	p.press("ArrowRight")
	p.choose("Start")
	p.until("playing")
	p.world().Player(1).Tally = sim.PlayerTally{Frags: 12, Deaths: 3, Suicides: 1}
	p.world().Player(0).Health = 0
	p.wait(time.Second)
	p.stages.Current.Observe([]sim.Event{{Kind: sim.PlayerFell, Who: sim.Seat(0).Actor(), By: sim.Seat(1).Actor()}})
	p.see("rivals-3", "killed")
	for seat := range sim.Seat(2) {
		p.party.Leave(seat + 1)
	}
	p.party.SetBots(3)
	p.stack.Top().Refresh()
	p.wait(4 * time.Second)
	p.see("rivals-1")
	p.press("Tab")
	p.see("rivals-scores", "Deaths")
	p.end(sim.Won)
	p.wait(5 * time.Second)
	p.see("rivals-end", "Rematch")
}
