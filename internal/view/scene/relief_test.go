package scene

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gloomcast/internal/art/surface"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// jumble returns a set whose every cell has heights of its own, with walls, cover and open sky among them.
func jumble(t *testing.T, random *rand.Rand) set {
	t.Helper()
	l, err := level.Parse("jumble.txt", []byte(`
		##########
		#P.......#
		#........#
		#........#
		#........#
		#........#
		#........X
		##########`))
	if err != nil {
		t.Fatal(err)
	}
	halves := func(n int) level.Height { return level.Height(random.IntN(n)) * level.Tile / 2 }
	for i := range l.Cells {
		switch c := &l.Cells[i]; {
		case c.Shape != level.Floor || l.Point(int32(i)) == l.Start:
		case random.IntN(5) == 0:
			c.Shape, c.Material, c.Rise = level.Wall, content.Stone, halves(3)*halves(3)/2
		default:
			if c.Elevation, c.Loft = halves(4), halves(5); random.IntN(2) == 0 {
				c.Ceiling = content.Sky
			}
		}
	}
	return setIn(t, l)
}

// wander gives views from random places on a set's floor.
func (s set) wander(random *rand.Rand, n int, see func(View)) {
	for l := s.world.Level; n > 0; {
		if p := l.Point(random.Int32N(int32(len(l.Cells)))); l.At(p).Shape == level.Floor {
			eye := sim.Body{Pos: sim.Centre(p), Last: sim.Centre(p), Angle: fixed.Degrees(1 + 2*random.Int32N(22) + 90*random.Int32N(4))}
			see(View{Eye: &eye, HideWeapon: true})
			n--
		}
	}
}

func TestWhatIsSeenIsWhatStopsShots(t *testing.T) {
	random, verdicts := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range 8 {
		s := jumble(t, random)
		for _, wall := range s.terrain.wardrobe.walls {
			if wall != nil {
				wall.Crest = nil // battlements are only for show
			}
		}
		s.wander(random, 20, func(v View) {
			s.picture(v)
			eye := s.world.EyeAt(v.Eye.Pos)
			for range 20 {
				distance := fixed.FromFloat(1 + 5*random.Float64())
				spot := sim.Spot{Vec: eye.Add(v.Eye.Angle.Vec().Scale(distance)), Z: eye.Z + distance.Mul(fixed.FromFloat(0.6*random.Float64()-0.3))}
				reached, sure := s.clearOfEdges(eye, spot)
				if !sure {
					continue
				}
				verdicts[reached]++
				if _, _, seen := s.art.renderer.Project(spot.X.Float(), spot.Y.Float(), spot.Z.Float()); seen != reached {
					t.Errorf("from %v, %v is seen: %v, and can be shot: %v", eye, spot, seen, reached)
				}
			}
		})
	}
	if verdicts[true] < 100 || verdicts[false] < 100 {
		t.Errorf("only %d spots in view and %d hidden were compared", verdicts[true], verdicts[false])
	}
}

// clearOfEdges reports whether a shot reaches a spot, and whether all the spots round it agree and are in a room.
func (s set) clearOfEdges(from, to sim.Spot) (reaches, sure bool) {
	const margin = fixed.One / 12
	reaches = s.world.Clear(from, to)
	for corner := range fixed.Length(8) {
		off := func(bit int) fixed.Length { return (corner>>bit&1*2 - 1) * margin }
		beside := sim.Spot{Vec: to.Add(fixed.Vec{X: off(0), Y: off(1)}), Z: to.Z + off(2)}
		if !s.inRoom(beside) || s.world.Clear(from, beside) != reaches {
			return reaches, false
		}
	}
	return reaches, true
}

func (s set) inRoom(at sim.Spot) bool {
	p := sim.CellOf(at.Vec)
	c := s.terrain.relief.column(p)
	return !c.Solid && at.Z > sim.Altitude(c.Floor) && (c.Sky || at.Z < sim.Altitude(c.Ceiling))
}

func TestEveryPartThatShowsIsBaked(t *testing.T) {
	for seed := range uint64(8) {
		sparing, lavish := jumble(t, rand.New(rand.NewPCG(seed, 2))), jumble(t, rand.New(rand.NewPCG(seed, 2)))
		lavish.dressFully()
		sparing.wander(rand.New(rand.NewPCG(seed, 3)), 12, func(v View) {
			if !slices.Equal(sparing.picture(v).Pix, lavish.picture(v).Pix) {
				t.Errorf("in level %d, a part is missing from the view of %+v", seed, *v.Eye)
			}
		})
	}
}

// dressFully gives every cell a roof, a riser and all the parts of its wall, whether or not they can be seen.
func (s set) dressFully() {
	r, w := &s.terrain.relief, &s.terrain.wardrobe
	for i, c := range r.level.Cells {
		p := r.level.Point(int32(i))
		f, cell := r.facade(p, 0), s.terrain.Cell(int(p.X), int(p.Y))
		if f == (facade{}) {
			f.storey.material = r.masonry(p)
		}
		if f.parts |= lintelParts; c.Shape.Fixed() {
			f.parts |= tallParts | storeyParts
		}
		if !parapet(c) {
			f.parts |= 1 << surface.Crest
		}
		riser := facade{storey: look{material: r.rooms[i]}, parts: riserParts}
		w.planWall(f)
		w.planWall(riser)
		cell.Wall, cell.Riser = w.walls[f], w.walls[riser]
		roof := look{material: r.masonry(p), part: surface.Roof}
		w.planFlat(roof)
		cell.Roof.Flat = w.flat(roof)
		s.terrain.Set(int(p.X), int(p.Y), cell)
	}
	w.commission()
	s.BakeAll()
}
