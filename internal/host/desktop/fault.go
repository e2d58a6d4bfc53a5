package desktop

import (
	"fmt"
	"os"
)

// rescue is deferred round each frame. If the game stops on a fault, it keeps the attempt's replay and says where.
func (w *window) rescue() {
	fault := recover()
	if fault == nil {
		return
	}
	if name, data := w.game.Rescue(); data != nil {
		if path, err := w.home.keep(exportsFolder, name, data); err == nil {
			message := "Gloomcast has stopped because of a fault. Please send this replay with your report:\n" + path
			fmt.Fprintln(os.Stderr, message)
			Alert(message)
		}
	}
	panic(fault)
}
