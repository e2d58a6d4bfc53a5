package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gloomcast/internal/level"
)

// readTextMap reads UWMF, which is ECWolf's text form, into the codes that ECWolf would have made it from.
func readTextMap(text string) (*draft, error) {
	blocks := readBlocks(text)
	grid := slices.IndexFunc(blocks, func(b block) bool { return b.is("planemap") })
	if grid < 0 {
		return nil, errors.New("its text has no planemap, so it is cut short or is not a grid")
	}
	d, err := newDraft(blocks[0].number("width"), blocks[0].number("height"))
	if err != nil {
		return nil, err
	}
	if cells := len(blocks[grid].lists); cells != len(d.Cells) {
		return nil, fmt.Errorf("its planemap has %d cells, and it claims to be %dx%d", cells, d.W, d.H)
	}
	var tiles []uint16
	for _, b := range blocks {
		if b.is("tile") {
			tiles = append(tiles, tileCode(b))
		}
	}
	m := wolfMap{draft: d, tiles: slices.Repeat([]uint16{plainFloor}, len(d.Cells))}
	for i, word := range blocks[grid].lists {
		if n, err := strconv.Atoi(word); err != nil || n >= len(tiles) {
			return nil, fmt.Errorf("its planemap names tile %.20s, and it has %d", word, len(tiles))
		} else if n >= 0 {
			m.tiles[i] = tiles[n]
		}
	}
	for _, b := range blocks {
		switch p := (level.Point{X: int32(b.number("x")), Y: int32(b.number("y"))}); {
		case !d.Inside(p):
		case b.is("thing"):
			m.readThing(b, p)
		case b.is("trigger"):
			m.readTrigger(b, p)
		}
	}
	d.Name = blocks[0].fields["name"]
	return m.translate(), nil
}

func tileCode(b block) uint16 {
	switch {
	case b.flag("offsetvertical"):
		return firstDoor
	case b.flag("offsethorizontal"):
		return firstDoor + 1
	}
	texture := strings.ToUpper(b.fields["texturenorth"])
	for _, w := range walls {
		if slices.ContainsFunc(w.textures, func(part string) bool { return strings.Contains(texture, part) }) {
			return w.codes[0]
		}
	}
	return 1
}

func (m *wolfMap) readTrigger(b block, p level.Point) {
	tile := &m.tiles[m.Index(p)]
	// An older ECWolf numbered its actions, and had a door's lock for its second argument.
	switch action := strings.ToLower(b.fields["action"]); action {
	case "door_open", "1":
		lock := b.number(map[string]string{"door_open": "arg3", "1": "arg1"}[action])
		if lock >= 1 && lock <= 4 && (*tile == firstDoor || *tile == firstDoor+1) {
			*tile += 2 * uint16(lock)
		}
	case "pushwall_move", "pushwall_movenostop", "2":
		m.marks = append(m.marks, mark{at: p, code: pushMark})
	case "exit_normal", "exit_secret", "exit_victory", "exit_victoryspin", "3", "4", "6":
		if *tile >= ambushFloor {
			m.marks = append(m.marks, mark{at: p, code: winMark})
			break
		}
		*tile = liftWall
		for _, side := range [...]level.Point{p.Add(east), p.Sub(east)} {
			if (action == "exit_secret" || action == "4") && m.tile(side) >= ambushFloor {
				m.tiles[m.Index(side)] = secretLiftFloor
			}
		}
	default:
		m.note(p, "dropped the action %.40q", b.fields["action"])
	}
}

func (m *wolfMap) readThing(b block, p level.Point) {
	name, eighth := thingName(b), uint16((b.number("angle")%360+360+22)/45%8) // anticlockwise from east
	is := func(other string) bool { return strings.EqualFold(name, other) }
	k := mark{at: p, ambush: b.flag("ambush")}
	if is("$Player1Start") {
		k.code = firstStart + (5-eighth/2)%4
	} else if is("PatrolPoint") {
		k.code = firstArrow + eighth
	} else if i := slices.IndexFunc(statics, func(s static) bool { return is(s.name) }); i >= 0 {
		k.code = statics[i].code
	} else if i := slices.IndexFunc(notables, func(n notable) bool { return is(n.name) }); i >= 0 {
		k.code = notables[i].code
	} else if i := slices.IndexFunc(soldiers, func(s soldier) bool { return is(s.name) }); i >= 0 {
		k.code = soldiers[i].first + eighth/2 + soldiers[i].harder*tierOf(b)
		if b.flag("patrol") {
			k.code += 4
		}
	} else {
		m.note(p, "dropped %.40q, which is not known", name)
		return
	}
	m.marks = append(m.marks, k)
}

// tierOf returns how far above the lowest difficulty an enemy first appears.
func tierOf(b block) uint16 {
	switch {
	case b.flag("skill1") || b.flag("skill2"):
	case b.flag("skill3"):
		return 1
	case b.flag("skill4"):
		return 2
	}
	return 0
}

// thingName returns a thing's type. An older ECWolf numbered them: the start, a patrol point, and then the tables' rows.
func thingName(b block) string {
	const start, patrolPoint = 1, 10
	names := []string{"PatrolPoint"}
	for _, s := range soldiers {
		names = append(names, s.name)
	}
	for _, n := range notables {
		names = append(names, n.name)
	}
	for _, s := range statics[:len(statics)-5] { // the rest are numbered in another order
		names = append(names, s.name)
	}
	switch n := b.number("type"); {
	case n == start:
		return "$Player1Start"
	case n >= patrolPoint && n-patrolPoint < len(names):
		return names[n-patrolPoint]
	}
	return b.fields["type"]
}
