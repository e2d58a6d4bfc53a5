package scene

import (
	"math"

	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// A pulse starts at some strength and dies away.
type pulse struct {
	born, life ticks
	strength   float64
}

func (p pulse) at(now ticks) float64 {
	left := clamp(1 - (now-p.born)/p.life)
	return p.strength * left * left
}

// start begins the pulse again, unless what is left of it is stronger.
func (p *pulse) start(now ticks, strength float64) bool {
	if strength <= p.at(now) {
		return false
	}
	p.born, p.strength = now, strength
	return true
}

// senses is what happens to the picture because of what happens to the player.
type senses struct {
	shake  pulse
	landed ticks

	wash      pulse
	washColor picture.Color

	hurt     pulse
	hurtFrom float64 // a heading
	died     ticks   // 0 while the player lives
}

func newSenses() senses {
	return senses{landed: longAgo, shake: pulse{life: second / 3}, wash: pulse{life: second / 3}, hurt: pulse{life: second}}
}

const bloodRed picture.Color = 0xff080cb8

func (s *senses) jolt(now ticks, strength float64) { s.shake.start(now, strength) }

func (s *senses) tint(now ticks, c picture.Color, strength float64) {
	if s.wash.start(now, strength) {
		s.washColor = c
	}
}

func (s *senses) wound(now ticks, e *sim.Event) {
	severity := clamp(float64(e.Amount) / 30)
	s.jolt(now, 0.4+0.6*severity)
	s.tint(now, bloodRed, 0.14+0.22*severity)
	if e.From != e.At {
		s.hurt.born, s.hurt.strength = now, 0.7+0.3*severity
		s.hurtFrom = e.From.Sub(e.At).Angle().Radians()
	}
}

// stepLength is the length of one step, in tiles.
const stepLength = 1.25

// sway moves the camera with the player's steps and with shocks, and tints the picture.
func (s *senses) sway(p *shot, walked float64) {
	shake := s.shake.at(p.now) * p.view.Shake
	bob := math.Sin(walked/stepLength*2*math.Pi) * p.view.Bob
	p.Camera.Heading += 0.012 * shake * math.Sin(p.now*1.3)
	p.Camera.Shift += int(math.Round(float64(p.lines) * (0.02*shake*math.Cos((p.now-s.shake.born)*0.9) + 0.0035*bob)))

	p.Wash = raycast.Wash{Color: s.washColor, Amount: s.wash.at(p.now) * p.view.Flashes}
	if fallen := s.fallen(p.now); fallen > 0 {
		if s.hurt.born == s.died { // to see who did it
			p.Camera.Heading += p.view.Shake * fallen * math.Remainder(s.hurtFrom-p.Camera.Heading, 2*math.Pi)
		}
		p.Wash = raycast.Wash{Color: bloodRed.Mix(0, uint32(130*fallen)), Amount: max(p.Wash.Amount, 0.4*fallen)}
	}
}

// drawWound reddens the edge of the picture on the side that the last hit came from. The top stands for ahead.
func (s *senses) drawWound(dst *picture.Image, p *shot) {
	strength := int(220 * s.hurt.at(p.now) * p.view.Flashes)
	if strength < 4 {
		return
	}
	right, ahead := math.Sincos(s.hurtFrom - p.Camera.Heading)
	toEdge := 1 / max(math.Abs(right), math.Abs(ahead))
	w, h := float64(dst.W), float64(dst.H)
	cx, cy := int(w/2*(1+right*toEdge)), int(h/2*(1-ahead*toEdge))
	// The stain lies along the edge that it is on.
	rx, ry := int(w*mix(0.3, 0.16, right*right))+1, int(h*mix(0.55, 0.24, ahead*ahead))+1

	const one = 1 << 12
	perX := one << 16 / rx
	for y := max(cy-ry, 0); y < min(cy+ry, dst.H); y++ {
		dy := (y - cy) * one / ry
		reach := int(float64(rx) * math.Sqrt(1-float64(dy*dy)/(one*one)))
		row := dst.Row(y)
		for x := max(cx-reach, 0); x < min(cx+reach, dst.W); x++ {
			dx := (x - cx) * perX >> 16
			fade := max(one-(dx*dx+dy*dy)>>12, 0)
			row[x] = row[x].Mix(bloodRed, uint32(fade*fade>>12*strength>>12))
		}
	}
}

// FallTime is how long the player's fall lasts, from the tick of death.
const FallTime = sim.Second

// fallen returns how far the player has fallen, from 0 to 1.
func (s *senses) fallen(now ticks) float64 {
	if s.died == 0 {
		return 0
	}
	t := clamp((now - s.died) / ticks(FallTime))
	return t * t * (3 - 2*t)
}

// dip returns how far the knees have given after a landing, in tiles.
func (s *senses) dip(now ticks) float64 {
	const depth, life = 0.22, second * 2 / 5
	t := clamp((now - s.landed) / life)
	return depth * math.Sin(math.Pi*t) * (1 - t)
}
