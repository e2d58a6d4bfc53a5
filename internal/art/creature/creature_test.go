package creature

import (
	"fmt"
	"math"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/picture"
)

func enemies() []*content.Thing {
	return content.Standard.OfClass(content.Enemy)
}

// everySprite bakes all that a level needs of an enemy.
func everySprite(enemy *content.Thing, visit func(p content.Pose, frame, direction int, s *picture.Sprite)) {
	for p := range content.NumPoses {
		if Shown(enemy, p) != p {
			continue
		}
		for frame := range Frames(enemy, p) {
			for direction := range Directions(enemy, p) {
				visit(p, frame, direction, Bake(enemy, p, frame, direction, nil))
			}
		}
	}
}

func count(s *picture.Sprite, wanted func(picture.Color) bool) (n int) {
	for _, c := range s.Pix {
		if wanted(c) {
			n++
		}
	}
	return n
}

func opaque(c picture.Color) bool  { return c.Alpha() >= picture.Glow }
func glowing(c picture.Color) bool { return c.Alpha() == picture.Glow }
func shadow(c picture.Color) bool  { return !opaque(c) && c.Alpha() > 32 && c.WithAlpha(0) == 0 }

// height returns how far a sprite reaches above the floor, in tiles.
func height(s *picture.Sprite) float64 { return float64(s.Anchor.Y) / float64(s.PerTile) }

func TestEveryPoseHasItsFrames(t *testing.T) {
	least := [content.NumPoses]int{content.Walk: 4, content.Die: 5}
	for _, enemy := range enemies() {
		for p := range content.NumPoses {
			if got, want := Frames(enemy, p), max(1, least[p]); got < want {
				t.Errorf("%v has %d frames for %v, want at least %d", enemy, got, p, want)
			}
			if got := Directions(enemy, p); p < content.Die && got != 8 {
				t.Errorf("%v has %d directions for %v, want 8", enemy, got, p)
			}
		}
		if Stride(enemy) <= 0 {
			t.Errorf("%v has no stride", enemy)
		}
	}
}

func TestEverySpriteIsWholeAndItsOwn(t *testing.T) {
	for _, enemy := range enemies() {
		seen := map[string]string{}
		everySprite(enemy, func(p content.Pose, frame, direction int, s *picture.Sprite) {
			name := fmt.Sprintf("%v %v frame %d direction %d", enemy, p, frame, direction)
			if area := float64(count(s, opaque)) / math.Pow(float64(s.PerTile), 2); area < 0.03 {
				t.Errorf("%s covers only %.3f of a tile", name, area)
			}
			if height(s) > 1 {
				t.Errorf("%s is %.2f tiles high, and would be cut off by the ceiling", name, height(s))
			}
			if reach := max(s.Anchor.X, s.W-s.Anchor.X); reach > s.PerTile {
				t.Errorf("%s reaches %d pixels sideways, which is more than a tile", name, reach)
			}
			if count(s, shadow) == 0 && !Aloft(enemy, p) {
				t.Errorf("%s has no shadow", name)
			}
			if twin, ok := seen[string(s.Bytes())]; ok {
				t.Errorf("%s is the same picture as %s", name, twin)
			}
			seen[string(s.Bytes())] = name
		})
	}
}

func TestWarningsShowInTheDark(t *testing.T) {
	for _, enemy := range enemies() {
		resting := count(Bake(enemy, content.Stand, 0, 0, nil), glowing)
		for _, p := range []content.Pose{content.Aim, content.Signal} {
			if got := count(Bake(enemy, p, Frames(enemy, p)-1, 0, nil), glowing); got <= resting {
				t.Errorf("%v has %d glowing pixels for %v and %d at rest, want more", enemy, got, p, resting)
			}
		}
	}
}

func TestCorpsesLieBelowTheEye(t *testing.T) {
	for _, enemy := range enemies() {
		if got := height(Bake(enemy, content.Dead, 0, 0, nil)); got >= 0.5 {
			t.Errorf("a dead %v is %.2f tiles high, and would hide the living", enemy, got)
		}
	}
}

func TestDirectionTwoFacesLeft(t *testing.T) {
	s := Bake(content.Guard, content.Attacking, 0, 2, nil)
	if toLeft, toRight := s.Anchor.X, s.W-s.Anchor.X; toLeft < 2*toRight {
		t.Errorf("a firing guard reaches %d pixels left and %d right, want his rifle on the left", toLeft, toRight)
	}
}

// BenchmarkBake times all the sprites of each enemy.
func BenchmarkBake(b *testing.B) {
	for _, enemy := range enemies() {
		b.Run(enemy.String(), func(b *testing.B) {
			var sprites, bytes int
			for b.Loop() {
				everySprite(enemy, func(_ content.Pose, _, _ int, s *picture.Sprite) {
					sprites, bytes = sprites+1, bytes+len(s.Bytes())
				})
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(sprites), "ms/sprite")
			b.ReportMetric(float64(bytes)/float64(b.N)/1e6, "MB")
		})
	}
}
