package save

import (
	"errors"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A storedRemark is a [level.Remark] in a draft.
type storedRemark struct {
	Subject string `toml:"subject"`
	Text    string `toml:"text"`
}

// A storedRegion is a [level.Region] in a draft.
type storedRegion struct {
	From    [2]int32 `toml:"from"`
	To      [2]int32 `toml:"to"`
	Room    bool     `toml:"room,omitempty"`
	Floor   string   `toml:"floor,omitempty"`
	Ceiling string   `toml:"ceiling,omitempty"`
	Gloom   *uint8   `toml:"gloom"`

	// In eighths of a tile.
	Elevation *level.Height `toml:"elevation"`
	Loft      *level.Height `toml:"loft"`
}

func (d *Draft) setNotes(n level.Notes) {
	d.Comment = n.Comment
	for _, remark := range n.Remarks {
		d.Remarks = append(d.Remarks, storedRemark{remark.Subject, remark.Text})
	}
	for _, zone := range n.Regions {
		stored := storedRegion{
			From: [2]int32{zone.From.X, zone.From.Y}, To: [2]int32{zone.To.X, zone.To.Y}, Room: zone.Room,
			Floor: zone.Floor.String(), Ceiling: zone.Ceiling.String(),
		}
		stored.Gloom = optional(zone.Gloom, zone.HasGloom)
		stored.Elevation, stored.Loft = optional(zone.Elevation, zone.HasElevation), optional(zone.Loft, zone.HasLoft)
		d.Regions = append(d.Regions, stored)
	}
}

func (d *Draft) notes() (level.Notes, error) {
	n := level.Notes{Comment: d.Comment}
	for _, remark := range d.Remarks {
		n.Remarks = append(n.Remarks, level.Remark{Subject: remark.Subject, Text: remark.Text})
	}
	for _, stored := range d.Regions {
		zone := level.Region{
			From: level.Point{X: stored.From[0], Y: stored.From[1]}, To: level.Point{X: stored.To[0], Y: stored.To[1]},
			Room: stored.Room,
		}
		zone.Gloom, zone.HasGloom = given(stored.Gloom)
		zone.Elevation, zone.HasElevation = given(stored.Elevation)
		zone.Loft, zone.HasLoft = given(stored.Loft)
		err := errors.Join(content.Unmarshal(&zone.Floor, []byte(stored.Floor)), content.Unmarshal(&zone.Ceiling, []byte(stored.Ceiling)))
		if err != nil {
			return n, err
		}
		n.Regions = append(n.Regions, zone)
	}
	return n, nil
}

// optional returns a value as a field that is left out unless it is set.
func optional[T any](value T, set bool) *T {
	if !set {
		return nil
	}
	return &value
}

// given undoes optional.
func given[T any](field *T) (value T, set bool) {
	if field != nil {
		value = *field
	}
	return value, field != nil
}
