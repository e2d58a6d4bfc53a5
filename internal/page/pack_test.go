package page

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"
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
	want := [numColumns]string{
		rest: "\x42\x20\x42\x0e\x10\x0b", constants: "\x80\x01", jumpTables: "\x01\x00\x02", calls: "\x05",
	}
	for i := range columns {
		if string(columns[i]) != want[i] || err != nil {
			t.Errorf("column %d is %q, %v; want %q", i, columns[i], err, want[i])
		}
	}
}

func TestReturnAddressesBecomeDifferences(t *testing.T) {
	const code = beforeReturnAddress + "\x81\x80\x84\x80\x01" + beforeReturnAddress + "\x83\x80\x84\x80\x01"
	columns, err := sortOperands([]byte(code))
	if got, want := string(columns[returnAddresses]), "\x81\x80\x84\x80\x01\x02\x00\x00\x00\x00"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestBytesAsTextSurviveHTML(t *testing.T) {
	data := bytes.Repeat([]byte{0xff}, 6)
	for i := range 6000 {
		data = append(data, byte(i*i>>3))
	}
	text := asText(data)
	if strings.ContainsAny(text, "<\x00\r\n") || !utf8.ValidString(text) || len(text) != len(data)/6*7+1 {
		t.Errorf("%d bytes became %d characters, or hold a forbidden one", len(data), len(text))
	}
}
