package sim

import (
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

// A Wave is a ring that spreads at one height. It harms those who stand within a step of that height as it passes, unless
// something hides them from where it began.
type Wave struct {
	From   Spot         // the eye of its maker
	Floor  fixed.Length // that it runs along
	Radius fixed.Length
	Reach  fixed.Length
	Stride fixed.Length // that it spreads by in a tick
	Damage int32
	Owner  Actor
}

const maxWaves = 32

// Threatens reports whether a wave would harm somebody who stood with their feet at a spot as it passed.
func (w *World) Threatens(wave *Wave, feet Spot) bool {
	return (feet.Z-wave.Floor).Abs() <= StepHeight && feet.Within(wave.Reach, wave.From.Vec) &&
		w.Clear(wave.From, Spot{feet.Vec, feet.Z + EyeHeight})
}

// Impending returns the wave that an enemy is warning of, and whether it is.
func (w *World) Impending(who Actor) (Wave, bool) {
	e := w.Enemy(who)
	a := e.Attack()
	if a.Strike != content.Wave || e.State != Warning && (e.State != Striking || e.Volley >= a.Volleys) {
		return Wave{}, false
	}
	return w.waveOf(who, e, a), true
}

func (w *World) waveOf(who Actor, e *Enemy, a *content.Attack) Wave {
	stride := percent(perTick(a.Speed), w.skill.Speed)
	return Wave{From: e.Eye(), Floor: e.Mark.Z - EyeHeight, Reach: a.Range, Stride: stride, Damage: a.Damage, Owner: who}
}

func (w *World) ring(who Actor, e *Enemy, a *content.Attack) {
	if len(w.Waves) < maxWaves {
		w.Waves = append(w.Waves, w.waveOf(who, e, a))
	}
}

func (w *World) spreadWaves() {
	spreading := w.Waves[:0]
	for _, wave := range w.Waves {
		wave.Radius += wave.Stride
		for i := range w.Players {
			w.breakOn(&wave, Seat(i).Actor())
		}
		if rival := w.Enemy(wave.Owner).Target; rival.IsEnemy() {
			w.breakOn(&wave, rival)
		}
		if wave.Radius < wave.Reach {
			spreading = append(spreading, wave)
		}
	}
	w.Waves = spreading
}

// breakOn harms a body that was outside a wave a tick ago and is inside it now, so nobody can step through one.
func (w *World) breakOn(wave *Wave, who Actor) {
	b, centre := w.Body(who), wave.From.Vec
	wasOutside := wave.Radius == wave.Stride || !b.Last.Within(wave.Radius-wave.Stride, centre)
	if wasOutside && b.Pos.Within(wave.Radius, centre) && w.Threatens(wave, Spot{b.Pos, b.Z}) {
		w.hurt(who, blow{damage: wave.Damage, harm: ByBlow, by: wave.Owner, from: centre})
	}
}

func (w *World) mendWave(wave *Wave) error {
	if w.mendActor(&wave.Owner); !wave.Owner.IsEnemy() {
		return errUnknown
	}
	w.mendSpot(&wave.From)
	wave.Floor = clamp(wave.Floor, -highest, highest)
	wave.Reach, wave.Stride = clamp(wave.Reach, 0, farthest), clamp(wave.Stride, 1, fixed.One)
	wave.Radius, wave.Damage = clamp(wave.Radius, 0, wave.Reach), clamp(wave.Damage, 0, MaxHealth)
	return nil
}

func (w *World) mendSpot(s *Spot) { s.Vec, s.Z = w.onMap(s.Vec), clamp(s.Z, -highest, highest) }
