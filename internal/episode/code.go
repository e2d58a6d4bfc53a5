package episode

import (
	"errors"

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

func sealCode(packed []byte) string { return coding.Seal(coding.Newest, level.Compress(packed)) }

func openCode(text string) ([]byte, error) {
	_, small, err := coding.Open(text)
	if err != nil {
		return nil, err
	}
	packed, size := level.Expand(small, MaxBytes)
	switch {
	case size > MaxBytes:
		return nil, errTooLarge
	case len(packed) < size:
		return nil, errors.New("this episode code is damaged; copy it again, whole")
	}
	return packed, nil
}
