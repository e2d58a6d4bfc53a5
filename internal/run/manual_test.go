package run

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"gloomcast/internal/content"
)

var update = flag.Bool("update", false, "rewrite the tables in "+manual)

const manual = "../../docs/endless.md"

// withRows returns a page with new rows in the table whose heading begins so.
func withRows(page, heading, rows string) string {
	before, table, _ := strings.Cut(page, heading)
	table, after, _ := strings.Cut(table, "\n\n")
	lines := strings.SplitAfterN(table+"\n", "\n", 3)
	return before + heading + lines[0] + lines[1] + rows + "\n" + after
}

func rewrite(t *testing.T, page string) {
	if err := os.WriteFile(manual, []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
}

func upgradeRows() (rows string) {
	for _, u := range content.All[content.Upgrade]() {
		row := u.Row()
		var when []string
		for _, needed := range row.Needs {
			when = append(when, needed.Row().Title)
		}
		if row.Depth > 0 {
			when = append(when, fmt.Sprint("sector ", row.Depth-1))
		}
		rows += fmt.Sprintf("| %s | %v | %s | %s |\n", row.Title, row.Family, row.Text, strings.Join(when, " or "))
	}
	return rows
}

func twistRows() (rows string) {
	for _, way := range Ways {
		for _, twist := range twists[way] {
			rows += fmt.Sprintf("| %s | %v | %s | %d |\n", twist.Title, way, twist.Text, max(twist.depth, 2))
		}
	}
	return rows
}

func TestTheManualListsEveryUpgradeAndTwist(t *testing.T) {
	page, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	want := withRows(withRows(string(page), "| Upgrade | Kind |", upgradeRows()), "| Twist |", twistRows())
	if *update {
		rewrite(t, want)
	} else if string(page) != want {
		t.Error("docs/endless.md is out of date: go test ./internal/run -run Manual -update")
	}
}
