package hud

import (
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/fixed"
	"gloomcast/internal/sim"
)

// wiredRig is a cell between a wall to the north and the exit to the east. Link 1 fires at once, and 2 after 5 seconds.
func wiredRig(t *testing.T, fields ...string) *rig {
	t.Helper()
	return newRig(t, "format = 2\nname = 'Rig'\nmap = '''\n###\n#PX\n###\n'''\n"+
		"trigger = [{ from = [1, 1], fires = 1 }, { after = 1, seconds = 5, fires = 2 }]\n"+strings.Join(fields, "\n"), Classic, 320, 200)
}

func (r *rig) says(t *testing.T, want string) {
	t.Helper()
	if got := r.News(); got != want {
		t.Errorf("the HUD says %q, want %q", got, want)
	}
}

func TestAGoalIsAnnouncedAndIsWhyTheExitIsSealed(t *testing.T) {
	order := strings.Repeat("ж", 40)
	r := wiredRig(t, `goal = [{ link = 2, text = "`+order+`" }]`)
	r.you().Angle = fixed.East
	r.play(sim.Cmd{}, 1)
	r.says(t, "Goal: "+order)
	r.play(sim.Cmd{Use: true}, 1)
	r.says(t, "The exit is sealed. "+order)
	r.play(sim.Cmd{}, 5*sim.Second)
	r.says(t, "The exit is open")
}

func TestAMessageIsSpokenAsAPromptIs(t *testing.T) {
	r := wiredRig(t, `answer = [{ link = 1, message = "Press {use}" }]`, `goal = [{ link = 2, text = "Hold out" }]`)
	r.play(sim.Cmd{}, 1)
	r.says(t, "Press E")
}

func TestUsingASignShowsItsWords(t *testing.T) {
	r := wiredRig(t, `sign = [{ at = [1, 0], text = "Keep out" }]`)
	r.you().Angle = fixed.North
	r.draw()
	if got := r.useHint(r.canvas).Text; got != "[E] Read" {
		t.Errorf("the hint is %q", got)
	}
	r.play(sim.Cmd{Use: true}, 1)
	r.says(t, "Keep out")
}

func TestClocksRunAfterALoadAndAllocateNothing(t *testing.T) {
	for _, clock := range []string{`goal = [{ link = 2, text = "Hold out" }]`, `answer = [{ link = 1, countdown = 90 }]`} {
		r := wiredRig(t, clock)
		r.play(sim.Cmd{}, 2)
		r.Reset(0)
		before := r.picture()
		for range sim.Second + 1 { // the face is calm for longer than this
			r.world.Step(sim.Cmd{})
		}
		if slices.Equal(before, r.picture()) {
			t.Errorf("with %s, nothing shows that a second has passed", clock)
		}
		if n := alloctest.Count(func() func() { return func() { r.play(sim.Cmd{}, 1); r.draw() } }); n != 0 {
			t.Errorf("with %s, a frame allocates %v times", clock, n)
		}
	}
}

func TestACountdownHasItsOwnEpitaph(t *testing.T) {
	r := wiredRig(t, `answer = [{ link = 1, countdown = 1 }]`)
	if r.play(sim.Cmd{}, 2*sim.Second); r.Epitaph() != "Ran out of time" {
		t.Errorf("the epitaph is %q", r.Epitaph())
	}
}

func TestATimedDoorShowsItsTimeAndTellsOfItsSwitch(t *testing.T) {
	r := newRig(t, "format = 2\nname = 'Rig'\nmap = '''\n#S###\n#PT.X\n#####\n'''\n"+
		`legend = { S = { is = "switch", link = 1 }, T = { is = "door", link = 1, seconds = 3 } }`, Classic, 320, 200)
	r.you().Angle = fixed.North
	shown := func() bool {
		r.draw()
		return r.drawOrders(r.canvas, &r.options, r.canvas.Bounds(), 0) > 0
	}
	r.play(sim.Cmd{Use: true}, 1)
	open := shown()
	if r.play(sim.Cmd{}, 5*sim.Second); !open || shown() {
		t.Errorf("the time shows while the door is open: %v, and once it has shut: %v", open, shown())
	}
	r.says(t, "The door has shut, and its switch has reset")
}
