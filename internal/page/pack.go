package page

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
)

// Browsers unpack only gzip, which does badly on Go's WebAssembly. It does far better once the code has been cut into
// phrases, with a byte or two for each, and their operands sorted into columns of like with like.

// pack returns the module in the form that regroup in unpack.js reads. Inside the gzip are little-endian 32-bit numbers
// (the module's length, and where each part ends) and then the parts: the phrases, their numbers in the order of the
// code, the columns, and the rest of the module.
func pack(module []byte) ([]byte, error) {
	const dataSection = 11
	code, _, _, ok := cutSection(module, dataSection)
	if !ok {
		return nil, errors.New("the compiled module has no data section")
	}
	text, err := readPhrases(code)
	if err != nil {
		return nil, err
	}
	text.joinCommonPairs()
	phrases, numbers := text.encode()
	parts := append(append([][]byte{phrases, numbers}, text.columns[:]...), module[len(code):])
	header, end := binary.LittleEndian.AppendUint32(nil, uint32(len(module))), 4*(1+len(parts))
	for _, part := range parts {
		end += len(part)
		header = binary.LittleEndian.AppendUint32(header, uint32(end))
	}
	return compress(append(header, bytes.Join(parts, nil)...), gzip.BestCompression)
}

func compress(data []byte, level int) ([]byte, error) {
	var packed bytes.Buffer
	zip, err := gzip.NewWriterLevel(&packed, level)
	if err != nil {
		return nil, err
	}
	if _, err := zip.Write(data); err != nil {
		return nil, err
	}
	err = zip.Close()
	return packed.Bytes(), err
}

// intact reports whether gzipped data is all there, and agrees with its checksum.
func intact(packed []byte) bool {
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		_, err = io.Copy(io.Discard, zip)
	}
	return err == nil
}

// cutSection returns the contents of a module's section, and what lies on either side of the section.
func cutSection(module []byte, id byte) (before, contents, after []byte, found bool) {
	const preamble = 8
	for at := preamble; at < len(module); {
		size, n := binary.Uvarint(module[at+1:])
		end := at + 1 + n + int(size)
		if module[at] == id {
			return module[:at], module[at+1+n : end], module[end:], true
		}
		at = end
	}
	return nil, nil, nil, false
}
