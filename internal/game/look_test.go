package game

import (
	"slices"
	"testing"
	"time"

	"gloomcast/internal/input"
	"gloomcast/internal/level"
	"gloomcast/internal/save"
	"gloomcast/internal/sim"
)

func (p *player) you() *sim.Player { return p.stages.Current.World.Player(0) }

func (p *player) moveMouse(x, y float64) { p.send(input.Event{Kind: input.MouseTurn, X: x, Y: y}) }

func TestLookingUpShowsBeforeTheNextTick(t *testing.T) {
	p := playing(t, corridor, nil)
	for _, screen := range []string{"playing", "photo"} {
		p.expect(screen)
		p.frame()
		before := p.look()
		if p.moveMouse(0, -60); slices.Equal(before, p.look()) {
			t.Errorf("the %s screen has not changed", screen)
		}
		p.press("F2")
	}
}

func TestOtherScreensLeaveTheViewAsItWas(t *testing.T) {
	p := playing(t, corridor, nil)
	p.moveMouse(0, -60)
	p.wait(time.Second)
	want := p.you().Pitch
	for _, key := range []string{"F2", "Tab", "Escape"} {
		p.press(key)
		p.moveMouse(50, 150)
		p.frame()
		p.press(key)
		if p.wait(time.Second); p.you().Pitch != want || want <= 0 {
			t.Errorf("after %s the slope is %v, want %v", key, p.you().Pitch, want)
		}
	}
}

func TestLoadedGameLooksTheSameWayAndANewOneLevel(t *testing.T) {
	p := playing(t, corridor, save.Memory{})
	p.moveMouse(0, 90)
	p.wait(time.Second)
	want := p.you().Pitch
	p.press("F6", "End")
	p.wait(time.Second)
	p.press("F9")
	p.until("playing")
	if p.wait(time.Second); p.you().Pitch != want || want >= 0 {
		t.Errorf("the loaded game has a slope of %v, want %v", p.you().Pitch, want)
	}
	p.hold("KeyR", 1500*time.Millisecond)
	p.until("playing")
	if p.wait(time.Second); p.you().Pitch != 0 {
		t.Errorf("the level starts again with a slope of %v", p.you().Pitch)
	}
}

func TestLoadedFightWaitsWhileThePlayerLooksAbout(t *testing.T) {
	p := playing(t, ambush, save.Memory{})
	for p.State().Health == 100 {
		p.frameAfter(longestFrame)
	}
	p.press("F6", "F9")
	p.until("playing")
	st, was := p.stages.Current, *p.you()
	tick := st.World.Tick
	p.moveMouse(100, -100)
	p.wait(time.Second)
	p.press("Escape", "Escape")
	p.wait(time.Second)
	turn, pitch := st.Turn, st.Pitch
	if st.World.Tick != tick || turn <= 0 || pitch <= 0 {
		t.Fatalf("%d ticks passed, and the picture is turned by %v and tipped by %v", st.World.Tick-tick, turn, pitch)
	}
	if p.hold("KeyW", time.Second/10); p.you().Angle != was.Angle.Add(turn) || p.you().Pitch != pitch {
		t.Errorf("the game went on facing %v at a slope of %v", p.you().Angle, p.you().Pitch)
	}
}

func TestWayOfLookingIsKept(t *testing.T) {
	store := save.Memory{}
	p := playing(t, corridor, store)
	p.press("Escape")
	p.choose("Controls", "Look up and down")
	p.wait(time.Second)

	p = playing(t, corridor, store)
	p.moveMouse(0, -60)
	if p.wait(time.Second); p.you().Pitch >= 0 {
		t.Errorf("with looking %s, pushing the mouse away gives a slope of %v", p.settings.Look, p.you().Pitch)
	}
}

func TestAimAssistIgnoresAnEnemyThatALedgeHides(t *testing.T) {
	const padRT = 7
	for ground, pulls := range map[string]bool{"0": true, "3": false} {
		l, err := level.Parse("ledge.toml", []byte(`format = 2
height = 4
map = '''
##############
#P........TTT#
#E........TTG#
##############
'''
[legend]
T = { elevation = `+ground+` }
G = { is = "guard", elevation = `+ground+` }`))
		if err != nil {
			t.Fatal(err)
		}
		p := launch(t, Config{Level: l})
		p.press("Enter")
		p.expect("playing")
		p.you().Angle = 0
		p.send(input.Event{Kind: input.PadButton, Y: padRT, X: 1})
		if p.wait(time.Second / 5); (p.you().Angle != 0) != pulls {
			t.Errorf("with the guard at %s, the view was drawn to %v", ground, p.you().Angle)
		}
	}
}
