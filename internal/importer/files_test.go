package importer

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
)

// A sketch is a map of Wolfenstein 3D's, drawn with the characters of sketchCodes.
type sketch string

var sketchCodes = map[rune][2]uint16{
	'#': {1}, '=': {12}, '.': {108}, 'P': {108, 20}, 'X': {21}, 's': {107}, '|': {90}, '-': {91}, 'Y': {92}, 'B': {94},
	'?': {12, 98}, 'y': {108, 43}, '$': {108, 52}, 'I': {108, 30}, '*': {108, 37}, 'g': {106, 181}, 'p': {108, 112},
	'v': {108, 96}, '<': {108, 94}, '^': {108, 92}, '>': {108, 90}, 'H': {108, 214}, 'R': {108, 196}, '!': {108, 999},
	'G': {90, 108},
}

func (s sketch) planes() (w, h int, planes [2][]uint16) {
	rows := strings.Fields(string(s))
	for _, r := range strings.Join(rows, "") {
		planes[0], planes[1] = append(planes[0], sketchCodes[r][0]), append(planes[1], sketchCodes[r][1])
	}
	return len(rows[0]), len(rows), planes
}

func bytesOf(values ...any) (data []byte) {
	for _, v := range values {
		if text, ok := v.(string); ok {
			v = []byte(text)
		}
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, v); err != nil {
			panic(err)
		}
	}
	return data
}

func padded(name string, length int) string { return name + strings.Repeat("\x00", length-len(name)) }

func (s sketch) wdc() []byte {
	w, h, planes := s.planes()
	return bytesOf("WDC3.1", int32(1), uint16(3), uint16(16), padded("Sketch", 16), uint16(w), uint16(h), planes[0], planes[1], planes[1])
}

func wad(name string, lump []byte) []byte {
	return bytesOf("PWAD", int32(2), int32(12+len(lump)), lump, int32(12), int32(0), padded("MAP01", 8), int32(12), int32(len(lump)), padded(name, 8))
}

const runTag = 0xabcd

func packRuns(plane []uint16) []uint16 {
	packed := []uint16{uint16(2 * len(plane))}
	for len(plane) > 0 {
		n := 1
		for n < len(plane) && plane[n] == plane[0] {
			n++
		}
		if n > 3 {
			packed = append(packed, runTag, uint16(n), plane[0])
		} else {
			packed = append(packed, plane[:n]...)
		}
		plane = plane[n:]
	}
	return packed
}

// packCopies copies each word that has come before, from near and from far in turn.
func packCopies(words []uint16) []byte {
	packed, seen := bytesOf(uint16(2*len(words))), map[uint16]int{}
	for i, word := range words {
		switch before, known := seen[word]; {
		case known && i%2 == 0 && i-before < 256:
			packed = append(packed, 1, 0xa7, byte(i-before))
		case known:
			packed = append(packed, bytesOf([]byte{1, 0xa8}, uint16(before))...)
		default:
			packed = append(packed, bytesOf(word)...)
		}
		seen[word] = i
	}
	return packed
}

// gameMapsOf leaves the slot of an empty sketch empty.
func gameMapsOf(twice bool, sketches ...sketch) (head, maps []byte) {
	head, maps = bytesOf(uint16(runTag)), []byte("TED5v1.0")
	for i, s := range sketches {
		if s == "" {
			head = append(head, 0, 0, 0, 0)
			continue
		}
		w, h, planes := s.planes()
		var offsets [3]int32
		var lengths [3]uint16
		for n, plane := range planes {
			packed := bytesOf(packRuns(plane))
			if twice {
				packed = packCopies(packRuns(plane))
			}
			offsets[n], lengths[n], maps = int32(len(maps)), uint16(len(packed)), append(maps, packed...)
		}
		head = append(head, bytesOf(int32(len(maps)))...)
		maps = append(maps, bytesOf(offsets, lengths, uint16(w), uint16(h), padded(fmt.Sprint("Floor ", i+1), 16))...)
	}
	return head, maps
}

// zipOf takes names and contents in turn.
func zipOf(entries ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := 0; i < len(entries); i += 2 {
		entry, _ := archive.Create(entries[i])
		fmt.Fprint(entry, entries[i+1])
	}
	if err := archive.Close(); err != nil {
		panic(err)
	}
	return file.Bytes()
}
