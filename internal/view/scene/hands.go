package scene

import (
	"math"

	"gloomcast/internal/art/weapon"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// planWeapons orders the frames of the weapons that the players carry or can find.
func (s *Scene) planWeapons() {
	obtainable, you := s.world.Obtainable(), s.you()
	for _, w := range s.world.Level.Content.Weapons {
		if !obtainable.Has(w) {
			continue
		}
		frames := s.art.weapons[w]
		s.art.cut(&frames, oneSided(weapon.Frames(w), func(frame int, at *pace.Pace) *picture.Sprite { return weapon.Bake(w, frame, at) }))
		s.art.weapons[w] = frames
		s.orderSheet(frames, func(one *slot) rank {
			switch {
			case !you.Weapons.Has(w) || weapon.Turning(w, one.frame):
				return idleRank
			case w != you.Weapon:
				return carriedRank + motionDelay*rank(min(one.frame, 1))
			case one.frame > 0:
				return inHandRank
			}
			return 0
		})
	}
}

// How far the weapon moves, in its own texels.
const (
	bobAcross, bobDown = 11, 8
	mostLag            = 22
	clickDip           = 5
)

// A lag is how far the weapon trails behind a turn.
type lag struct {
	heading   float64 // the player's, at the last tick
	last, now float64 // texels to the right
}

func (l *lag) follow(heading float64) {
	turned := math.Remainder(heading-l.heading, 2*math.Pi)
	l.heading, l.last = heading, l.now
	l.now = mix(l.now, min(max(-260*turned, -mostLag), mostLag), 0.25)
}

// placeWeapon puts the weapon in the player's hands. It keeps its place by the crosshair, so that a status bar hides
// only the arms, unless the picture is so tall that it has to stand on the foot instead.
func (s *Scene) placeWeapon(p *shot) {
	you := s.you()
	frames, fallen := s.art.weapons[you.Weapon], s.senses.fallen(p.now)
	if p.view.HideWeapon || frames == nil {
		return
	}
	m := handsAt(you, &p.view)
	if fallen > 0 {
		m = weapon.Lowered(math.Sqrt(2 * fallen))
	}
	swing := math.Sin(p.stride(&you.Body) / stepLength * math.Pi)
	m.X += p.view.Bob * (bobAcross*swing + mix(s.lag.last, s.lag.now, p.view.Between))
	m.Y += p.view.Bob * bobDown * swing * swing

	scale, left := weaponScale(p.w, p.lines), p.w/2
	if upright(p.w, p.lines) {
		left = p.w / 3
	}
	top := max(p.h/2, p.h-int(scale*weapon.Lines/2))
	lay := func(frames sheet, m weapon.Moment, coarseness int) {
		p.Overlays = append(p.Overlays, raycast.Overlay{
			Sprite: frames[m.Frame], Scale: scale * float64(coarseness),
			X: left + int(math.Round(m.X*scale)), Y: top + int(math.Round(m.Y*scale)),
		})
	}
	kicked := (float64(sim.KickTime-you.Kicking) + p.view.Between) / float64(sim.KickTime)
	if leg, shows := weapon.Kicking(kicked); shows && fallen == 0 {
		lay(s.art.leg, leg, 1)
		out := math.Sin(clamp(2*kicked) * math.Pi) // the arms swing aside for balance
		m.X, m.Y = m.X+70*out, m.Y+40*out
	}
	lay(frames, m, weapon.Coarseness(you.Weapon, m.Frame))
}

func handsAt(you *sim.Player, v *View) weapon.Moment {
	h := &you.Hands
	progress := clamp((float64(h.Elapsed) + v.Between) / float64(max(h.Duration, 1)))
	switch h.Action {
	case sim.Firing:
		return weapon.Firing(you.Weapon, h.Second, progress, v.Flashes > 0)
	case sim.Inspecting:
		return weapon.Inspecting(you.Weapon, progress)
	case sim.Raising:
		return weapon.Lowered(1 - progress)
	case sim.Lowering:
		return weapon.Lowered(progress)
	case sim.Clicking:
		return weapon.Moment{Y: clickDip * math.Sin(progress*math.Pi)}
	default:
		return weapon.Moment{}
	}
}

// upright reports whether a picture is so tall that the weapon is clear of any target, and can take the middle.
func upright(width, lines int) bool { return 10*lines > 17*width }

// weaponScale returns the pixels to a texel of a weapon: a whole number, for even texels, if one is near.
func weaponScale(width, lines int) float64 {
	const near = 0.12 // as a share of the scale
	across := 800.0   // texels that must fit
	if upright(width, lines) {
		across = 480
	}
	scale := min(float64(lines)/weapon.Lines, float64(width)/across)
	if whole := math.Round(scale); math.Abs(whole-scale) <= near*scale {
		return whole
	}
	return scale
}
