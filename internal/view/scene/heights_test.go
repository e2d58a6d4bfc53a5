package scene

import (
	"math"
	"slices"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// tallSet returns a set under a ceiling four tiles up. In its rows, 1 is a floor one tile up, > is stairs, 0 is a lift
// between the two and ( is water.
func tallSet(t *testing.T, rows string) set {
	t.Helper()
	return setOf(t, "format = 2\nfacing = 'east'\nheight = 4\nmap = '''"+rows+`'''
		legend.1 = { is = "floor", elevation = 1, height = 3 }
		legend.">" = "stairs"
		legend.0 = { is = "lift", elevation = 0, to = 1 }
		legend."(" = "water"`)
}

func setOf(t *testing.T, file string) set {
	t.Helper()
	l, err := level.Parse("set.toml", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return setIn(t, l)
}

// stand puts the player in a column of the first row.
func (s set) stand(x int32, a fixed.Angle) {
	s.t.Helper()
	if err := s.world.Place(0, fixed.Centre(x, 1), a); err != nil {
		s.t.Fatal(err)
	}
}

// composed returns a picture as it is handed to the renderer.
func (s set) composed(v View) *shot { return s.compose(&picture.Image{W: viewW, H: viewH}, &v) }

func (s set) billboardOf(t *content.Thing) raycast.Billboard {
	s.t.Helper()
	for _, b := range s.composed(calm).Billboards {
		if slices.Contains(s.art.props[t], b.Sprite) {
			return b
		}
	}
	s.t.Fatalf("no %v is shown", t)
	return raycast.Billboard{}
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.005 }

const staircase = `
	###########
	#P.>>>1111X
	###########`

func TestEyeClimbsStairsSmoothly(t *testing.T) {
	s, last := tallSet(t, staircase), eyeHeight
	for range 3 * sim.Second {
		s.play(sim.Cmd{Move: fixed.One, Run: true}, 1)
		for _, between := range [...]float64{0.5, 1} {
			z := s.composed(View{Between: between}).Camera.Z
			if z < last-1e-9 || z > last+0.03 {
				t.Fatalf("in half a tick the eye went from %v to %v", last, z)
			}
			last = z
		}
	}
	if !near(last, 1+eyeHeight) {
		t.Errorf("at the top, the eye is at %v", last)
	}
}

func TestEnemyClimbsStairsSmoothly(t *testing.T) {
	s, last := tallSet(t, "###########\n#h.>>>111PX\n###########"), 0.0
	s.world.Options.Invulnerable = true
	s.play(sim.Cmd{Fire: true}, sim.Second/2)
	for range 5 * sim.Second {
		s.play(sim.Cmd{}, 1)
		z := s.composed(calm).Billboards[0].Z
		if z > last+0.08 {
			t.Fatalf("in one tick the hound rose from %v to %v", last, z)
		}
		last = z
	}
	if !near(last, 1) {
		t.Errorf("the hound is shown at %v, want it at the top", last)
	}
}

func TestEyeDipsOnLandingUnlessBobIsOff(t *testing.T) {
	s := tallSet(t, "#########\n#1P1....X\n#########")
	lowest, lowestCalm := 9.0, 9.0
	for range 2 * sim.Second {
		s.play(sim.Cmd{Move: fixed.One}, 1)
		lowest, lowestCalm = min(lowest, s.composed(lively).Camera.Z), min(lowestCalm, s.composed(calm).Camera.Z)
	}
	if end := s.composed(lively).Camera.Z; lowest > 0.42 || !near(lowestCalm, eyeHeight) || !near(end, eyeHeight) {
		t.Errorf("the eye dipped to %v, or %v with no bob, and ended at %v", lowest, lowestCalm, end)
	}
}

func TestGivenEyeIsHalfATileAboveItsFloor(t *testing.T) {
	at := fixed.Centre(7, 1)
	if z := tallSet(t, staircase).composed(View{Eye: &sim.Body{Pos: at, Last: at}}).Camera.Z; z != 1.5 {
		t.Errorf("on a floor one tile up, the eye is at %v", z)
	}
}

func TestLookingUpShowsAheadOfTheTickAndHasItsLimit(t *testing.T) {
	s := tallSet(t, staircase)
	s.play(sim.Cmd{Pitch: fixed.One / 4}, 1)
	for inHand, want := range map[fixed.Length]float64{0: 0.25, -fixed.Half: -0.25, fixed.One: sim.MaxPitch.Float()} {
		if c := s.composed(View{Pitch: inHand}).Camera; math.Abs(float64(c.Shift)-want*c.Focal) > 1 {
			t.Errorf("with %v in hand, the slope is %v, want %v", inHand.Float(), float64(c.Shift)/c.Focal, want)
		}
	}
}

func TestDeathLowersTheEyeToItsOwnFloor(t *testing.T) {
	s := tallSet(t, staircase)
	s.stand(7, fixed.West)
	s.Observe([]sim.Event{{Kind: sim.PlayerDied}})
	for range FallTime + 1 {
		s.Observe(nil)
	}
	if z := s.composed(calm).Camera.Z; z <= 1 || z > 1.2 {
		t.Errorf("dead on a floor one tile up, the eye is at %v", z)
	}
}

func TestLiftAndItsLoadMoveBetweenTicks(t *testing.T) {
	s := tallSet(t, "#######\n#P0011X\n#######")
	s.world.Items = append(s.world.Items, sim.Item{Kind: content.Coins, Pos: fixed.Centre(3, 1)})
	s.planThings(surveyNearness(s.world))
	s.BakeAll()
	s.stand(2, fixed.East)
	s.play(sim.Cmd{}, sim.Second*3/4)
	lift := s.world.Lifts[0]
	want := (lift.Last + lift.Z).Float() / 2
	p := s.composed(View{Between: 0.5})
	floor, coins := s.terrain.Cell(3, 1).Floor.Z, p.Billboards[0].Z
	if lift.Last == lift.Z || floor != want || !near(coins, want) || !near(p.Camera.Z, want+eyeHeight) {
		t.Errorf("half way through %+v, the floor is at %v, the coins at %v and the eye at %v", lift, floor, coins, p.Camera.Z)
	}
}

func TestPillarsAndLampsReachTheCeiling(t *testing.T) {
	s := tallSet(t, "########\n#P.I.*.X\n########")
	pillar, lamp := s.billboardOf(content.Pillar), s.billboardOf(content.Chandelier)
	if pillar.Z != 0 || !near(pillar.Z+pillar.Scale+pillar.Extend.By, 4) || lamp.Z < 1 || !near(lamp.Z+1+lamp.Extend.By, 4) {
		t.Errorf("under a ceiling at 4, the pillar is %+v and the lamp %+v", pillar, lamp)
	}
	if light := s.propLight(content.Chandelier, fixed.Centre(5, 1)); light.Z < lamp.Z || light.Z > lamp.Z+1 {
		t.Errorf("a lamp that hangs from %v shines from %v", lamp.Z+1, light.Z)
	}
}

func TestSpecksLandOnTheFloorUnderThem(t *testing.T) {
	s := tallSet(t, "#########\n#P...111X\n#########")
	for _, from := range [...]point{{3.5, 1.5, 0.5}, {4.9, 1.5, 0.5}, {6.5, 1.5, 1.5}} {
		s.particles = particles{}
		s.throw(spray{count: 9, speed: 0.006, life: 200}, from, point{x: 1})
		s.play(sim.Cmd{}, 60)
		for _, p := range s.particles.all[:9] {
			if want := from.z - 0.5; p.at.z != want || s.floor(p.at.x, p.at.y) != want {
				t.Errorf("a speck thrown from %v came to rest at %v", from, p.at)
			}
		}
	}
}

func TestShotAtTheFloorRaisesDustThere(t *testing.T) {
	s := tallSet(t, staircase)
	s.stand(6, fixed.East)
	s.play(sim.Cmd{}, sim.Second)
	s.play(sim.Cmd{Fire: true, Pitch: -fixed.Half}, 1)
	i := slices.IndexFunc(s.particles.all[:], func(p particle) bool { return p.effect == effect.Puff && p.life > 0 })
	if i < 0 {
		t.Fatal("there is no dust")
	}
	if at := s.particles.all[i].at; math.Abs(at.x-7.5) > 0.2 || at.z < 1 || at.z > 1.2 {
		t.Errorf("the dust is at %v, want it on the floor a tile ahead", at)
	}
}

func TestWadingLowersTheEyeAndHidesFeet(t *testing.T) {
	s := tallSet(t, "#########\n#P(((g((X\n#########")
	if guard := s.composed(calm).Billboards[0]; guard.Sunk != wadeDepth {
		t.Errorf("a guard in water is sunk by %v", guard.Sunk)
	}
	s.stand(2, fixed.East)
	s.play(sim.Cmd{}, sim.Second/2)
	if z := s.composed(calm).Camera.Z; !near(z, eyeHeight-wadeDepth) {
		t.Errorf("in water, the eye is at %v", z)
	}
}

func TestWaterAndFurnacesMove(t *testing.T) {
	for _, legend := range []string{"'water'", "'furnace'"} {
		s := setOf(t, "format = 2\nheight = 2\nfacing = 'east'\nlight = [{ at = [1, 1] }]\nmap = '''\n#####\n#P.(#\n#X###'''\nlegend.'(' = "+legend)
		before := s.picture(calm)
		if s.play(sim.Cmd{}, sim.Second/4); slices.Equal(before.Pix, s.picture(calm).Pix) {
			t.Errorf("%s is still", legend)
		}
	}
}

func TestFlatLevelBakesOneStillStoreyOfEachSurface(t *testing.T) {
	for l := range newSet(t, crowd).terrain.wardrobe.wanted {
		if l.part != surface.Storey || l.frame != 0 {
			t.Errorf("it bakes %+v", l)
		}
	}
}

func TestFightAtHeightAllocatesNothing(t *testing.T) {
	n := alloctest.Count(func() func() {
		s, img := tallSet(t, `
			############
			#.g.>>>11o1#
			#P(((.0111hX
			#.I(*.01f11#
			############`), picture.New(viewW, viewH)
		draw := func() { s.Draw(img, View{Flashes: 1, Shake: 1, Bob: 1}) }
		s.fight(200, draw)
		return func() { s.fight(200, draw) }
	})
	if n != 0 {
		t.Errorf("200 frames of a fight allocated %v times", n)
	}
}
