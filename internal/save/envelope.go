package save

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is the version of every format that this release writes, and the newest that it reads.
const Format = 1

// The reasons why stored data is refused.
var (
	ErrDamaged = errors.New("damaged")
	ErrNewer   = errors.New("from a newer release of Gloomcast")
)

// A sort is one of the stored formats, by the name that its files carry.
type sort string

const (
	settingsFile    sort = "settings"
	recordsFile     sort = "records"
	gameFile        sort = "save"
	draftFile       sort = "draft"
	workFile        sort = "work"
	arrangementFile sort = "arrangement"
	backupFile      sort = "backup"
)

// A header is how every file begins, after its checksum.
type header struct {
	Sort   sort  `toml:"gloomcast"`
	Format int64 `toml:"format"`
}

// The checksum is the first line, so no file that is cut short can lose it and still have a header. Someone who edits
// a file by hand deletes the line.
const checksumKey = "checksum = "

// checksumLine passes over what editors and mail change unasked: line ends, blank lines, and spaces round a line.
func checksumLine(body []byte) []byte {
	var sum uint32
	for line := range bytes.Lines(body) {
		if line = bytes.TrimSpace(line); len(line) > 0 {
			sum = crc32.Update(crc32.Update(sum, crc32.IEEETable, line), crc32.IEEETable, []byte{'\n'})
		}
	}
	return fmt.Appendf(nil, "%s\"%08x\"", checksumKey, sum)
}

// seal returns the text of a file that holds the value, followed by any tables that are already text.
func (s sort) seal(value any, tables ...byte) ([]byte, error) {
	body := bytes.NewBuffer(fmt.Appendf(nil, "gloomcast = %q\nformat = %d\n", s, Format))
	encoder := toml.NewEncoder(body)
	encoder.Indent = ""
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	if body.Write(tables); body.Len() > MaxSize-len(checksumLine(nil))-1 {
		return nil, errTooLarge
	}
	return bytes.Join([][]byte{checksumLine(body.Bytes()), body.Bytes()}, []byte("\n")), nil
}

var errTooLarge = fmt.Errorf("larger than %d MiB", MaxSize>>20)

// unseal checks that data is a whole file of this sort that this release can read, and returns its text, as UTF-8
// with LF line ends.
func (s sort) unseal(data []byte) ([]byte, error) {
	if len(data) > MaxSize {
		return nil, errTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	var header header
	err = decode(head(text), &header)
	first, body, _ := bytes.Cut(text, []byte("\n"))
	switch {
	case err == nil && header.Sort == s && header.Format > Format:
		return nil, ErrNewer // before the checksum, which a later format may make differently
	case bytes.HasPrefix(first, []byte(checksumKey)):
		if !bytes.Equal(bytes.TrimSpace(first), checksumLine(body)) {
			return nil, fmt.Errorf("%w: cut short or altered (after editing it yourself, delete its checksum line)", ErrDamaged)
		}
	case err == nil:
		err = decode(text, &struct{}{})
	}
	if err == nil && (header.Sort != s || header.Format < 1) {
		err = fmt.Errorf("not a Gloomcast %s file", s)
	}
	return text, err
}

// Recognise reports whether data is meant to be one of this package's files, whole or not.
func Recognise(data []byte) bool {
	for line := range bytes.Lines(head(data)) {
		if pair, _, _ := bytes.Cut(line, []byte("#")); bytes.Contains(pair, []byte(`gloomcast = "`)) {
			return true
		}
	}
	return false
}

// head returns the keys that come before a file's first table, which are much quicker to read than the whole.
func head(text []byte) []byte {
	top, _, _ := bytes.Cut(text, []byte("\n["))
	return top
}

func decode(text []byte, value any) error {
	if err := toml.Unmarshal(text, value); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}
