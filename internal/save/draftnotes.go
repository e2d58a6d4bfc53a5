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
		if zone.HasGloom {
			stored.Gloom = &zone.Gloom
		}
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
		if stored.Gloom != nil {
			zone.Gloom, zone.HasGloom = *stored.Gloom, true
		}
		err := errors.Join(content.Unmarshal(&zone.Floor, []byte(stored.Floor)), content.Unmarshal(&zone.Ceiling, []byte(stored.Ceiling)))
		if err != nil {
			return n, err
		}
		n.Regions = append(n.Regions, zone)
	}
	return n, nil
}
