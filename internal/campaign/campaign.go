// Package campaign owns the authored levels. They are an episode like any other, which is part of the program.
package campaign

import (
	"embed"
	"fmt"
	"path"
	"sync"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
)

// ID is the campaign's name in saves and records, which lasts through changes to its levels as a digest would not.
const ID = "campaign"

// Edition counts the times that its levels have been remade.
const Edition = 1

//go:embed episode.toml
var contents []byte

//go:embed levels/*.toml
var files embed.FS

var gather = sync.OnceValue(func() *episode.Episode {
	e, err := episode.Gather(ID, "episode.toml", contents, files)
	if err != nil {
		panic(err) // it is part of the program
	}
	return e
})

// Episode returns the campaign.
func Episode() *episode.Episode { return gather() }

// File returns the name and content of the file of a level, counted from 1.
func File(number int) (name string, data []byte, err error) {
	if levels := int(Episode().Len()); number < 1 || number > levels {
		return "", nil, fmt.Errorf("the campaign has no level %d; its levels are 1 to %d", number, levels)
	}
	name, data, err = Episode().File(int32(number))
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

// Numbers returns the number of every level in order, so the secret one is last.
func Numbers() (numbers []int) {
	for n := range int(Episode().Len()) {
		numbers = append(numbers, n+1)
	}
	return numbers
}
