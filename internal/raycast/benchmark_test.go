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

// tour times one frame of a walk round the arena, as a mean over five places and eight headings.
func tour(b *testing.B, s *stage, w, h int, draw func(*picture.Image)) {
	places := [][2]float64{{3.5, 19.5}, {12.5, 19.5}, {11.5, 4.5}, {1.9, 11.5}, {20.5, 10.5}}
	img, n := picture.New(w, h), 0
	for b.Loop() {
		p := places[n/8%len(places)]
		s.Camera = Camera{X: p[0], Y: p[1], Heading: float64(6+45*(n%8)) * math.Pi / 180, Focal: Focal(DefaultFOV, w, h)}
		draw(img)
		n++
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(n*w*h), "ns/pixel")
}

func peopled(drawing string) *stage {
	s, rng := newStage(drawing), rand.New(rand.NewPCG(1, 1))
	for range 20 {
		x, y := s.somewhere(rng)
		s.Billboards = append(s.Billboards, Billboard{Sprite: s.figure, X: x, Y: y})
	}
	return s
}

func (s *stage) on(threads int) func(*picture.Image) {
	r := &Renderer{Threads: threads}
	return func(img *picture.Image) { r.Draw(img, &s.Scene) }
}

// BenchmarkFrame sets the renderer between the reference and the limit, which is copying a finished frame.
func BenchmarkFrame(b *testing.B) {
	const w, h = 1920, 1080
	s, finished := peopled(arena), picture.New(w, h)
	s.look(3.5, 3.5, 0, w, h)
	for i := range finished.Pix {
		finished.Pix[i] = picture.Color(i)
	}
	b.Run("reference", func(b *testing.B) { tour(b, s, w, h, s.drawReference) })
	b.Run("one-thread", func(b *testing.B) { tour(b, s, w, h, s.on(1)) })
	b.Run("all-threads", func(b *testing.B) { tour(b, s, w, h, s.on(runtime.NumCPU())) })
	b.Run("copy", func(b *testing.B) { tour(b, s, w, h, func(img *picture.Image) { copy(img.Pix, finished.Pix) }) })
}

func BenchmarkSize(b *testing.B) {
	s := peopled(arena)
	for _, lines := range []int{540, 1080, 2160} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) { tour(b, s, lines*16/9, lines, s.on(1)) })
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
	small, large := newStage(arena), newStage(strings.Join(rows, " "))
	b.Run("24x22", func(b *testing.B) { tour(b, small, 1920, 1080, small.on(1)) })
	b.Run("256x256", func(b *testing.B) { tour(b, large, 1920, 1080, large.on(1)) })
}

// BenchmarkPointBlank draws a room empty, and with nine figures between half a tile and one tile away. The two take
// turns, so that a browser's warming up and a noisy machine fall on both alike.
func BenchmarkPointBlank(b *testing.B) {
	s, img := newStage(arena), picture.New(1920, 1080)
	s.Camera = Camera{X: 11.5, Y: 18.5, Focal: Focal(DefaultFOV, img.W, img.H)}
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
