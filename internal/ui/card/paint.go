package card

import (
	"image"

	"gloomcast/internal/gfx"
	"gloomcast/internal/ui/menu"
)

// Measures, in interface pixels.
const (
	gap         = 5
	padding     = 5
	titleHeight = 20
	trackHeight = 9
	stripHeight = 16
	widestCard  = 128
	widestRow   = 300
	leastEmblem = 26
	mostEmblem  = 62
	rowEmblem   = 40
	leastTile   = 10
	mostTile    = 36
)

var (
	titleStyle    = gfx.Style{Face: gfx.Display, Color: gfx.Gold, Align: gfx.Center}
	subtitleStyle = gfx.Style{Color: gfx.Bone, Align: gfx.Center}
	footStyle     = gfx.Style{Face: gfx.Small}
)

// A layout is a way of fitting the cards into a room.
type layout struct {
	columns       int
	width, height int // of each card
	emblem        int
	upright       bool // a card's emblem is above its words, and not beside them
}

func (l layout) size(cards, gap int) image.Point {
	rows := (cards + l.columns - 1) / l.columns
	return image.Pt(l.columns*(l.width+gap)-gap, rows*(l.height+gap)-gap)
}

// Draw draws the table at the largest scale that its words fit at. The cards rise into place as dealt goes from 0 to 1.
func (t *Table) Draw(c *gfx.Canvas, room menu.Room, dealt float64) {
	least := c.LeastScale()
	defer c.Rescale(c.Scale)
	area, l, fits := t.layOut(c, room)
	for !fits && c.Scale > least {
		c.Rescale(c.Scale - 1)
		area, l, fits = t.layOut(c, room)
	}
	s, head := c.Scale, t.headHeight(c, area.Dx())
	size, extra := l.size(len(t.cards), gap*s), 0
	switch {
	case t.Tiles:
		extra = t.legendHeight(c, area.Dx())
	case t.Held != 0 && head+size.Y+(stripHeight+gap)*s <= area.Dy():
		extra = (stripHeight + gap) * s
	}
	y := area.Min.Y + max(0, area.Dy()-head-size.Y-extra)/2
	t.drawHead(c, gfx.Box(area.Min.X, y, area.Dx(), head))
	t.columns = l.columns
	for i := range t.cards {
		card := &t.cards[i]
		inRow := min(l.columns, len(t.cards)-i/l.columns*l.columns)
		card.box = gfx.Box(gfx.Middle(area).X+((2*(i%l.columns)-inRow)*(l.width+gap*s)+gap*s)/2, y+head+i/l.columns*(l.height+gap*s), l.width, l.height)
		if chosen := i == t.focus && !t.onBar; t.Tiles {
			card.drawTile(c, i == t.focus, chosen)
		} else if late := 1 - min(1, 2*dealt-float64(i)/float64(len(t.cards))); late < 1 {
			card.draw(c, card.box.Add(image.Pt(0, int(late*late*float64(12*s)))), l, chosen)
		}
	}
	below := gfx.Box(area.Min.X, y+head+size.Y+gap*s, area.Dx(), extra-gap*s)
	if t.Tiles {
		t.drawLegend(c, gfx.Around(gfx.Middle(below), min(below.Dx(), widestRow*s), below.Dy()))
	} else if extra > 0 {
		Strip(c, below, t.Held)
	}
	t.bar.Draw(c, room)
}

// layOut returns what the buttons leave of a room, and the best layout for that at the canvas's scale.
func (t *Table) layOut(c *gfx.Canvas, room menu.Room) (area image.Rectangle, l layout, fits bool) {
	s, n := c.Scale, len(t.cards)
	area = room.Area.Inset(3 * s)
	area.Max.Y -= t.bar.Height(c, room)
	width, height := area.Dx(), area.Dy()-t.headHeight(c, area.Dx())
	if t.Tiles {
		height -= t.legendHeight(c, width)
		for size := mostTile * s; ; size -= s {
			l = layout{columns: max(1, min(n, (min(width, 4*widestCard*s)+gap*s)/(size+gap*s))), width: size, height: size}
			rows := max(1, (n+l.columns-1)/l.columns)
			l.columns = max(1, (n+rows-1)/rows) // so that the rows are alike
			if fits = l.size(n, gap*s).Y <= height; fits || size <= leastTile*s {
				return area, l, fits && size >= 2*leastTile*s
			}
		}
	}
	across := layout{columns: n, width: min(widestCard*s, (width+gap*s)/n-gap*s), upright: true}
	words, whole := t.wordsHeight(c, across.width-2*padding*s)
	across.emblem = max(0, min(mostEmblem*s, across.width/2, height-words-3*padding*s))
	across.height = across.emblem + words + 3*padding*s
	if whole && across.emblem >= leastEmblem*s && width > height {
		return area, across, true
	}
	down := layout{columns: 1, width: min(widestRow*s, width), emblem: rowEmblem * s}
	words, _ = t.wordsHeight(c, down.width-down.emblem-3*padding*s)
	down.height = max(words, down.emblem) + 2*padding*s
	if fits = down.size(n, gap*s).Y <= height; fits || width < height {
		return area, down, fits
	}
	return area, across, false
}

// wordsHeight returns the most room that any card's words need in a width, and whether every title keeps to one line.
func (t *Table) wordsHeight(c *gfx.Canvas, width int) (height int, whole bool) {
	whole = true
	for i := range t.cards {
		card, body := &t.cards[i], gfx.Style{}
		whole = whole && c.Width(card.Title, body) <= width
		need := c.Measure(card.Title, width, body).Y + c.Measure(card.Text, width, body).Y + c.Measure(card.Foot, width, footStyle).Y
		height = max(height, need+padding*c.Scale)
	}
	return height, whole
}

func (t *Table) headHeight(c *gfx.Canvas, width int) int {
	return (titleHeight+trackHeight+gap)*c.Scale + c.Measure(t.Subtitle, width, subtitleStyle).Y
}

func (t *Table) drawHead(c *gfx.Canvas, r image.Rectangle) {
	s := c.Scale
	c.Label(gfx.Box(r.Min.X, r.Min.Y, r.Dx(), titleHeight*s), t.Title, c.Shrink(t.Title, r.Dx(), titleStyle))
	t.Track.draw(c, gfx.Box(r.Min.X, r.Min.Y+titleHeight*s, r.Dx(), trackHeight*s))
	r.Min.Y += (titleHeight + trackHeight) * s
	c.Paragraph(r, t.Subtitle, subtitleStyle)
}

func (k Track) draw(c *gfx.Canvas, r image.Rectangle) {
	s, pitch := float64(c.Scale), float64(min(14*c.Scale, r.Dx()/max(k.Steps, 1)))
	at := gfx.At(gfx.Middle(r))
	at.X -= pitch * float64(k.Steps-1) / 2
	for step := range k.Steps {
		color, radius := gfx.Iron, 1.8*s
		switch {
		case step < k.Done:
			color = gfx.Gold
		case step == k.Done:
			color = gfx.White
		}
		if step+1 < k.Steps {
			c.Line(at, at.Toward(0, pitch), s/2, gfx.Shade(color, -90))
		}
		if (step+1)%k.Every == 0 {
			Skull(pen{c: c, centre: at, unit: 0.42 * s, ink: color, paper: gfx.Ink})
		} else {
			c.Disc(at, radius, color)
		}
		at.X += pitch
	}
}

func (card *Card) draw(c *gfx.Canvas, r image.Rectangle, l layout, chosen bool) {
	s, emblem, tint := c.Scale, card.Emblem, 36
	if card.Dim {
		emblem.Color = gfx.Iron
	}
	edge := gfx.Shade(emblem.Color, -150)
	if chosen {
		edge, tint = emblem.Color, 90
		c.Outline(r.Inset(-2*s), 2*s, gfx.Fade(edge, 60))
	}
	c.Gradient(r, gfx.Mix(gfx.Slate, gfx.Shade(emblem.Color, -70), tint), gfx.Ink)
	c.Outline(r, s, edge)
	if chosen {
		c.Corners(r.Inset(-s), 8*s, 2*s, gfx.Shade(edge, 150))
	}
	words, align := r.Inset(padding*s), gfx.Left
	if l.upright {
		emblem.Draw(c, gfx.Box(words.Min.X, words.Min.Y, words.Dx(), l.emblem))
		words.Min.Y, align = words.Min.Y+l.emblem+padding*s, gfx.Center
	} else {
		emblem.Draw(c, gfx.Box(words.Min.X, words.Min.Y, l.emblem, words.Dy()))
		words.Min.X += l.emblem + padding*s
	}
	card.drawWords(c, words, align)
}

func (card *Card) drawWords(c *gfx.Canvas, r image.Rectangle, align gfx.Align) {
	title, text, foot := gfx.Style{Color: gfx.Shade(card.Emblem.Color, 110), Align: align}, gfx.Style{Align: align}, footStyle
	foot.Color, foot.Align = card.Emblem.Color, align
	if card.Dim {
		title.Color, text.Color, foot.Color = gfx.Ash, gfx.Ash, gfx.Ash
	}
	r.Min.Y += c.Paragraph(r, card.Title, title) + 2*c.Scale
	c.Paragraph(r, card.Text, text)
	r.Min.Y = r.Max.Y - c.Measure(card.Foot, r.Dx(), foot).Y
	c.Paragraph(r, card.Foot, foot)
}

func (card *Card) drawTile(c *gfx.Canvas, read, chosen bool) {
	card.Emblem.Draw(c, card.box)
	switch s := c.Scale; {
	case chosen:
		c.Corners(card.box.Inset(-2*s), 5*s, s, gfx.Gold)
	case read:
		c.Corners(card.box.Inset(-2*s), 5*s, s, gfx.Iron)
	}
}

// legendHeight returns the room below tiles for the words of any one of them.
func (t *Table) legendHeight(c *gfx.Canvas, width int) int {
	width = min(width, widestRow*c.Scale) - 2*padding*c.Scale
	words, _ := t.wordsHeight(c, width)
	return max(words, c.Measure(t.Empty, width, gfx.Style{}).Y) + (2*padding+gap)*c.Scale
}

func (t *Table) drawLegend(c *gfx.Canvas, r image.Rectangle) {
	c.Panel(r)
	if r = r.Inset(padding * c.Scale); len(t.cards) == 0 {
		c.Paragraph(r, t.Empty, gfx.Style{Color: gfx.Ash, Align: gfx.Center})
	} else {
		t.cards[t.focus].drawWords(c, r, gfx.Center)
	}
}
