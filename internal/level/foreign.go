package level

import (
	"bytes"
	"strings"
)

// A ForeignFormat is that of another program's maps, in words.
type ForeignFormat string

// The formats that "gloomcast import" reads.
const (
	GameMaps    ForeignFormat = "a Wolfenstein 3D file of maps"
	MapHead     ForeignFormat = "a Wolfenstein 3D index of maps"
	Planes      ForeignFormat = "a WDC3.1 file of Wolfenstein 3D maps"
	WAD         ForeignFormat = "a WAD file"
	Archive     ForeignFormat = "a zip file, such as an ECWolf .pk3"
	TextMap     ForeignFormat = "an ECWolf map in UWMF"
	Scene       ForeignFormat = "a cub3d scene"
	Numbers     ForeignFormat = "a grid of numbers"
	PrintedMaze ForeignFormat = "a printed maze"
)

// Foreign returns the format that a file seems to have, or "". Some levels would pass for a grid or a maze, so ask it
// only of a file that has failed as a level, or is meant to be imported.
func Foreign(name string, data []byte) ForeignFormat {
	name = strings.ToUpper(name[strings.LastIndexAny(name, `/\`)+1:])
	begins := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case strings.HasPrefix(name, "MAPHEAD"):
		return MapHead
	case strings.HasPrefix(name, "GAMEMAPS"), strings.HasPrefix(name, "MAPTEMP"), begins("TED5v1.0"):
		return GameMaps
	case begins("WDC3.1"):
		return Planes
	case begins("PWAD"), begins("IWAD"):
		return WAD
	case begins("PK\x03\x04"):
		return Archive
	case strings.HasSuffix(name, ".TOML"):
		return ""
	}
	return foreignText(Text(data[:min(len(data), MaxBytes)]))
}

func foreignText(text string) ForeignFormat {
	has := func(part string) bool { return strings.Contains(text, part) }
	mazeRows, hollowRows := 0, 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && MazeRow(line) {
			if mazeRows++; strings.Contains(line, " ") {
				hollowRows++
			}
		}
	}
	switch zeros, dots := strings.Count(text, "0"), strings.Count(text, "."); {
	case has("\x00") || IsCode(text) || has("'''") && has("format = "):
	case has("namespace") && (has("tilesize") || has("planemap")):
		return TextMap
	case (has("\nNO ") || strings.HasPrefix(text, "NO ")) && has("SO "):
		return Scene
	case has("0,0,") || has("0, 0,") || has("_, _,") || has("-1,") || zeros >= 2 && zeros > dots && strings.Count(text, "1")+zeros >= 8:
		return Numbers
	case has("#P") || has("P.") || has(".P") || has(" P "): // a start, so a level that has spaces in it
	case mazeRows >= 5 && 2*hollowRows >= mazeRows-1 && 4*dots < strings.Count(text, " "):
		return PrintedMaze
	}
	return ""
}

// MazeRow reports whether a line could be a row of a printed maze, and is not its title: it has few letters, but for
// those that draw walls and paths.
func MazeRow(line string) bool {
	letters := 0
	for _, r := range line {
		if !strings.ContainsRune("XxOov", r) && (r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9') {
			letters++
		}
	}
	return letters <= 4
}

// Refusal says what such a file is, and what to do with it.
func (f ForeignFormat) Refusal() string {
	return "this looks like " + string(f) + `, and not a Gloomcast level; "gloomcast import FILE -o DIR" makes levels of it`
}

// Blame returns some problems of the source's level or, if they are errors and it is another program's map, one that
// says so.
func (s Source) Blame(problems Problems) Problems {
	if s.foreign == "" || problems.Err() == nil {
		return problems
	}
	return Problems{s.errorAt(Position{1, 1}, "%s", s.foreign.Refusal())}
}
