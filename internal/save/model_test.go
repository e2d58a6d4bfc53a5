package save_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

// A point is how far a run has come.
type point struct {
	run        int64
	number     int32
	ticks      sim.Ticks
	difficulty content.Difficulty
}

func pointOf(g *save.Game) point {
	return point{g.ID, g.Number, g.World.Tally.Time, g.World.Options.Difficulty}
}

func pointIn(s save.Slot) point { return point{s.ID, s.Number, s.Ticks, s.Difficulty} }

func (p point) before(q point) bool {
	return p.number < q.number || p.number == q.number && p.ticks < q.ticks
}

// A model is a player with two windows, who remembers what the rule has promised.
type model struct {
	t     *testing.T
	dice  *rand.Rand
	level *level.Level
	store save.Memory
	now   time.Time

	windows  [2]window
	files    [][]byte
	runs     int64
	furthest map[int64]point
	earned   map[int64]point // the start of the level that each run came to last
	last     *point          // nil when the player has deleted what Continue would open
	story    []string
}

type window struct {
	*save.Journal
	game  *save.Game
	moved bool // since the player last stopped
	won   bool // this level, so that to retry it is to replay it
}

func (w *window) alive() bool { return w.game != nil && w.game.World.Outcome == sim.Playing }

func (m *model) open(w *window) {
	*w = window{Journal: save.NewJournal(save.NewVault(m.store), func() time.Time { return m.now },
		func(_ save.Reason, err error) { check(m.t, err) })}
}

func (m *model) fresh(r save.Run, d content.Difficulty) *save.Game {
	return &save.Game{Summary: save.Summary{Run: r}, World: sim.New(m.level, sim.Options{Difficulty: d})}
}

func (m *model) reach(p point) {
	if best, known := m.furthest[p.run]; !known || best.before(p) {
		m.furthest[p.run] = p
	}
	m.last = &p
}

// stand notes that the player has stopped, or has just started.
func (m *model) stand(w *window) {
	m.reach(pointOf(w.game))
	w.moved = false
	if earned, kept := m.earned[w.game.ID]; w.won && kept {
		m.last = &earned
	} else if w.won {
		m.last = nil
	}
}

func (m *model) stop(w *window) {
	if w.alive() && w.moved {
		m.stand(w)
	}
}

func (m *model) turnTo(w *window, g *save.Game, follow func(*save.Game)) {
	m.stop(w)
	follow(g)
	w.game, w.won = g, false
	m.stand(w)
}

func (m *model) pick(w *window, use func(save.Slot)) {
	if slots := must(w.Slots()); len(slots) > 0 {
		use(slots[m.dice.IntN(len(slots))])
	}
}

func (m *model) play(w *window) {
	for range 1 + m.dice.IntN(400) {
		w.game.World.Step(sim.Cmd{})
	}
	w.moved = true
}

func (m *model) pause(w *window) {
	m.stop(w)
	w.Checkpoint()
}

func (m *model) retry(w *window) {
	won := w.won
	m.turnTo(w, m.fresh(w.game.Run, content.Difficulty(m.dice.IntN(3))), w.Restart)
	w.won = won
	m.stand(w)
}

// win goes on to the next level, or stays at the tally.
func (m *model) win(w *window) {
	w.game.World.Outcome = sim.Won
	next := m.fresh(w.game.Run, w.game.World.Options.Difficulty)
	next.Number++
	w.Record(next, save.LevelStart)
	m.reach(pointOf(next))
	if m.earned[next.ID], w.won = pointOf(next), true; m.dice.IntN(2) == 0 {
		m.turnTo(w, next, w.Begin)
	}
}

// remove deletes a save from the pause menu. Only an automatic one takes a promise with it.
func (m *model) remove(w *window) {
	m.pause(w)
	m.pick(w, func(s save.Slot) {
		check(m.t, w.Delete(s))
		if pointIn(s) == m.furthest[s.ID] && s.Reason != save.Named {
			delete(m.furthest, s.ID)
		}
		if s.Reason == save.LevelStart {
			delete(m.earned, s.ID)
		}
		if m.last != nil && m.last.run == s.ID {
			m.last = nil
		}
		w.moved = w.game != nil && w.game.ID == s.ID // the place where the player stands is saved again
		m.pause(w)
	})
}

type deed struct {
	name string
	can  bool
	do   func()
}

func (m *model) deeds(w *window) []deed {
	load := func(s save.Slot) { m.turnTo(w, must(w.Load(s)), w.Resume) }
	return []deed{
		{"start", m.runs < 12, func() {
			m.runs++
			m.turnTo(w, m.fresh(save.Run{ID: m.runs, Mode: run.Endless, Number: 1}, content.Normal), w.Begin)
			m.earned[m.runs] = *m.last
		}},
		{"play", w.alive(), func() { m.play(w) }},
		{"play and pause", w.alive(), func() { m.play(w); m.pause(w) }},
		{"play and die", w.alive(), func() { m.play(w); w.game.World.Outcome = sim.Died }},
		{"win", w.alive(), func() { m.win(w) }},
		{"retry", w.game != nil, func() { m.retry(w) }},
		{"quick-save", w.alive(), func() { w.QuickSave(); m.reach(pointOf(w.game)) }},
		{"save", w.alive() && !w.Full(), func() { m.pause(w); check(m.t, w.SaveAs("mine")); m.reach(pointOf(w.game)) }},
		{"load", true, func() { m.pick(w, load) }},
		{"export", true, func() {
			m.pick(w, func(s save.Slot) { m.files = append(m.files, must(must(w.Load(s)).Export())) })
		}},
		{"import", m.files != nil, func() { m.turnTo(w, must(save.Import(m.files[m.dice.IntN(len(m.files))])), w.Resume) }},
		{"delete", true, func() { m.remove(w) }},
		{"main menu", true, func() { m.stop(w); w.Leave(); w.game = nil }},
		{"reload", true, func() { m.pause(w); m.open(w) }},
	}
}

func (m *model) checkTheRule(w *window) {
	slots := must(w.Slots())
	for _, p := range m.furthest {
		if !slices.ContainsFunc(slots, func(s save.Slot) bool { return s.ID == p.run && !pointIn(s).before(p) }) {
			m.t.Fatalf("%+v is not under Load after %s", p, strings.Join(m.story, ", "))
		}
	}
	if s, _ := w.Continue(); m.last != nil && pointIn(s) != *m.last {
		m.t.Fatalf("Continue is %+v, want %+v, after %s", pointIn(s), *m.last, strings.Join(m.story, ", "))
	}
	if most := save.MaxNamed + 6*int(m.runs); len(m.store) > most {
		m.t.Fatalf("%d runs have left %d files", m.runs, len(m.store))
	}
}

func TestFurthestPointIsUnderLoadAndContinueIsTheGameLastPlayed(t *testing.T) {
	l := must(level.Parse("cell.txt", []byte("####\n#P.X\n####")))
	for seed := range uint64(16) {
		m := &model{
			t: t, dice: rand.New(rand.NewPCG(seed, 0)), level: l, store: save.Memory{}, now: noon,
			furthest: map[int64]point{}, earned: map[int64]point{},
		}
		m.open(&m.windows[0])
		m.open(&m.windows[1])
		for range 150 {
			m.now = m.now.Add(time.Duration(m.dice.IntN(4)-1) * time.Minute) // a clock may stand still, or be put back
			which := m.dice.IntN(5) / 4
			deeds := m.deeds(&m.windows[which])
			if d := deeds[m.dice.IntN(len(deeds))]; d.can {
				m.story = append(m.story, fmt.Sprintf("%d: %s", which, d.name))
				d.do()
				m.checkTheRule(&m.windows[m.dice.IntN(2)])
			}
		}
	}
}
