// Package soundscape listens to the world: it turns events into placed sounds, chooses the tune and how hard it plays,
// and writes captions for the sounds that matter.
package soundscape

// A Direction is where a sound is, as the player now faces.
type Direction uint8

// The directions, clockwise.
const (
	Here Direction = iota // at the player, or everywhere: it needs no arrow
	Ahead
	Right
	Behind
	Left
)

func (d Direction) String() string {
	return [...]string{Here: "", Ahead: "ahead", Right: "right", Behind: "behind", Left: "left"}[d]
}

// MaxCaptions is the most captions that are shown at once.
const MaxCaptions = 4

// A Caption tells of a sound in words.
type Caption struct {
	Text      string // such as "Hound snarls"
	Direction Direction
	Danger    bool    // it tells of an enemy or a blast
	Opacity   float32 // 1 until it fades out at the end of its time
}
