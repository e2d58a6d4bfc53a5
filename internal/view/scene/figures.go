package scene

import (
	"math"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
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

func (a *Art) planShadow(q *queue) {
	a.shadow = a.shadow.plan(q, 1, func(int) *picture.Sprite { return creature.BakeShadow() })
}

// A bloodlessSprite names one of a hurt enemy's sprites, as it is shown without gore.
type bloodlessSprite struct {
	kind             *content.Thing
	pose             content.Pose
	frame, direction int
}

// withoutBlood bakes a sprite when it is first seen, since the setting can change in the middle of a level.
func (a *Art) withoutBlood(b bloodlessSprite) *raycast.Sprite {
	if a.bloodless[b] == nil {
		a.bloodless[b] = raycast.NewSprite(creature.BakeBloodless(b.kind, b.pose, b.frame, b.direction))
	}
	return a.bloodless[b]
}
