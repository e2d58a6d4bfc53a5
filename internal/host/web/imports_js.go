package web

import "unsafe"

// The functions of the script. None of them calls back into Go, for the game is not re-entrant: the script keeps
// requests until the export that made them has returned.

//go:wasmimport host present
func present(pixels unsafe.Pointer, w, h, scale int32)

//go:wasmimport host speak
func speak(screen, message string)

// engage tells whether touches belong to the game, or may scroll a page around it.
//
//go:wasmimport host engage
func engage(engaged bool)

//go:wasmimport host request
func sendRequest(kind, name, data string)

// refuse makes the current call throw an error in the script.
//
//go:wasmimport host refuse
func refuse(reason string)

//go:wasmimport host answerState
func answerState(screen string, tick int32, x, y, z, angle float64, health, ammo, kills, enemies, players int32)

//go:wasmimport host answerText
func answerText(text string)

//go:wasmimport host answerBench
func answerBench(ms float64, pixels unsafe.Pointer, w, h int32)

// loadItem returns the size of a stored item, or a key of storageErrors.
//
//go:wasmimport host loadItem
func loadItem(name string) int32

// takeItem copies out the item that was last loaded.
//
//go:wasmimport host takeItem
func takeItem(to unsafe.Pointer)

// storeItem returns zero, or a key of storageErrors.
//
//go:wasmimport host storeItem
func storeItem(name, text string) int32
