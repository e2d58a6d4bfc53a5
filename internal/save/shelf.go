package save

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"

	"gloomcast/internal/episode"
	"gloomcast/internal/run"
)

// A Vault reads and writes everything that the game keeps. It asks the store afresh each time, so two tabs may share one.
type Vault struct {
	store  Store
	listed map[string]Slot // a saved game is never rewritten, so its summary is read once

	episodes map[run.Mode]*episode.Episode // likewise
}

// NewVault returns a vault over a store.
func NewVault(s Store) *Vault {
	return &Vault{store: s, listed: map[string]Slot{}, episodes: map[run.Mode]*episode.Episode{}}
}

// A shelf is where one item is kept: "settings.toml", with the copy before it in "settings.previous.toml".
//
// A file that cannot be read is never written over. The item moves on to its next generation, "settings.2.toml",
// so the newest generation that exists is the current one.
type shelf struct {
	store Store
	sort  sort
	name  string
}

const generations = 5

func (s shelf) file(generation int, suffix string) string {
	if generation == 1 {
		return s.name + suffix + ".toml"
	}
	return s.name + "." + strconv.Itoa(generation) + suffix + ".toml"
}

const previous = ".previous"

// A FileError tells that a stored file could not be used, and has been left as it is.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return "the file " + e.Name + " is " + e.Err.Error() }

func (e *FileError) Unwrap() error { return e.Err }

// read offers the copies to accept, newest first, until it takes one. The error is about the first that was passed
// over, so there may be both a copy found and an error.
func (s shelf) read(accept func(text []byte) error) (found bool, err error) {
	for generation := generations; generation >= 1; generation-- {
		for _, suffix := range [...]string{"", previous} {
			name := s.file(generation, suffix)
			data, fault := s.store.Read(name)
			if errors.Is(fault, fs.ErrNotExist) {
				break
			}
			if fault != nil {
				return false, fmt.Errorf("storage cannot be read: %w", fault)
			}
			if data, fault = s.sort.unseal(data); fault == nil {
				fault = accept(data)
			}
			if fault == nil {
				return true, err
			}
			if err == nil {
				err = &FileError{Name: name, Err: fault}
			}
		}
	}
	return false, err
}

// write stores the value, after making the current copy the previous one. A copy that accept refuses is left alone.
func (s shelf) write(value any, accept func(text []byte) error) error {
	data, err := s.sort.seal(value)
	if err != nil {
		return err
	}
	generation, current, err := s.current()
	if err != nil {
		return fmt.Errorf("storage cannot be read: %w", err)
	}
	if current != nil {
		if text, fault := s.sort.unseal(current); fault == nil && accept(text) == nil {
			err = writeMakingRoom(s.store, s.file(generation, previous), current, "")
		} else if generation++; generation > generations {
			return fmt.Errorf("%d copies of %s are unreadable; move them away", generations, s.name)
		}
	}
	if err == nil {
		err = writeMakingRoom(s.store, s.file(generation, ""), data, "")
	}
	if err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	return nil
}

// current returns the newest generation and its data, which is nil if the shelf is empty.
func (s shelf) current() (generation int, data []byte, err error) {
	for generation = generations; generation >= 1; generation-- {
		if data, err = s.store.Read(s.file(generation, "")); !errors.Is(err, fs.ErrNotExist) {
			return generation, append([]byte{}, data...), err
		}
	}
	return 1, nil, nil
}

// remove deletes the newest generation. An earlier one is a file that could not be read, and stays.
func (s shelf) remove() error {
	generation, _, err := s.current()
	if err != nil {
		return err
	}
	return errors.Join(s.store.Remove(s.file(generation, previous)), s.store.Remove(s.file(generation, "")))
}

// load returns the newest readable copy of a small item, laid over its defaults.
func load[T any](s shelf, defaults T) (T, error) {
	value := defaults
	_, err := s.read(func(text []byte) error {
		candidate := defaults
		err := decode(text, &candidate)
		if err == nil {
			value = candidate
		}
		return err
	})
	return value, err
}

// keep stores a small item.
func keep[T any](s shelf, value T) error {
	return s.write(value, func(text []byte) error { return decode(text, new(T)) })
}
