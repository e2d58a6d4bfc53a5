// Package assets turns everything that the game computes into files for a person to inspect: contact sheets of the
// art, and recordings of the sound. The game itself reads none of them.
package assets

import (
	"bytes"
	"image/png"

	"gloomcast/internal/content"
	"gloomcast/internal/sound"
)

// A File is a sheet or a recording that has not been made yet.
type File struct {
	Path string // relative, with slashes
	Make func() ([]byte, error)
}

// Files lists every file, which costs nothing.
func Files() []File {
	files := []File{
		sheetFile("materials", drawMaterials),
		sheetFile("walls", drawWalls),
		sheetFile("motion", drawMotion),
		sheetFile("fixtures", drawFixtures),
		sheetFile("skies", drawSkies),
		sheetFile("props", drawProps),
		sheetFile("weapons", drawWeapons),
		sheetFile("players", drawPlayers),
		sheetFile("faces", drawFaces),
		sheetFile("effects", drawEffects),
		sheetFile("lettering", drawLettering),
	}
	for _, t := range content.Standard.Things {
		if t.Class == content.Enemy {
			files = append(files, sheetFile("enemy-"+t.String(), func(s *sheet) { drawEnemy(s, t) }))
		}
	}
	for _, track := range sound.Tracks() {
		files = append(files, File{
			Path: "sound/" + track.Name + ".wav",
			Make: func() ([]byte, error) { return encodeWAV(track.Render(sampleRate)) },
		})
	}
	return files
}

func sheetFile(name string, fill func(*sheet)) File {
	return File{Path: "art/" + name + ".png", Make: func() ([]byte, error) {
		var s sheet
		fill(&s)
		var encoded bytes.Buffer
		err := png.Encode(&encoded, s.draw().RGBA())
		return encoded.Bytes(), err
	}}
}
