package episode

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

// A Plan is an episode whose levels are at hand, as they are in the editor.
type Plan struct {
	Title, Author, Ending string
	Levels                []*level.Level
	Secrets               []Secret
}

// A Secret is a secret level, with the number of the level that leads to it.
type Secret struct {
	Level *level.Level
	From  int32
}

// Episode returns the episode that a plan describes, or the problems that its file would have.
func (p Plan) Episode() (*Episode, error) {
	e := &Episode{Title: p.Title, Author: p.Author, Ending: p.Ending, content: content.Standard}
	add := func(l *level.Level, from int32) {
		e.parts = append(e.parts, part{path: fmt.Sprintf("%02d.toml", len(e.parts)+1), text: level.Encode(l), from: from})
	}
	for _, l := range p.Levels {
		add(l, 0)
	}
	for _, s := range p.Secrets {
		add(s.Level, s.From)
	}
	return Read("episode.toml", e.OneFile(), nil)
}

// OneFile returns the episode as a file that holds its levels, as they were written.
func (e *Episode) OneFile() []byte { return e.write("") }

// Copy is [Episode.OneFile] for a reader that cannot see the folder in which the maker goes on working. Each level's
// problems are placed in its own file.
func (e *Episode) Copy() []byte { return e.write("copied = true\n") }

func (e *Episode) write(eachFile string) []byte {
	text := fmt.Appendf(nil, "format = %d\ntitle = %s\n", firstFormat, quote(e.Title))
	if e.Author != "" {
		text = fmt.Appendf(text, "author = %s\n", quote(e.Author))
	}
	if e.Ending != "" {
		text = fmt.Appendf(text, "ending = %s\n", quoteLines(e.Ending))
	}
	var paths []string
	for _, p := range e.parts[:e.Last()] {
		paths = append(paths, quote(p.path))
	}
	text = fmt.Appendf(text, "levels = [%s]\n", strings.Join(paths, ", "))
	text = append(text, level.EnemyTables(e.content)...)
	for _, p := range e.parts[e.Last():] {
		text = fmt.Appendf(text, "\n[[secret]]\nlevel = %s\nfrom = %s\n", quote(p.path), quote(e.parts[p.from-1].path))
	}
	for i, p := range e.parts {
		if slices.IndexFunc(e.parts, func(first part) bool { return first.path == p.path }) == i {
			text = fmt.Appendf(text, "\n[[file]]\npath = %s\n%stext = %s\n", quote(p.path), eachFile, quoteLines(level.Text(p.text)))
		}
	}
	return text
}

// Packed is [Episode.OneFile] with each level as its share code. It is small, and has no comments or file names.
func (e *Episode) Packed() ([]byte, error) {
	levels, _, problems := e.readAll()
	if problems != nil {
		return nil, problems
	}
	packed := Episode{
		Title: e.Title, Author: e.Author, Ending: e.Ending, parts: slices.Clone(e.parts),
		content: content.Standard, // each code holds the enemies
	}
	for i, l := range levels {
		packed.parts[i].path, packed.parts[i].text = fmt.Sprint("level ", i+1), []byte(level.Code(l))
	}
	return packed.OneFile(), nil
}

func quote(text string) string {
	return `"` + strings.NewReplacer(`"`, `\"`, "\n", `\n`).Replace(escape(text)) + `"`
}

// quoteLines leaves a text as it is wherever TOML allows, so that a level can be read and changed in place.
func quoteLines(text string) string {
	if !strings.Contains(text, "\n") || strings.HasSuffix(text, `"`) {
		return quote(text)
	}
	return `"""` + "\n" + strings.ReplaceAll(escape(text), `"""`, `\"\"\"`) + `"""`
}

func escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case r == '\\':
			escaped.WriteString(`\\`)
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
