package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// ALSA prints from C, and a process opens its device only once, so the test runs itself again and reads the output.
func TestNoSoundCardPrintsNoErrors(t *testing.T) {
	const child = "GLOOMCAST_TEST_SPEAKER"
	if os.Getenv(child) != "" {
		new(speaker).connect()
		return
	}
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), child+"=1",
		"PULSE_SERVER=unix:"+filepath.Join(t.TempDir(), "no-server"), "ALSA_CONFIG_PATH="+os.DevNull)
	if output, err := again.CombinedOutput(); err != nil || strings.Contains(string(output), "ALSA") {
		t.Errorf("looking for a device gave %v, and printed:\n%s", err, output)
	}
}
