package level

// Compress packs any text with the coder of share codes, so that the page need not also carry compress/flate.
func Compress(text []byte) []byte {
	var (
		length  numberOdds
		letters byteOdds
	)
	c := newPacker()
	c.number(&length, int32(len(text)))
	for _, b := range text {
		c.byte(&letters, b)
	}
	return c.finish()
}

// Expand undoes Compress, and returns the size that the text claims. It gives no text if that is over a limit, or if
// what is packed ends early.
func Expand(packed []byte, limit int) (text []byte, size int) {
	var (
		length  numberOdds
		letters byteOdds
	)
	c := newUnpacker(packed)
	if size = int(c.number(&length, 0)); size > limit {
		return nil, size
	}
	for len(text) < size {
		if text = append(text, c.byte(&letters, 0)); c.overrun > 0 {
			return nil, size
		}
	}
	return text, size
}
