// Command pictures makes the README's screenshots and animation from the bot's play, and the sheet of the levels.
// Run it from the repository's root:
//
//	go run ./docs/pictures
package main

import (
	"bytes"
	"image/jpeg"
	"image/png"
	"log"
	"os"

	"gloomcast/internal/sim"
	"gloomcast/internal/view/hud"
)

const folder = "docs/pictures/"

func main() {
	studio := newStudio()
	for name, s := range map[string]struct {
		level int
		style hud.Style
	}{"keep": {2, hud.Classic}, "foundry": {5, hud.Tactical}, "lab": {9, hud.Tactical}} {
		t := studio.busiest(s.level, s.style, 1)
		var file bytes.Buffer
		check(png.Encode(&file, t.frame(960, 540).RGBA()))
		check(os.WriteFile(folder+name+".png", file.Bytes(), 0o666))
	}
	var sheet bytes.Buffer
	check(jpeg.Encode(&sheet, studio.levelSheet(), &jpeg.Options{Quality: 88}))
	check(os.WriteFile(folder+"levels.jpg", sheet.Bytes(), 0o666))
	const length = 5 * sim.Second
	check(os.WriteFile(folder+"fight.gif", animate(studio.busiest(4, hud.Classic, length), length), 0o666))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
