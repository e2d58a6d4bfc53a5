package scene

import (
	"image"
	"slices"
	"sync"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// sharedArt spares each test the baking that another has done.
var sharedArt = sync.OnceValue(NewArt)

// A set is a world and its scene, played together.
type set struct {
	*Scene
	t *testing.T
}

func newSet(t *testing.T, grid string) set {
	t.Helper()
	l, err := level.Parse("set.txt", []byte(grid))
	if err != nil {
		t.Fatal(err)
	}
	return setIn(t, l)
}

func setIn(t *testing.T, l *level.Level) set {
	t.Helper()
	s := New(sharedArt(), sim.New(l, sim.Options{Difficulty: content.Normal}), 0)
	s.BakeAll()
	return set{s, t}
}

func (s set) play(c sim.Cmd, n sim.Ticks) {
	for range n {
		s.Observe(s.world.Step(c))
	}
}

const viewW, viewH = 320, 180

var (
	lively = View{Between: 1, Flashes: 1, Shake: 1, Bob: 1, HideWeapon: true}
	calm   = View{Between: 1, HideWeapon: true}

	leftEdge  = image.Rect(0, 60, 20, 120)
	rightEdge = image.Rect(viewW-20, 60, viewW, 120)
	centre    = image.Rect(150, 80, 170, 100)
	whole     = image.Rect(0, 0, viewW, viewH)
)

func (s set) picture(v View) *picture.Image {
	img := picture.New(viewW, viewH)
	s.Draw(img, v)
	return img
}

func mean(img *picture.Image, r image.Rectangle) (red, green, blue int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for _, c := range img.Row(y)[r.Min.X:r.Max.X] {
			cr, cg, cb := c.RGB()
			red, green, blue = red+int(cr), green+int(cg), blue+int(cb)
		}
	}
	n := r.Dx() * r.Dy()
	return red / n, green / n, blue / n
}

func redness(img *picture.Image, r image.Rectangle) int {
	red, green, _ := mean(img, r)
	return red - green
}

func brightness(img *picture.Image, r image.Rectangle) int {
	red, green, blue := mean(img, r)
	return red + green + blue
}

const duel = `
	#########
	#.......#
	#P.g....X
	#.......#
	#########`

func TestHitEnemyFlashesUnlessFlashesAreOff(t *testing.T) {
	s := newSet(t, duel)
	before := brightness(s.picture(calm), centre)
	s.Observe([]sim.Event{{Kind: sim.EnemyHurt, Who: sim.EnemyActor(0)}})
	if got := brightness(s.picture(lively), centre); got < before+100 {
		t.Errorf("a hit took the enemy's brightness from %d to %d", before, got)
	}
	if got := brightness(s.picture(calm), centre); got != before {
		t.Errorf("with flashes off, a hit took the enemy's brightness from %d to %d", before, got)
	}
}

func TestFireAtPointBlankLeavesMostOfTheView(t *testing.T) {
	for name, light := range map[string]func(s set, at fixed.Vec){
		"missile": func(s set, at fixed.Vec) {
			s.world.Missiles = append(s.world.Missiles, sim.Missile{Kind: content.Fireball, Body: sim.Body{Last: at, Pos: at, Z: sim.EyeHeight, LastZ: sim.EyeHeight}})
		},
		"burst": func(s set, at fixed.Vec) {
			s.particles.add(particle{effect: effect.FireBurst, at: pointOf(at, eyeHeight-missileDrop), age: 6, life: 18, burns: true})
		},
	} {
		s := newSet(t, duel)
		light(s, s.world.Player(0).Pos.Add(fixed.Vec{X: fixed.One / 4}))
		fiery := 0
		for _, c := range s.picture(calm).Pix {
			if red, _, blue := c.RGB(); red > 220 && red-blue > 100 {
				fiery++
			}
		}
		if share := 100 * fiery / (viewW * viewH); fiery == 0 || share > 10 {
			t.Errorf("a %s a quarter of a tile off covers %d%% of the view", name, share)
		}
	}
}

func TestDamageTintShowsWhereTheHitCameFrom(t *testing.T) {
	for _, side := range []fixed.Length{-3 * fixed.One, 3 * fixed.One} {
		s := newSet(t, duel)
		at := s.world.Player(0).Pos
		s.Observe([]sim.Event{{Kind: sim.PlayerHurt, Amount: 10, At: at, From: at.Add(fixed.Vec{Y: side})}})
		img := s.picture(lively)
		towards, away := redness(img, rightEdge), redness(img, leftEdge)
		if side < 0 {
			towards, away = away, towards
		}
		if towards < away+30 {
			t.Errorf("hit from %v tiles to the right: that edge's redness is %d and the other's %d", side.Float(), towards, away)
		}
	}
}

func TestShotLightsTheRoomAndLeavesAMark(t *testing.T) {
	s := newSet(t, `
		#####
		#P..#
		##X##`)
	s.play(sim.Cmd{}, sim.Second)
	before := s.picture(calm)
	s.play(sim.Cmd{Fire: true}, 1)
	if lit, unlit := brightness(s.picture(lively), whole), brightness(before, whole); lit < unlit+5 {
		t.Errorf("the muzzle flash took the room's brightness from %d to %d", unlit, lit)
	}
	s.play(sim.Cmd{}, 3*sim.Second)
	changed := image.Rectangle{}
	for i, c := range s.picture(calm).Pix {
		if p := image.Pt(i%viewW, i/viewW); c != before.Pix[i] && p.Y > 70 {
			changed = changed.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
	}
	if changed.Empty() || !changed.In(centre.Inset(-10)) {
		t.Errorf("what is left of the shot covers %v, want a mark near %v", changed, centre)
	}
}

func TestDoorsAndPushWallsMoveInThePicture(t *testing.T) {
	for _, grid := range []string{"#######\n#PD...X\n#######", "#######\n#P?..##\n###.###\n###X###"} {
		s := newSet(t, grid)
		s.world.Player(0).Angle = fixed.East
		depth := func() (d float64) {
			s.picture(calm)
			for d = 0.1; ; d += 0.01 {
				if _, _, seen := s.art.renderer.Project(1.5+d, 1.5, 0.5); !seen {
					return d
				}
			}
		}
		before := depth()
		s.play(sim.Cmd{Use: true}, 3*sim.Second)
		if after := depth(); after < before+0.9 {
			t.Errorf("in\n%s\nthe view ahead was %.2f deep before use and %.2f after", grid, before, after)
		}
	}
}

func TestPictureMovesBetweenTicksAndTurnsAheadOfThem(t *testing.T) {
	s := newSet(t, duel)
	s.play(sim.Cmd{Strafe: fixed.One}, 10)
	last, pos := s.world.Player(0).Last.Y.Float(), s.world.Player(0).Pos.Y.Float()
	s.picture(View{Between: 0.5, Turn: fixed.Quarter, HideWeapon: true})
	if c := s.art.shot.Camera; c.Y != (last+pos)/2 || last == pos || c.Heading != fixed.South.Radians() {
		t.Errorf("half way from %v to %v with a quarter turn in hand, the camera is %+v", last, pos, c)
	}
}

func TestFallEndsAndThenHoldsStill(t *testing.T) {
	s := newSet(t, duel)
	standing := s.picture(lively)
	s.Observe([]sim.Event{{Kind: sim.PlayerDied}})
	for range FallTime {
		s.Observe(nil)
	}
	if got := s.senses.fallen(s.tick); got != 1 {
		t.Errorf("after FallTime the player has fallen %v of the way", got)
	}
	fallen := s.picture(lively)
	if redness(fallen, whole) < redness(standing, whole)+10 || !slices.Equal(fallen.Pix, s.picture(lively).Pix) {
		t.Error("the picture after the fall is not red, or not still")
	}
}

const crowd = `
	###############
	#.g.h.f.o.w.d.#
	#..O..,,,,..~.#
	#P.O.M,,,,Q...X
	#..+..,,,,..t.#
	####|###-######
	###.........###
	###############`

// fight plays a crowded level, firing and turning, and gives each tick to see.
func (s set) fight(n int, see func()) {
	s.world.Options.Invulnerable = true
	for i := range n {
		s.play(sim.Cmd{Fire: true, Turn: fixed.Turn(i%120-60) * 10, Move: fixed.Half}, 1)
		see()
	}
}

func TestDrawingLeavesTheWorldAlone(t *testing.T) {
	watched, unwatched := newSet(t, crowd), newSet(t, crowd)
	watched.fight(400, func() { watched.picture(View{Flashes: 1, Shake: 1, Bob: 1}) })
	unwatched.fight(400, func() {})
	if watched.world.Hash() != unwatched.world.Hash() {
		t.Error("a world that was drawn differs from one that was not")
	}
}

func TestFightAllocatesAndBakesNothing(t *testing.T) {
	n := alloctest.Count(func() func() {
		s, img := newSet(t, crowd), picture.New(viewW, viewH)
		draw := func() { s.Draw(img, View{Flashes: 1, Shake: 1, Bob: 1}) }
		s.fight(200, draw)
		return func() { s.fight(200, draw) }
	})
	if n != 0 {
		t.Errorf("200 frames of a fight allocated %v times", n)
	}
}

func TestEnemyFacesTheWayThatItLooks(t *testing.T) {
	s := newSet(t, duel)
	stand := s.art.figures[content.Guard][content.Stand]
	// The camera looks east, so north is on its left, which is where direction 2 faces.
	for facing, direction := range map[fixed.Angle]int{fixed.West: 0, fixed.North: 2, fixed.East: 4, fixed.South: 6} {
		s.world.Enemies[0].Angle = facing
		s.picture(calm)
		if got := slices.Index(stand, s.art.shot.Billboards[0].Sprite) % 8; got != direction {
			t.Errorf("facing %v degrees, the guard is drawn from direction %d, want %d", facing.Degrees(), got, direction)
		}
	}
}
