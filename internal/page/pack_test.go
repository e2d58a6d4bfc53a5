package page

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestOperandsGoToTheirColumnsUnlessTheyCanBeForeseen(t *testing.T) {
	const (
		twoLoads = "\x29\x03\x18" + "\x29\x03\x20"
		twoCalls = beforeReturnAddress + "\x81\x80\x84\x80\x01" + "\x10\x05" + beforeReturnAddress + "\x83\x80\x84\x80\x01"
	)
	text, err := readPhrases([]byte(twoLoads + "\x0e\x01\x00\x02" + twoCalls + strings.Repeat("\x01", 2000)))
	if err != nil {
		t.Fatal(err)
	}
	want := [numColumns]string{loads: "\x18", jumpTables: "\x01\x00\x02", calls: "\x05", returnAddresses: "\x81\x80\x84\x80\x01"}
	for i, column := range text.columns {
		if string(column) != want[i] {
			t.Errorf("column %d is %q, want %q", i, column, want[i])
		}
	}
}

// Every test in a browser shows that the page unpacks what Go writes. This is for what a later Go might.
func TestThePageUnpacksAnyCode(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("this test needs node, which is not on PATH")
	}
	random := rand.New(rand.NewPCG(1, 2))
	module := []byte("\x00asm\x01\x00\x00\x00" + "\x0a\x80\x80\x04") // a code section of 65,536 bytes
	for range 1 << 16 {
		const likely = "\x00\x01\x03\x08\x10\x0e\x29\x37\x42\x44\x80\xff"
		module = append(module, [...]byte{likely[random.IntN(len(likely))], byte(random.Uint32())}[random.IntN(5)/4])
	}
	module = append(module, "\x0b\x01\x00"...)
	packed, err := pack(module)
	if err != nil {
		t.Fatal(err)
	}
	script, err := os.ReadFile("../host/web/script/unpack.js")
	if err != nil {
		t.Fatal(err)
	}
	_, regroup, _ := strings.Cut(string(script), "export function regroup")
	node := exec.CommandContext(t.Context(), "node", "-e",
		"process.stdout.write(regroup(new Uint8Array(fs.readFileSync(0)).buffer)); function regroup"+regroup)
	var zip io.Reader
	if zip, err = gzip.NewReader(bytes.NewReader(packed)); err != nil {
		t.Fatal(err)
	}
	node.Stdin, node.Stderr = zip, t.Output()
	if got, err := node.Output(); err != nil || !bytes.Equal(got, module) {
		t.Errorf("%d bytes came back as %d that differ: %v", len(module), len(got), err)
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
