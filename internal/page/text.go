package page

import "strings"

// The page must be UTF-8, in which a byte that stands alone has 7 bits. Seven digits of base 116 hold six bytes, which
// leaves twelve characters to spare: those that HTML or a change of line ending would alter, those that act on a
// terminal, and the one that could end a script element. The page's unpack.js has the same list.
const (
	notDigits              = "\x00\a\b\t\n\v\f\r\x1a\x1b<\x7f"
	base                   = 128 - len(notDigits)
	groupBytes, groupChars = 6, 7
)

// asText returns bytes as the contents of a script element. The last group is padded with zeros, and a final digit
// says with how many.
func asText(data []byte) string {
	var digits, text []byte
	for c := range byte(128) {
		if strings.IndexByte(notDigits, c) < 0 {
			digits = append(digits, c)
		}
	}
	padding := 0
	for len(data) > 0 {
		var group [groupBytes]byte
		taken := copy(group[:], data)
		data, padding = data[taken:], groupBytes-taken
		var n uint64
		for _, b := range group {
			n = n<<8 | uint64(b)
		}
		var chars [groupChars]byte
		for i := groupChars - 1; i >= 0; i-- {
			chars[i], n = digits[n%uint64(base)], n/uint64(base)
		}
		text = append(text, chars[:]...)
	}
	return string(append(text, digits[padding]))
}
