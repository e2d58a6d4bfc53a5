package effect

import (
	"math"

	"gloomcast/internal/art/model"
	"gloomcast/internal/picture"
)

// translucent returns a colour at an opacity from 0 to 1.
func translucent(c picture.Color, opacity float64) picture.Color {
	alpha := uint8(min(max(opacity, 0)*255, picture.Glow-1))
	if alpha < 4 {
		return 0
	}
	return picture.RGB(0, 0, 0).Mix(c, uint32(alpha)).WithAlpha(alpha)
}

func dot(_, _, _ float64) picture.Color { return picture.RGB(255, 255, 255) }

func halo(x, y, _ float64) picture.Color {
	fade := 1 - math.Hypot(x, y)
	v := uint8(200 * fade * fade * (0.4 + 0.6*fade))
	if v < 2 {
		return 0
	}
	return picture.RGBA(v, v, v, 1)
}

func puff(x, y, t float64) picture.Color {
	size := 0.4 + 0.6*math.Sqrt(t)
	lumps := billow(2.5*x/size, 2.5*y/size+t, t)
	body := model.Ease(0, 0.5, 0.85-math.Hypot(x, y)/size+0.9*(lumps-0.5))
	lit := uint32(max(0, min(256, 128-110*(x+y)/size)))
	return translucent(picture.Hex(0x77726c).Mix(picture.Hex(0xeee8de), lit), body*(0.85-0.8*t))
}

// spurt is drops that fly apart and fall, round a mist that thins.
func spurt(x, y, t float64) picture.Color {
	const drops = 16
	flight := 0.55 + 0.45*math.Sqrt(t)
	for i := range drops {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + model.Random(i)) / drops)
		reach, size := (0.2+0.6*model.Random(i+40))*flight, (0.045+0.06*model.Random(i+80))*(1-0.5*t)
		dx, dy := x-cos*reach, y-sin*reach-0.3*t*t
		if along := dx*cos + dy*sin; dx*dx+dy*dy-0.6*along*along < size*size {
			return picture.Hex(0xf03024).Mix(picture.Hex(0x800c10), uint32(max(0, min(256, 128+90*(dx+dy)/size))))
		}
	}
	mist := model.Ease(0, 0.4, 0.6-math.Hypot(x, y)/flight+0.8*(billow(4*x, 4*y, t)-0.5))
	return translucent(picture.Hex(0xb81414), mist*(0.7-0.8*t))
}

// spark is a hot point with uneven rays.
func spark(x, y, t float64) picture.Color {
	const rays = 9
	r, turn := math.Hypot(x, y), (math.Atan2(y, x)/(2*math.Pi)+1)*rays
	length := (0.5 + 0.5*model.Random(int(turn)%rays)) * (0.7 + 0.45*t)
	ray := model.Ease(0.11, 0.02, math.Abs(turn-math.Floor(turn)-0.5)*r) * model.Ease(length, length/2, r)
	return fire.at(max(ray*model.Ease(t-0.3, t, r)*(1-0.4*t), 1.3-4*r-1.6*t))
}
