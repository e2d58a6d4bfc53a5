package main

import (
	"github.com/spf13/cobra"

	"gloomcast/internal/game"
	"gloomcast/internal/tool/benchmark"
)

// The least and the most pixels on a side of a picture that a command draws.
const smallestPicture, largestPicture = 16, benchmark.MaxSide

func newShotCommand() *cobra.Command {
	var output string
	var which levelFlag
	var noHUD bool
	var pitch float64
	size := sizeFlag{w: 960, h: 540, least: smallestPicture, most: largestPicture}
	at := pointsFlag{form: "X,Y,DEG"}
	cmd := &cobra.Command{
		Use:   "shot LEVEL -o FILE.png",
		Short: "Draw one frame of a level",
		Long: `Draw one frame of a level as it starts.
Positions are in tiles, and 0.5,0.5 is the centre of the top-left cell. Angles are degrees clockwise from east.
The eye is half a tile above the floor.`,
		Example: `  gloomcast shot 1 -o start.png
  gloomcast shot cellar.toml --at 4.5,7.5,90 --size 1920x1080 --no-hud -o hall.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			l, err := which.load(args[0])
			if err != nil {
				return err
			}
			still := game.Still{W: size.w, H: size.h, Pitch: pitch, NoHUD: noHUD}
			for _, p := range at.points { // the last one given counts, as with any flag
				still.At = &game.Viewpoint{X: p[0], Y: p[1], Angle: p[2]}
			}
			frame, err := game.Shot(l, still)
			if err != nil {
				return err
			}
			return writePNG(output, frame)
		},
	}
	cmd.Flags().Var(&at, "at", "where to stand and which way to face (default: the level's start)")
	cmd.Flags().Float64Var(&pitch, "pitch", 0, "look up by `DEG` degrees, from -35 (down) to 35")
	cmd.Flags().Var(&size, "size", "the picture's size in pixels")
	cmd.Flags().BoolVar(&noHUD, "no-hud", false, "hide the HUD and the weapon")
	addOutputFlag(cmd, &output, "the PNG `FILE` to write")
	which.addTo(cmd)
	return cmd
}
