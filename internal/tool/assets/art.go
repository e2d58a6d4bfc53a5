package assets

import (
	"fmt"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/art/debris"
	"gloomcast/internal/art/effect"
	"gloomcast/internal/art/face"
	"gloomcast/internal/art/font"
	"gloomcast/internal/art/logo"
	"gloomcast/internal/art/prop"
	"gloomcast/internal/art/surface"
	"gloomcast/internal/art/weapon"
	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/level"
	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
)

func drawMaterials(s *sheet) {
	for _, m := range content.All[content.Material]() {
		for variant := range surface.Variants(m) {
			s.add(fmt.Sprint(m, " ", variant), surface.Paint(m, variant))
		}
	}
}

func drawSkies(s *sheet) {
	for _, sky := range content.All[content.Skyline]() {
		s.add(sky.String(), surface.Sky(sky))
		s.add(sky.String()+", over walls four tiles high", surface.SkyOver(sky, 4, nil))
	}
}

func drawProps(s *sheet) {
	for _, t := range content.Standard.Things {
		if t == nil || t.Class == content.Enemy {
			continue
		}
		addLoop(s, t, prop.Frames, prop.Bake)
	}
	s.endRow()
	for _, t := range content.Standard.OfClass(content.Prop) {
		if reach := prop.ReachOf(t); reach.To > 0 {
			s.add(t.String()+", a tile longer", lengthened(prop.Bake(t, 0, nil), reach))
		}
	}
}

func drawEffects(s *sheet) {
	for e := range effect.NumEffects {
		addLoop(s, e, effect.Frames, effect.Bake)
		s.endRow()
	}
	for k := range debris.NumKinds {
		addLoop(s, k, func(debris.Kind) int { return debris.Turns }, debris.Piece)
		s.addSprites(func(int) string { return fmt.Sprint(k, " heap") }, []*picture.Sprite{debris.Heap(k, nil)})
		s.endRow()
	}
}

func drawWeapons(s *sheet) {
	for _, w := range content.Standard.Weapons {
		addLoop(s, w, weapon.Frames, weapon.Bake)
		s.endRow()
	}
	for frame := range weapon.LegFrames {
		s.add(fmt.Sprint("kick ", frame), weapon.BakeLeg(frame, nil).Image)
	}
	for _, m := range content.Standard.Missiles {
		if prop.MissileFrames(m) > 0 {
			s.endRow()
			addLoop(s, m, prop.MissileFrames, prop.BakeMissile)
		}
	}
}

func drawFaces(s *sheet) {
	const size = 120
	for mood := range face.NumMoods {
		for wounds, m := range face.Bake(mood, size, nil) {
			s.add(fmt.Sprint(mood, " ", wounds), m)
		}
		s.endRow()
	}
}

// addLoop adds every frame of something that is seen from one side.
func addLoop[T fmt.Stringer](s *sheet, subject T, count func(T) int, bake func(T, int, *pace.Pace) *picture.Sprite) {
	var frames []*picture.Sprite
	for frame := range count(subject) {
		frames = append(frames, bake(subject, frame, nil))
	}
	s.addSprites(func(frame int) string { return fmt.Sprint(subject, " ", frame) }, frames)
}

// drawEnemy gives each pose its own rows, with every direction of each frame.
func drawEnemy(s *sheet, t *content.Thing) {
	for _, pose := range content.All[content.Pose]() {
		if creature.Shown(t, pose) != pose {
			continue
		}
		var sprites []*picture.Sprite
		directions := creature.Directions(t, pose)
		for i := range creature.Frames(t, pose) * directions {
			sprites = append(sprites, creature.Bake(t, pose, i/directions, i%directions, nil))
		}
		s.addSprites(func(i int) string { return fmt.Sprintf("%v %d/%d", pose, i/directions, i%directions) }, sprites)
		s.endRow()
	}
}

// drawPlayers gives each weapon a row in the next seat's livery, and then shows every act, and the ghost.
func drawPlayers(s *sheet) {
	add := func(p creature.Player, act creature.Act, direction func(i int) int, n int) {
		var sprites []*picture.Sprite
		for i := range n {
			sprites = append(sprites, p.Bake(act, i%act.Frames(), direction(i)%act.Directions(), nil))
		}
		s.addSprites(func(i int) string { return fmt.Sprint(act, " ", i) }, sprites)
	}
	around := func(i int) int { return i }
	for i, w := range content.Standard.Weapons {
		p := creature.Player{Seat: i % creature.Liveries, Weapon: w}
		add(p, creature.Standing, around, 8)
		add(p, creature.Firing, func(i int) int { return 2 * i }, 2)
		s.endRow()
	}
	for act := creature.Running; act < creature.NumActs; act++ {
		add(creature.Player{Weapon: content.Shotgun}, act, func(int) int { return 1 }, act.Frames())
	}
	add(creature.Player{Weapon: content.Pistol, Ghost: true}, creature.Running, around, 8)
}

// drawFixtures shows what is set into walls and floors, on each theme's own materials.
func drawFixtures(s *sheet) {
	for _, m := range content.All[content.Material]() {
		if m.Use() != content.ForDoor {
			continue
		}
		s.add(m.String(), surface.Door(m, content.NoKey, false))
		for _, key := range content.All[content.Key]() {
			if key != content.NoKey {
				s.add(key.String()+" lock", surface.Door(m, key, false))
			}
		}
		s.add("remote", surface.Door(m, content.NoKey, true))
		s.add("jamb", surface.Jamb(m))
		s.endRow()
	}
	for _, theme := range content.All[content.Theme]() {
		palette := level.PaletteOf(theme)
		wall := palette.Walls[0]
		s.add(theme.String()+" secret", surface.Secret(wall))
		s.add("switch off", surface.Switch(wall, false))
		s.add("switch on", surface.Switch(wall, true))
		for state := range surface.NumExitStates {
			s.add("exit", surface.Exit(wall, state))
			s.add("exit pad", surface.ExitPad(palette.Floor, state))
		}
		s.endRow()
		foot := surface.Piece{Material: wall, Part: surface.Foot}
		s.add("switch in a foot", foot.Switch(false))
		s.add("exit in a foot", foot.Exit(surface.Open))
		s.add("lift", surface.LiftFloor(theme))
		side := surface.LiftSide(theme)
		copy(side.Pix, surface.LiftTrim(theme).Pix)
		s.add("lift's side", side)
		s.endRow()
	}
	for _, liquid := range []content.Material{content.Lava, content.Acid, content.Water, content.Canal} {
		s.add(liquid.String()+" bank", surface.Shore(liquid, surface.Banks{North: true}))
		s.add("corner", surface.Shore(liquid, surface.Banks{North: true, East: true}))
		s.add("channel", surface.Shore(liquid, surface.Banks{North: true, South: true}))
		s.add("pit", surface.Shore(liquid, surface.Banks{North: true, South: true, West: true, East: true}))
	}
	s.endRow()
	for mark := range surface.NumMarkKinds {
		for variant := range surface.MarkVariants {
			s.add("mark", surface.Mark(mark, variant))
		}
	}
}

// drawLettering shows the logo, and every character that the body face has, in each face.
func drawLettering(s *sheet) {
	s.add("logo", logo.Paint(sheetWidth/2))
	var characters []rune
	body := font.Body()
	for r := '!'; r <= 0xffff; r++ {
		if body.Has(r) {
			characters = append(characters, r)
		}
	}
	canvas := gfx.New()
	for _, face := range []struct {
		name string
		gfx.Face
	}{{"body", gfx.Body}, {"small", gfx.Small}, {"display", gfx.Display}} {
		const scale, perLine = 2, 48
		style := gfx.Style{Face: face.Face}
		canvas.Begin(picture.New(1, 1), scale) // to measure
		lineHeight := canvas.LineHeight(style)
		m := picture.New(sheetWidth-2*gap, lineHeight*(len(characters)/perLine+2))
		canvas.Begin(m, scale)
		canvas.Fill(canvas.Bounds(), backdrop)
		for i, r := range characters {
			canvas.Text(i%perLine*m.W/perLine, i/perLine*lineHeight+lineHeight/2, string(r), style)
		}
		s.add(face.name, m)
	}
}
