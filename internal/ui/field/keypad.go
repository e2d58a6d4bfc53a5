package field

import (
	"image"
	"slices"

	"gloomcast/internal/gfx"
	"gloomcast/internal/input"
	"gloomcast/internal/ui/menu"
)

// A page is one set of letters, which fill letterRows rows.
type page struct{ label, name, letters string }

const letterRows = 4

var pages = [...]page{
	{"abc", "Latin letters", "1234567890" + "qwertyuiop" + "asdfghjkl'" + "zxcvbnm,.?"},
	{"#+=", "Punctuation", `!"#$%&'()*+,` + `-./:;<=>?@[\` + "]^_`{|}~«»–—" + "…·¡¿£€§°×•★☠"},
	{"áéñ", "Accented letters", "àáâãäåāăąæçć" + "ĉċčďđèéêëēĕė" + "ęěĝğġģĥìíîïĩ" + "īĭįıĵķĺļľłñń"},
	{"öšž", "More accented letters", "ņňòóôõöōŏőø" + "œŕŗřśŝşșšßţ" + "țťþðùúûüũūŭ" + "ůűųŵýŷÿźżžİ"},
	{"абв", "Cyrillic letters", "абвгдеёжзийк" + "лмнопрстуфхц" + "чшщъыьэюяґєі" + "їўђјљњћџѓќѕ’"},
	{"αβγ", "Greek letters", "αβγδεζηθικ" + "λμνξοπρσςτ" + "υφχψωάέήίό" + "ύώϊϋΐΰ;·,."},
}

// A key is a button on the screen.
type key struct {
	label string
	name  string // as a screen reader says it
	do    func() menu.Result
	lit   bool // it is a switch, and on

	row int
	box image.Rectangle
}

// A keypad is a grid of letters, which may be empty, above commands that flow into as many rows as they need.
type keypad struct {
	keys    []key
	letters int // how many of the keys, from the first
	rows    int
	focus   int
	pressed bool
}

// set replaces the keys. The focus stays as far from the last key if it is on a command, so that it stays on that.
func (k *keypad) set(letters, commands []key) {
	if k.focus >= k.letters {
		k.focus = len(letters) + len(commands) - max(1, len(k.keys)-k.focus)
	} else {
		k.focus = min(k.focus, len(letters)-1)
	}
	k.keys, k.letters, k.focus = slices.Concat(letters, commands), len(letters), max(0, k.focus)
}

// arrange puts the keys in rows of a width, from x = 0. The rows have no height until they are placed.
func (k *keypad) arrange(c *gfx.Canvas, width int) {
	k.rows = 0
	if k.letters > 0 {
		for row := range slices.Chunk(k.keys[:k.letters], k.letters/letterRows) {
			k.addRow(row, width, func(key) int { return 1 })
		}
	}
	need := func(b key) int { return c.Width(b.label, gfx.Style{}) + 8*c.Scale }
	commands, total := k.keys[k.letters:], 0
	for _, b := range commands {
		total += need(b)
	}
	even := total / (total/width + 1) // so that the last row is not left with one key
	for len(commands) > 0 {
		n, used := 1, need(commands[0])
		for ; n < len(commands) && used < even && used+need(commands[n]) <= width; n++ {
			used += need(commands[n])
		}
		k.addRow(commands[:n], width, need)
		commands = commands[n:]
	}
}

// addRow shares a width among some keys by their weights.
func (k *keypad) addRow(row []key, width int, weight func(key) int) {
	total, sum := 0, 0
	for _, b := range row {
		total += weight(b)
	}
	for i, b := range row {
		row[i].row, row[i].box = k.rows, image.Rect(width*sum/total, 0, width*(sum+weight(b))/total, 0)
		sum += weight(b)
	}
	k.rows++
}

func (k *keypad) place(corner image.Point, pitch int) {
	for i, b := range k.keys {
		k.keys[i].box = gfx.Box(corner.X+b.box.Min.X, corner.Y+b.row*pitch, b.box.Dx(), pitch)
	}
}

// move takes the focus to the next key, or to the nearest in the next row, going round at the ends.
func (k *keypad) move(by direction) menu.Result {
	if by.y == 0 || k.rows == 0 {
		k.focus = (k.focus + by.x + len(k.keys)) % len(k.keys)
		return menu.Moved
	}
	from, least := k.keys[k.focus], -1
	for i, b := range k.keys {
		apart := gfx.Middle(b.box).X - gfx.Middle(from.box).X
		if b.row == (from.row+by.y+k.rows)%k.rows && (least < 0 || apart*apart < least) {
			k.focus, least = i, apart*apart
		}
	}
	return menu.Moved
}

// point follows a pointer, and reports whether it has just finished pressing the key that has the focus.
func (k *keypad) point(p input.Pointer) (tapped bool) {
	i := slices.IndexFunc(k.keys, func(b key) bool { return p.At().In(b.box) })
	switch {
	case p.Phase == input.Landed && i >= 0:
		k.focus, k.pressed = i, true
	case p.Phase == input.Lifted || p.Phase == input.Cancelled:
		tapped, k.pressed = k.pressed && i == k.focus && p.Phase == input.Lifted, false
	}
	return tapped
}

func (k *keypad) draw(c *gfx.Canvas, showFocus bool) {
	s := c.Scale
	for i, b := range k.keys {
		plate := image.Rectangle{Min: b.box.Min, Max: b.box.Max.Sub(image.Pt(s, s))}
		color, style := gfx.Mix(gfx.Slate, gfx.Iron, 70), gfx.Style{Align: gfx.Center}
		chosen := i == k.focus && (showFocus || k.pressed)
		if chosen || b.lit {
			color, style.Color = gfx.Mix(gfx.Slate, gfx.Ember, 70), gfx.Gold
		}
		if b.lit || chosen && k.pressed {
			c.Sunken(plate, color)
		} else {
			c.Raised(plate, color)
		}
		if chosen {
			c.Corners(plate, 3*s, s, gfx.Gold)
		}
		c.Label(plate, b.label, style)
	}
}
