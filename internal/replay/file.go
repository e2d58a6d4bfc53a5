package replay

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"gloomcast/internal/save"
)

// A file is text, so that it survives mail, a bug report and a page that may not download. Its first line is the magic
// and the format. The rest is base 64 of: a checksum of all that follows it, the length of the body, and the body.
const (
	// Suffix ends the name of a replay's file.
	Suffix = ".gloomreplay"
	// MaxSize is the most bytes in a file.
	MaxSize = save.MaxSize

	magic     = "gloomcast replay "
	format    = 1
	lineBytes = 90 // which are 120 letters
	headBytes = 8
)

// The reasons why a file is refused. Each is worded to follow its name.
var (
	ErrNotReplay = errors.New("it is not a Gloomcast replay")
	ErrCut       = errors.New("the replay is cut short; get the whole file again")
	ErrAltered   = errors.New("the replay has been altered or damaged")
	ErrNewer     = errors.New("the replay is from a newer release; update Gloomcast")
	ErrTooLong   = fmt.Errorf("the replay is too long; the limits are %d MiB, %d levels, 6 hours a level and 24 in all", MaxSize>>20, MaxParts)
)

// unmarked passes over what an editor may put before a file's first line.
func unmarked(data []byte) []byte { return bytes.TrimLeft(data, "\ufeff \t\r\n") }

// Recognise reports whether data is meant to be a replay, whole or not.
func Recognise(data []byte) bool { return bytes.HasPrefix(unmarked(data), []byte(magic)) }

// Encode returns the replay's file.
func (r *Replay) Encode() ([]byte, error) {
	if r.tooLong() {
		return nil, ErrTooLong
	}
	var c coder
	c.varint(Rules)
	c.count(len(r.Parts), MaxParts)
	for _, p := range r.Parts {
		stored, err := store(p)
		if err != nil {
			return nil, err
		}
		c.part(stored)
	}
	file := seal(c.data)
	if len(file) > MaxSize || c.damaged {
		return nil, ErrTooLong
	}
	return file, nil
}

func (r *Replay) tooLong() bool {
	var total int64
	for _, p := range r.Parts {
		total += int64(p.Ticks)
	}
	return total > int64(maxTotal) || len(r.Parts) > MaxParts
}

// Decode reads a replay's file. It plays nothing: see [Verify].
func Decode(file []byte) (*Replay, error) {
	body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	c := coder{reading: true, data: body}
	rules, parts := c.varint(0), c.varint(0)
	switch {
	case rules > Rules:
		return nil, ErrNewer
	case parts > MaxParts:
		return nil, ErrTooLong
	case rules < 1 || parts < 1:
		return nil, ErrAltered
	}
	r, cells := new(Replay), 0
	for range parts {
		var stored storedPart
		if c.part(&stored); c.damaged {
			return nil, ErrAltered
		}
		p, err := stored.load()
		if err != nil {
			return nil, err
		}
		const mostCells = 4 << 20 // a few bytes can stand for a vast, empty level
		if r.Parts, cells = append(r.Parts, p), cells+len(p.Start.Level.Cells); r.tooLong() || cells > mostCells {
			return nil, ErrTooLong
		}
	}
	if len(c.data) > 0 {
		return nil, ErrAltered
	}
	return r, nil
}

func seal(body []byte) []byte {
	data := append(make([]byte, headBytes, headBytes+len(body)), body...)
	binary.BigEndian.PutUint32(data[checkBytes:], uint32(len(body)))
	binary.BigEndian.PutUint32(data, crc32.ChecksumIEEE(data[checkBytes:]))
	file := fmt.Appendf(nil, "%s%d\n", magic, format)
	for line := range slices.Chunk(data, lineBytes) {
		file = append(base64.RawStdEncoding.AppendEncode(file, line), '\n')
	}
	return file
}

func unseal(file []byte) (body []byte, err error) {
	if !Recognise(file) {
		return nil, ErrNotReplay
	}
	number, letters, whole := bytes.Cut(unmarked(file)[len(magic):], []byte("\n"))
	switch version, _ := strconv.Atoi(string(bytes.TrimSpace(number))); {
	case version > format:
		return nil, ErrNewer // before all else, which a later format may do differently
	case len(file) > MaxSize:
		return nil, ErrTooLong
	case !whole:
		return nil, ErrCut
	case version < 1:
		return nil, ErrAltered
	}
	letters = slices.DeleteFunc(slices.Clone(letters), func(b byte) bool { return b <= ' ' })
	if len(letters)%4 == 1 { // which no whole file has
		letters = letters[:len(letters)-1]
	}
	data, err := base64.RawStdEncoding.AppendDecode(nil, letters)
	switch {
	case err != nil:
		return nil, ErrAltered
	case len(data) < headBytes || int64(binary.BigEndian.Uint32(data[checkBytes:])) > int64(len(data)-headBytes):
		return nil, ErrCut
	case binary.BigEndian.Uint32(data) != crc32.ChecksumIEEE(data[checkBytes:]):
		return nil, ErrAltered
	}
	return data[headBytes:], nil
}
