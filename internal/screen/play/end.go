package play

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/screen"
	"gloomcast/internal/screen/stage"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/ui/card"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/ui/tally"
	"gloomcast/internal/view/scene"
)

// An endScreen follows a death or a win. It plays out the fall or counts up the tally, and then holds still.
type endScreen struct {
	ui      *screen.Kit
	painter *stage.Painter
	stage   *stage.Stage

	choices func() []menu.Item
	restart func()
	leave   func() // nil if the only way out is onward

	bar       menu.Bar
	onward    func() // what its first button, or a tap anywhere, does
	age       time.Duration
	deafUntil time.Duration
	fallen    sim.Ticks
	sheet     tally.Sheet
}

func (s *endScreen) won() bool { return s.sheet.Won }

func (s *endScreen) Traits() screen.Traits {
	if s.won() {
		return screen.Traits{Name: "won", Idle: true}
	}
	return screen.Traits{Name: "dead", Idle: true}
}

func (s *endScreen) Refresh() {
	items := s.choices()
	s.onward = items[0].Press
	s.bar.SetItems(items...)
}

// The screen ignores the controls that the player was fighting with until it can be read, and they have let go.
const (
	DeafTime    = 1100 * time.Millisecond
	LetGoTime   = 450 * time.Millisecond
	longestDeaf = 3 * time.Second
)

func (s *endScreen) Handle(in input.Intent) {
	fighting := in.Pressed&(input.Fire.Set()|input.SecondFire.Set()|input.Kick.Set()) != 0 ||
		in.Pressed.Has(input.Use) || in.Pointer.Phase == input.Landed ||
		in.Pressed.Has(input.Left) || in.Pressed.Has(input.Right) || in.Pressed.Has(input.Up) || in.Pressed.Has(input.Down)
	switch {
	case fighting && s.age < s.deafUntil:
		s.deafUntil = min(max(s.deafUntil, s.age+LetGoTime), longestDeaf)
	case in.Pressed.Has(input.Restart):
		s.restart()
	case in.Pressed.Has(input.Back) && s.leave != nil:
		s.ui.Answer(menu.Closed)
		s.leave()
	case in.Pressed.Has(input.Back) || s.bar.TappedBeside(in.Pointer):
		s.ui.Answer(menu.Done)
		s.onward()
	default:
		s.ui.Answer(s.bar.Handle(in))
	}
}

func (s *endScreen) Update(dt time.Duration) {
	s.age += dt
	if s.won() {
		s.soundCounting(s.age - dt)
		return
	}
	// The world is left as it was at the death, so that what the screen says of it stays true.
	for range s.stage.Match.Clock.Ticks(dt) {
		if s.fallen < scene.FallTime {
			s.fallen++
			s.stage.Scene.Observe(nil)
		}
	}
}

// soundCounting ticks as the tally counts up, and rings as it finishes each row.
func (s *endScreen) soundCounting(since time.Duration) {
	const ticksARow = 7
	before, _ := s.sheet.Counted(since)
	switch now, _ := s.sheet.Counted(s.age); {
	case int(now) > int(before):
		s.ui.Mixer.Play(effect.TallyTotal)
	case int(now*ticksARow) > int(before*ticksARow):
		s.ui.Mixer.Play(effect.TallyTick)
	}
}

func (s *endScreen) lastView() scene.View {
	v := s.painter.View(s.stage)
	v.HideWeapon = true
	if s.won() {
		v.Flashes, v.Shake = 0, 0
	}
	return v
}

func (s *endScreen) Draw(c *gfx.Canvas) {
	s.painter.DrawWorld(s.stage, c.Target(), s.lastView())
	room := s.ui.Room()
	area := room.Area
	area.Max.Y -= s.bar.Height(c, room)
	const strip, roomy = 18, 170 // interface pixels
	build := s.stage.World.Player(0).Build
	if build == 0 || s.stage.Together() || area.Dy() < roomy*c.Scale {
		s.sheet.Draw(c, area, s.age)
	} else {
		area.Max.Y -= strip * c.Scale
		s.sheet.Draw(c, area, s.age)
		card.Strip(c, gfx.Box(area.Min.X, area.Max.Y, area.Dx(), strip*c.Scale), build)
	}
	s.bar.Draw(c, room)
}

func (s *endScreen) Speech() string {
	w, verdict := s.stage.World, "You died. "+s.sheet.Heading
	if s.won() {
		verdict = w.Level.Name + " complete"
	}
	if s.sheet.Columns != nil {
		return cmp.Or(s.sheet.Verdict, verdict) + ". " + columnsSpeech(&s.sheet) + s.bar.Speech()
	}
	t := w.Tally
	return fmt.Sprintf("%s. Kills %d of %d. Secrets %d of %d. Time %s. Score %d. %s",
		verdict, t.Kills, t.Enemies, t.Secrets, t.AllSecrets, screen.ClockTime(t.Time), w.Player(0).Score,
		strings.TrimPrefix(s.sheet.Praise+". "+s.bar.Speech(), ". "))
}
