package game

import (
	"reflect"
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// rewrite answers the question that is open, in place of its suggestion.
func (p *player) rewrite(text string) {
	p.press(slices.Repeat([]string{"Backspace"}, 20)...)
	p.write(text)
	p.press("Enter")
}

func TestAKeyTrapIsWiredByMouseAndByTouch(t *testing.T) {
	for name, w := range map[string]Window{"laptop": {W: 1280, H: 720}, "upright": {W: 1170, H: 2532, Ratio: 3}} {
		m := inEditor(t, Config{Touch: w.Ratio > 1}, w)
		m.stroke(m.cell(14, 8), m.cell(17, 7))
		m.use("Items", "Red key")
		m.stroke(m.cell(16, 12))
		m.use("Foes")
		m.stroke(m.cell(17, 7))
		m.use("Wires")
		m.stroke(m.cell(16, 12))
		m.expectSpeech("Choose what answers")
		m.stroke(m.cell(15, 9))
		m.stroke(m.cell(16, 12), m.cell(17, 7))
		m.stroke(m.cell(17, 7), m.cell(19, 12))
		m.use("Teleporter")
		m.stroke(m.cell(12, 14), m.cell(14, 7))
		m.picture("editor-" + name + "-wires")
		l := m.level()
		door, guard, key := l.At(level.Point{X: 15, Y: 9}), l.Things[0], l.Things[1]
		if !door.Hidden || door.Link != 1 || key.Fires != 1 || guard.Appears != 1 || !l.At(level.Point{X: 12, Y: 14}).Teleports ||
			!slices.Equal(l.Goals, []level.Goal{{Link: guard.Fires, Text: "Kill the guard"}}) {
			t.Errorf("%s made\n%s", name, level.Encode(l))
		}
	}
}

func TestKeysAloneWireALinkAndSetItsProperties(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	m.use("Doors")
	m.stroke(m.cell(15, 12))
	m.use("Wires")
	m.press("ArrowLeft", "Space", "Escape", "Space", "ArrowRight", "Space", "KeyI")
	m.seek("Open for")
	m.press("ArrowRight", "ArrowRight", "Escape", "ArrowLeft", "KeyI")
	m.choose("Trigger 1")
	m.seek("South edge")
	m.press("ArrowRight", "Escape", "Escape")
	want := []level.Trigger{{From: level.Point{X: 14, Y: 12}, To: level.Point{X: 14, Y: 13}, Fires: 1}}
	if l := m.level(); !slices.Equal(l.Triggers, want) || l.At(level.Point{X: 15, Y: 12}).Seconds != 2 {
		t.Errorf("the keys made\n%s", level.Encode(l))
	}
}

func TestAPadLaysAWire(t *testing.T) {
	const padSelect, padRight = 8, 15
	m := inEditor(t, Config{}, laptop)
	for _, button := range slices.Concat(slices.Repeat([]float64{padSelect}, 10), []float64{padRight, padA},
		slices.Repeat([]float64{padRight}, 5), []float64{padA}) {
		m.padPress(button)
		m.frame()
	}
	if l := m.level(); len(l.Goals) != 1 || len(l.Triggers) != 1 {
		t.Errorf("the pad made\n%s", level.Encode(l))
	}
}

func TestAllThePagesOfTheLevelFormAreOneStep(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	start := m.level()
	m.press("KeyL")
	m.choose("Look and sound", "Weather", "Own fog")
	m.press("Escape")
	m.choose("Goals and answers", "Add a goal", "Remove", "Add an answer", "Lights")
	m.press("Escape")
	m.choose("Add a delay")
	m.press("Escape", "Escape")
	m.seek("Move east")
	m.press("ArrowRight", "Escape")
	m.frame()
	l := m.level()
	if l.Weather != level.Rain || l.Fog == 0 || l.Goals != nil || len(l.Answers) != 1 || l.Answers[0].Lights != level.LightsOff ||
		!slices.Equal(l.Triggers, []level.Trigger{{After: 1, Seconds: 5, Fires: 2}}) || l.Start == start.Start {
		t.Errorf("the forms made\n%s", level.Encode(l))
	}
	if m.press("KeyZ"); !reflect.DeepEqual(m.level(), start) {
		t.Error("one undo did not take it all back")
	}
}

func TestAnEnemyOfOnesOwnStandsInThePaletteAndFollowsItsChanges(t *testing.T) {
	m := inEditor(t, Config{}, laptop)
	edit := func(labels ...string) {
		m.press("KeyL")
		m.choose("Own enemies")
		m.choose(labels...)
	}
	leave := func() {
		for m.State().Screen != "editor" {
			m.press("Escape")
		}
		m.frame()
	}
	edit("Add an enemy")
	m.rewrite("Guard")
	leave()
	m.use("Foes", "Guard 2")
	m.stroke(m.cell(16, 11))
	edit("Like a guard", "Tint", "Add an attack", "Attack 1")
	m.picture("editor-enemy")
	leave()
	m.stroke(m.cell(16, 13))
	l := m.level()
	if got, err := level.Parse("a.toml", level.Encode(l)); !reflect.DeepEqual(got, l) || l.Things[0].Kind.Tint() == 0 || l.Things[1].Kind != l.Things[0].Kind {
		t.Errorf("%v:\n%s", err, level.Encode(l))
	}
	edit("Like a guard", "Remove")
	leave()
	m.stroke(m.cell(17, 13))
	if things := m.level().Things; len(things) != 3 || slices.ContainsFunc(things, func(t level.Thing) bool { return t.Kind != content.Guard }) {
		t.Errorf("with it removed, the things are %v", things)
	}
}
