package game

import (
	"cmp"
	"fmt"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/ui/menu"
	"gloomcast/internal/ui/tally"
	"gloomcast/internal/view/scene"
)

// An endScreen follows a death or a win. It plays out the fall or counts up the tally, and then holds still.
type endScreen struct {
	plain
	bar       menu.Bar
	onward    func() // what its first button, or a tap anywhere, does
	age       time.Duration
	deafUntil time.Duration
	fallen    sim.Ticks
	sheet     tally.Sheet

	next   save.Run   // with this level added, if it was won
	ending *save.Game // if that was the campaign's last
}

func (g *Game) showEnd() {
	w := g.stage.world
	s := &endScreen{plain: plain{g}, deafUntil: deafTime}
	s.sheet = tally.Sheet{Won: w.Outcome.Won(), Heading: w.Level.Name, Tally: w.Tally, Score: w.Player(0).Score}
	if !s.won() {
		s.sheet.Heading = cmp.Or(g.stage.hud.Epitaph(), w.Level.Name)
	}
	g.stage.between, g.stage.turn = 1, 0
	if s.won() && !g.onTrial() {
		s.bank()
	}
	g.show(s)
}

func (s *endScreen) won() bool { return s.sheet.Won }

// bank keeps the records and the start of the next level at once, so that leaving at the tally loses nothing.
func (s *endScreen) bank() {
	w := s.stage.world
	var news save.Records
	if best, counts := s.stage.achievement(); counts {
		s.sheet.Praise = beaten(s.records.Best(best.Course), best)
		news.Bests = append(news.Bests, best)
	}
	var more bool
	switch s.next, more = after(s.stage.run, w); {
	case s.next.Mode != save.Campaign:
	case more:
		news.Unlocked = append(news.Unlocked, s.next.Number)
	case s.next.First == 1:
		course := save.Course{Mode: save.Campaign, Number: wholeCampaign, Difficulty: w.Options.Difficulty.String()}
		news.Bests = append(news.Bests, save.Best{Course: course, Ticks: s.next.Time, Score: w.Player(0).Score})
	}
	if news.Bests != nil {
		s.keepRecords(news)
	}
	over := &save.Game{Summary: save.Summary{Run: s.next}, World: w}
	switch {
	case more:
		if s.coming = s.stageOf(s.next, w.Options.Difficulty, w.Player(0).Carry()); s.coming != nil {
			s.storage.journal.Record(s.coming.game(), save.LevelStart)
			s.freeze(s.stage, s.lastView())
		}
	case s.next.Mode == save.Campaign:
		s.ending = over
		s.storage.journal.Record(over, save.Ending)
	default:
		s.storage.journal.Record(over, save.Finished)
	}
}

func (s *endScreen) traits() traits {
	if s.won() {
		return traits{name: "won", idle: true}
	}
	return traits{name: "dead", idle: true}
}

func (s *endScreen) refresh() {
	if s.onTrial() {
		s.onward = s.showEditor
		s.bar.SetItems(s.keyed("Back to the editor", input.Confirm, s.onward), s.keyed("Again", input.Restart, s.restart))
		return
	}
	label, others := "Continue", []menu.Item{s.keyed("Replay", input.Restart, s.restart)}
	switch {
	case !s.won():
		label, s.onward, others = "Try again", s.restart, []menu.Item{menu.Button("Load", s.showLoad)}
		if d := s.stage.world.Options.Difficulty; d > content.Easy {
			others = append(others, menu.Button("Try on "+(d-1).String(), func() { s.restartOn(d - 1) }))
		}
	case s.coming != nil:
		s.onward = func() { s.brief(s.coming) }
	case s.ending != nil:
		s.onward = func() { s.showEnding(s.ending) }
	default:
		label, s.onward, others = "Play again", s.restart, nil
	}
	items := append([]menu.Item{s.keyed(label, input.Confirm, s.onward)}, others...)
	if s.ending == nil {
		items = append(items, s.keyed("Main menu", input.Back, s.leave))
	}
	s.bar.SetItems(items...)
}

// The screen ignores the controls that the player was fighting with until it can be read, and they have let go.
const (
	deafTime    = 1100 * time.Millisecond
	letGoTime   = 450 * time.Millisecond
	longestDeaf = 3 * time.Second
)

func (s *endScreen) handle(in input.Intent) {
	fighting := in.Pressed.Has(input.Fire) || in.Pressed.Has(input.Use) || in.Pointer.Phase == input.Landed ||
		in.Pressed.Has(input.Left) || in.Pressed.Has(input.Right) || in.Pressed.Has(input.Up) || in.Pressed.Has(input.Down)
	switch {
	case fighting && s.age < s.deafUntil:
		s.deafUntil = min(max(s.deafUntil, s.age+letGoTime), longestDeaf)
	case in.Pressed.Has(input.Restart):
		s.restart()
	case in.Pressed.Has(input.Back) && s.ending == nil:
		s.answer(menu.Closed)
		s.leave()
	case in.Pressed.Has(input.Back) || s.bar.TappedBeside(in.Pointer):
		s.answer(menu.Done)
		s.onward()
	default:
		s.answer(s.bar.Handle(in))
	}
}

func (s *endScreen) update(dt time.Duration) {
	s.age += dt
	if s.won() {
		s.soundCounting(s.age - dt)
		return
	}
	// The world is left as it was at the death, so that what the screen says of it stays true.
	for range s.clock.ticks(dt) {
		if s.fallen < scene.FallTime {
			s.fallen++
			s.stage.scene.Observe(nil)
		}
	}
}

// soundCounting ticks as the tally counts up, and rings as it finishes each row.
func (s *endScreen) soundCounting(since time.Duration) {
	const ticksARow = 7
	before, _ := s.sheet.Counted(since)
	switch now, _ := s.sheet.Counted(s.age); {
	case int(now) > int(before):
		s.mixer.Play(effect.TallyTotal)
	case int(now*ticksARow) > int(before*ticksARow):
		s.mixer.Play(effect.TallyTick)
	}
}

func (s *endScreen) lastView() scene.View {
	v := s.view(s.stage)
	v.HideWeapon = true
	if s.won() {
		v.Flashes, v.Shake = 0, 0
	}
	return v
}

func (s *endScreen) draw(c *gfx.Canvas) {
	s.drawWorld(s.stage, c.Target(), s.lastView())
	room := s.room()
	area := room.Area
	area.Max.Y -= s.bar.Height(c, room)
	s.sheet.Draw(c, area, s.age)
	s.bar.Draw(c, room)
}

func (s *endScreen) speech() string {
	w, verdict := s.stage.world, "You died. "+s.sheet.Heading
	if s.won() {
		verdict = w.Level.Name + " complete"
	}
	t := w.Tally
	return fmt.Sprintf("%s. Kills %d of %d. Secrets %d of %d. Time %s. Score %d. %s %s",
		verdict, t.Kills, t.Enemies, t.Secrets, t.AllSecrets, clockTime(t.Time), w.Player(0).Score,
		s.sheet.Praise, s.bar.Speech())
}
