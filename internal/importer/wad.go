package importer

import (
	"bytes"
	"errors"
	"fmt"

	"gloomcast/internal/level"
)

// readPlanes reads the maps of a WDC3.1 file, whose planes are not packed.
func readPlanes(data []byte) (drafts []*draft, err error) {
	c := &cursor{rest: bytes.TrimPrefix(data, []byte("WDC3.1"))}
	maps, planes, nameLength := c.long(), int(c.word()), int(c.word())
	if !c.cut && (maps < 0 || maps > maxMaps || planes < 2) {
		return nil, fmt.Errorf("it claims %d maps of %d planes, and there can be up to %d, of two or more", maps, planes, maxMaps)
	}
	for range maps {
		name, w, h := c.name(nameLength), int(c.word()), int(c.word())
		if c.cut || len(c.rest)/2/planes < w*h {
			return nil, errCut
		}
		d, err := newDraft(w, h)
		if err != nil {
			return nil, err
		}
		codes := make([]uint16, 2*w*h)
		for i := range codes {
			codes[i] = c.word()
		}
		c.take(2 * (planes - 2) * w * h)
		d.Name, drafts = name, append(drafts, fromPlanes(d, codes[:w*h], codes[w*h:], false))
	}
	if c.cut {
		return nil, errCut
	}
	return drafts, nil
}

// readWAD reads each lump of planes or of UWMF.
func readWAD(data []byte) (drafts []*draft, err error) {
	const entrySize, nameLength = 16, 8
	header := at(data, 4, 8)
	lumps := header.long()
	directory, read := at(data, header.long(), lumps*entrySize), 0
	if header.cut || directory.cut {
		return nil, errCut
	}
	for marker := ""; len(directory.rest) > 0; {
		offset, size, name := directory.long(), directory.long(), directory.name(nameLength)
		if name != "PLANES" && name != "TEXTMAP" {
			marker = name
			continue
		}
		if read += max(size, 0); len(drafts) >= maxMaps || size > maxMapBytes || read > maxUnpacked {
			return nil, fmt.Errorf("it has more than %d maps, or they are too large", maxMaps)
		}
		maps, err := readLump(name, at(data, offset, size))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", marker, err)
		}
		drafts = append(drafts, maps...)
	}
	if drafts == nil {
		return nil, errors.New("this WAD has no PLANES or TEXTMAP, so it holds no map of a grid; DOOM's maps are not grids")
	}
	return drafts, nil
}

func readLump(name string, lump *cursor) ([]*draft, error) {
	switch {
	case lump.cut:
		return nil, errCut
	case name == "PLANES":
		return readPlanes(lump.rest)
	}
	d, err := readTextMap(level.Text(lump.rest))
	return []*draft{d}, err
}
