package importer

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
)

var errCut = errors.New("it is cut short, or points past its own end")

// A cursor reads little-endian numbers from the front of its bytes. Past the end it gives zeros, and remembers.
type cursor struct {
	rest []byte
	cut  bool
}

// at returns a cursor on some of a file's bytes.
func at(file []byte, offset, length int) *cursor {
	if offset < 0 || length < 0 || offset > len(file) || length > len(file)-offset {
		return &cursor{cut: true}
	}
	return &cursor{rest: file[offset : offset+length]}
}

func (c *cursor) take(n int) []byte {
	if n > len(c.rest) {
		c.rest, c.cut = nil, true
		return make([]byte, 4)
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) word() uint16 { return binary.LittleEndian.Uint16(c.take(2)) }

func (c *cursor) long() int { return int(int32(binary.LittleEndian.Uint32(c.take(4)))) }

func (c *cursor) name(length int) string {
	name, _, _ := bytes.Cut(c.take(length), []byte{0})
	return string(name)
}

// readGameMaps reads a GAMEMAPS or a MAPTEMP with its MAPHEAD, given either.
func readGameMaps(name string, data []byte, folder fs.FS) ([]*draft, error) {
	head, maps, mapsName, err := data, data, name, error(nil)
	if level.Foreign(name, data) == level.MapHead {
		mapsName, maps, err = beside(folder, name, "GAMEMAPS", "MAPTEMP")
	} else {
		_, head, err = beside(folder, name, "MAPHEAD")
	}
	if err != nil {
		return nil, err
	}
	mapsName = strings.ToUpper(mapsName)
	extension, index := path.Ext(mapsName), &cursor{rest: head}
	file := gameMaps{data: maps, tag: index.word(), spear: extension == ".SOD" || strings.HasPrefix(extension, ".SD")}
	file.twice = !strings.HasPrefix(mapsName, "MAPTEMP")
	slots := make([]*draft, maxMaps)
	for i := range min(len(slots), len(index.rest)/4) {
		if offset := index.long(); offset != 0 && offset != -1 {
			if slots[i], err = file.level(offset); err != nil {
				return nil, fmt.Errorf("level %d: %w", i+1, err)
			}
		}
	}
	joinSecrets(slots, file.spear)
	return slices.DeleteFunc(slots, func(d *draft) bool { return d == nil }), nil
}

// beside reads the file that has one of some names, in any letter case, and the same extension as another.
func beside(folder fs.FS, other string, names ...string) (name string, data []byte, err error) {
	entries, _ := fs.ReadDir(folder, ".")
	for _, entry := range entries {
		if !slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(entry.Name(), n+path.Ext(other)) }) {
			continue
		}
		if info, err := entry.Info(); err != nil || info.Size() > maxUnpacked {
			return "", nil, fmt.Errorf("%s, beside it, cannot be read or is too large to be maps", entry.Name())
		}
		data, err = fs.ReadFile(folder, entry.Name())
		return entry.Name(), data, err
	}
	return "", nil, fmt.Errorf("it needs %s%s beside it", names[0], path.Ext(other))
}

// joinSecrets has each secret exit lead where its game would send it: to the tenth level of an episode of ten or, in
// Spear of Destiny, from the 4th to the 19th and from the 12th to the 20th.
func joinSecrets(slots []*draft, spear bool) {
	for i, d := range slots {
		secret := i/10*10 + 9
		if spear {
			secret = map[int]int{3: 18, 11: 19}[i]
		}
		if d != nil && secret > 0 && episode.HasSecretExit(d.Level) {
			d.secret = slots[secret]
		}
	}
}

type gameMaps struct {
	data         []byte
	tag          uint16 // that begins a run
	twice, spear bool
}

func (g gameMaps) level(offset int) (*draft, error) {
	const headerSize, nameLength = 38, 16
	header := at(g.data, offset, headerSize)
	offsets := [...]int{header.long(), header.long(), header.long()}
	lengths := [...]uint16{header.word(), header.word(), header.word()}
	w, h, name := int(header.word()), int(header.word()), header.name(nameLength)
	if header.cut {
		return nil, errCut
	}
	d, err := newDraft(w, h)
	if err != nil {
		return nil, err
	}
	var planes [2][]uint16
	for i := range planes {
		packed := at(g.data, offsets[i], int(lengths[i]))
		if g.twice {
			packed = expandCopies(packed)
		}
		if planes[i] = expandRuns(packed, g.tag, w*h); packed.cut {
			return nil, fmt.Errorf("plane %d: it is cut short, or does not unpack to %dx%d", i, w, h)
		}
	}
	d.Name = name
	return fromPlanes(d, planes[0], planes[1], g.spear), nil
}

// expandCopies undoes the outer packing, in which a word may stand for a copy of some that came before.
func expandCopies(c *cursor) *cursor {
	const near, far = 0xa7, 0xa8
	var out []byte
	for length := int(c.word()); len(out) < length && !c.cut; {
		word := c.word()
		count, from := int(word&0xff), 0
		switch sort := word >> 8; {
		case sort != near && sort != far:
			out = binary.LittleEndian.AppendUint16(out, word)
		case count == 0:
			out = append(out, c.take(1)[0], byte(sort))
		case sort == near:
			from = len(out) - 2*int(c.take(1)[0])
		default:
			from = 2 * int(c.word())
		}
		if word>>8 == near || word>>8 == far {
			c.cut = c.cut || count > 0 && (from < 0 || from >= len(out))
			for i := 0; i < 2*count && !c.cut; i++ { // a byte at a time, since a copy may run into itself
				out = append(out, out[from+i])
			}
		}
	}
	return &cursor{rest: out, cut: c.cut}
}

// expandRuns undoes the inner packing, in which a tag is followed by a count and a word to repeat.
func expandRuns(c *cursor, tag uint16, cells int) (plane []uint16) {
	c.cut = c.word() != uint16(2*cells) || c.cut
	for len(plane) < cells && !c.cut {
		count, word := 1, c.word()
		if word == tag {
			count, word = int(c.word()), c.word()
		}
		plane = append(plane, slices.Repeat([]uint16{word}, min(count, cells-len(plane)))...)
	}
	return plane
}
