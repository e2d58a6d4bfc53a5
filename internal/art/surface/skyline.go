package surface

import "gloomcast/internal/picture"

// At the usual field of view the rows before 100 are out of the picture, and low walls hide the lowest 30 to 60. So the
// skyline lies between.

func moonlitSky(s *sky) {
	const moonX, moonY, moonR = 330, 140, 24
	night := ramp{0x080c24, 0x121c44, 0x243c68, 0x50709c}
	s.haze = tint(0x30466a).solid()
	s.air(func(x, y float32) rgb {
		near := unit(1 - length(apart(x, moonX), (y-moonY)*1.5)/330)
		glow := near * near * near
		thick, top := s.cloud(x, y)
		cloud := ramp{0x1c2444, 0x384870, 0x8ca0c4, 0xe0e8f8}.at(0.24 - top*(0.6+glow) + glow*0.6 - thick*0.12)
		return night.at((y-50)/200).plus(rgb{70, 88, 110}.scale(glow)).mix(cloud, rise(thick, 0.05, 0.45)*0.9)
	})
	s.stars(1100, 0, 220)
	s.puff(moonX, moonY, moonR*2, 0xc0d4f0, 0.7)
	s.each(disc(moonX, moonY, moonR), func(x, y int, depth float32) {
		seas := rise(s.noise[cloudy].at(x, y), 0, 0.4)*0.35 + s.noise[lumpy].at(x*2, y*2)*0.1
		s.blend(x, y, ramp{0xf8f8ec, 0x8c9cb8}.at(seas+rise(depth, 5, 0)*0.2).pixel(picture.Solid), depth+0.5)
	})
	s.valley(hour{
		peaks: distance{0x22305a, 0x98acd4}, hills: distance{0x182240, 0x344470}, woods: distance{0x0a121c, 0x1c3040},
		near: distance{0x0e1224, 0x44547c}, far: distance{0x161e38, 0x44547c}, lamps: true,
	})
	s.stars(600, s.top, 0)
}

// DawnSun is the column of [Dawn] at which the sun rises.
const DawnSun = 300

func dawnSky(s *sky) {
	const sunY = 150
	morning := ramp{0x2c4c90, 0x6c78b4, 0xd898a4, 0xffbc80, 0xffe0a0}
	s.haze = tint(0xc88c88).solid()
	s.air(func(x, y float32) rgb {
		near := unit(1 - length(apart(x, DawnSun), (y-sunY)*2)/380)
		glow := near * near * near
		thick, top := s.cloud(x, y)
		cloud := ramp{0x645890, 0xc07c94, 0xffb088, 0xfff0c0}.at(0.3 + top*(0.9+glow) + glow*0.6)
		return morning.at((y-40)/170).plus(rgb{110, 80, 30}.scale(glow)).mix(cloud, rise(thick, 0.1, 0.5)*0.85)
	})
	s.puff(DawnSun, sunY, 70, 0xfff0b8, 0.85)
	s.light(disc(DawnSun, sunY, 19), 0xfffce8)
	s.valley(hour{
		peaks: distance{0x786494, 0xffd0b0}, hills: distance{0x584878, 0xb87c80}, woods: distance{0x1c2430, 0x586040},
		near: distance{0x30283c, 0xe09868}, far: distance{0x483c5c, 0xe09868},
	})
}

// An hour is the light on the valley round the keep.
type hour struct {
	peaks, hills, woods distance
	near, far           distance // of the castles
	lamps               bool
}

func (s *sky) valley(h hour) {
	s.mountains(h.peaks, 132, 190, 17)
	s.mountains(h.hills, 200, 222, 16)
	s.castle(h.near, 450, 118, 7, h.lamps)
	s.castle(h.far, 1010, 150, 3, h.lamps)
	s.castle(h.near, 1560, 126, 5, h.lamps)
	for foot := float32(skyGround); foot < s.ground()+22; foot += 22 { // the woods climb to the castles
		for range 190 {
			x, top := s.dice.between(0, SkyWidth), s.dice.between(foot-52, foot-26)
			for tier := range upTo(4) {
				s.build(h.woods, spire(x, top+tier*8, 8+tier*4, 13+tier*tier*1.7))
			}
		}
	}
}

// castle builds a number of towers, the tallest in the middle, with curtain walls between.
func (s *sky) castle(at distance, x, top float32, towers int, lamps bool) {
	const spacing = 38
	half := float32(towers / 2)
	s.battlement(at, x, top+84, half*2*spacing)
	s.build(at, s.upward(x+18, top+66, 70), spire(x+18, top+44, 80, 23))
	for i := range upTo(towers) {
		out := abs(i - half)
		tx, ty, w := x+(i-half)*spacing, top+out*13+s.dice.between(0, 12), floor(s.dice.between(17, 26))
		s.build(at, s.upward(tx, ty+34, w))
		if int(out)%2 == 0 {
			s.build(at, box(tx-w/2-2, ty+33, w+4, 7), spire(tx, ty-4, w+9, 38), stroke(0.5, tx, ty-14, tx, ty))
			s.light(polygon(tx, ty-14, tx+12, ty-11, tx, ty-8), 0x882030)
		} else {
			s.battlement(at, tx, ty+26, w+4)
		}
		for y := ty + 46; y < 230; y += s.dice.between(16, 34) {
			wx := floor(tx + s.dice.between(-5, 5))
			pane := tint(0x100c18)
			if lamps {
				pane = 0xffc060
				s.puff(wx, y+3, 8, 0xff9030, 0.25)
			}
			s.light(arch(wx, y, 1.6, y+7, 0), pane)
		}
	}
}

func (s *sky) battlement(at distance, x, top, w float32) {
	s.build(at, s.upward(x, top+4, w))
	for left := x - w/2; left < x+w/2-2; left += 7 {
		s.build(at, box(left, top, 4, 5))
	}
}

func smogSky(s *sky) {
	const sunX, sunY = 1425, 146
	smog := ramp{0x200c10, 0x501814, 0xa03418, 0xe87428, 0xffc060}
	s.haze = tint(0xb04818).solid()
	s.air(func(x, y float32) rgb {
		near := unit(1 - length(apart(x, sunX), (y-sunY)*2)/420)
		thick, under := s.cloud(x, y)
		return smog.at(greater(y, 50+y*0.1)/340 + near*near*0.3 + rise(thick, -0.2, 0.5)*(under*0.55-0.17))
	})
	s.puff(sunX, sunY, 64, 0xffb050, 0.6)
	s.each(disc(sunX, sunY, 27), func(x, y int, depth float32) {
		s.blend(x, y, tint(0xffe0a0).solid(), unit(depth)*(0.7+s.noise[across].at(x, y/2)*0.4))
	})
	far, near := distance{0x6c2418, 0x8c3418}, distance{0x1c0e10, 0x74301c}
	s.build(far, box(0, 232, SkyWidth, s.ground()))
	for x := float32(0); x < SkyWidth; x += s.dice.between(22, 50) {
		s.build(far, box(x, s.dice.between(190, 220), s.dice.between(24, 56), 50))
		s.build(far, s.tapering(x+9, s.dice.between(150, 200), 4, 9))
	}
	works := []func(*sky, distance, float32){
		(*sky).stacks, (*sky).crane, (*sky).blastFurnace, (*sky).coolingTower, (*sky).stacks, (*sky).blastFurnace,
		(*sky).crane, (*sky).coolingTower, (*sky).stacks, (*sky).crane, (*sky).blastFurnace,
	}
	for i, raise := range works {
		x := float32(i*SkyWidth/len(works)) + s.dice.between(0, 30)
		raise(s, near, x)
		s.shed(near, x+50, s.dice.between(212, 228))
	}
}

// smoke leans away down the wind, lit from below.
func (s *sky) smoke(x, y, r float32) {
	for i := range upTo(11) {
		x, y, r = x+r*(0.2+i*0.06), y-r*s.dice.between(0.3, 0.7), r*1.1
		s.puff(x+2, y+3, r, 0xa84420, 0.45-i*0.03)
		s.puff(x, y, r*1.2, 0x281414, 0.9-i*0.06)
	}
}

func (s *sky) stacks(at distance, x float32) {
	for i := range upTo(3) {
		sx, top := x+i*27, s.dice.between(136, 170)
		s.smoke(sx, top, 8)
		s.build(at, s.tapering(sx, top, 10, 19), box(sx-7, top+2, 14, 3), box(sx-8, top+34, 16, 2))
		s.beacon(sx, top+32)
	}
}

func (s *sky) crane(at distance, x float32) {
	top := s.dice.between(138, 158)
	s.truss(at, x, s.ground(), x, top-18, 9)
	s.truss(at, x-34, top, x+100, top, 7)
	s.build(at, stroke(0.5, x-32, top-3, x, top-22), stroke(0.5, x, top-22, x+70, top-3), box(x-38, top+2, 15, 11))
	s.build(at, box(x+3, top+4, 13, 11), stroke(0.5, x+76, top, x+76, top+36), rounded(x+67, top+36, 18, 16, 5))
	s.light(box(x+9, top+6, 5, 4), 0xffc860)
	s.puff(x+76, top+36, 14, 0xffa030, 0.6)
	s.light(oval(x+76, top+37, 7, 1.6), 0xffe090)
	s.beacon(x, top-23)
}

func (s *sky) blastFurnace(at distance, x float32) {
	top := s.dice.between(152, 168)
	s.puff(x, top-24, 34, 0xffa038, 0.7)
	s.light(oval(x+1, top-22, 5, 14).ragged(lumpy, 1.2), 0xffe8a0)
	s.truss(at, x-66, s.ground()-10, x-8, top+10, 7)
	s.build(at, box(x-3, top-12, 6, 14), s.tapering(x, top, 20, 62), box(x-18, top+14, 36, 3), box(x-23, top+40, 46, 3))
	s.build(at, stroke(3, x+8, top+6, x+24, top-2, x+44, top+20, x+44, top+40))
	for _, stove := range []float32{44, 70} {
		s.build(at, arch(x+stove, top+stove*0.3+18, 11, s.ground(), 0))
	}
	for lamp := range upTo(5) {
		s.light(disc(x-20+lamp*10, top+38, 1), 0xffd880)
	}
}

func (s *sky) coolingTower(at distance, x float32) {
	top := s.dice.between(166, 180)
	s.smoke(x, top+4, 17)
	s.build(at, shape{x - 60, top, x + 60, s.ground(), func(px, py float32) float32 {
		waist := py - top - 22
		return lesser(sqrt(620+waist*waist*0.2)-abs(px-x), py-top)
	}})
	s.beacon(x-25, top)
	s.beacon(x+25, top)
}

// shed is a works with a saw-tooth roof.
func (s *sky) shed(at distance, x, top float32) {
	s.build(at, box(x, top, 120, s.ground()))
	for bay := range upTo(6) {
		left := x + bay*20
		s.build(at, polygon(left, top+1, left, top-10, left+20, top+1))
		s.light(box(left+5, top+7, 9, 5), pick[tint](&s.dice, 0xffa038, 0xd06020, 0x502018))
		for y := top + 22; y < s.ground()-skyGround+top; y += 15 {
			s.light(box(left+5, y, 9, 5), [...]tint{0xffa038, 0xd06020, 0x502018, 0x502018}[hash(int(left), int(y))%4])
		}
	}
}

// The curtains of the aurora: the last winds overhead.
var curtains = [...]struct{ hem, folds, swing float32 }{{172, 3, 22}, {130, 5, 22}, {16, 2, 44}}

func auroraSky(s *sky) {
	night := ramp{0x040818, 0x081828, 0x103844, 0x2c6868}
	s.haze = tint(0x1c484c).solid()
	s.air(func(x, y float32) rgb {
		c := night.at((y - 40) / 210)
		for i, curtain := range curtains {
			i := float32(i)
			hem := curtain.hem + wave(x/SkyWidth*curtain.folds+i*0.3)*curtain.swing + s.noise[cloudy].sample(x/16, 20+i*50)*22
			if above := hem - y; above > -10 && above < 96 {
				rays := 0.7 + s.noise[runny].sample(x/4+y*0.04+i*37, 9)*0.4
				strength := rise(above, -10, 3) * rays * (0.75 + 0.4*wave(x/SkyWidth*2+i*0.45)) * greater(1-i*0.3, 0.7)
				c = c.plus(ramp{0x48f098, 0x14986c, 0x1c4058, 0x200c38, 0}.at(above / 96).scale(strength))
			}
		}
		return c
	})
	s.stars(1400, 0, 220)
	s.mountains(distance{0x123040, 0x68a8a8}, 166, 216, 22)
	near := distance{0x0a161e, 0x4c8888}
	for i, r := range []float32{46, 28, 36, 44, 26, 34} {
		x := 120 + float32(i)*340
		s.dish(near, x, 220-r, r, float32(i%2)*1.1-0.55)
		s.mast(near, x+130, s.dice.between(124, 164))
		s.radome(near, x+215, s.dice.between(198, 214))
	}
	s.stars(800, s.top, 0)
}

// dish is a radio telescope, whose bowl leans from upright by the given slope.
func (s *sky) dish(at distance, x, y, r, lean float32) {
	upX, upY := lean/length(lean, 1), -1/length(lean, 1)
	s.truss(at, x-r*0.5, s.ground(), x-3, y+8, 7)
	s.truss(at, x+r*0.5, s.ground(), x+3, y+8, 7)
	// ellipse has its middle on the bowl's, and is squashed along the way that the bowl points.
	ellipse := func(squash float32) shape {
		return shape{x - r, y - r, x + r, y + r, func(px, py float32) float32 {
			along, across := (px-x)*upX+(py-y)*upY, (px-x)*upY-(py-y)*upX
			if along > 0 {
				return (r - length(across, along/0.3)) * 0.5
			}
			return (r - length(across, along/squash)) * 0.5
		}}
	}
	s.build(at, ellipse(0.62))
	s.each(ellipse(0.3), func(px, py int, depth float32) {
		shine := 0.5 + (float32(px)-x)/r*0.4 - rise(fraction(depth/5), 0.75, 1)*0.2
		s.blend(px, py, ramp{0x204850, 0x98d8c8}.at(shine).pixel(picture.Solid), depth+0.5)
	})
	feedX, feedY := x+upX*r*0.8, y+upY*r*0.8
	for _, side := range []float32{-0.8, 0.1, 0.8} {
		s.build(at, stroke(0.7, x+upY*r*side, y-upX*r*side, feedX, feedY))
	}
	s.beacon(feedX, feedY)
}

func (s *sky) mast(at distance, x, top float32) {
	s.truss(at, x, s.ground(), x, top+16, 6)
	s.build(at, stroke(0.7, x, top, x, top+18), disc(x+6, top+34, 4.5), box(x-9, top+22, 18, 2))
	s.beacon(x, top)
	s.beacon(x, top+56)
}

func (s *sky) radome(at distance, x, y float32) {
	s.build(distance{0x183840, 0x78b8b0}, disc(x, y, 20))
	s.build(at, s.upward(x, y+14, 44), s.upward(x+40, y+20, 70))
	for window := range upTo(7) {
		s.light(box(x-14+window*12, y+25, 7, 3), pick[tint](&s.dice, 0x80ffb0, 0x80ffb0, 0x184838))
		for below := float32(12); below < s.ground()-skyGround; below += 12 {
			s.light(box(x-14+window*12, y+25+below, 7, 3), [...]tint{0x58c088, 0x184838, 0x184838}[hash(int(x+window), int(below))%3])
		}
	}
}
