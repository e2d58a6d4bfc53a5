package scene

import (
	"math"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/content"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// A costume is the sheets of one player's figure with one weapon.
type costume struct {
	creature.Player
	sheets [creature.NumActs]sheet
}

// costumesKept is how many of a seat's costumes stay baked. There are too many to bake them all ahead.
const costumesKept = 3

// costume returns a figure's sheets, which are blank until they are ordered or seen. It takes the place of the one that was longest out of use.
func (a *Art) costume(p creature.Player) *costume {
	kept := &a.costumes[p.Seat]
	i := 0
	for i < costumesKept-1 && (kept[i] == nil || kept[i].Player != p) {
		i++
	}
	c := kept[i]
	if c == nil || c.Player != p {
		c = a.replaceCostume(c, p)
	}
	copy(kept[1:i+1], kept[:i])
	kept[0] = c
	return c
}

// replaceCostume forgets a costume, which may be nil, and returns a figure's new one.
func (a *Art) replaceCostume(old *costume, p creature.Player) *costume {
	c := &costume{Player: p}
	for act := range creature.NumActs {
		for i := 0; old != nil && i < len(old.sheets[act]); i++ {
			delete(a.slots, old.sheets[act][i])
		}
		a.cut(&c.sheets[act], reel{
			frames: act.Frames(), directions: act.Directions(), loops: act == creature.Running || act == creature.RunningFire,
			bake: func(frame, direction int, at *pace.Pace) *picture.Sprite { return p.Bake(act, frame, direction, at) },
		})
	}
	return c
}

// planPlayers queues the sprites that are sure to be seen of each player who has company.
func (s *Scene) planPlayers() {
	for i := range s.world.Players {
		if who := &s.world.Players[i]; who.Presence == sim.Here && s.world.Company() > 1 {
			c := s.art.costume(creature.Player{Seat: i, Weapon: who.Weapon})
			for act := range creature.Firing + 1 {
				s.orderSheet(c.sheets[act], func(*slot) rank { return carriedRank })
			}
			s.art.keepCostumes(i)
		}
	}
}

// keepCostumes saves from wiping whatever a seat's player has been seen to do, which they are likely to do again.
func (a *Art) keepCostumes(seat int) {
	for _, c := range a.costumes[seat] {
		for act := 0; c != nil && act < len(c.sheets); act++ {
			a.slots[c.sheets[act][0]].of.scene = a.scenes
		}
	}
}

// A bearing is what others have lately seen a player do.
type bearing struct {
	gait
	slip               slip
	fired, hurt, stood ticks
}

func (s *Scene) resetPlayers() {
	for i := range s.bearings {
		s.bearings[i] = bearing{fired: longAgo, hurt: longAgo, stood: longAgo}
	}
}

// followPlayers keeps every player's bearing in step with a tick, whoever its events are told to.
func (s *Scene) followPlayers(events []sim.Event) {
	for i := range s.world.Players {
		who, b := &s.world.Players[i], &s.bearings[i]
		b.slip.follow(&who.Body)
		if b.follow(s.world, &who.Body); who.Alive() {
			b.stood = s.tick
		}
	}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == sim.WeaponFired && e.Who.IsPlayer():
			s.bearings[e.Who.Number].fired = s.tick
		case e.Kind == sim.PlayerHurt:
			s.bearings[e.Who.Number].hurt = s.tick
		}
	}
}

// How long a player is seen to do each thing.
const (
	shotShows   = second / 12
	flinchShows = second / 6
	kickShows   = sim.Second / 3
	fallShows   = second * 3 / 4
	waveShows   = second * 2 / 3
)

// actOf returns what a player is seen to be doing, and how far through it they are.
func (s *Scene) actOf(p *shot, who *sim.Player) (act creature.Act, progress float64) {
	b := &s.bearings[who.Seat]
	firing := p.now-b.fired < shotShows
	switch lain := p.now - b.stood; {
	case who.Alive():
	case lain < fallShows:
		return creature.Falling, lain / fallShows
	case s.world.Options.Mode == sim.Coop && s.world.Outcome != sim.Died:
		return creature.Fallen, math.Mod(lain/waveShows, 1)
	default:
		return creature.Lifeless, 0
	}
	switch running := who.Pos != who.Last; {
	case who.Kicking > sim.KickTime-kickShows:
		return creature.Kicking, 0
	case firing && running:
		act = creature.RunningFire
	case firing:
		act = creature.Firing
	case p.now-b.hurt < flinchShows:
		act = creature.Flinching
	case running:
		act = creature.Running
	}
	return act, math.Mod(p.stride(&who.Body)/creature.PlayerStride, 1)
}

// placePlayers adds everybody who is here, but for the one whose eyes the picture is taken with.
func (s *Scene) placePlayers(p *shot) {
	for i := range s.world.Players {
		who := &s.world.Players[i]
		own := p.view.Eye == &who.Body || who.Seat == s.seat && (p.view.Eye == nil || len(s.world.Players) == 1 && !p.view.Roaming)
		if who.Presence == sim.Here && !own {
			s.placePlayer(p, who)
		}
	}
	if g := p.view.Ghost; g != nil {
		s.placeGhost(p, g)
	}
}

// shroudFade is how much fainter than a ghost a shrouded rival is.
const shroudFade = 0.75

func (s *Scene) placePlayer(p *shot, who *sim.Player) {
	seen := &s.bearings[who.Seat]
	b := raycast.Billboard{Z: p.height(&who.Body) - seen.lag.at(p), Flash: 0.4 * clamp(1-(p.now-seen.hurt)/hitFlash) * p.view.Flashes}
	b.X, b.Y = seen.slip.place(p, &who.Body)
	act, progress := s.actOf(p, who)
	figure := creature.Player{Seat: int(who.Seat), Weapon: who.Weapon}
	figure.Bloodless = s.bloodless
	if figure.Ghost = who.Alive() && who.Has(content.Shroud); figure.Ghost && s.world.Rivals(s.seat.Actor(), who.Actor()) {
		b.Fade = shroudFade
	}
	b.Sprite = s.art.costume(figure).sheets[act][p.frameOf(&b, who.Angle.Radians(), progress, act.Frames(), act.Directions())]
	if act != creature.Lifeless {
		s.pickOut(p, &b)
	}
	if who.Alive() {
		b.Sunk = seen.sunk.at(p)
	} else {
		b.X, b.Y = s.terrain.Room(b.X, b.Y, who.Z.Float(), s.art.reach(p, b.Sprite))
	}
	if who.Protected > 0 {
		b.Flash = max(b.Flash, 0.3)
	}
	p.add(b)
}

// A Ghost is the pale figure of an earlier run, at the moment of the picture. It is no part of the world.
type Ghost struct {
	X, Y, Z float64 // of its feet
	Heading float64 // in radians, as Angle.Radians gives them
	Walked  float64 // tiles so far, which moves its legs
	Running bool
}

// placeGhost adds a ghost, which thins to nothing as the eye comes up to it.
func (s *Scene) placeGhost(p *shot, g *Ghost) {
	const gone, whole = 0.5, 1.5 // tiles from the eye
	b := raycast.Billboard{X: g.X, Y: g.Y, Z: g.Z, Light: unlit, Clarity: clarity}
	b.Fade = clamp((whole - math.Sqrt(p.distance2(g.X, g.Y))) / (whole - gone))
	act := creature.Standing
	if g.Running {
		act = creature.Running
	}
	b.Sprite = s.art.costume(creature.Player{Weapon: content.Pistol, Ghost: true}).
		sheets[act][p.frameOf(&b, g.Heading, math.Mod(g.Walked/creature.PlayerStride, 1), act.Frames(), act.Directions())]
	p.add(b)
}
