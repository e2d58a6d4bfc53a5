package level

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gloomcast/internal/content"
)

// A Coding is one sort of share code. A code is its prefix, a version, a hyphen, and then bytes written as letters and
// digits: a checksum of the rest, a length, and that many packed bytes. Chat programs make italics or the end of a link
// out of the punctuation that base64 would need.
type Coding struct {
	Prefix   string
	Noun     string // what its codes hold
	Newest   int    // version
	MaxBytes int    // in a code
}

// Version 2 has sections. A level that needs none gets a code of version 1.
var levelCoding = Coding{Prefix: "gloom", Noun: "level", Newest: 2, MaxBytes: MaxBytes}

const (
	codeDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

	groupBytes, groupDigits = 8, 11 // 62^11 is the first power above 2^64
	checksumBytes           = 4
)

func (c Coding) spoilt(how string) error {
	return fmt.Errorf("this %s code %s; copy it again, whole", c.Noun, how)
}

// Code returns the share code of a settled, valid level. It holds all but the level's Notes.
func Code(l *Level) string { return CodeOf(Packed(l)) }

// Seal returns the code of some bytes.
func (c Coding) Seal(version int, packed []byte) string {
	data := append(binary.AppendUvarint(make([]byte, checksumBytes), uint64(len(packed))), packed...)
	data = append(data, make([]byte, -len(data)&(groupBytes-1))...)
	binary.BigEndian.PutUint32(data, crc32.ChecksumIEEE(data[checksumBytes:]))
	code := fmt.Appendf(nil, "%s%d-", c.Prefix, version)
	for group := range slices.Chunk(data, groupBytes) {
		for n, i := binary.BigEndian.Uint64(group), 0; i < groupDigits; n, i = n/62, i+1 {
			code = append(code, codeDigits[n%62])
		}
	}
	return string(code)
}

// Address returns the address of a page, with a share code as its fragment.
func Address(page, code string) string {
	page, _, _ = strings.Cut(page, "#")
	return page + "#" + code
}

// IsCode reports whether text is meant as a share code or as a link that ends in one, whole or not.
func IsCode(text string) bool { return levelCoding.Recognise(text) }

// Recognise is [IsCode] for codes of this sort.
func (c Coding) Recognise(text string) bool {
	_, _, ok := c.split(text)
	return ok
}

// split finds the parts of a code, without the white space, quoting and punctuation that it may have gathered on
// its way.
func (c Coding) split(text string) (version, digits string, ok bool) {
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("`\"<>", r) {
			return -1
		}
		return r
	}, unescape(text))
	text = strings.TrimLeft(text, "([{'*_«“‘„")
	if page, fragment, isLink := strings.Cut(text, "#"); isLink && (page == "" || isAddress(page)) {
		text = fragment
	}
	text, ok = strings.CutPrefix(text, c.Prefix)
	version, digits, hyphen := strings.Cut(text, "-")
	digits = strings.TrimRightFunc(digits, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) })
	return version, digits, ok && hyphen && version != "" && strings.Trim(version, "0123456789") == ""
}

// unescape undoes what a browser's address bar does to the white space and punctuation in a link.
func unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		b := text[i]
		if b == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil && n != '#' {
				b, i = byte(n), i+2
			}
		}
		plain = append(plain, b)
	}
	return string(plain)
}

func isAddress(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && scheme != "" && strings.TrimFunc(scheme, unicode.IsLetter) == ""
}

// ParseCode returns the level in a share code or a link. The level can be drawn and run, as that of Parse can.
func ParseCode(text string) (*Level, error) {
	l, err := unpack(content.Standard, text)
	if err != nil {
		return nil, err
	}
	if problems := l.Validate(); len(problems) > 0 {
		return nil, problems.Digest()
	}
	return l, nil
}

// unpack returns a level that is settled and on its map, but may not be valid.
func unpack(set *content.Set, text string) (*Level, error) {
	version, packed, err := levelCoding.Open(text)
	if err != nil {
		return nil, err
	}
	p := newPacking(newUnpacker(packed), &Level{Content: set})
	if p.whole(version); p.err != nil {
		return nil, p.err
	}
	p.level.Settle()
	return p.level, nil
}

// Open returns the bytes in a code or a link.
func (c Coding) Open(text string) (version int, packed []byte, err error) {
	if len(text) > c.MaxBytes {
		return 0, nil, fmt.Errorf("this %s code is over the limit of %d MiB", c.Noun, c.MaxBytes>>20)
	}
	number, digits, ok := c.split(text)
	switch version, _ = strconv.Atoi(number); {
	case !ok:
		return 0, nil, fmt.Errorf("this is not a %s code, which begins as %s1- does", c.Noun, c.Prefix)
	case version > c.Newest:
		return 0, nil, fmt.Errorf("this %s code is from a newer release; update Gloomcast", c.Noun)
	case version < 1 || strings.ContainsFunc(digits, func(r rune) bool { return !strings.ContainsRune(codeDigits, r) }):
		return 0, nil, c.spoilt("has been altered")
	case len(digits) < groupDigits:
		return 0, nil, c.spoilt("is cut short")
	}
	var data []byte
	for ; len(digits) >= groupDigits; digits = digits[groupDigits:] {
		var n uint64
		for i := groupDigits - 1; i >= 0; i-- {
			n = n*62 + uint64(strings.IndexByte(codeDigits, digits[i]))
		}
		data = binary.BigEndian.AppendUint64(data, n)
	}
	body := data[checksumBytes:]
	length, width := binary.Uvarint(body)
	switch {
	case width > 0 && length > uint64(len(body)-width):
		return 0, nil, c.spoilt("is cut short")
	case width <= 0 || digits != "" || binary.BigEndian.Uint32(data) != crc32.ChecksumIEEE(body):
		return 0, nil, c.spoilt("has been altered")
	}
	return version, body[width:][:length], nil
}
