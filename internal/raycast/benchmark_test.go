package raycast

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/picture"
)

// A tour is a stage and five places in it.
type tour struct {
	*stage
	places [5][2]float64
}

// run times one frame, as a mean over the places and eight headings.
func (t tour) run(b *testing.B, w, h int, draw func(*picture.Image)) {
	img, n := picture.New(w, h), 0
	for b.Loop() {
		x, y := t.places[n/8%len(t.places)][0], t.places[n/8%len(t.places)][1]
		t.Camera = Camera{
			X: x, Y: y, Z: t.Map.Cell(int(x), int(y)).Floor.Z + 0.5,
			Heading: float64(6+45*(n%8)) * math.Pi / 180, Focal: Focal(DefaultFOV, w, h),
		}
		draw(img)
		n++
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(n*w*h), "ns/pixel")
}

func (s *stage) peopled() *stage {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		x, y, z := s.somewhere(rng)
		s.Billboards = append(s.Billboards, Billboard{Sprite: s.figure, X: x, Y: y, Z: z})
	}
	return s
}

func arenaTour(s *stage) tour {
	return tour{s, [...][2]float64{{3.5, 19.5}, {12.5, 19.5}, {11.5, 4.5}, {1.9, 11.5}, {20.5, 10.5}}}
}

// minster has a nave with a gallery and stairs, a yard with a pit and a tower, and a low crypt. Digits are steps.
const minster = `
	################################
	#444444444444444444#,,,,,,,,,,,#
	#444444444444444444#,,,,,,,,TT,#
	#444nnnnnn333nnn444#,,,,,,,,TT,#
	#444nnnnnn222nnn444#,,qqqqq,,,,#
	#444nn#nnn111n#n444#,,qpppq,,,,#
	#444nnnnnnnnnnnnnnn#,,qpppq,,,,#
	#333nnnnnnnnnnnnnnn.,,qpppq,,,,#
	#222nn#nnnnnnn#nnnn.,,qqqqq,,,,#
	#111nnnnnnnnnnnnnnn#,,,,,,,,,,,#
	#nnnnnnnnnnnnnnnnnn#,,,,,,,,,,,#
	#nnnnn#nnnnnnn#nnnn#,,,,,,,,,,,#
	#nnnnnnnnnnnnnnnnnn######..#####
	#########..##########cccccccccc#
	#....####..####....##c.cc.cc.cc#
	#..*......*.....*....cccccccccc#
	#....####..####....##c.cc.cc.cc#
	################################`

func minsterTour() tour {
	grounds := map[byte][2]float64{
		'.': {0, 1}, '*': {0, 1}, '#': {0, 1}, 'n': {0, 3}, 'c': {0, 1.5}, ',': {0, 2}, 'T': {0, 5}, 'q': {-0.25, 2.25},
		'p': {-0.5, 2.5}, '1': {0.25, 2.75}, '2': {0.5, 2.5}, '3': {0.75, 2.25}, '4': {1, 2},
	}
	rows, legend := strings.Fields(minster), strings.NewReplacer("p", ",", "q", ",", "T", "#")
	s := newTallStage(legend.Replace(minster), func(x, y int) (elevation, height float64) {
		return grounds[rows[y][x]][0], grounds[rows[y][x]][1]
	})
	return tour{s.peopled(), [...][2]float64{{10.5, 10.5}, {2.5, 2.5}, {28.5, 9.5}, {24.5, 15.5}, {9.5, 15.5}}}
}

// BenchmarkHeights draws a level that has heights.
func BenchmarkHeights(b *testing.B) {
	t := minsterTour()
	b.Run("one-thread", func(b *testing.B) { t.run(b, 1920, 1080, t.on(1)) })
	b.Run("all-threads", func(b *testing.B) { t.run(b, 1920, 1080, t.on(runtime.NumCPU())) })
}

func (s *stage) on(threads int) func(*picture.Image) {
	r := &Renderer{Threads: threads}
	return func(img *picture.Image) { r.Draw(img, &s.Scene) }
}

// BenchmarkFrame sets the renderer between the reference and the limit, which is copying a finished frame.
func BenchmarkFrame(b *testing.B) {
	const w, h = 1920, 1080
	s, finished := arenaTour(newStage(arena).peopled()), picture.New(w, h)
	s.look(3.5, 3.5, 0, w, h)
	for i := range finished.Pix {
		finished.Pix[i] = picture.Color(i)
	}
	b.Run("reference", func(b *testing.B) { s.run(b, w, h, s.drawReference) })
	b.Run("one-thread", func(b *testing.B) { s.run(b, w, h, s.on(1)) })
	b.Run("all-threads", func(b *testing.B) { s.run(b, w, h, s.on(runtime.NumCPU())) })
	b.Run("copy", func(b *testing.B) { s.run(b, w, h, func(img *picture.Image) { copy(img.Pix, finished.Pix) }) })
}

func BenchmarkSize(b *testing.B) {
	s := arenaTour(newStage(arena).peopled())
	for _, lines := range []int{540, 1080, 2160} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) { s.run(b, lines*16/9, lines, s.on(1)) })
	}
}

// BenchmarkMap shows the same views in a small map and in the corner of the largest.
func BenchmarkMap(b *testing.B) {
	rows := strings.Fields(arena)
	for i, row := range rows {
		rows[i] = row + strings.Repeat(".", 256-len(row))
	}
	for len(rows) < 256 {
		rows = append(rows, strings.Repeat("...*", 64))
	}
	small, large := arenaTour(newStage(arena)), arenaTour(newStage(strings.Join(rows, " ")))
	b.Run("24x22", func(b *testing.B) { small.run(b, 1920, 1080, small.on(1)) })
	b.Run("256x256", func(b *testing.B) { large.run(b, 1920, 1080, large.on(1)) })
}

// BenchmarkPointBlank draws a room empty, and with nine figures between half a tile and one tile away. The two take
// turns, so that a browser's warming up and a noisy machine fall on both alike.
func BenchmarkPointBlank(b *testing.B) {
	s, img := newStage(arena), picture.New(1920, 1080)
	s.Camera = Camera{X: 11.5, Y: 18.5, Z: 0.5, Focal: Focal(DefaultFOV, img.W, img.H)}
	var crowd []Billboard
	for i := range 9 {
		ahead := 0.5 + float64(i*4%9)/16
		crowd = append(crowd, Billboard{Sprite: s.figure, X: 11.5 + ahead, Y: 18.5 + ahead*float64(i-4)/6})
	}
	draw, spent := s.on(1), [2]time.Duration{}
	for b.Loop() {
		for i, billboards := range [...][]Billboard{nil, crowd} {
			s.Billboards = billboards
			start := time.Now()
			draw(img)
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "times-empty")
}
