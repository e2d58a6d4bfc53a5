package page

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
)

var (
	importing = regexp.MustCompile(`(?m)^import [^;]* from '(.+)';`)
	exporting = regexp.MustCompile(`(?m)^export `)
)

// bundle joins the script's modules into one, each after those that it imports, since the page may not fetch any.
// They then share a scope, so no two may declare one name.
func bundle(source fs.FS) (string, error) {
	var joined []byte
	var added []string
	var add func(name string) error
	add = func(name string) error {
		file := path.Join(scriptFolder, name)
		if slices.Contains(added, file) {
			return nil
		}
		added = append(added, file)
		text, err := fs.ReadFile(source, file)
		if err != nil {
			return err
		}
		for _, match := range importing.FindAllSubmatch(text, -1) {
			if err := add(string(match[1])); err != nil {
				return err
			}
		}
		joined = append(joined, exporting.ReplaceAll(importing.ReplaceAll(text, nil), nil)...)
		return nil
	}
	err := add("main.js")
	return string(joined), err
}
