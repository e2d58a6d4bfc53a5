package level

import (
	"strings"
	"testing"
)

func TestCrackedWallAndSecretPickupSurviveWritingAndSharing(t *testing.T) {
	l, err := Parse("a.toml", []byte(`format = 2
		map = "######\n#P1.2#\n###X##"
		legend = { 1 = { is = "door", cracked = true }, 2 = { is = "wrath", secret = true } }`))
	if err != nil {
		t.Fatal(err)
	}
	written, err := Parse("b.toml", Encode(l))
	if err != nil {
		t.Fatal(err)
	}
	shared, err := ParseCode(Code(l))
	if err != nil {
		t.Fatal(err)
	}
	for way, l := range map[string]*Level{"read": l, "written": written, "shared": shared} {
		if !l.At(Point{2, 1}).Cracked() || !l.Things[0].Secret {
			t.Errorf("%s: the wall is %+v and the pickup %+v", way, l.At(Point{2, 1}), l.Things[0])
		}
	}
}

func TestCrackedWallIsNeverMadeByMistake(t *testing.T) {
	for fields, want := range map[string]string{
		"hidden = true": "needs a link", "cracked = true, link = 1": "no link", "cracked = true, lock = 'red'": "no lock",
	} {
		_, err := Parse("a.toml", []byte("format = 2\nmap = '''\n#####\n#P1.X\n#####'''\nlegend.1 = { is = 'door', "+fields+" }"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error that says %q", fields, err, want)
		}
	}
}
