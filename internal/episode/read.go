package episode

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// firstFormat is the level format that brought episodes.
const firstFormat = 2

// Recognise reports whether a file is meant as an episode, in any of its forms, whole or not.
func Recognise(data []byte) bool {
	const enough = 64 << 10 // for all that comes before the first table
	data = data[:min(len(data), enough)]
	has := level.HasFields(data, "map", "levels", "title")
	return !has[0] && (has[1] || has[2] || IsCode(level.Text(data)))
}

// Read returns the episode in a file, a share code or a link, once every level in it has been read. The levels that it
// does not hold itself are taken from its folder, which may be nil. The error is always [level.Problems].
func Read(name string, data []byte, folder fs.FS) (*Episode, error) {
	e, err := Gather("", name, data, folder)
	if err != nil {
		return nil, err
	}
	if len(e.Copy()) > MaxBytes {
		return nil, level.Problems{e.errorAt(e.parts[0], "%v", errTooLarge)}
	}
	packed, err := e.Packed()
	if err != nil {
		return nil, err
	}
	e.ID = digest("episode", packed)
	return e, nil
}

// Gather is [Read] without reading the levels, for an episode whose ID is known.
func Gather(id, name string, data []byte, folder fs.FS) (*Episode, error) {
	r := &reader{
		e:      &Episode{ID: id, content: content.Standard, file: name},
		source: level.Source{File: name}, folder: folder, held: map[string]part{}, room: MaxBytes,
	}
	var err error
	if len(data) > MaxBytes {
		err = errTooLarge
	} else if text := level.Text(data); IsCode(text) && !level.HasFields(data, "levels")[0] {
		data, err = openCode(text)
		r.folder = nil
	}
	if err != nil {
		return nil, level.Problems{r.source.ErrorAt(level.Position{}, "%v", err)}
	}
	if problems := level.ReadTable(name, data, r.read); len(problems) > 0 {
		return nil, problems
	}
	return r.e, nil
}

var errTooLarge = fmt.Errorf("the episode is larger than the limit of %d MiB, its levels included", MaxBytes>>20)

// A reader gathers what an episode's file says, and the files that it names.
type reader struct {
	e      *Episode
	source level.Source
	folder fs.FS
	held   map[string]part // the files inside the episode's own, by path
	room   int             // bytes that its levels may still take
}

func (r *reader) read(file level.Table) {
	e := r.e
	if file.Format() < firstFormat {
		file.Fail("format", "an episode needs format %d; write format = %[1]d", firstFormat)
	}
	file.Need("title", `"The Cellars"`)
	e.Title, e.Author = file.Line("title", level.MaxName), file.Line("author", level.MaxName)
	if text, ok := file.Text("title", MaxBytes); ok && e.Title == "" && len(text) <= level.MaxName {
		file.Fail("title", "the title is empty; give the episode one")
	}
	e.Ending = file.Prose("ending", level.MaxText)
	e.content = file.Enemies()
	e.warnings = file.Warnings()
	file.Each("file", MaxLevels, r.readHeld)
	file.Need("levels", `["cellar.toml", "crypt.toml"]`)
	for i, name := range file.List("levels", MaxLevels) {
		r.add(file, part{path: name, named: file.At("levels", i)})
	}
	file.Each("secret", MaxLevels-len(e.parts), r.readSecret)
}

func (r *reader) readHeld(t level.Table) {
	t.Need("path", `"cellar.toml"`)
	t.Need("text", `"""..."""`)
	name, named := t.Text("path", MaxPath)
	text, _ := t.Text("text", level.MaxBytes)
	if _, twice := r.held[path.Clean(name)]; twice && named {
		t.Fail("path", "there is already a file called %q; take one away", name)
	}
	p := part{text: []byte(text), file: r.e.file, above: t.At("text").Line - 1}
	if t.Flag("copied") {
		p.file, p.above = name, 0
	}
	r.held[path.Clean(name)] = p
}

func (r *reader) readSecret(t level.Table) {
	t.Need("level", `"vault.toml"`)
	t.Need("from", `"cellar.toml"`)
	name, named := t.Text("level", MaxPath)
	from, led := t.Text("from", MaxPath)
	parts := r.e.parts
	entrance := 1 + int32(slices.IndexFunc(parts, func(p part) bool { return p.from == 0 && p.path == path.Clean(from) }))
	switch {
	case !named || !led:
	case entrance == 0:
		t.Fail("from", "%q is not in levels; name the level whose secret exit leads here", from)
	case slices.ContainsFunc(parts, func(p part) bool { return p.from == entrance }):
		t.Fail("from", "%q already leads to a secret level, and can lead to only one", from)
	default:
		r.add(t, part{path: name, from: entrance, named: t.At("level")})
	}
}

// add finds the text of a level. Once the episode is too large, no more files are opened.
func (r *reader) add(t level.Table, p part) {
	p.path = path.Clean(p.path)
	if r.room >= 0 {
		err := r.fill(&p)
		if r.room -= len(p.text); r.room < 0 {
			err = errTooLarge
		}
		if err != nil {
			t.Report(r.source.ErrorAt(p.named, "%v", err))
		}
	}
	r.e.parts = append(r.e.parts, p)
}

func (r *reader) fill(p *part) (err error) {
	held, isHeld := r.held[p.path]
	switch {
	case len([]rune(p.path)) > MaxPath:
		return fmt.Errorf("this path is over the limit of %d characters", MaxPath)
	case !fs.ValidPath(p.path) || strings.ContainsAny(p.path, `\:`):
		return fmt.Errorf("%q is not a path inside the episode's folder; write one such as \"levels/cellar.toml\"", p.path)
	case isHeld:
		p.text, p.file, p.above = held.text, held.file, held.above
	case r.folder == nil:
		return fmt.Errorf("cannot find %q; the game itself opens only an episode that holds its levels, "+
			"as the file from 'gloomcast share EPISODE -o FILE' does", p.path)
	default:
		p.file = filepath.Join(filepath.Dir(r.e.file), filepath.FromSlash(p.path))
		if p.text, err = readFile(r.folder, p.path); err != nil {
			if inner, ok := errors.AsType[*fs.PathError](err); ok {
				err = inner.Err
			}
			return fmt.Errorf("cannot read %q: %w", p.path, err)
		}
	}
	return nil
}

// readFile reads at most one byte more than a level may have, which is enough for its reader to refuse it.
func readFile(folder fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(folder, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file") // opening a pipe would wait for ever
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, level.MaxBytes+1))
}
