package hud

import (
	"gloomcast/internal/art/face"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// faceSize is the size in pixels that the face is shown at in a frame of 540 lines.
const faceSize = 60

// Faces holds the player's face in every mood and state of health. The zero value has none baked.
type Faces struct {
	images [face.NumMoods][face.Degrees]*picture.Image
	baked  face.Mood
	task   pace.Task
	draft  [face.Degrees]*picture.Image // of the calm face
}

// Bake does one slice of the work, and reports how many moods are baked. Until one is, the calm face stands in for it.
func (f *Faces) Bake() (done, total int) {
	if f.baked < face.NumMoods {
		if !f.task.Busy() {
			f.task.Start(func(at *pace.Pace) {
				f.images[f.baked] = face.Bake(f.baked, faceSize, at)
				f.baked++
			})
		}
		f.task.Step()
	}
	return int(f.baked), len(f.images)
}

func (f *Faces) of(m face.Mood, health int32) *picture.Image {
	wounds := min((sim.MaxHealth-health)*face.Degrees/sim.MaxHealth, face.Degrees-1)
	switch {
	case m < f.baked:
		return f.images[m][wounds]
	case face.Calm < f.baked:
		return f.images[face.Calm][wounds]
	case f.draft[wounds] == nil:
		f.draft = face.Bake(face.Calm, faceSize/pace.DraftCoarseness, nil)
	}
	return f.draft[wounds]
}

// A mood is the look that the face has been given, and for how long.
type mood struct {
	look  face.Mood
	until sim.Ticks
}

func (m *mood) react(now sim.Ticks, you *sim.Player, e *sim.Event) {
	switch {
	case e.Kind == sim.PlayerHurt:
		*m = mood{look: face.Wince, until: now + sim.Second/2}
		// A light blow from the side draws a look that way.
		switch side := bearing(you, 0, e.From); {
		case e.Amount >= 15 || e.From == e.At || side > -0.7 && side < 0.7:
		case side < 0:
			m.look = face.GlanceLeft
		default:
			m.look = face.GlanceRight
		}
	case e.Kind == sim.WeaponFound, e.Kind == sim.SecretFound, e.Kind == sim.ExitOpened, e.Kind == sim.GoalMet,
		e.Kind == sim.PickedUp && e.Key != 0, e.Kind == sim.EnemyDied && e.Thing.Boss:
		*m = mood{look: face.Grin, until: now + 3*sim.Second/2}
	case e.Kind == sim.WeaponFired && e.Who == you.Actor() && (now >= m.until || m.look == face.Grit):
		*m = mood{look: face.Grit, until: now + sim.Second/2}
	}
}

// idleLooks is the round that a face with nothing to do goes through, each for two thirds of a second.
var idleLooks = [...]face.Mood{
	face.Calm, face.Calm, face.Calm, face.GlanceLeft, face.Calm, face.Calm, face.GlanceRight,
	face.Calm, face.Calm, face.Calm, face.Calm, face.GlanceRight, face.GlanceLeft,
}

func (m *mood) at(w *sim.World, you *sim.Player) face.Mood {
	switch {
	case w.Outcome == sim.Died || you.Fallen():
		return face.Dead
	case w.Outcome.Won():
		return face.Grin
	case w.Tick < m.until:
		return m.look
	default:
		return idleLooks[int(w.Tick/(2*sim.Second/3))%len(idleLooks)]
	}
}
