// Package campaign owns the authored levels. They are two episodes like any other, which are part of the program.
package campaign

import (
	"embed"
	"fmt"
	"path"
	"sync"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
)

// The episodes' names in saves and records, which last through changes to their levels as digests would not.
const (
	ID       = "campaign"
	SequelID = "high-bells"
)

// Edition counts the times that the first episode's levels have been remade.
const Edition = 1

//go:embed *.toml levels/*.toml
var files embed.FS

var gather = sync.OnceValue(func() (all [2]*episode.Episode) {
	for i, e := range [...]struct{ id, file string }{{ID, "episode.toml"}, {SequelID, "high-bells.toml"}} {
		contents, err := files.ReadFile(e.file)
		if err == nil {
			all[i], err = episode.Gather(e.id, e.file, contents, files)
		}
		if err != nil {
			panic(err) // it is part of the program
		}
	}
	all[1].Before = all[0].Len()
	return all
})

// Episodes returns both episodes, whose levels are numbered on from the one to the other.
func Episodes() [2]*episode.Episode { return gather() }

// Episode returns the first episode.
func Episode() *episode.Episode { return gather()[0] }

// Sequel returns the second.
func Sequel() *episode.Episode { return gather()[1] }

func count() int { return int(Sequel().Before + Sequel().Len()) }

// File returns the name and content of the file of a level, counted from 1.
func File(number int) (name string, data []byte, err error) {
	if number < 1 || number > count() {
		return "", nil, fmt.Errorf("the campaign has no level %d; its levels are 1 to %d", number, count())
	}
	e := Episode()
	if int32(number) > Sequel().Before {
		e = Sequel()
	}
	name, data, err = e.File(int32(number) - e.Before)
	return path.Base(name), data, err
}

// Load returns a level, counted from 1.
func Load(number int) (*level.Level, error) {
	name, data, err := File(number)
	if err != nil {
		return nil, err
	}
	return level.Parse(name, data)
}

// Numbers returns the number of every level in order, so each episode's secret one is its last.
func Numbers() (numbers []int) {
	for n := range count() {
		numbers = append(numbers, n+1)
	}
	return numbers
}
