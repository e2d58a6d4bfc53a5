package soundscape

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
)

// The player faces east. The guard is behind a door, and the regent behind two walls.
const rooms = `
#############
#.....#.#...#
#P....D.#.Q.#
#.....#g#...#
#X###########`

func scape(t *testing.T) *Scape {
	t.Helper()
	l, err := level.Parse("rooms", []byte(rooms))
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l, sim.Options{Difficulty: content.Normal})
	w.Player(0).Body, w.Player(0).Health = sim.Body{Pos: fixed.Centre(1, 2)}, sim.MaxHealth
	l.Answers = []level.Answer{{Link: 1, Message: "Run", Tune: level.BossTune, Lights: level.LightsOff}}
	w.Doors = []sim.Door{{At: level.Point{X: 6, Y: 2}}}
	w.Enemies = []sim.Enemy{
		{Kind: content.Guard, Health: 1, Body: sim.Body{Pos: fixed.Centre(7, 3)}},
		{Kind: content.Regent, Health: 1, Body: sim.Body{Pos: fixed.Centre(10, 2)}},
	}
	return New(sound.NewMixer(8000), w, 0)
}

func (s *Scape) wait(ticks sim.Ticks) {
	for range ticks {
		s.Observe(nil)
	}
}

func (s *Scape) enemy(k *content.Thing) *sim.Enemy {
	return &s.world.Enemies[slices.IndexFunc(s.world.Enemies, func(e sim.Enemy) bool { return e.Kind == k })]
}

func example(k sim.EventKind) sim.Event {
	e := sim.Event{
		Kind: k, At: fixed.Centre(4, 2), Thing: content.Regent, Weapon: content.Pistol, Missile: content.Orb,
		Surface: sim.OnWall, Refusal: sim.NeedsKey,
	}
	if k == sim.PickedUp {
		e.Thing = content.Coins
	}
	return e
}

func TestEveryEventHasASoundOrAReasonNotTo(t *testing.T) {
	silent := map[sim.EventKind]string{
		sim.MissileLaunched: "the attack that launched it is heard",
		sim.EnemyHurt:       "the hit is heard, and so is a flinch",
		sim.EnemyGaveUp:     "the music dies down",
		sim.LinkFired:       "what answers it is heard",
		sim.Answered:        "each thing that it does is heard",
	}
	s := scape(t)
	for k := sim.Footstep; k < sim.NumEventKinds; k++ {
		e := example(k)
		if heard := s.cueOf(&e).effect != effect.None; heard == (silent[k] != "") {
			t.Errorf("event %d is heard: %v; its reason for silence is %q", k, heard, silent[k])
		}
	}
}

func TestEveryRefusalPickupAndEnemyIsHeard(t *testing.T) {
	s, book := scape(t), effect.Recipes()
	check := func(e sim.Event, captioned bool) {
		if c := s.cueOf(&e); book[c.effect].Name == "" || captioned && c.caption == "" {
			t.Errorf("%+v gives %+v", e, c)
		}
	}
	for r := sim.NeedsKey; r < sim.NumRefusals; r++ {
		if r != sim.AlreadyFull { // walking over supplies would nag
			check(sim.Event{Kind: sim.Refused, Refusal: r, Weapon: content.Plasma}, false)
		}
	}
	for _, thing := range content.Standard.Things {
		switch thing.Class {
		case content.Pickup:
			check(sim.Event{Kind: sim.PickedUp, Thing: thing}, false)
		case content.Enemy:
			for _, k := range []sim.EventKind{sim.EnemyAlerted, sim.EnemyWarned, sim.EnemyAttacked, sim.EnemyDied} {
				check(sim.Event{Kind: k, Thing: thing}, true)
			}
			if thing.Boss || thing.Breed.Calls {
				check(sim.Event{Kind: sim.AlarmRaised, Thing: thing}, true)
			}
		}
	}
}

func TestWallsAndShutDoorsMuffle(t *testing.T) {
	s := scape(t)
	room, door := s.muffle(fixed.Centre(5, 1)), s.muffle(fixed.Centre(6, 2))
	beyond, walled := s.muffle(fixed.Centre(7, 2)), s.muffle(fixed.Centre(10, 2))
	if room != 0 || door != 0 || beyond < 0.3 || walled <= beyond {
		t.Errorf("muffled by %v in the room, %v at the door, %v beyond it and %v past a wall", room, door, beyond, walled)
	}
	s.world.Doors[0].Open = fixed.One
	if got := s.muffle(fixed.Centre(7, 2)); got != 0 {
		t.Errorf("an open door muffles by %v", got)
	}
}

func TestACaptionPointsAtItsSoundAsThePlayerTurnsAndThenGoes(t *testing.T) {
	s := scape(t)
	s.Observe([]sim.Event{{Kind: sim.EnemyAlerted, Thing: content.Hound, At: fixed.Centre(5, 2)}})
	for quarter, side := range []Direction{Ahead, Left, Behind, Right} {
		s.world.Player(0).Angle = fixed.Degrees(90 * int32(quarter))
		s.wait(1)
		want := []Caption{{Text: "Hound barks", Direction: side, Danger: true, Opacity: 1}}
		if got := s.Captions(); !slices.Equal(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	s.wait(captionTime)
	if got := s.Captions(); len(got) > 0 {
		t.Errorf("%+v is still shown", got)
	}
}

func TestCaptionsDoNotPileUp(t *testing.T) {
	s := scape(t)
	at := fixed.Centre(4, 2)
	s.Observe([]sim.Event{
		{Kind: sim.AlarmRaised, Who: sim.EnemyActor(1), Thing: content.Officer, At: at},
		{Kind: sim.DoorOpening, At: at},
		{Kind: sim.EnemyWarned, Who: sim.EnemyActor(2), Thing: content.Guard, At: at},
		{Kind: sim.EnemyAttacked, Who: sim.EnemyActor(2), Thing: content.Guard, At: at},
		{Kind: sim.EnemyAttacked, Who: sim.EnemyActor(3), Thing: content.Guard, At: at},
		{Kind: sim.Exploded, At: at},
		{Kind: sim.EnemyAlerted, Who: sim.EnemyActor(4), Thing: content.Fiend, At: at},
		{Kind: sim.EnemyAlerted, Who: sim.EnemyActor(5), Thing: content.Hound, At: fixed.Centre(90, 2)},
	})
	var got []string
	for _, c := range s.Captions() {
		got = append(got, c.Text)
	}
	if want := []string{"Alarm whistle", "Guard fires", "Explosion", "Fiend shrieks"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMusicFollowsTheFight(t *testing.T) {
	s := scape(t)
	check := func(when string, tune music.Tune, least, most float32) {
		if s.mixer.Tune() != tune || s.fight < least || s.fight > most {
			t.Errorf("%s: %q at %v, want %q at %v to %v", when, s.mixer.Tune(), s.fight, tune, least, most)
		}
	}
	check("at the start", music.Keep, 0, 0)
	guard := s.enemy(content.Guard)
	guard.State, guard.Target, guard.Sees = sim.Hunting, sim.Seat(0).Actor(), true
	s.wait(1)
	check("when seen", music.Keep, 0.5, 1)
	guard.Sees = false
	s.wait(sim.Second)
	check("just out of sight", music.Keep, 0.5, 1)
	s.wait(5 * sim.Second)
	check("when hunted", music.Keep, 0.2, 0.4)
	s.enemy(content.Regent).State = sim.Hunting
	s.wait(1)
	check("with the boss awake", music.Boss, 0.2, 1)
	s.world.Outcome = sim.Won
	s.Observe([]sim.Event{{Kind: sim.LevelWon}})
	s.wait(1)
	check("after the level", music.Silence, 0, 1)
}

func TestSoundsWithNoEventOfTheirOwn(t *testing.T) {
	pass := func(y int32) func(*Scape) {
		return func(s *Scape) {
			s.Observe([]sim.Event{{Kind: sim.Shot, Who: sim.EnemyActor(0), From: fixed.Centre(5, y), At: fixed.Centre(0, y)}})
		}
	}
	health := func(h int32) func(*Scape) { return func(s *Scape) { s.world.Player(0).Health = h } }
	for name, c := range map[string]struct {
		arrange func(*Scape)
		heard   bool
	}{
		"a near miss": {pass(1), true},
		"a wide miss": {pass(5), false},
		"low health":  {health(lowHealth), true},
		"fair health": {health(lowHealth + 1), false},
	} {
		s := scape(t)
		for done := 0; done <= int(effect.Heartbeat); {
			done, _ = s.mixer.Bake()
		}
		s.mixer.SetVolumes(sound.Volumes{Master: 1, Effects: 1})
		c.arrange(s)
		s.wait(1)
		samples := make([]float32, 2000)
		s.mixer.Mix(samples)
		if heard := slices.Max(samples) > 0.01; heard != c.heard {
			t.Errorf("%s is heard: %v", name, heard)
		}
	}
}

func TestObservingDoesNotAllocate(t *testing.T) {
	s := scape(t)
	var events []sim.Event
	for k := sim.Footstep; k < sim.NumEventKinds; k++ {
		events = append(events, example(k))
	}
	if n := testing.AllocsPerRun(10, func() { s.Observe(events); s.Captions() }); n > 0 {
		t.Errorf("%v allocations a tick", n)
	}
}
