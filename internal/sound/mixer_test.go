package sound

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/content"
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/sound/synth"
)

const (
	rate    = 48000
	silence = 1e-6
)

func bakeAll() (bank *effect.Bank, calls int) {
	bank = effect.NewBank()
	for done, total := 0, 1; done < total; calls++ {
		done, total = bank.Bake()
	}
	return bank, calls
}

var sharedBank = sync.OnceValues(bakeAll)

func bakedMixer(sampleRate int) *Mixer {
	bank, _ := sharedBank()
	m := newMixer(sampleRate, bank)
	*m.band = *sharedBand()
	return m
}

var sharedBand = sync.OnceValue(func() *music.Player {
	p := new(music.Player)
	p.ReadAll()
	return p
})

func (m *Mixer) playing() (n int) {
	for i := range m.voices {
		if v := &m.voices[i]; v.effect != effect.None && !v.stopping {
			n++
		}
	}
	return n
}

// power returns the root mean square of each side.
func power(samples []float32) (left, right float64) {
	for frame := range slices.Chunk(samples, 2) {
		left += float64(frame[0] * frame[0])
		right += float64(frame[1] * frame[1])
	}
	frames := float64(len(samples) / 2)
	return math.Sqrt(left / frames), math.Sqrt(right / frames)
}

func loudnessOf(samples []float32) float64 { return math.Hypot(power(samples)) }

// slopes returns the change from each frame to the next, which is large for treble and for clicks.
func slopes(samples []float32) []float32 {
	d := make([]float32, len(samples)-2)
	for i := range d {
		d[i] = samples[i+2] - samples[i]
	}
	return d
}

// shotAt returns a pistol shot at a place, heard from the origin facing east.
func shotAt(p Place) []float32 {
	m := bakedMixer(rate)
	m.PlayAt(effect.PistolFire, p)
	return m.record(nil, rate, 0.3)
}

func TestMixNeverClips(t *testing.T) {
	for _, sampleRate := range []int{8000, 22050, 32000, 44100, 48000, 192000} {
		random := rand.New(rand.NewPCG(1, uint64(sampleRate)))
		m := bakedMixer(sampleRate)
		var loudest float32
		for range 120 {
			m.SetTune(music.Tune(random.IntN(int(music.NumTunes))))
			m.SetFight(1)
			for range random.IntN(60) {
				e := effect.Effect(random.IntN(int(effect.Count)))
				m.PlayOwn(e)
				m.PlayAt(effect.Explosion, Place{X: random.Float32() - 0.5, Y: 2})
			}
			loudest = max(loudest, synth.Peak(m.record(nil, sampleRate, random.Float32()/20)))
		}
		if !(loudest > 0.7 && loudest < 1) {
			t.Errorf("at %d Hz the din peaks at %v, want it loud but under 1", sampleRate, loudest)
		}
	}
}

func TestSoundIsPannedToItsSide(t *testing.T) {
	if left, right := power(shotAt(Place{Y: 3})); right < 2*left {
		t.Errorf("a shot to the south is %.3f left and %.3f right, want it on the right", left, right)
	}
	if left, right := power(shotAt(Place{Y: -3})); left < 2*right {
		t.Errorf("a shot to the north is %.3f left and %.3f right, want it on the left", left, right)
	}
	if left, right := power(shotAt(Place{X: 3})); math.Abs(left/right-1) > 0.15 {
		t.Errorf("a shot ahead is %.3f left and %.3f right, want them alike", left, right)
	}
}

func TestSoundStaysPutWhenTheListenerTurns(t *testing.T) {
	m := bakedMixer(rate)
	m.PlayAt(effect.WallSlide, Place{Y: 3})
	m.record(nil, rate, 0.3)
	m.Listen(Listener{Angle: math.Pi})
	if left, right := power(m.record(nil, rate, 0.5)); left < 2*right {
		t.Errorf("after turning round the sound is %.3f left and %.3f right, want it on the left", left, right)
	}
}

func TestSoundFadesToNothingWithDistance(t *testing.T) {
	last := math.Inf(1)
	for _, x := range []float32{2, 5, 10, 20, 30, Earshot} {
		now := loudnessOf(shotAt(Place{X: x}))
		if now > 0.85*last {
			t.Errorf("at %v tiles a shot is %.4f, and nearer it was %.4f", x, now, last)
		}
		last = now
	}
	if last > silence {
		t.Errorf("a shot out of earshot is %v, want silence", last)
	}
}

func TestWallsMakeSoundQuieterAndDuller(t *testing.T) {
	open, walled := shotAt(Place{X: 4}), shotAt(Place{X: 4, Muffle: 0.8})
	if ratio := loudnessOf(walled) / loudnessOf(open); ratio > 0.65 || ratio < 0.15 {
		t.Errorf("through a wall a shot is %.2f as loud, want it quieter but heard", ratio)
	}
	brightness := func(s []float32) float64 { return loudnessOf(slopes(s)) / loudnessOf(s) }
	if ratio := brightness(walled) / brightness(open); ratio > 0.5 {
		t.Errorf("through a wall a shot is %.2f as bright, want under half", ratio)
	}
}

func TestRoomsEchoMoreThanTheOpenAir(t *testing.T) {
	tail := func(l Listener) float64 {
		m := bakedMixer(rate)
		m.Listen(l)
		m.PlayOwn(effect.GunEmpty)
		m.record(nil, rate, 0.13)
		return loudnessOf(m.record(nil, rate, 0.2))
	}
	if in, out := tail(Listener{}), tail(Listener{Outdoors: true}); in < 1e-4 || in < 2*out {
		t.Errorf("the echo is %v indoors and %v outdoors", in, out)
	}
}

func TestPauseHoldsTheWorldButNotTheMenus(t *testing.T) {
	m := bakedMixer(rate)
	m.PlayOwn(effect.WallSlide)
	m.record(nil, rate, 0.2)
	m.SetPaused(true)
	m.record(nil, rate, 3)
	if got := loudnessOf(m.record(nil, rate, 0.1)); got > silence {
		t.Errorf("the paused world is %v loud", got)
	}
	m.Play(effect.MenuConfirm)
	if got := loudnessOf(m.record(nil, rate, 0.5)); got < 0.01 {
		t.Errorf("a menu is %v loud in the pause", got)
	}
	m.SetPaused(false)
	if got := loudnessOf(m.record(nil, rate, 0.5)); got < 0.01 {
		t.Errorf("the sound that was held is %v loud afterwards", got)
	}
}

func TestInterruptionsDoNotClick(t *testing.T) {
	for name, interrupt := range map[string]func(*Mixer){
		"pause": func(m *Mixer) { m.SetPaused(true) },
		"stop":  (*Mixer).StopWorld,
		"mute":  func(m *Mixer) { m.SetVolumes(Volumes{}) },
	} {
		for step := range 8 {
			m := bakedMixer(rate)
			m.PlayOwn(effect.Heartbeat)
			before := m.record(nil, rate, 0.02+float32(step)*blockTime)
			interrupt(m)
			after := m.record(nil, rate, 0.5)
			if got, own := synth.Peak(slopes(after)), synth.Peak(slopes(before)); got > 1.5*own {
				t.Errorf("%s: a jump of %v in a sound whose own are %v", name, got, own)
			}
			if got := synth.Peak(after[2*rate/6:]); got > 0.02 {
				t.Errorf("%s: the second beat is still heard, at %v", name, got)
			}
		}
	}
}

func TestEachVolumeRulesItsOwnSounds(t *testing.T) {
	heard := func(v Volumes, play func(*Mixer)) float64 {
		m := bakedMixer(rate)
		m.SetVolumes(v)
		play(m)
		return loudnessOf(m.record(nil, rate, 0.6))
	}
	door := func(m *Mixer) { m.PlayOwn(effect.OakDoorOpen) }
	tune := func(m *Mixer) { m.SetTune(music.Title) }
	full := Volumes{Master: 1, Effects: 1, Music: 1}
	for _, c := range []struct {
		volumes    Volumes
		door, tune float64
	}{
		{Volumes{Master: 1, Effects: 1}, 1, 0},
		{Volumes{Master: 1, Music: 1}, 0, 1},
		{Volumes{Master: 0.5, Effects: 1, Music: 1}, 0.25, 0.25},
		{Volumes{Master: 9, Effects: -1, Music: float32(math.NaN())}, 0, 0},
	} {
		gotDoor, gotTune := heard(c.volumes, door)/heard(full, door), heard(c.volumes, tune)/heard(full, tune)
		if !(math.Abs(gotDoor-c.door) < 0.01 && math.Abs(gotTune-c.tune) < 0.01) {
			t.Errorf("%+v: door %.2f and tune %.2f, want %v and %v", c.volumes, gotDoor, gotTune, c.door, c.tune)
		}
	}
}

func TestOneEffectManyTimesAtOnceIsHeardOnceFromTheNearest(t *testing.T) {
	m := bakedMixer(rate)
	for _, y := range []float32{-9, -12, 2, -7, -20} {
		m.PlayAt(effect.HitStone, Place{Y: y})
	}
	if m.playing() != 1 {
		t.Errorf("%d voices play, want 1", m.playing())
	}
	if left, right := power(m.record(nil, rate, 0.1)); right < left {
		t.Error("the hit that is heard is not the near one, on the right")
	}
}

func TestACrowdGivesWayToThePlayer(t *testing.T) {
	m := bakedMixer(rate)
	for e := effect.Voice(content.Guard, effect.Alert); e < effect.Count; e++ {
		m.PlayAt(e, Place{X: 1})
	}
	m.PlayOwn(effect.GunEmpty)
	heard := slices.ContainsFunc(m.voices[:], func(v voice) bool { return v.effect == effect.GunEmpty })
	if m.playing() != maxAudible || !heard {
		t.Errorf("%d voices play, want %d; the player's is among them: %v", m.playing(), maxAudible, heard)
	}
}

func TestAnUnbakedEffectIsBakedFirstAndThenHeard(t *testing.T) {
	m, roar := NewMixer(rate), effect.Voice(content.Regent, effect.Death)
	m.Skip(effect.AllBut(effect.Cast{}))
	m.Bake()
	m.PlayOwn(roar)
	if got := loudnessOf(m.record(nil, rate, 0.05)); got > silence {
		t.Errorf("it is %v loud before it is baked", got)
	}
	for m.Waiting() {
		m.Bake()
	}
	if got := loudnessOf(m.record(nil, rate, 0.2)); got < 0.01 || !m.bank.Pending(effect.Explosion) {
		t.Errorf("it is %v loud, or waited for the others", got)
	}
	if !slices.Equal(m.bank.Clip(roar).Samples, bakedMixer(rate).bank.Clip(roar).Samples) {
		t.Error("out of its turn it was baked differently")
	}
}

func TestAnEffectThatWaitsEndsWithItsWorld(t *testing.T) {
	m := NewMixer(rate)
	m.PlayOwn(effect.Explosion)
	if m.StopWorld(); m.Waiting() {
		t.Error("it would be heard in the next level")
	}
}

func TestSoundDoesNotDependOnHowItIsAskedFor(t *testing.T) {
	start := func() *Mixer {
		m := bakedMixer(44100)
		m.SetTune(music.Boss)
		m.PlayOwn(effect.Explosion)
		return m
	}
	want := start().record(nil, 44100, 0.5)
	got, m := make([]float32, len(want)), start()
	for piece := range slices.Chunk(got, 2*37) {
		m.Mix(piece)
	}
	if !slices.Equal(got, want) {
		t.Error("mixing in small pieces gives other samples than mixing all at once")
	}
}

func TestEveryRateGivesTheSameSound(t *testing.T) {
	secondBeat := func(sampleRate int) float64 {
		m := bakedMixer(sampleRate)
		m.Play(effect.Heartbeat)
		m.record(nil, sampleRate, 0.22)
		return loudnessOf(m.record(nil, sampleRate, 0.05))
	}
	want := secondBeat(synth.Rate)
	for _, sampleRate := range []int{8000, 44100, 96000} {
		if got := secondBeat(sampleRate); !(math.Abs(got/want-1) < 0.03) {
			t.Errorf("at %d Hz the second beat is %v, want %v", sampleRate, got, want)
		}
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	allocations := alloctest.Count(func() func() {
		m, frame := bakedMixer(rate), make([]float32, 2*rate/60)
		return func() {
			for e := range effect.Count {
				m.SetTune(music.Tune(e / 20))
				m.PlayAt(e, Place{X: 3, Muffle: 0.5})
				m.Bake()
				m.Mix(frame)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations, want none", allocations)
	}
}

func TestTracksHaveTheirOwnNamesAndEndInSilence(t *testing.T) {
	named := map[string]bool{}
	for _, track := range Tracks() {
		if named[track.Name] {
			t.Errorf("two tracks are named %s", track.Name)
		}
		named[track.Name] = true
		if track.Name != "effect-shotgun-fire" && track.Name != "music-ending" {
			continue
		}
		samples := track.Render(8000)
		if peak, end := synth.Peak(samples), synth.Peak(samples[len(samples)-80:]); peak < 0.1 || end > 0.001 {
			t.Errorf("%s peaks at %v and ends at %v", track.Name, peak, end)
		}
	}
	if !named["effect-shotgun-fire"] || !named["music-ending"] {
		t.Error("the list lacks the shotgun or the ending")
	}
}

func TestMusicIsCentredOnZeroAndRisesInAFight(t *testing.T) {
	for theme := range content.NumThemes {
		play := func(fight float32) []float32 {
			m := bakedMixer(8000)
			m.SetTune(music.For(theme))
			m.SetFight(fight)
			return m.record(nil, 8000, 5)
		}
		calm, fight := play(0), play(1)
		if ratio := loudnessOf(fight) / loudnessOf(calm); !(ratio > 1.3) {
			t.Errorf("%v: a fight is %.2f times as loud as calm", theme, ratio)
		}
		var sum float64
		for _, x := range fight {
			sum += float64(x)
		}
		if offset := sum / float64(len(fight)); !(math.Abs(offset) < 3e-4) {
			t.Errorf("%v: the mean sample is %v", theme, offset)
		}
	}
}
