package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gloomcast/internal/picture"
)

// plain makes text safe to print: a level or a file name cannot send control codes to the terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// printJSON prints the one value of a command that was given --json.
func printJSON(cmd *cobra.Command, value any) error {
	return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
}

// spareInputs refuses an output file that is the command's own input, or a level of that episode.
func spareInputs(cmd *cobra.Command, args []string) error {
	for _, name := range []string{"output", "record"} {
		flag := cmd.Flags().Lookup(name)
		if flag == nil || len(args) == 0 || !isFile(flag.Value.String()) {
			continue
		}
		output, _ := os.Stat(flag.Value.String())
		for _, path := range filesOf(args[0]) {
			if input, err := os.Stat(path); err == nil && os.SameFile(input, output) {
				return fmt.Errorf("--%s would write over %s, which this command reads; name another file", name, path)
			}
		}
	}
	return nil
}

// writeFile replaces the file at path, wholly or not at all.
func writeFile(path string, data []byte) error {
	var err error
	if info, statErr := os.Lstat(path); statErr == nil && !info.Mode().IsRegular() {
		// Renaming would put a file in the place of a link or of /dev/stdout.
		err = os.WriteFile(path, data, 0o666)
	} else {
		err = maybe.WriteFile(path, data, 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

// writePNG replaces the file at path with a picture, wholly or not at all.
func writePNG(path string, m *picture.Image) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, m.RGBA()); err != nil {
		return err
	}
	return writeFile(path, encoded.Bytes())
}

// cause strips the system call and path from an error, for a message that names the user's own path or address.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
