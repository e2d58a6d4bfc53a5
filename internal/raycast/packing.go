package raycast

import (
	"encoding/binary"

	"gloomcast/internal/picture"
)

// A level's sprites would take more memory than all else together, and a picture shows very few of them. So their texels
// are kept packed, each as its difference from the one before, and a renderer unpacks those that it draws.

// The first byte of a packed texel is one of these, plus what the comment says.
const (
	packedShade  = 0x00 // the change in green, in 7 bits. A byte follows: those in red and blue beyond it, in 4 each
	packedNudge  = 0x80 // the changes in the three channels, in 2 bits each
	packedLeap   = 0xc0 // with the two bytes that follow, the changes in the three channels, in 7 bits each
	packedBlanks = 0xe0 // how many more texels are zero, which are not counted as the one before
	packedColor  = 0xfe // nothing. The three channels follow
	packedWhole  = 0xff // nothing. All four bytes follow

	mostBlanks = packedColor - packedBlanks
)

// pack appends texels to dst.
func pack(dst []byte, texels []picture.Color) []byte {
	var last picture.Color
	for i := 0; i < len(texels); i++ {
		c := texels[i]
		if c == 0 {
			more := 0
			for ; more < mostBlanks-1 && i+1 < len(texels) && texels[i+1] == 0; i++ {
				more++
			}
			dst = append(dst, byte(packedBlanks+more))
			continue
		}
		r, g, b := int(c&0xff)-int(last&0xff), int(c>>8&0xff)-int(last>>8&0xff), int(c>>16&0xff)-int(last>>16&0xff)
		switch {
		case c>>24 != last>>24:
			dst = binary.LittleEndian.AppendUint32(append(dst, packedWhole), uint32(c))
		case uint((r+2)|(g+2)|(b+2)) < 4:
			dst = append(dst, byte(packedNudge|(r+2)<<4|(g+2)<<2|(b+2)))
		case uint(g+64) < 128 && uint((r-g+8)|(b-g+8)) < 16:
			dst = append(dst, byte(packedShade|(g+64)), byte((r-g+8)<<4|(b-g+8)))
		case uint((r+64)|(g+64)|(b+64)) < 128:
			leap := (r+64)<<14 | (g+64)<<7 | (b + 64)
			dst = append(dst, byte(packedLeap|leap>>16), byte(leap>>8), byte(leap))
		default:
			dst = append(dst, packedColor, byte(c), byte(c>>8), byte(c>>16))
		}
		last = c
	}
	return dst
}

// unpack fills texels from what [pack] made of as many. No change takes a channel out of its byte, so all three can be
// added at once.
func unpack(texels []picture.Color, packed []byte) {
	const grey = 0x010101
	var c picture.Color
	for i, at := 0, 0; at < len(packed); i++ {
		first := picture.Color(packed[at])
		switch at++; {
		case first < packedNudge:
			hue := picture.Color(packed[at])
			c, at = c+(first-64)*grey+(hue>>4|hue&15<<16)-0x080008, at+1
		case first < packedLeap:
			c += (first>>4&3 | first>>2&3<<8 | first&3<<16) - 2*grey
		case first < packedBlanks:
			leap := first<<16 | picture.Color(packed[at])<<8 | picture.Color(packed[at+1])
			c, at = c+(leap>>14&127|leap>>7&127<<8|leap&127<<16)-64*grey, at+2
		case first < packedColor:
			for texels[i] = 0; first > packedBlanks; first-- {
				i++
				texels[i] = 0
			}
			continue
		case first == packedColor:
			c, at = c&^0xffffff|picture.Color(binary.LittleEndian.Uint32(packed[at-1:])>>8), at+3
		default:
			c, at = picture.Color(binary.LittleEndian.Uint32(packed[at:])), at+4
		}
		texels[i] = c
	}
}

// A shelf holds the texels of the sprites that have lately been drawn. It is emptied when it is full.
type shelf struct {
	texels []pair
	places map[*byte][]pair // by the start of the packed texels, since a sprite may be overwritten where it is
}

// A shelf has room for a few seconds of a fight.
const (
	shelfPairs   = 4e6 / 8
	shelfSprites = 512
)

// stock gives each cutout of a sprite its texels.
func (s *shelf) stock(cutouts []cutout) {
	if s.places == nil {
		s.texels, s.places = make([]pair, 0, shelfPairs), make(map[*byte][]pair, 2*shelfSprites)
	}
	for emptied := false; !s.fetch(cutouts, emptied); emptied = true {
		if clear(s.places); emptied { // one picture needs more than all of it
			s.texels = make([]pair, 2*cap(s.texels))
		}
		s.texels = s.texels[:0]
	}
}

// fetch reports whether there was room for all the cutouts. A shelf that has just been emptied takes any number of sprites.
func (s *shelf) fetch(cutouts []cutout, emptied bool) bool {
	for i := range cutouts {
		c := &cutouts[i]
		if c.pane != nil || len(c.level.packed) == 0 {
			continue
		}
		key := &c.level.packed[0]
		if c.texels = s.places[key]; c.texels != nil {
			continue
		}
		from, to := len(s.texels), len(s.texels)+c.level.pairs
		if to > cap(s.texels) || len(s.places) >= shelfSprites && !emptied {
			return false
		}
		s.texels = s.texels[:to]
		c.texels = s.texels[from:]
		s.places[key] = c.texels
		unpack(colors(c.texels), c.level.packed)
	}
	return true
}
