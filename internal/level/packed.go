package level

// Packed returns what a level's share code holds, for a code of another sort to carry.
func Packed(l *Level) []byte {
	p, version := newPacking(newPacker(), l.Clone()), 1+oneIf(len(usedSections(l)) > 0)
	p.whole(version)
	return append([]byte{byte(version)}, p.finish()...)
}

// CodeOf returns the share code of what [Packed] gave, which must not be empty.
func CodeOf(packed []byte) string { return levelCoding.Seal(int(packed[0]), packed[1:]) }
