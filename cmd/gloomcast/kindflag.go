package main

import (
	"errors"
	"strings"

	"gloomcast/internal/content"
)

// A kindFlag is one of a list of named kinds, such as the difficulties.
type kindFlag[E content.Enum] struct{ value E }

func (f *kindFlag[E]) Type() string   { return "NAME" }
func (f *kindFlag[E]) String() string { return f.value.String() }

func (f *kindFlag[E]) Set(name string) error {
	value, ok := content.Parse[E](strings.ToLower(name))
	if !ok {
		return errors.New("want one of " + f.choices())
	}
	f.value = value
	return nil
}

func (f *kindFlag[E]) choices() string { return strings.Join(f.names(), ", ") }

// A choice is a kindFlag of any kind.
type choice interface{ names() []string }

func (f *kindFlag[E]) names() (names []string) {
	for _, e := range content.All[E]() {
		names = append(names, e.String())
	}
	return names
}
