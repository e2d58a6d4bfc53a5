package game

import (
	"strings"
	"testing"
	"time"

	"gloomcast/internal/screen/request"
)

// meetAtADesktop returns a room that a desktop holds, and its host.
func meetAtADesktop(t *testing.T) (*meeting, *friend) {
	m := newMeeting(t)
	host := m.arrive()
	host.player = launch(t, Config{Network: host.node, Store: host.store, Level: parse(t, lane), Desktop: true})
	m.host(host, "Ann")
	return m, host
}

func (f *friend) expectQuit(want bool) {
	f.t.Helper()
	f.frame()
	if quit := len(f.requests(request.Quit)) > 0; quit != want {
		f.t.Fatalf("at the %s screen, the window closes: %v; want %v", f.State().Screen, quit, want)
	}
}

func TestAHostWhoIsAloneQuitsAtOnce(t *testing.T) {
	_, host := meetAtADesktop(t)
	host.Quit()
	host.expectQuit(true)
}

func TestAHostIsAskedBeforeEndingTheGameOfFriends(t *testing.T) {
	m, host := meetAtADesktop(t)
	guest := m.join("Bo")
	m.play(host, guest)
	host.Quit()
	m.wait(time.Second)
	host.expect("confirm")
	host.choose("Cancel")
	host.expectQuit(false)

	host.Quit()
	host.expectQuit(false)
	host.Quit()
	host.expectQuit(true)

	guest.Quit()
	guest.expectQuit(true)
}

func TestAHostWhoHasLeftIsStillAskedBeforeQuitting(t *testing.T) {
	m, host := meetAtADesktop(t)
	m.join("Bo")
	host.choose("Leave the room")
	if said, _ := host.Speech(); !strings.Contains(said, "while this window is open") {
		t.Errorf("a host who leaves is told %q", said)
	}
	host.choose("Leave", "Quit")
	host.expectQuit(false)
	host.choose("Quit")
	host.expectQuit(true)
}
