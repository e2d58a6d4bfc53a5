package level

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gloomcast/internal/content"
)

// A share code is codePrefix, its version, a hyphen, and then bytes written as letters and digits: a checksum of the
// rest, a length, and that many bytes of packed level. Chat programs make italics or the end of a link out of the
// punctuation that base64 would need.
const (
	codePrefix  = "gloom"
	codeVersion = 2 // which has sections; a level that needs none gets a code of version 1
	codeDigits  = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

	groupBytes, groupDigits = 8, 11 // 62^11 is the first power above 2^64
	checksumBytes           = 4
)

var errCutShort = errors.New("this level code is cut short; copy it again, whole")

// Code returns the share code of a settled, valid level. It holds all but the level's Notes.
func Code(l *Level) string {
	p, version := newPacking(newPacker(), l.Clone()), 1+oneIf(len(usedSections(l)) > 0)
	p.whole(version)
	return sealCode(version, p.finish())
}

func sealCode(version int, packed []byte) string {
	data := append(binary.AppendUvarint(make([]byte, checksumBytes), uint64(len(packed))), packed...)
	data = append(data, make([]byte, -len(data)&(groupBytes-1))...)
	binary.BigEndian.PutUint32(data, crc32.ChecksumIEEE(data[checksumBytes:]))
	code := fmt.Appendf(nil, "%s%d-", codePrefix, version)
	for group := range slices.Chunk(data, groupBytes) {
		for n, i := binary.BigEndian.Uint64(group), 0; i < groupDigits; n, i = n/62, i+1 {
			code = append(code, codeDigits[n%62])
		}
	}
	return string(code)
}

// Link returns the address of a page, with a level in its fragment.
func Link(page string, l *Level) string {
	page, _, _ = strings.Cut(page, "#")
	return page + "#" + Code(l)
}

// IsCode reports whether text is meant as a share code or as a link that ends in one, whole or not.
func IsCode(text string) bool {
	_, _, ok := splitCode(text)
	return ok
}

// splitCode finds the parts of a code, without the white space, quoting and punctuation that it may have gathered on
// its way.
func splitCode(text string) (version, digits string, ok bool) {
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
	text, ok = strings.CutPrefix(text, codePrefix)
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
	version, packed, err := openCode(text)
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

func openCode(text string) (version int, packed []byte, err error) {
	if len(text) > MaxBytes {
		return 0, nil, fmt.Errorf("this level code is over the limit of %d MiB", MaxBytes>>20)
	}
	number, digits, ok := splitCode(text)
	switch version, _ = strconv.Atoi(number); {
	case !ok:
		return 0, nil, fmt.Errorf("this is not a level code, which begins %s1- or %[1]s2-", codePrefix)
	case version > codeVersion:
		return 0, nil, errors.New("this level code is from a newer release; update Gloomcast")
	case version < 1 || strings.ContainsFunc(digits, func(r rune) bool { return !strings.ContainsRune(codeDigits, r) }):
		return 0, nil, errAltered
	case len(digits) < groupDigits:
		return 0, nil, errCutShort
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
		return 0, nil, errCutShort
	case width <= 0 || digits != "" || binary.BigEndian.Uint32(data) != crc32.ChecksumIEEE(body):
		return 0, nil, errAltered
	}
	return version, body[width:][:length], nil
}
