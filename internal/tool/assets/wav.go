package assets

import (
	"encoding/binary"
	"math"
)

const (
	sampleRate     = 48000
	channels       = 2
	bytesPerSample = 2
)

// wavHeader is all of a WAV file that comes before its samples.
type wavHeader struct {
	RIFF           [4]byte
	RestSize       uint32
	WAVEfmt        [8]byte
	FormatSize     uint32
	Encoding       uint16
	Channels       uint16
	SampleRate     uint32
	BytesPerSecond uint32
	BytesPerMoment uint16
	BitsPerSample  uint16
	Data           [4]byte
	DataSize       uint32
}

// encodeWAV returns samples, left and right in turn, as a file of 16-bit PCM.
func encodeWAV(samples []float32) ([]byte, error) {
	const pcm, formatSize, headerAfterSize = 1, 16, 36
	size := uint32(len(samples) * bytesPerSample)
	file, err := binary.Append(nil, binary.LittleEndian, wavHeader{
		RIFF: [4]byte([]byte("RIFF")), RestSize: headerAfterSize + size,
		WAVEfmt: [8]byte([]byte("WAVEfmt ")), FormatSize: formatSize,
		Encoding: pcm, Channels: channels, SampleRate: sampleRate,
		BytesPerSecond: sampleRate * channels * bytesPerSample,
		BytesPerMoment: channels * bytesPerSample,
		BitsPerSample:  8 * bytesPerSample,
		Data:           [4]byte([]byte("data")), DataSize: size,
	})
	for _, sample := range samples {
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(max(-1, min(sample, 1))*math.MaxInt16)))
	}
	return file, err
}
