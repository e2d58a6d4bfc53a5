package font

import "slices"

// twins pair characters with those that they are drawn as, in the same places. A twin has no twin of its own.
var twins = [...]struct{ these, as string }{
	{"‘’ʼ“”„−\u00a0\tÐ►◄‹›✕△", `'''"""-  Đ▶◀<>✗▲`},
	{"АВЕКМНОРСТХІЈЅаеорсухіјѕ", "ABEKMHOPCTXIJSaeopcyxijs"},
	{"ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο\u037e\u0387΄", "ABГEZHIKMNOПPTYФXкµvo;·´"},
}

// twinOf returns the character that r is drawn as, which may be r.
func twinOf(r rune) rune {
	for _, t := range twins {
		if i := slices.Index([]rune(t.these), r); i >= 0 {
			return []rune(t.as)[i]
		}
	}
	return r
}

func (f *Face) addTwins() {
	for _, t := range twins {
		as := []rune(t.as)
		for i, r := range []rune(t.these) {
			if g := f.find(as[i]); g != nil {
				f.add(r, g)
			}
		}
	}
}
