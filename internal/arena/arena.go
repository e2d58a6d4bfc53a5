// Package arena owns the levels that are made for deathmatch. They are part of the program.
package arena

import (
	"embed"
	"fmt"

	"gloomcast/internal/level"
)

//go:embed levels/*.toml
var files embed.FS

// Count is the number of arenas.
const Count = int32(len(arenas))

// Menus list the names without reading the files.
var arenas = [...]struct{ file, name string }{
	{"1-bailey.toml", "The Bailey"},
	{"2-pour.toml", "The Pour"},
	{"3-tank.toml", "The Tank"},
	{"4-belfry.toml", "The Belfry"},
}

// Names returns the name of each arena, in order.
func Names() (names []string) {
	for _, a := range arenas {
		names = append(names, a.name)
	}
	return names
}

// File returns the name and content of the file of an arena, counted from 1.
func File(number int32) (name string, data []byte, err error) {
	if number < 1 || number > Count {
		return "", nil, fmt.Errorf("there is no arena %d; the arenas are 1 to %d", number, Count)
	}
	name = arenas[number-1].file
	data, err = files.ReadFile("levels/" + name)
	return name, data, err
}

// Load returns an arena, counted from 1.
func Load(number int32) (*level.Level, error) {
	name, data, err := File(number)
	if err != nil {
		return nil, err
	}
	return level.Parse(name, data)
}
