package save

import (
	"fmt"

	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// EncodeWorld returns a world as a save holds it, without its level, for someone who has that already.
func EncodeWorld(world *sim.World) ([]byte, error) {
	var w tableWriter
	w.table("world", new(writeWorld(world)))
	return w.text, w.err
}

// DecodeWorld undoes [EncodeWorld], with all the checks that a save gets.
func DecodeWorld(l *level.Level, data []byte) (*sim.World, error) {
	var t gameText
	if err := decode(data, &t); err != nil {
		return nil, err
	}
	w, err := readWorld(l, &t.World)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return w, nil
}
