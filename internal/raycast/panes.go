package raycast

import "gloomcast/internal/picture"

const (
	maxPanes = 5 // that a column sees through; any behind those are left out
	// A piece spans no more depth than this, so that it can be sorted among the sprites as if it were one.
	pieceDepth = 0.25
	paneStrip  = TextureSize + 2 // texels, at most
)

// A paneColumn is the part of a pane that one column shows.
type paneColumn struct {
	rowRange
	at, step uint32 // the 16.16 place in the rack that its top row shows, and the step to each next row; a full rack needs every bit
}

// A paneLayer holds, for each column of a band, the pane that has a given number of others in front of it.
type paneLayer struct {
	columns [bandWidth]paneColumn
	rack    [bandWidth * paneStrip]picture.Color
	used    int

	last      paneKey // neighbouring columns often show the same strip
	lastPlace int
	piece     int // its last one, counted from 1
}

type paneKey struct{ cell, level, column int }

// A panePiece is some neighbouring columns of one pane.
type panePiece struct {
	layer    *paneLayer
	x0       int // of the band
	from, to int // columns of the band
	rows     rowRange
	cell     int
	depth    float64
}

// A paneList holds the see-through faces that a band's rays passed.
type paneList struct {
	layers [maxPanes]paneLayer
	pieces []panePiece
	met    int // by the present column
}

func (l *paneList) reset() {
	l.pieces = resized(l.pieces, maxPanes*bandWidth)[:0]
	for i := range l.layers {
		layer := &l.layers[i]
		layer.used, layer.last, layer.piece = 0, paneKey{cell: -1}, 0
	}
}

// addPane notes that the rows from top up to bottom look through a pane.
func (t *tracer) addPane(h *hit, f *face, top, bottom int) {
	list := &t.band.panes
	if top >= bottom || list.met == maxPanes {
		return
	}
	layer, x, p := &list.layers[list.met], t.x-t.band.x0, t.sample(h, f.top, top)
	list.met++
	if key := (paneKey{h.cell, p.level, p.column}); key != layer.last {
		layer.last, layer.lastPlace = key, layer.used
		layer.used += t.lightPane(h, f, &p, layer.rack[layer.used:])
	}
	rows := rowRange{int32(top), int32(bottom)}
	layer.columns[x] = paneColumn{rowRange: rows, at: uint32(layer.lastPlace<<16 + p.at), step: uint32(p.step)}
	if layer.piece > 0 {
		s := &list.pieces[layer.piece-1]
		if s.to == x && s.cell == h.cell && h.depth-s.depth < pieceDepth && s.depth-h.depth < pieceDepth {
			s.to, s.rows = x+1, s.rows.union(rows)
			return
		}
	}
	list.pieces = append(list.pieces, panePiece{
		layer: layer, x0: t.band.x0, from: x, to: x + 1, rows: rows, cell: h.cell, depth: h.depth,
	})
	layer.piece = len(list.pieces)
}

// lightPane lights a whole column of a pane's texels into dst, and returns how many that is.
func (t *tracer) lightPane(h *hit, f *face, p *sampling, dst []picture.Color) int {
	var light lightColumn
	t.lightBefore(h, &light)
	s := t.air.at(h.depth).shading(light.at(f.base + 0.5).scaled(sideShare[h.side]))
	m := &f.wall.Storey.mips[p.level]
	from, pairs := p.column*m.stride, TextureSize>>p.level/2+1
	var glow []pair
	if m.glow != nil {
		glow = pairsAt(&m.glow[from], pairs)
	}
	veilRun(pairsAt(&dst[0], pairs), pairsAt(&m.lit[from], pairs), glow, &s)
	return 2 * pairs
}

// drawPane draws a piece in the rows from top up to bottom.
func (w *worker) drawPane(p *panePiece, top, bottom int) {
	columns, rack := p.layer.columns[p.from:p.to], &p.layer.rack
	line := w.line[:len(columns)]
	for y := top; y < bottom; y++ {
		for x := range columns {
			var texel picture.Color
			if c := &columns[x]; c.holds(y) {
				texel = rack[(c.at+uint32(int32(y)-c.top)*c.step)>>16]
			}
			line[x] = texel
		}
		blendRun(w.dst.Row(y)[p.x0+p.from:], line)
	}
}
