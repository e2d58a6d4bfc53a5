package episode

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"

	"gloomcast/internal/level"
)

// An episode's share code holds its packed file, compressed.
var coding = level.Coding{Prefix: "gloomep", Noun: "episode", Newest: 1, MaxBytes: MaxBytes}

// IsCode reports whether text is meant as an episode's share code, or as a link that ends in one, whole or not.
func IsCode(text string) bool { return coding.Recognise(text) }

// Code returns a share code that holds the whole episode.
func (e *Episode) Code() (string, error) {
	packed, err := e.Packed()
	if err != nil {
		return "", err
	}
	return sealCode(packed), nil
}

func sealCode(packed []byte) string {
	var small bytes.Buffer
	w, _ := flate.NewWriter(&small, flate.BestCompression) // the level is valid, and memory cannot fail
	_, _ = w.Write(packed)
	_ = w.Close()
	return coding.Seal(coding.Newest, small.Bytes())
}

func openCode(text string) (packed []byte, err error) {
	_, small, err := coding.Open(text)
	if err != nil {
		return nil, err
	}
	switch packed, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(small)), MaxBytes+1)); {
	case err != nil:
		return nil, fmt.Errorf("this episode code is damaged: %w", err)
	case len(packed) > MaxBytes:
		return nil, errTooLarge
	}
	return packed, nil
}
