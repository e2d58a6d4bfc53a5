package surface

import "gloomcast/internal/picture"

// The skies of high places, and the keep's valley in other weather.

// A firmament is the air of a sky: its colours from overhead down, its clouds from their shade to their light, and a sun.
type firmament struct {
	air, clouds ramp
	clear       float32 // how thick a bank must be to show, from -1 (overcast) to 1
	haze        tint
	sunX, sunY  float32
	glare       tint // round the sun or the moon
}

func (s *sky) spread(f firmament) {
	s.haze = f.haze.solid()
	s.air(func(x, y float32) rgb {
		near := unit(1 - length(apart(x, f.sunX), (y-f.sunY)*1.7)/360)
		glow := near * near * near
		thick, top := s.cloud(x, y)
		cloud := f.clouds.at(0.36 + top*(0.8+glow) + glow*0.55 - thick*0.1)
		return f.air.at((y+40)/270).plus(f.glare.rgb().scale(glow)).mix(cloud, rise(thick, f.clear, f.clear+0.4)*0.88)
	})
}

func (s *sky) sun(x, y, r float32, color tint) {
	s.puff(x, y, r*3.5, color, 0.8)
	s.light(disc(x, y, r), 0xfffce8)
}

// billows is a bank of cloud seen from above, whose tops are at about a height.
func (s *sky) billows(y, r float32, colors ramp) {
	var shades [32]picture.Color
	for i := range shades {
		shades[i] = colors.at(float32(i) / 31).pixel(picture.Solid)
	}
	var tops [SkyWidth]float32
	for x := float32(0); x < SkyWidth; x += r * s.dice.between(0.6, 1.3) {
		size, base := r*s.dice.between(0.6, 1.4), s.dice.between(0, r*0.6)
		for dx := -size * 1.6; dx < size*1.6; dx++ {
			top := &tops[int(x+dx+SkyWidth)%SkyWidth]
			*top = greater(*top, base+sqrt(greater(size*size-dx*dx/2.56, 0))*0.6)
		}
	}
	for x, high := range tops {
		top := y + r - high + s.noise[lumpy].at(x, int(y))*1.5
		for py := int(top); py < min(int(y+r*3), s.horizon); py++ {
			down := float32(py) - top
			s.blend(x, py, shades[int(31*unit(1-down/(r*1.9)+s.noise[cloudy].at(x, py*2)*0.22))], (down+1)/3)
		}
	}
}

// cloudSea fills the sky with billows from a height down to the horizon.
func (s *sky) cloudSea(y float32, colors ramp) {
	for r := float32(11); y < s.ground(); y, r = y+r*1.2, r*1.3 {
		s.billows(y, r, colors)
	}
}

func (s *sky) birds(x, y float32, color tint) {
	for range 9 {
		bx, by, span := x+s.dice.between(-70, 70), y+s.dice.between(-24, 24), s.dice.between(3, 6)
		s.light(stroke(0.6, bx-span, by-1, bx-span/2, by-2, bx, by, bx+span/2, by-2.5, bx+span, by-2), color)
	}
}

func alpenglowSky(s *sky) {
	s.spread(firmament{
		air: ramp{0x243c80, 0x4c68b0, 0xa890c0, 0xffb8a0, 0xffe0b0}, clouds: ramp{0x686098, 0xc888a8, 0xffc0a8, 0xfff0d0},
		clear: 0.25, haze: 0xb898b8, sunX: 1750, sunY: 84, glare: 0x685020,
	})
	s.sun(1750, 84, 15, 0xfff0c0)
	s.alps(distance{0x8c80b8, 0xffd8c8}, 116, 160, 13, 80)
	s.alps(distance{0x484c88, 0xffc8b0}, 72, 190, 11, 135)
	s.birds(620, 96, 0x282848)
	s.cloudSea(s.ground()-44, ramp{0x8878a8, 0xc8a0b8, 0xffe0d0})
}

func cloudSeaSky(s *sky) {
	s.spread(firmament{
		air: ramp{0x1848a0, 0x3878c8, 0x80b8e8, 0xf0e8d0}, clouds: ramp{0x90b0e0, 0xd8e4f8, 0xffffff},
		clear: 0.55, haze: 0xc0c8e0, sunX: 700, sunY: 96, glare: 0x786030,
	})
	s.sun(700, 96, 20, 0xfff8d8)
	s.alps(distance{0x6880b8, 0xfff8e8}, 96, 146, 5, 90)
	s.cloudSea(168, ramp{0x8898c8, 0xd0cce0, 0xfff4dc})
	s.birds(1300, 130, 0xffffff)
}

// polarSky is two great curtains of violet and green, over snow.
func polarSky(s *sky) {
	night, curtain := ramp{0x04061c, 0x0c1438, 0x203868}, ramp{0x80ffd0, 0x30b0c0, 0x7040c0, 0x601860, 0}
	s.haze = tint(0x284070).solid()
	s.air(func(x, y float32) rgb {
		c := night.at(y / 250)
		for fold := range upTo(2) {
			hem := 150 - fold*120 + wave(x/SkyWidth*(3+fold)+fold*0.4)*44 + s.noise[cloudy].sample(x/16, 60+fold*30)*26
			if above := hem - y; above > -12 && above < 150 {
				rays := (0.62 + s.noise[runny].sample(x/4+fold*50, 9)*0.34) * (0.7 + 0.3*wave(x/SkyWidth*2+fold/2))
				c = c.plus(curtain.at(above / 150).scale(rise(above, -12, 4) * rays))
			}
		}
		return c
	})
	s.stars(2200, s.top, 200)
	s.alps(distance{0x182858, 0x88c8e0}, 120, 190, 14, 110)
	s.mountains(distance{0x0c1430, 0x5888b8}, 196, 226, 12)
}

func noonSky(s *sky) {
	s.spread(firmament{
		air: ramp{0x2860b8, 0x5090d8, 0x98c4e8, 0xd8e8f0}, clouds: ramp{0x8898b8, 0xd0d8e8, 0xffffff, 0xffffff},
		clear: 0.12, haze: 0xa8c0d0, sunX: 1200, sunY: -20, glare: 0x585030,
	})
	s.sun(1200, -20, 18, 0xffffe8)
	s.valley(hour{
		peaks: distance{0x7890b8, 0xffffff}, hills: distance{0x507868, 0x88a878}, woods: distance{0x1c3c28, 0x588040},
		near: distance{0x585c6c, 0xc8c0b0}, far: distance{0x708098, 0xc8c8c8},
	})
	s.birds(760, 120, 0x283040)
}

func stormSky(s *sky) {
	s.spread(firmament{
		air: ramp{0x101418, 0x28343c, 0x687878}, clouds: ramp{0x0c1018, 0x2c3440, 0x607080, 0xd0d8f8},
		clear: -0.55, haze: 0x405058, sunX: 760, sunY: 70, glare: 0x505878,
	})
	s.lightning(760, 50, 1.5, 16)
	s.lightning(1830, 96, 0.8, 12)
	s.valley(hour{
		peaks: distance{0x242c38, 0x8894a8}, hills: distance{0x182028, 0x38444c}, woods: distance{0x080e10, 0x1c2c28},
		near: distance{0x0c1014, 0x586478}, far: distance{0x182028, 0x485460}, lamps: true,
	})
}

// lightning forks down from x, y for some steps.
func (s *sky) lightning(x, y, r float32, steps int) {
	for ; steps > 0; steps-- {
		nextX, nextY := x+s.dice.between(-11, 11), y+s.dice.between(6, 14)
		s.puff(x, y, r*14, 0xa0b0ff, 0.2)
		s.light(stroke(r, x, y, nextX, nextY), 0xf0f4ff)
		if x, y = nextX, nextY; steps%5 == 0 && r > 0.6 {
			s.lightning(x, y, r*0.4, 7)
		}
	}
}

func duskSky(s *sky) {
	s.spread(firmament{
		air: ramp{0x181848, 0x483478, 0xa84c80, 0xf88858, 0xffc878}, clouds: ramp{0x382858, 0x884070, 0xf08068, 0xffd8a0},
		clear: 0.1, haze: 0x985070, sunX: 1500, sunY: 158, glare: 0x704818,
	})
	s.sun(1500, 158, 25, 0xffc878)
	s.town(distance{0x784070, 0x985070}, distance{0x281838, 0xa85858}, 0xffc060)
	s.birds(420, 110, 0x201430)
}

func midnightSky(s *sky) {
	const moonX, moonY, moonR = 1560, 108, 48
	s.spread(firmament{
		air: ramp{0x060820, 0x101c48, 0x2c4480}, clouds: ramp{0x101838, 0x283860, 0x8098c8, 0xe0e8f8},
		clear: 0.3, haze: 0x283868, sunX: moonX, sunY: moonY, glare: 0x405070,
	})
	s.stars(1700, s.top, 200)
	s.each(disc(moonX, moonY, moonR), func(x, y int, depth float32) {
		seas := rise(s.noise[cloudy].at(x, y), 0, 0.5)*0.4 + s.noise[lumpy].at(x, y)*0.1
		s.blend(x, y, ramp{0xfff8e0, 0x98a0b8}.at(seas+rise(depth, 8, 0)*0.2).pixel(picture.Solid), depth+0.5)
	})
	s.town(distance{0x1c2850, 0x30406c}, distance{0x0a0e20, 0x405488}, 0xffd078)
}

func eclipseSky(s *sky) {
	const sunX, sunY, sunR = 1536, 92, 34
	s.spread(firmament{
		air: ramp{0x0c0410, 0x300c1c, 0x781c20, 0xd85828}, clouds: ramp{0x140810, 0x401018, 0xa03020, 0xff9850},
		clear: 0.05, haze: 0x702020, sunX: sunX, sunY: sunY, glare: 0x602010,
	})
	for ray := range upTo(18) { // the corona
		x, y := around(sunX, sunY, sunR*s.dice.between(0.8, 1.3), ray/18)
		s.puff(x, y, s.dice.between(18, 36), 0xffb870, 0.45)
	}
	s.light(disc(sunX, sunY, sunR+2), 0xfff4d8)
	s.light(disc(sunX+0.7, sunY+0.7, sunR), 0x080408)
	s.town(distance{0x481418, 0x682020}, distance{0x120608, 0x782820}, 0xff7830)
}

// town is a city on a hill: far spires, then its towers and domes, then street below street of gables.
func (s *sky) town(far, near distance, lamps tint) {
	for x := float32(0); x < SkyWidth; x += s.dice.between(24, 44) {
		top := s.dice.between(182, 204)
		s.build(far, box(x-22, top, 44, 60), spire(x, top-13, 44, 14), spire(x+14, top-s.dice.between(10, 56), 9, 60))
	}
	for i := range upTo(9) {
		x, top := 90+i*SkyWidth/9+s.dice.between(-30, 30), s.dice.between(96, 132)
		if int(i)%3 == 1 {
			s.dome(near, x, top+22, lamps)
		} else {
			s.steeple(near, x, top, lamps)
		}
	}
	for eaves := float32(214); eaves < s.ground()+8; eaves += 26 {
		for x := float32(0); x < SkyWidth; x += s.dice.between(34, 56) {
			s.house(near, floor(x), floor(eaves+s.dice.between(-10, 8)), lamps)
		}
	}
}

func (s *sky) steeple(at distance, x, top float32, lamps tint) {
	s.build(at, s.upward(x, top+48, 26), spire(x, top-8, 24, 58), box(x-16, top+48, 32, 4), spire(x-13, top+32, 6, 18), spire(x+13, top+32, 6, 18))
	s.puff(x, top+66, 18, lamps, 0.3)
	s.light(disc(x, top+66, 7), lamps)
	s.build(at, stroke(0.7, x-3, top+61, x, top+66, x, top+62))
}

func (s *sky) dome(at distance, x, top float32, lamps tint) {
	s.build(at, spire(x, top-14, 6, 20), arch(x, top+2, 6, top+20, 0), arch(x, top+14, 34, top+56, 6), s.upward(x, top+52, 78))
	for i := range upTo(6) {
		s.light(arch(floor(x-27+i*11), top+58, 2, top+70, 0), lamps)
	}
}

// house turns either its gable or its eaves to the eye. Its faces are flat, with light only along the edge of its roof.
func (s *sky) house(at distance, x, eaves float32, lamps tint) {
	roof := spire(x, eaves-24, 44, 25)
	if s.dice.roll(2) == 0 {
		roof = spire(x, eaves-60, 56, 61).within(box(x-28, eaves-14, 56, 16))
	}
	wall := at.shade + tint(s.dice.roll(4))*0x060305
	s.build(distance{wall, wall}, box(x+9, eaves-22, 5, 22), box(x-20, eaves, 40, 52))
	s.build(distance{at.lit, at.lit}, roof.grow(1))
	s.build(distance{at.shade, at.shade}, roof.grow(0.5).moved(1.2, 0.8))
	for i := range upTo(6) {
		if s.dice.roll(3) == 0 {
			s.light(box(x-13+float32(int(i)%3)*11, eaves+5+floor(i/3)*10, 4, 6), lamps)
		}
	}
}
