package page

import (
	"bytes"
	"testing"
)

// That the page undoes pack is shown by every test in a browser.

func TestJoinedSegmentsFillMemoryAsBefore(t *testing.T) {
	got := joinSegments([]byte("\x02" + "\x00\x41\x02\x0b\x02ab" + "\x00\x41\x07\x0b\x01c"))
	if want := "\x01\x00\x41\x00\x0b\x08" + "\x00\x00ab\x00\x00\x00c"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOperandsGoToTheirColumns(t *testing.T) {
	columns, err := sortOperands([]byte("\x42\x80\x01" + "\x20\x42" + "\x0e\x01\x00\x02" + "\x10\x05" + "\x0b"))
	want := [numColumns]string{rest: "\x42\x20\x42\x0e\x10\x0b", constants: "\x80\x01", jumpTables: "\x01\x00\x02", calls: "\x05"}
	for i := range columns {
		if string(columns[i]) != want[i] || err != nil {
			t.Errorf("column %d is %q, %v; want %q", i, columns[i], err, want[i])
		}
	}
}

func TestBase85CannotEndAScript(t *testing.T) {
	var data []byte
	for i := range 4096 {
		data = append(data, byte(i*i>>3), 0, 0, 0, 0, 0, 0, 0)
	}
	if text := base85(data); bytes.ContainsAny([]byte(text), "<z") || len(text) != len(data)/4*5 {
		t.Errorf("%d bytes became %d characters, or hold a forbidden one", len(data), len(text))
	}
}
