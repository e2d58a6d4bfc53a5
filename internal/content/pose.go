package content

// A Pose is what an enemy is seen to be doing. The rules choose it, and the art has frames for it.
type Pose uint8

// The poses. Every enemy has all of them.
const (
	Stand     Pose = iota
	Walk           // loops, in step with the distance covered
	Aim            // the warning before an attack
	Attacking      // the shot, bite or throw itself
	Signal         // calls out: an officer's alarm, a boss's new phase or the warning of its second attack
	Pain
	Die
	Dead
	NumPoses
)

var poseNames = []string{
	Stand: "stand", Walk: "walk", Aim: "aim", Attacking: "attack", Signal: "signal", Pain: "pain", Die: "die", Dead: "dead",
}

func (p Pose) String() string { return row(poseNames, p) }
