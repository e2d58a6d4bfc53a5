package web

// rescue is deferred in each export that runs the game. If that stops on a fault, the page offers the attempt's replay.
func rescue() {
	fault := recover()
	if fault == nil {
		return
	}
	if name, data := page.game.Rescue(); data != nil {
		sendRequest("offerReplay", name, string(data))
	}
	panic(fault)
}
