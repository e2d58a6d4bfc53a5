package scene

import (
	"math"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/content"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

// frameOf returns which of a sheet's sprites shows a figure that stands at a billboard's place.
func (p *shot) frameOf(b *raycast.Billboard, heading, progress float64, frames, directions int) int {
	// Direction 0 faces the camera, and they count clockwise, as angles do.
	turn := (heading - math.Atan2(p.Camera.Y-b.Y, p.Camera.X-b.X)) / (2 * math.Pi)
	return frameAt(progress, frames)*directions + int((turn-math.Floor(turn))*float64(directions)+0.5)%directions
}

// clarity is the share of the air before a living figure that does not dim it.
const clarity = 0.8

// pickOut lights a living figure more than the props and walls round it, and the more the further off it is, where it
// has only a few pixels to be noticed by. In a blackout it keeps to the dark.
func (s *Scene) pickOut(p *shot, b *raycast.Billboard) {
	const near, far, most = 4, 13, 232 // tiles, and out of 256
	lift := float64(s.standOut())
	if !s.mains.blackout {
		lift, b.Clarity = mix(lift, most, clamp((math.Sqrt(p.distance2(b.X, b.Y))-near)/(far-near))), clarity
	}
	b.Light = s.terrain.LightAt(b.X, b.Y, b.Z).Mix(unlit, uint32(lift))
}

// placeShadow darkens the floor under an enemy that has left it.
func (s *Scene) placeShadow(p *shot, e *sim.Enemy, over *raycast.Billboard) {
	z := s.world.Rest(e.Pos).Float()
	p.add(raycast.Billboard{
		Sprite: s.art.shadow[0], X: over.X, Y: over.Y, Z: z, Scale: 2.5 * e.Kind.Breed.Radius.Float() * over.Scale,
		Fade: clamp((over.Z - z) / 10), Forward: -0.1,
	})
}

// sheetOf returns an enemy's sprites in a pose. Those without blood are ordered when one of its kind is first shown with
// Gore off, since the setting can change in the middle of a level.
func (s *Scene) sheetOf(kind *content.Thing, pose content.Pose) sheet {
	if !s.bloodless {
		return s.art.figures[kind][pose]
	}
	if s.art.bloodless[kind] == nil {
		f := *s.art.figures[kind]
		clear(f[content.Pain:])
		s.planPoses(&f, kind, content.Pain, thingDelay, creature.BakeBloodless)
		s.art.bloodless[kind] = &f
	}
	return s.art.bloodless[kind][pose]
}
