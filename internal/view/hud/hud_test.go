package hud

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/art/face"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/gfx"
	"gloomcast/internal/guide"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/soundscape"
)

var bakedFaces = sync.OnceValue(func() *Faces {
	f := new(Faces)
	for done, total := f.Bake(); done < total; {
		done, _ = f.Bake()
	}
	return f
})

// A rig is a HUD on a world, with something to draw it on.
type rig struct {
	*HUD
	canvas  *gfx.Canvas
	frame   *picture.Image
	options Options
}

func newRig(t testing.TB, grid string, style Style, w, h int) *rig {
	t.Helper()
	name := "rig.txt"
	if strings.HasPrefix(grid, "format") {
		name = "rig.toml"
	}
	l, err := level.Parse(name, []byte(grid))
	if err != nil {
		t.Fatal(err)
	}
	world := sim.New(l, sim.Options{Difficulty: content.Normal})
	control := func(name string) string { return map[string]string{"use": "E", "fire": "{Space}"}[name] }
	return &rig{
		HUD: New(world, 0, bakedFaces(), control), canvas: gfx.New(), frame: picture.New(w, h),
		options: Options{Style: style, Safe: image.Rect(0, 0, w, h), Objective: guide.New(world).Objective(world, 0)},
	}
}

func (r *rig) play(c sim.Cmd, n sim.Ticks) {
	for range n {
		r.Observe(r.world.Step(c))
	}
}

func (r *rig) draw() {
	r.canvas.Begin(r.frame, gfx.Scale(r.frame.W, r.frame.H, 100))
	r.Draw(r.canvas, &r.options)
}

func (r *rig) picture() []picture.Color {
	clear(r.frame.Pix)
	r.draw()
	return slices.Clone(r.frame.Pix)
}

const corridor = `
	#########
	#P+R...gX
	#########`

func TestLockedDoorNamesItsKey(t *testing.T) {
	r := newRig(t, corridor, Classic, 320, 200)
	r.world.Player(0).Angle = fixed.East
	r.play(sim.Cmd{Move: fixed.One}, sim.Second)
	r.play(sim.Cmd{Use: true}, 1)
	if got, want := r.News(), "This door needs the red triangle key"; got != want {
		t.Errorf("the HUD says %q, want %q", got, want)
	}
	if again := r.News(); again != "" {
		t.Errorf("the news is told twice: %q", again)
	}
}

func TestGaugesOfALoadedFightStartAtTheirFigures(t *testing.T) {
	r := newRig(t, `
		#########
		#P+....MX
		#########`, Tactical, 320, 200)
	r.world.Player(0).Angle = fixed.East
	r.play(sim.Cmd{Fire: true}, sim.Second)
	boss, p := r.world.Boss(), r.world.Player(0)
	if boss == nil {
		t.Fatal("the boss sleeps through being shot")
	}
	loaded := New(r.world, 0, r.faces, r.control)
	got := []int32{loaded.health.trail, loaded.armour.trail, loaded.boss.trail}
	if want := []int32{p.Health, p.Armour, boss.Health}; !slices.Equal(got, want) {
		t.Errorf("health, armour and the boss show %v before the first tick, want %v", got, want)
	}
}

func TestEveryPickupAndRefusalHasWords(t *testing.T) {
	r := newRig(t, corridor, Classic, 320, 200)
	for _, thing := range content.Standard.Things {
		if (thing.Class == content.Pickup || thing.Boss) && thing.Title == "" {
			t.Errorf("%v has no name", thing)
		}
	}
	for refusal := sim.NeedsKey; refusal < sim.NumRefusals; refusal++ {
		r.Observe([]sim.Event{{Kind: sim.Refused, Refusal: refusal, Key: content.BlueKey, Weapon: content.Rifle, Thing: content.Vest}})
		if said := r.News(); (said == "") != (refusal == sim.NothingToUse) {
			t.Errorf("refusal %d is told as %q", refusal, said)
		}
	}
}

func TestPromptNamesThePlayersOwnControls(t *testing.T) {
	r := newRig(t, corridor, Classic, 320, 200)
	for text, want := range map[string]string{
		"Press {use}, then {fire}.": "Press E, then {Space}.",
		"{a {use}} {":               "{a E} {",
		"{}%d{nothing}":             "{}%d{nothing}",
	} {
		if got := r.fill(text); got != want {
			t.Errorf("%q is shown as %q, want %q", text, got, want)
		}
	}
}

func TestLabelsFollowAChangeOfDevice(t *testing.T) {
	r := newRig(t, "#####\n#PD.X\n#####", Classic, 320, 200)
	r.world.Player(0).Angle, r.prompt = fixed.East, "Press {use}."
	r.draw()
	r.control = func(string) string { return "A" }
	r.Relabel()
	if r.draw(); r.useKey != "A" || r.log.prompt != "Press A." {
		t.Errorf("with a pad in hand, the hint names %q and the prompt is %q", r.useKey, r.log.prompt)
	}
}

func TestFaceAnswersWhatHappens(t *testing.T) {
	r := newRig(t, corridor, Classic, 320, 200)
	r.world.Player(0).Angle = fixed.East
	at := r.world.Player(0).Pos
	for _, tc := range []struct {
		event sim.Event
		want  face.Mood
	}{
		{sim.Event{Kind: sim.WeaponFired, Who: sim.Seat(0).Actor()}, face.Grit},
		{sim.Event{Kind: sim.PlayerHurt, Amount: 30, At: at, From: at.Add(fixed.Vec{Y: fixed.One})}, face.Wince},
		{sim.Event{Kind: sim.PlayerHurt, Amount: 5, At: at, From: at.Add(fixed.Vec{Y: fixed.One})}, face.GlanceRight},
		{sim.Event{Kind: sim.PlayerHurt, Amount: 5, At: at, From: at.Add(fixed.Vec{Y: -fixed.One})}, face.GlanceLeft},
		{sim.Event{Kind: sim.WeaponFound, Weapon: content.Rifle}, face.Grin},
	} {
		r.Observe([]sim.Event{tc.event})
		if got := r.mood.at(r.world, r.you()); got != tc.want {
			t.Errorf("after %+v the mood is %v, want %v", tc.event, got, tc.want)
		}
	}
	if r.world.Outcome = sim.Died; r.mood.at(r.world, r.you()) != face.Dead {
		t.Error("the face outlives the player")
	}
}

func TestEveryReadingShowsInBothStylesAtEverySize(t *testing.T) {
	changes := map[string]func(w *sim.World){
		"health": func(w *sim.World) { w.Player(0).Health-- },
		"armour": func(w *sim.World) { w.Player(0).Armour++ },
		"rounds": func(w *sim.World) { w.Player(0).Ammo[content.Bullets]-- },
		"slots":  func(w *sim.World) { w.Player(0).Weapons |= sim.Arsenal(0).With(content.Rifle) },
		"keys":   func(w *sim.World) { w.Keys[content.BlueKey] = true },
		"kills":  func(w *sim.World) { w.Tally.Kills++ },
		"score":  func(w *sim.World) { w.Player(0).Score++ },
		"turn":   func(w *sim.World) { w.Player(0).Angle += 9000 },
	}
	for _, size := range []image.Point{{320, 200}, {960, 540}, {1266, 585}, {585, 1266}, {1920, 1080}} {
		for _, style := range []Style{Classic, Tactical} {
			r := newRig(t, "#####\n#P.gX\n#####", style, size.X, size.Y)
			before := r.picture()
			for name, change := range changes {
				change(r.world)
				after := r.picture()
				if slices.Equal(before, after) {
					t.Errorf("style %d at %v does not show %s", style, size, name)
				}
				before = after
			}
		}
	}
}

func TestTinyFramesAreDrawnWithoutPanic(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {7, 300}, {300, 7}, {60, 40}} {
		for _, style := range []Style{Classic, Tactical} {
			r := newRig(t, corridor, style, size.X, size.Y)
			r.log.showPrompt(0, strings.Repeat("long ", 100))
			r.draw()
			if lines := WorldLines(r.canvas, &r.options); lines < 1 || lines > size.Y {
				t.Errorf("style %d at %v leaves the world %d lines", style, size, lines)
			}
		}
	}
}

func TestCueReplacesEachEffectThatIsOff(t *testing.T) {
	r := newRig(t, corridor, Tactical, 320, 200)
	r.play(sim.Cmd{Move: fixed.One}, 5)
	r.Observe([]sim.Event{{Kind: sim.PlayerHurt, Amount: 9}})
	for name, off := range map[string]*bool{"flashes": &r.options.NoFlashes, "shake": &r.options.NoShake, "bob": &r.options.NoBob} {
		before := r.picture()
		if *off = true; slices.Equal(before, r.picture()) {
			t.Errorf("nothing stands in for %s", name)
		}
	}
}

// busy returns the drawing of a HUD with as much on it as a fight puts there.
func busy(t testing.TB, style Style) (frame func()) {
	r := newRig(t, corridor, style, 960, 540)
	r.options.Captions = []soundscape.Caption{{Text: "Guard shouts", Direction: soundscape.Left, Opacity: 1}}
	events, n := []sim.Event{{Kind: sim.PickedUp, Thing: content.Clip, Amount: 8}, {Kind: sim.EnemyHurt, By: sim.Seat(0).Actor()}}, int32(0)
	return func() {
		if n++; n%20 == 0 {
			r.world.Player(0).Health = n / 20 % 100
			r.Observe(events)
		}
		r.draw()
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	for _, style := range []Style{Classic, Tactical} {
		n := alloctest.Count(func() func() {
			frame := busy(t, style)
			frames := func() {
				for range 100 {
					frame()
				}
			}
			frames()
			return frames
		})
		if n != 0 {
			t.Errorf("style %d allocated %v times in 100 frames", style, n)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, style := range []Style{Classic, Tactical} {
		b.Run(fmt.Sprint(style), func(b *testing.B) {
			frame := busy(b, style)
			for b.Loop() {
				frame()
			}
		})
	}
}

func TestPickupsOfOneKindAddUpWhileTheyShow(t *testing.T) {
	r := newRig(t, corridor, Classic, 320, 200)
	take := func(thing *content.Thing, want string) {
		t.Helper()
		r.Observe([]sim.Event{{Kind: sim.PickedUp, Thing: thing, Amount: 8}})
		if got := r.News(); got != want {
			t.Errorf("the HUD says %q, want %q", got, want)
		}
	}
	take(content.Clip, "Bullets: +8")
	take(content.BulletBox, "Bullets: +16")
	if before := r.log.lines[len(r.log.lines)-2].String(); before != "" {
		t.Errorf("%q is still shown above the total", before)
	}
	take(content.ShellPack, "Shells: +8")
	r.play(sim.Cmd{}, lineLife)
	take(content.ShellPack, "Shells: +8")
}
