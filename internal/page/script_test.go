package page

import (
	"strings"
	"testing"
	"testing/fstest"
)

func scripts(main, other string) fstest.MapFS {
	return fstest.MapFS{
		scriptFolder + "/main.js":        {Data: []byte(main)},
		scriptFolder + "/parts/other.js": {Data: []byte(other)},
	}
}

func TestBundleKeepsCodeAndGosLicenceButNoComment(t *testing.T) {
	const main = "import { word } from './parts/other.js'; /* aside */ alert(word);"
	got, err := bundle(scripts(main, "export const word = '</script>';"), "// Go's licence\n\nself.Go = 1; // aside")
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"Go's licence": true, "self.Go=1": true, `<\/script>`: true, "aside": false, "import": false, "word": false,
	} {
		if strings.Contains(got, part) != want {
			t.Errorf("%q in the script is %v:\n%s", part, !want, got)
		}
	}
}

func TestBundleNamesAnImportThatIsNotExported(t *testing.T) {
	_, err := bundle(scripts("import { lost } from './parts/other.js'; lost();", "export const found = 1;"), "")
	if err == nil || !strings.Contains(err.Error(), `"lost"`) || !strings.Contains(err.Error(), "main.js:1") {
		t.Errorf("got %v, want the name and its place", err)
	}
}
