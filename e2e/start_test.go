package e2e

import "testing"

// BenchmarkStart opens the page in a fresh browser and presses Enter at once. By the page's own clock, it reports when
// the title is on screen, and how much later the first level is being played.
func BenchmarkStart(b *testing.B) {
	path := export(b, "1")
	var title, playing float64
	for b.Loop() {
		p := newBrowser(b)
		p.prepare(`{
			const times = (window.times = []);
			const watch = () => {
				if (window.gloomcast && times.length === 0) times.push(performance.now());
				if (window.gloomcast?.state().screen === 'playing') times.push(performance.now());
				else requestAnimationFrame(watch);
			};
			watch();
		}`)
		p.open(path).play()
		p.awaitTrue("times.length === 2")
		times := evaluate[[]float64](p, "times")
		title, playing = title+times[0], playing+times[1]-times[0]
		p.visit("about:blank") // the browser lasts until the benchmark ends, and must not go on playing
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(title/float64(b.N), "title-ms")
	b.ReportMetric(playing/float64(b.N), "then-playing-ms")
}
