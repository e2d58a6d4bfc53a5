package benchmark

import (
	"math"
	"strings"
	"testing"

	"gloomcast/internal/level"
)

func room(t *testing.T) *level.Level {
	t.Helper()
	l, err := level.Parse("room.txt", []byte("#####\n#P..X\n#####"))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestBadJobIsRefusedWithItsCause(t *testing.T) {
	for want, job := range map[string]Job{
		"0x10":           {W: 0, H: 10},
		"9000x10":        {W: 9000, H: 10},
		"the map is 5x3": {W: 10, H: 10, At: [][2]float64{{7, 1}}},
		"NaN":            {W: 10, H: 10, At: [][2]float64{{math.NaN(), 1}}},
		"solid":          {W: 10, H: 10, At: [][2]float64{{1.5, 1.5}, {0.5, 0.5}}},
	} {
		job.Level = room(t)
		if _, _, err := Run(job); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want an error with %q", job, err, want)
		}
	}
}

func TestLastViewIsDrawnAtFullSize(t *testing.T) {
	ms, img, err := Run(Job{Level: room(t), W: 96, H: 54})
	if err != nil || ms <= 0 || img.W != 96 || img.H != 54 {
		t.Fatalf("got %v ms, %v and an error of %v", ms, img, err)
	}
	for y := 1; y < img.H; y++ {
		if string(img.Bytes()[4*img.W*y:][:4*img.W]) == string(img.Bytes()[4*img.W*(y-1):][:4*img.W]) {
			t.Errorf("row %d repeats the one above", y)
		}
	}
}

func TestLevelIsReadFromAFileOrABareGrid(t *testing.T) {
	const grid = "##########\n#Pformat=X\n##########"
	for text, flat := range map[string]bool{grid: true, "# A hall\nformat = 2\nheight = 3\nmap = '''\n" + grid + "'''": false} {
		if l, err := ParseLevel(text); err != nil || l.Flat() != flat {
			t.Errorf("%q was misread: %v", text, err)
		}
	}
}
