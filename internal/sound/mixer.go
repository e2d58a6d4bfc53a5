// Package sound mixes the game's effects and music into stereo samples.
//
// Everything is mixed at [synth.Rate] in short blocks, and only the result is converted to the device's rate. So the
// sound is the same on every device, however it asks for its samples.
package sound

import (
	"gloomcast/internal/sound/effect"
	"gloomcast/internal/sound/music"
	"gloomcast/internal/sound/synth"
)

const (
	blockSize = 4 * synth.ChunkSize
	blockTime = synth.Seconds(blockSize) / synth.Rate
)

// A block is four milliseconds of one channel.
type block [blockSize]float32

// A stereo block is the left channel, then the right.
type stereo [2]block

// Volumes are the player's settings, each from 0 to 1. Half sounds about half as loud.
type Volumes struct{ Master, Effects, Music float32 }

// A Mixer plays effects and music. It belongs to one goroutine, and allocates only in NewMixer and Bake.
type Mixer struct {
	bank     *effect.Bank
	voices   [numVoices]voice
	waiting  []voice // for their effects to be baked
	random   synth.Random
	listener Listener
	paused   bool
	volumes  Volumes

	band      *music.Player
	musicGain float32   // as it was at the end of the last block
	offsets   [2]lowCut // overdriven instruments lean to one side of zero

	room, hall echo
	limiter    limiter
	resampler  resampler
}

// NewMixer returns a mixer at full volume for a device that takes sampleRate frames a second.
func NewMixer(sampleRate int) *Mixer { return newMixer(sampleRate, effect.NewBank()) }

func newMixer(sampleRate int, bank *effect.Bank) *Mixer {
	return &Mixer{
		bank:      bank,
		waiting:   make([]voice, 0, maxWaiting),
		volumes:   Volumes{Master: 1, Effects: 1, Music: 1},
		band:      new(music.Player),
		room:      newEcho(roomSize, roomFeedback),
		hall:      newEcho(hallSize, hallFeedback),
		limiter:   limiter{gain: 1, allowed: 1},
		resampler: newResampler(sampleRate),
	}
}

// SetVolumes applies the player's settings, to sounds that are already playing too.
func (m *Mixer) SetVolumes(v Volumes) {
	m.volumes = Volumes{Master: unit(v.Master), Effects: unit(v.Effects), Music: unit(v.Music)}
}

// SetTune cross-fades to a tune. Asking for the one that is playing changes nothing.
func (m *Mixer) SetTune(t music.Tune) { m.band.Tune = t }

// Tune returns the tune that was last asked for.
func (m *Mixer) Tune() music.Tune { return m.band.Tune }

// SetFight says how hard the fight is, from 0 to 1. The music follows it smoothly.
func (m *Mixer) SetFight(intensity float32) { m.band.Fight = unit(intensity) }

// SetPaused holds or resumes the world's sounds. Menus and music go on.
func (m *Mixer) SetPaused(paused bool) { m.paused = paused }

// Mix overwrites samples with the next frames, left and right in turn. None is beyond -1 or 1.
func (m *Mixer) Mix(samples []float32) {
	for len(samples) >= 2 {
		if m.resampler.empty() {
			m.mixBlock(m.resampler.refill())
		}
		samples = m.resampler.read(samples)
	}
	clear(samples)
}

func (m *Mixer) mixBlock(out *stereo) {
	var send block
	*out = stereo{}
	m.mixMusic(out)
	m.mixVoices(out, &send)
	m.room.add(out, &send)
	m.limiter.apply(out)
}

// mixMusic adds the band and its hall. At no volume the band waits, and costs nothing.
func (m *Mixer) mixMusic(out *stereo) {
	const hallShare = 0.16
	from, to := m.musicGain, m.loudness(m.volumes.Music)
	if from == 0 && to == 0 {
		return
	}
	var (
		played stereo
		send   block
	)
	for i := 0; i < blockSize; i += synth.ChunkSize {
		m.band.Next((*synth.Chunk)(played[0][i:]), (*synth.Chunk)(played[1][i:]))
	}
	for i := range send {
		send[i] = hallShare * (played[0][i] + played[1][i])
	}
	m.hall.add(&played, &send)
	for side := range out {
		m.offsets[side].cut(&played[side], 20)
		out[side].add(&played[side], from, to)
	}
	m.musicGain = to
}

// loudness turns a volume setting, under the master volume, into a gain.
func (m *Mixer) loudness(setting float32) float32 {
	v := setting * m.volumes.Master
	return v * v
}

// unit keeps x between 0 and 1. What is not a number becomes 0.
func unit(x float32) float32 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

// add adds src to the block, with a gain that slides from one value to another.
func (b *block) add(src *block, from, to float32) {
	step := (to - from) / blockSize
	for i, x := range src {
		b[i] += x * from
		from += step
	}
}
