package prove

import (
	"strings"
	"testing"
)

func TestAFileThatIsNotUTF8PassesWithAWarning(t *testing.T) {
	_, problems, err := Read("a.toml", []byte("format = 1\nname = 'Caf\xe9'\nmap = '''\n###\n#PX\n###'''"))
	if err != nil || len(problems) != 1 || !strings.HasPrefix(problems[0].String(), "a.toml:2:12: warning: ") {
		t.Errorf("got %v, %v", problems, err)
	}
}
