// Package soundscape listens to the world: it turns events into placed sounds, chooses the tune and how hard it plays,
// and writes captions for the sounds that matter.
package soundscape

import (
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/sound/synth"
)

// A Scape is the sound of one world, as one seat hears it, or several together. It only reads the world, and allocates only in New.
type Scape struct {
	mixer    *sound.Mixer
	world    *sim.World
	seats    []sim.Seat // that share the speakers
	seat     sim.Seat   // the one of them whose ears are in use
	listener sound.Listener
	ticks    sim.Ticks // observed so far; unlike the world's, they go on after the level has ended

	counting   bool         // a countdown has been heard to begin
	dice       synth.Random // for the ambience
	nextBeat   sim.Ticks
	fight      float32
	fightUntil sim.Ticks

	phrases  map[phrase]string
	notices  []notice
	captions [MaxCaptions]Caption
}

// New ends the sounds of any earlier world and starts this one's tune.
func New(m *sound.Mixer, w *sim.World, seat sim.Seat) *Scape {
	s := &Scape{mixer: m, world: w, phrases: phrasesOf(w), notices: make([]notice, 0, MaxCaptions)}
	s.Reset(seat)
	return s
}

// Reset ends every sound and caption, and listens with a seat's ears. Call it when the world has jumped to another moment.
func (s *Scape) Reset(seat sim.Seat) {
	*s = Scape{mixer: s.mixer, world: s.world, seats: append(s.seats[:0], seat), notices: s.notices[:0], phrases: s.phrases}
	s.mixer.StopWorld()
	s.Observe(nil)
}

func (s *Scape) you() *sim.Player { return s.world.Player(s.seat) }

// Prepare has a mixer bake only what a world can sound.
func Prepare(m *sound.Mixer, w *sim.World) { m.Skip(effect.AllBut(castOf(w))) }

func castOf(w *sim.World) effect.Cast {
	a, obtainable := ambienceOf(w.Level), w.Obtainable()
	c := effect.Cast{Ambience: append(a.indoors[:], a.outdoors[:]...), Company: len(w.Players) > 1}
	for i := range w.Enemies {
		c.Enemies = append(c.Enemies, w.Enemies[i].Kind.Original())
	}
	for _, weapon := range w.Level.Content.Weapons {
		if obtainable.Has(weapon) {
			c.Weapons = append(c.Weapons, weapon)
		}
	}
	for i := range w.Players {
		c.Upgrades = c.Upgrades || w.Players[i].Build != 0
	}
	return c
}

// Observe plays what happened in a tick. Call it after every one, with or without events. When the level ends it plays
// the sting and stops the music, and after that it leaves the tune to its caller.
func (s *Scape) Observe(events []sim.Event) {
	s.ticks++
	s.listen()
	s.expireCaptions()
	for i := range events {
		e := &events[i]
		if s.attend(s.hearer(e)); e.Tells(s.seat) {
			s.hear(e)
		}
	}
	if s.world.Outcome == sim.Playing {
		for _, seat := range slices.Backward(s.seats) { // which leaves the first attended
			s.attend(seat)
			s.pump()
			s.beatHeart()
			s.hearMissiles()
		}
		s.hearPushWalls()
		s.hearLifts()
		s.hearTimers()
		s.hearAmbience()
		s.conduct()
	}
}

func (s *Scape) hear(e *sim.Event) {
	s.play(s.cueOf(e))
	switch e.Kind {
	case sim.Shot:
		s.hearNearMiss(e)
	case sim.DoorOpening:
		if e.Key != content.NoKey {
			s.play(cue{effect: effect.Unlock, at: e.At})
		}
	case sim.Answered:
		s.hearAnswer(&s.world.Level.Answers[e.Index])
	case sim.PlayerFell:
		s.hearFall(e)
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
		defer s.attend(s.seat)
		s.attend(s.nearest(c.at))
		if !s.near(c.at, sound.Earshot*fixed.One) {
			return
		}
		place := s.placeFor(c.at)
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
	return at.Within(reach, s.you().Pos)
}

func placeOf(v fixed.Vec) sound.Place {
	return sound.Place{X: float32(v.X.Float()), Y: float32(v.Y.Float())}
}

// pump works a gun's slide, once the recoil is over.
func (s *Scape) pump() {
	p := s.you()
	if h := &p.Hands; h.Action == sim.Firing && h.Elapsed == h.Duration*2/5 {
		s.play(own(effect.Handling(p.Weapon).Pump))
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

// hearLifts rattles on as a lift leaves each whole tile from its goal, so that the sound lasts as long as the journey.
func (s *Scape) hearLifts() {
	for _, lift := range s.world.Lifts {
		if left := (lift.Goal - lift.Z).Abs(); left > 0 && left.Floor() != (lift.Goal-lift.Last).Abs().Floor() {
			run, _ := s.floorSounds(sim.Centre(lift.At))
			s.play(run)
		}
	}
}

// lowHealth is the health at which the heart is heard.
const lowHealth = 25

// beatHeart beats faster the nearer the player is to death.
func (s *Scape) beatHeart() {
	if health := s.you().Health; health > 0 && health <= lowHealth && s.ticks >= s.nextBeat {
		s.nextBeat = s.ticks + sim.Second/2 + sim.Ticks(health)
		s.play(cue{effect: effect.Heartbeat, from: fromPlayer, caption: "Heart pounds"})
	}
}

// grazing is how near a bullet or a missile has to pass to be heard doing so.
const grazing = 3 * fixed.Half

// hearNearMiss plays an enemy's bullet where it went past the player.
func (s *Scape) hearNearMiss(shot *sim.Event) {
	if shot.Who.IsEnemy() && shot.Surface != sim.OnFlesh {
		s.hearPassing(effect.Whizz, shot.From, shot.At)
	}
}

func (s *Scape) hearMissiles() {
	moved := s.you().Pos.Sub(s.you().Last)
	for i := range s.world.Missiles {
		if m := &s.world.Missiles[i]; m.Owner.IsEnemy() && s.near(m.Pos, 2*grazing) {
			s.hearPassing(effect.MissilePass, m.Last.Add(moved), m.Pos)
		}
	}
}

// hearPassing plays an effect if something that flew between two places drew level with the player on the way.
func (s *Scape) hearPassing(e effect.Effect, from, to fixed.Vec) {
	flight := to.Sub(from)
	heading := flight.Resize(fixed.One)
	along := s.you().Pos.Sub(from).Dot(heading)
	if nearest := from.Add(heading.Scale(along)); along > 0 && along <= flight.Len() && s.near(nearest, grazing) {
		s.play(cue{effect: e, at: nearest})
	}
}
