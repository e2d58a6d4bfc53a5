package level

import (
	"strings"
	"testing"
)

func TestOneMistakeInANewFieldIsOneErrorThatNamesIt(t *testing.T) {
	const rows = "\n####\n#P.X\n####"
	for _, c := range []struct {
		data []byte
		want string
	}{
		{tallFile(rows, `trigger = [{ from = "P" }]`), "fires is missing"},
		{tallFile(rows, `trigger = [{ seconds = 5, fires = 1 }]`), "after is missing"},
		{tallFile(rows, `answer = [{ link = 1, tune = "bos" }]`), `did you mean "boss"?`},
		{tallFile(rows, `answer = [{ link = 1 }]`), "something to do"},
		{tallFile(rows, `goal = [{ link = 1 }]`), "text is missing"},
		{tallFile(rows, `author = "Ada"`), "use one of format, map, theme"},
		{file(rows, `legend.e = { is = "teleporter", to = "P" }`), "needs level format 2"},
		{file(rows, `legend.e = { is = "lift", to = 1 }`), "needs level format 2"},
		{file(rows, "height = 2\nlegend.e = { is = 'guard', fires = 1 }\ngoal = [{ link = 1, text = 'Win' }]"), "needs level format 2"},
		{tallFile(rows, "[[goal]]\nlink = 1\ntext = 'Win'\npar = 60"), "move it above the first [table]"},
		{tallFile(rows, "ceiling = 3"), "use elevation and height"},
	} {
		if got := problemsOf(t, "a.toml", c.data); len(got) != 1 || !strings.Contains(got[0].Message, c.want) {
			t.Errorf("%s\ngives %v, want only %q", c.data, got, c.want)
		}
	}
}
