// Package soundscape listens to the world: it turns events into placed sounds, chooses the tune and how hard it plays,
// and writes captions for the sounds that matter.
package soundscape

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
)

// A Scape is the sound of one world. It only reads the world, and allocates only in New.
type Scape struct {
	mixer    *sound.Mixer
	world    *sim.World
	listener sound.Listener
	ticks    sim.Ticks // observed so far; unlike the world's, they go on after the level has ended

	nextBeat   sim.Ticks
	fight      float32
	fightUntil sim.Ticks

	notices  []notice
	captions [MaxCaptions]Caption
}

// New ends the sounds of any earlier world and starts this one's tune.
func New(m *sound.Mixer, w *sim.World) *Scape {
	s := &Scape{mixer: m, world: w, notices: make([]notice, 0, MaxCaptions)}
	m.StopWorld()
	s.Observe(nil)
	return s
}

// Prepare has a mixer bake only what a world can sound.
func Prepare(m *sound.Mixer, w *sim.World) {
	var absent effect.Absent
	for t := range absent {
		absent[t] = true
	}
	for i := range w.Enemies {
		absent[w.Enemies[i].Kind] = false
	}
	m.Skip(absent)
}

// Observe plays what happened in a tick. Call it after every one, with or without events. When the level ends it plays
// the sting and stops the music, and after that it leaves the tune to its caller.
func (s *Scape) Observe(events []sim.Event) {
	s.ticks++
	s.listen()
	s.expireCaptions()
	for i := range events {
		s.hear(&events[i])
	}
	if s.world.Outcome == sim.Playing {
		s.pump()
		s.beatHeart()
		s.hearMissiles()
		s.hearPushWalls()
		s.conduct()
	}
}

func (s *Scape) listen() {
	p := &s.world.Player
	at := placeOf(p.Pos)
	s.listener = sound.Listener{
		X: at.X, Y: at.Y, Angle: float32(p.Angle.Radians()),
		Outdoors: s.world.Level.At(sim.CellOf(p.Pos)).Ceiling == kind.Sky,
	}
	s.mixer.Listen(s.listener)
}

func (s *Scape) hear(e *sim.Event) {
	s.play(s.cueOf(e))
	switch e.Kind {
	case sim.Shot:
		s.hearNearMiss(e)
	case sim.DoorOpening:
		if e.Key != kind.NoKey {
			s.play(cue{effect: effect.Unlock, at: e.At})
		}
	case sim.PlayerDied:
		s.mixer.PlayOwn(effect.PlayerDeath)
		s.mixer.SetTune(music.Silence)
	case sim.LevelWon:
		s.mixer.SetTune(music.Silence)
	}
}

// play sounds a cue, and captions it if it is near enough to be made out.
func (s *Scape) play(c cue) {
	const captionReach = 20 * fixed.One
	if c.effect == effect.None {
		return
	}
	switch c.from {
	case fromEverywhere:
		s.mixer.Play(c.effect)
	case fromPlayer:
		s.mixer.PlayOwn(c.effect)
	case fromPlace:
		if !s.near(c.at, sound.Earshot*fixed.One) {
			return
		}
		place := placeOf(c.at)
		place.Muffle = s.muffle(c.at)
		s.mixer.PlayAt(c.effect, place)
		if !c.lasting && !s.near(c.at, fixed.FromFloat(captionReach.Float()*float64(1-place.Muffle/2))) {
			return
		}
	}
	if c.caption != "" {
		s.caption(c)
	}
}

func (s *Scape) near(at fixed.Vec, reach fixed.Length) bool {
	return at.Within(reach, s.world.Player.Pos)
}

func placeOf(v fixed.Vec) sound.Place {
	return sound.Place{X: float32(v.X.Float()), Y: float32(v.Y.Float())}
}

// pump works the shotgun's slide, once the recoil is over.
func (s *Scape) pump() {
	p := &s.world.Player
	if h := &p.Hands; p.Weapon == kind.Shotgun && h.Action == sim.Firing && h.Elapsed == h.Duration*2/5 {
		s.mixer.PlayOwn(effect.ShotgunPump)
	}
}

// hearPushWalls grinds on as a block leaves each tile after its first, so that the sound lasts as long as the slide.
func (s *Scape) hearPushWalls() {
	for _, wall := range s.world.PushWalls {
		moving := wall.Pos != wall.Last && (wall.Motion == sim.Sliding || wall.Motion == sim.Retreating)
		if moving && wall.Pos == sim.Centre(sim.CellOf(wall.Pos)) {
			s.play(cue{effect: effect.WallSlide, at: wall.Pos, caption: "Wall grinds"})
		}
	}
}

// lowHealth is the health at which the heart is heard.
const lowHealth = 25

// beatHeart beats faster the nearer the player is to death.
func (s *Scape) beatHeart() {
	if health := s.world.Player.Health; health <= lowHealth && s.ticks >= s.nextBeat {
		s.nextBeat = s.ticks + sim.Second/2 + sim.Ticks(health)
		s.play(cue{effect: effect.Heartbeat, from: fromPlayer, caption: "Heart pounds"})
	}
}

// grazing is how near a bullet or a missile has to pass to be heard doing so.
const grazing = 3 * fixed.Half

// hearNearMiss plays an enemy's bullet where it went past the player.
func (s *Scape) hearNearMiss(shot *sim.Event) {
	if shot.Who != sim.ThePlayer && shot.Surface != sim.OnFlesh {
		s.hearPassing(effect.Whizz, shot.From, shot.At)
	}
}

func (s *Scape) hearMissiles() {
	moved := s.world.Player.Pos.Sub(s.world.Player.Last)
	for i := range s.world.Missiles {
		if m := &s.world.Missiles[i]; m.Owner != sim.ThePlayer && s.near(m.Pos, 2*grazing) {
			s.hearPassing(effect.MissilePass, m.Last.Add(moved), m.Pos)
		}
	}
}

// hearPassing plays an effect if something that flew between two places drew level with the player on the way.
func (s *Scape) hearPassing(e effect.Effect, from, to fixed.Vec) {
	flight := to.Sub(from)
	heading := flight.Resize(fixed.One)
	along := s.world.Player.Pos.Sub(from).Dot(heading)
	if nearest := from.Add(heading.Scale(along)); along > 0 && along <= flight.Len() && s.near(nearest, grazing) {
		s.play(cue{effect: e, at: nearest})
	}
}
