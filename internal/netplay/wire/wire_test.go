package wire

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/sim"
)

// samples has a message of each kind.
func samples() []Message {
	room := Room{Host: 2, Fill: 3, Begun: true, Epoch: time.Minute, Watchers: []Person{{Member: 9, Name: "Zoë"}}}
	room.Seats[1] = Person{Member: 2, Player: 1, Name: "Ada", Bot: true, Presence: Dozing, Delay: time.Millisecond}
	return []Message{
		{Kind: Hello, Release: "r", Token: "t", Make: true, Names: []string{"Ada", ""}, Round: 3, Tick: 400, Count: 2},
		{Kind: Refused, Reason: RoomFull, Text: "full"},
		{Kind: Start, Round: 1, Data: []byte("game")},
		{Kind: Note, Round: 1, Member: 2, Seats: 5, Data: []byte{7}},
		{Kind: Ticks, Round: 1, Tick: 9, Seats: 1, Commands: []sim.Cmd{{Turn: -5}, {Away: true}, {}, {Fire: true}}},
		{Kind: Check, Round: 1, Tick: 60, Hash: 1<<64 - 1},
		{Kind: Snapshot, Round: 1, Tick: 60, Hash: 5, Data: []byte("world")},
		{Kind: Ping, Sent: time.Hour, Heard: time.Second, Delay: time.Microsecond},
		{Kind: QRCode, Count: 2, Data: []byte{1, 0, 0, 1}},
		{Kind: Sit, Watch: true, Names: []string{"Bo"}},
		{Kind: Begin, Round: 2},
		{Kind: Again, Round: 2, Tick: 120, Whole: true},
		{Kind: Fill, Count: 4},
		{Kind: Remove, Member: 3},
		{Kind: Leave},
		{Kind: Welcome, Member: 1},
		{Kind: Roster, Room: room},
		{Kind: Ask, Round: 1},
	}
}

func TestEveryKindOfMessageComesBack(t *testing.T) {
	if len(samples()) != int(piece-1) {
		t.Error("a kind has no sample")
	}
	for _, want := range samples() {
		var got Message
		if err := got.Read(want.Append(nil)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v and %v, want %+v", got, err, want)
		}
	}
}

func TestWhatEveryReleaseMustUnderstandNeverChanges(t *testing.T) {
	if got := samples()[1].Append(nil); string(got) != "\x02\x04\x04full" {
		t.Errorf("a refusal is %q", got)
	}
	if release, ok := ReleaseOf([]byte("\x01\x03newand then anything")); !ok || release != "new" {
		t.Errorf("got %q, %v", release, ok)
	}
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"<b>Ada</b> {fire}": "<b>Ada</b> {fire", " Zoë\n\x1b[2J": "Zoë[2J", "a\u202eb\xff\x00": "ab",
		strings.Repeat("é", 50): strings.Repeat("é", MaxName),
	} {
		var got Message
		if err := got.Read(new(Message{Kind: Sit, Names: []string{name}}).Append(nil)); err != nil || got.Names[0] != want {
			t.Errorf("%q came as %q with %v, want %q", name, got.Names, err, want)
		}
	}
}

func TestALargeMessageGoesInPiecesUpToALimit(t *testing.T) {
	for size, want := range map[int]error{MaxMessage: nil, MaxMessage + 1: nil, 2 * (MaxMessage - 1): nil, 2 * MaxWhole: ErrTooLarge} {
		sent := bytes.Repeat([]byte{byte(Start)}, size)
		var j Joiner
		var got []byte
		var err error
		for _, p := range Split(sent) {
			if got, err = j.Add(p); err != nil {
				break
			}
		}
		if !errors.Is(err, want) || err == nil && !bytes.Equal(got, sent) {
			t.Errorf("%d bytes came as %d, with %v", size, len(got), err)
		}
	}
}

// FuzzRead holds that no bytes upset the reader, and that whatever it accepts is written and read again the same.
func FuzzRead(f *testing.F) {
	for _, m := range samples() {
		f.Add(m.Append(nil))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second Message
		if whole, _ := new(Joiner).Add(data); first.Read(whole) != nil {
			return
		}
		written := first.Append(nil)
		if err := second.Read(written); err != nil || !bytes.Equal(second.Append(nil), written) {
			t.Errorf("%+v came back as %+v, with %v", first, second, err)
		}
	})
}
