package page

import (
	"bytes"
	"encoding/gob"
)

// PrebuiltFile is where a release's binary has its programs, so that it needs no go command. It is in the folder of
// the command's own package.
const PrebuiltFile = "prebuilt/programs.gob"

// Prebuilt is both builds of the game.
type Prebuilt struct{ Wasm, NoWasm Program }

// Encode returns the contents of [PrebuiltFile].
func (p Prebuilt) Encode() ([]byte, error) {
	var file bytes.Buffer
	err := gob.NewEncoder(&file).Encode(p)
	return file.Bytes(), err
}

// DecodePrebuilt returns one of the programs in the contents of [PrebuiltFile].
func DecodePrebuilt(file []byte, noWasm bool) (Program, error) {
	var p Prebuilt
	err := gob.NewDecoder(bytes.NewReader(file)).Decode(&p)
	if noWasm {
		return p.NoWasm, err
	}
	return p.Wasm, err
}
