package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"image/png"

	"gloomcast"
	"gloomcast/internal/content"
	"gloomcast/internal/level"
	"gloomcast/internal/page"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
	"gloomcast/internal/view/scene"
)

var (
	//go:embed worker.js
	worker []byte
	//go:embed manifest.webmanifest
	manifest []byte
)

// addSite adds the folder for a static host, from which a phone can install the game.
func addSite(release files, program page.Program) error {
	index, err := page.Installable(gloomcast.Source, program)
	if err != nil {
		return err
	}
	release["site/index.html"], release["site/manifest.webmanifest"] = index, manifest
	// A browser fetches a new release only when the worker's own text has changed.
	release["site/worker.js"] = bytes.Replace(worker, []byte("RELEASE_DIGEST"), fmt.Appendf(nil, "%.8x", sha256.Sum256(index)), 1)
	for _, size := range [...]int{192, 512} {
		if release[fmt.Sprintf("site/icon-%d.png", size)], err = icon(size); err != nil {
			return err
		}
	}
	return nil
}

// icon returns a picture of a guard in a passage. He is in its middle, since a phone may cut off the corners.
func icon(size int) ([]byte, error) {
	l, err := level.Parse("icon.txt", []byte("#######\n#P.g.tX\n#######"))
	if err != nil {
		return nil, err
	}
	l.Things[0].Facing = 180
	view, frame := scene.New(scene.NewArt(), sim.New(l, sim.Options{Difficulty: content.Normal}), 0), picture.New(size, size)
	view.BakeAll()
	view.Draw(frame, scene.View{Between: 1, FOV: 50, Brightness: 0.3, HideWeapon: true})
	var file bytes.Buffer
	err = png.Encode(&file, frame.RGBA())
	return file.Bytes(), err
}
