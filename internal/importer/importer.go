// Package importer owns the reading of other programs' maps, and their turning into levels. It reads only layouts.
//
// A reader gives drafts, which are levels as nearly as the file says. Finishing a draft allows for what its own game
// would have let pass, and adds what ours needs.
package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"gloomcast/internal/episode"
	"gloomcast/internal/level"
)

// The limits of what is read.
const (
	MaxBytes     = 256 << 20 // in a file, since an archive may also hold art
	maxMapBytes  = 8 << 20   // in a text, or in one map of an archive
	maxUnpacked  = 64 << 20  // in all the maps of an archive
	maxMaps      = episode.MaxLevels
	maxSide      = level.MaxSide
	leastSide    = 3
	episodeFile  = "episode.toml"
	levelPattern = "%02d.toml"
)

// Options say which map is read, and what is added to it.
type Options struct {
	Grid     int  // of a text that holds several grids of numbers, from 1; 0 is the likeliest
	Flat     bool // large rooms keep their low ceilings
	Populate bool // a map with no enemies is given some, and supplies
}

// A File is one to be written.
type File struct {
	Name    string
	Text    []byte
	Episode bool // and not a level
	Notes   []Note
}

// A Note says what was replaced, dropped or added, and where. One about the whole map has no cells.
type Note struct {
	What  string
	Cells []level.Point
}

// Import returns the levels that a file holds, and last an episode if there are several. The folder is the file's own,
// for a format that comes in two.
func Import(name string, data []byte, folder fs.FS, o Options) ([]File, error) {
	drafts, err := read(name, data, folder, o.Grid)
	switch {
	case err != nil:
		return nil, err
	case len(drafts) == 0:
		return nil, errors.New("it holds no map")
	}
	cells := 0
	for _, d := range drafts {
		cells += len(d.Cells)
	}
	if len(drafts) > maxMaps || cells > episode.MaxCells {
		return nil, fmt.Errorf("it holds more than an episode can: %d maps, or %d cells in all", maxMaps, episode.MaxCells)
	}
	title := strings.TrimSuffix(name, path.Ext(name))
	drafts = order(drafts)
	files := make([]File, len(drafts))
	for i, d := range drafts {
		d.Name = shorten(cmp.Or(strings.TrimSpace(d.Name), title))
		d.finish(o)
		files[i] = File{Name: fmt.Sprintf(levelPattern, i+1), Text: level.Encode(d.Level), Notes: d.notes}
	}
	if len(drafts) == 1 {
		return files, nil
	}
	text, err := writeEpisode(shorten(title), drafts)
	return append(files, File{Name: episodeFile, Text: text, Episode: true}), err
}

func read(name string, data []byte, folder fs.FS, grid int) ([]*draft, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", MaxBytes>>20)
	}
	format := cmp.Or(byExtension[strings.ToLower(path.Ext(name))], level.Foreign(name, data))
	if grid != 0 && format != level.Numbers {
		return nil, errors.New("it holds no grids of numbers for --grid to choose among")
	}
	switch format {
	case level.GameMaps, level.MapHead:
		return readGameMaps(name, data, folder)
	case level.Planes:
		return readPlanes(data)
	case level.WAD:
		return readWAD(data)
	case level.Archive:
		return readArchive(data)
	case "":
		return readUnknown(name, data)
	default:
		if len(data) > maxMapBytes {
			return nil, fmt.Errorf("it is larger than the limit of %d MiB for a text", maxMapBytes>>20)
		}
		d, err := readText(format, level.Text(data), grid)
		return []*draft{d}, err
	}
}

// readUnknown tries as a maze what is too like a level for other commands to call it one.
func readUnknown(name string, data []byte) ([]*draft, error) {
	if len(data) <= level.MaxBytes {
		text := level.Text(data)
		_, err := level.Parse(name, data)
		if err == nil && strings.Trim(text, "#.SE \r\n") != "" || strings.EqualFold(path.Ext(name), ".toml") {
			return nil, errors.New(`it is one of Gloomcast's own files, which "gloomcast play" takes as it is`)
		}
		if d, err := readMaze(text); err == nil && !strings.Contains(text, "\x00") {
			return []*draft{d}, nil
		}
	}
	return nil, errors.New("it is no map that import knows; it reads GAMEMAPS, MAPTEMP, WDC3.1, WAD, UWMF, .pk3, grids of numbers, printed mazes and .cub scenes")
}

// byExtension has the formats of files whose text may not give them away.
var byExtension = map[string]level.ForeignFormat{
	".cub": level.Scene, ".csv": level.Numbers, ".tsv": level.Numbers, ".json": level.Numbers, ".tmj": level.Numbers, ".tmx": level.Numbers,
}

func readText(format level.ForeignFormat, text string, grid int) (*draft, error) {
	switch format {
	case level.TextMap:
		return readTextMap(text)
	case level.Scene:
		return readScene(text)
	case level.Numbers:
		return readNumbers(text, grid)
	default:
		return readMaze(text)
	}
}

// order puts the secret levels last, as an episode numbers them. A secret exit that leads to none becomes an ordinary one.
func order(drafts []*draft) []*draft {
	for _, d := range drafts {
		if s := d.secret; s != nil && (s == d || s.entrance != nil || s.secret != nil || d.entrance != nil || !episode.HasSecretExit(d.Level)) {
			d.secret = nil
		} else if s != nil {
			s.entrance = d
		}
	}
	isSecret := func(d *draft) bool { return d.entrance != nil }
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(drafts), isSecret), slices.DeleteFunc(drafts, func(d *draft) bool { return !isSecret(d) }))
}

func writeEpisode(title string, drafts []*draft) ([]byte, error) {
	type secret struct {
		Level string `toml:"level"`
		From  string `toml:"from"`
	}
	file := struct {
		Format  int      `toml:"format"`
		Title   string   `toml:"title"`
		Levels  []string `toml:"levels"`
		Secrets []secret `toml:"secret,omitempty"`
	}{Format: level.Format, Title: cmp.Or(title, "Imported")}
	for i, d := range drafts {
		if name := fmt.Sprintf(levelPattern, i+1); d.entrance == nil || !episode.HasSecretExit(d.entrance.Level) {
			file.Levels = append(file.Levels, name)
		} else {
			file.Secrets = append(file.Secrets, secret{name, fmt.Sprintf(levelPattern, slices.Index(drafts, d.entrance)+1)})
		}
	}
	var text bytes.Buffer
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	err := encoder.Encode(file)
	return text.Bytes(), err
}

// shorten makes a name one that a level may have.
func shorten(name string) string {
	letters := []rune(strings.ToValidUTF8(name, "?"))
	return string(letters[:min(len(letters), level.MaxName)])
}
