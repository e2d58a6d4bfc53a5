package game

import (
	"reflect"
	"slices"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/sim"
)

// buildHall draws a hall east of the first room, with the exit on a gallery that stairs and a lift go up to.
func (m maker) buildHall() {
	m.press("Minus", "Minus", "Minus")
	m.stroke(m.cell(20, 6), m.cell(29, 16))
	m.use("Doors")
	m.stroke(m.cell(19, 12))
	m.press("Digit0")
	m.use("Heights")
	m.stroke(m.cell(20, 6), m.cell(29, 8))
	m.use("Start/Exit", "Exit pad")
	m.stroke(m.cell(25, 6))
	m.expectSpeech("add stairs or a lift from Heights")
	m.use("Heights", "Stairs")
	m.stroke(m.cell(28, 11), m.cell(29, 10), m.cell(29, 9))
	m.expectSpeech("Can be won")
	m.use("Lift")
	m.stroke(m.cell(21, 9))
	m.use("Parapet")
	m.stroke(m.cell(23, 8), m.cell(26, 8))
	m.use("Lower floor")
	m.stroke(m.cell(26, 14), m.cell(27, 15))
	m.expectSpeech("no way out")
	m.use("Lift")
	m.stroke(m.cell(27, 15))
	m.expectSpeech("Can be won")
}

func TestAHallWithAGalleryIsBuiltByMouseAndByTouchAndWon(t *testing.T) {
	for name, w := range map[string]Window{"laptop": {W: 1280, H: 720}, "upright": {W: 1170, H: 2532, Ratio: 3}} {
		t.Run(name, func(t *testing.T) {
			m := inEditor(t, Config{Touch: w.Ratio > 1}, w)
			m.buildHall()
			m.picture("hall-" + name)
			m.editor.Keep()
			drafts, _ := m.editor.Progress.Vault.Drafts()
			if got, err := drafts[0].Level(); !reflect.DeepEqual(got, m.level()) {
				t.Errorf("the draft holds another level: %v", err)
			}
			world := sim.New(m.level(), sim.Options{})
			if match.PlayBot(world, bot.Options{}, 60*sim.Second); world.Outcome != sim.Won {
				t.Errorf("the bot does not win the hall, and is at %v", world.Player(0).Pos)
			}
		})
	}
}

func TestALiftIsPlacedAndGivenItsStopsByKeys(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	for range 9 {
		m.press("Tab")
	}
	m.press("ArrowRight", "ArrowRight", "Space", "ArrowRight", "Space")
	m.press("KeyE", "KeyE", "KeyE", "KeyE", "KeyE", "ArrowDown", "Space", "ArrowLeft", "Space")
	m.expectSpeech("15,13: Lift, 0 to 1")
	m.press("KeyI")
	m.seek("Upper stop")
	m.press("ArrowRight", "ArrowRight")
	m.choose("Starts at the top", "Done")
	m.frame()
	if c := m.level().At(level.Point{X: 16, Y: 13}); c.Elevation != level.Tile+2 || c.Travel != -c.Elevation {
		t.Errorf("the lift's other cell starts at %v and travels %v, want 1.25 and -1.25", c.Elevation, c.Travel)
	}
	m.press("KeyZ")
	m.expectSpeech("Lift, 0 to 1.")
}

func TestStairsAreDraggedOutByAPad(t *testing.T) {
	const trigger, turnPage, right = 7, 8, 15
	m := inEditor(t, Config{}, laptop)
	for _, button := range slices.Concat(slices.Repeat([]float64{turnPage}, 9), slices.Repeat([]float64{trigger}, 4),
		[]float64{right, padA, right, right, padA}) {
		m.padPress(button)
		m.frame()
	}
	m.expectSpeech("16,12: Flagstones, floor 0.75")
}
