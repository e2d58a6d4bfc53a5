package levelgen

import (
	"fmt"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A goal is what opens the exit of a level of rooms.
type goal uint8

const (
	killAll goal = iota // which also stands in for any that there is no space for
	destroy             // machines in several rooms
	hunt                // one champion
	holdOut             // in the finale, from when a switch is thrown
	escape              // from a switch in the finale back to the start, in time
	slayBoss
)

const (
	fewestRoomsForAGoal = 5
	mostMachines        = 3
	siegeWaves          = 3
	siegeSeconds        = 30
)

// chooseGoal picks the level's goal, and builds what that needs. Its enemies come later, in setGoal.
func (s *site) chooseGoal() {
	switch {
	case s.boss != nil:
		s.goal = slayBoss
		return
	case s.depth == 1 || count(s.rooms) < fewestRoomsForAGoal:
		return
	}
	switch s.goal = pick(s.dice, []goal{killAll, destroy, hunt, holdOut, escape}); s.goal {
	case destroy:
		s.standMachines()
	case holdOut:
		link := s.newLink()
		if _, ok := s.mount(s.roomFor(finale), level.Cell{Shape: level.Switch, Link: link}, blood); ok {
			s.demand(link, "Throw the switch by the exit", "The exit is slow to open, and its switch is loud.")
		}
	case escape:
		s.moveExitToStart()
	}
}

// roomFor returns the first room that has a role, or else the last room.
func (s *site) roomFor(as role) *room {
	if i := slices.IndexFunc(s.rooms, func(r *room) bool { return r.role == as }); i >= 0 {
		return s.rooms[i]
	}
	return s.rooms[len(s.rooms)-1]
}

// demand seals the exit until a link fires, and says why in the story.
func (s *site) demand(link level.Link, order, reason string) {
	s.Goals = append(s.Goals, level.Goal{Link: link, Text: order})
	s.briefing = append(s.briefing, reason)
}

// standMachines spreads them over the rooms, from the last backwards.
func (s *site) standMachines() {
	link, stood := s.newLink(), 0
	for i := count(s.rooms) - 1; i > 0 && stood < mostMachines; i-- {
		r := s.rooms[i]
		spare := slices.DeleteFunc(slices.Clone(r.floor), func(p point) bool {
			return apart(p, r.entrance) < elbowRoom || !s.inTheOpen(p) || slices.Contains(r.shrines, p)
		})
		if at, ok := s.best(spare, func(p point) int32 { return apart(p, r.entrance) }); ok {
			s.put(level.Thing{Kind: s.catalogue.machine, At: at, Wiring: level.Wiring{Fires: link}})
			s.shine(at, blood, 3)
			stood, i = stood+1, i-count(s.rooms)/(mostMachines+1)
		}
	}
	if what := s.catalogue.machines; stood > 0 {
		s.demand(link, "Destroy the marked "+what, "The exit opens when the marked "+what+" are broken.")
	}
}

// moveExitToStart leaves a switch in the exit's place. It starts a countdown, with time to walk back and fight a little.
func (s *site) moveExitToStart() {
	if _, ok := s.mount(s.roomFor(refuge), level.Cell{Shape: level.ExitSwitch}, 0); !ok {
		return
	}
	link := s.newLink()
	s.setInto(s.exit, level.Cell{Shape: level.Switch, Link: link}, blood)
	_, steps := s.walk(s.Start, func(p point) bool { return s.passable(p) && (s.At(p).Link <= gateLink || s.At(p).Lift()) })
	seconds := (steps[s.Index(s.exit.inside())]/2/5 + 8) * 5
	s.Answers = append(s.Answers, level.Answer{Link: link, Countdown: seconds, Tune: level.SiegeTune, Message: "Get back to where you came in!"})
	s.demand(link, "Find the switch that lights the fuse",
		"The way out is the way in. Light the fuse in the "+strings.ToLower(s.roomFor(finale).name)+", and run.")
}

// setGoal posts the enemies that the goal needs, and finishes the story.
func (m *muster) setGoal() {
	last := m.roomFor(finale)
	switch built := len(m.Goals) > 0; {
	case m.goal == slayBoss:
		m.postBoss(last)
	case m.goal == hunt:
		m.postChampion(last)
	case m.goal == holdOut && built:
		m.besiege(last, m.Goals[0].Link)
	case m.goal == escape && built:
		for _, r := range []*room{m.rooms[len(m.rooms)/3], m.rooms[2*len(m.rooms)/3]} {
			m.wave(r, m.stations(r), level.Wiring{Appears: m.Goals[0].Link})
		}
	}
	if len(m.Goals) == 0 {
		m.goal, m.Exit = killAll, level.Clear
		m.briefing = append(m.briefing, "The exit opens when the last enemy falls.")
	}
	m.Story = strings.Join(m.briefing, " ")
}

// postBoss has it call for help as its last phase begins.
func (m *muster) postBoss(r *room) {
	boss := level.Thing{Kind: m.boss, Ambush: true, Wiring: level.Wiring{Fires: m.newLink()}}
	if !m.post(r, r.floor, boss) {
		return
	}
	m.demand(boss.Fires, "Kill the "+m.boss.Name, fmt.Sprintf("The %s guards the way down.", m.boss))
	if i, help := len(m.Things)-1, m.newLink(); m.wave(r, m.stations(r), level.Wiring{Appears: help}) {
		m.Things[i].Phases[1] = help
	}
}

// postChampion makes an elite of the strongest kind that a room may hold.
func (m *muster) postChampion(r *room) {
	kind := slices.MaxFunc(slices.DeleteFunc(m.roster(r), raises), func(a, b *content.Thing) int { return int(a.Breed.Health - b.Breed.Health) })
	champion := level.Thing{Kind: kind, Ambush: true, Trait: content.TraitFor(kind, uint32(m.next())), Wiring: level.Wiring{Fires: m.newLink()}}
	if name := fmt.Sprintf("%s %s", champion.Trait, kind); m.post(r, m.stations(r), champion) {
		m.demand(champion.Fires, "Kill the "+name, "The "+name+" in the "+strings.ToLower(r.name)+" holds the exit shut.")
	}
}

// besiege sends waves into a room by the clock, from when a link fires.
func (m *muster) besiege(r *room, link level.Link) {
	m.Answers = append(m.Answers, level.Answer{Link: link, Tune: level.SiegeTune, Message: "They have heard. Hold out!"})
	m.Goals = append(m.Goals, level.Goal{Link: m.after(link, siegeSeconds), Text: "Hold out"})
	m.wave(r, m.stations(r), level.Wiring{Appears: link})
	for n := int32(1); n < siegeWaves; n++ {
		if due := m.newLink(); m.wave(r, m.stations(r), level.Wiring{Appears: due}) {
			m.Triggers = append(m.Triggers, level.Trigger{After: link, Seconds: n * siegeSeconds / siegeWaves, Fires: due})
		}
	}
}
