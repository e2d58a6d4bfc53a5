package level

import "testing"

func TestALinkOpensWithASentencesPunctuationAroundIt(t *testing.T) {
	l, err := Parse("a.txt", []byte("#####\n#P..X\n#####"))
	if err != nil {
		t.Fatal(err)
	}
	for _, around := range [][2]string{
		{"", "."}, {"(", ")"}, {"", "),"}, {"[", "]!"}, {"«", "»…"}, {"**", "**"}, {"", "%22."}, {"", "%E2%80%9D"},
	} {
		for _, code := range []string{Code(l), "#" + Code(l), Address("https://example.com/a%23(b).html", Code(l))} {
			if got, err := ParseCode(around[0] + code + around[1]); err != nil || Code(got) != Code(l) {
				t.Errorf("%s%s%s: %v", around[0], code, around[1], err)
			}
		}
	}
}
