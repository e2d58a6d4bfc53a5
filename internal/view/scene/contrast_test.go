package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gloomcast/internal/art/creature"
	"gloomcast/internal/content"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// leastContrast is the difference in colour that half of an enemy's pixels must have from what they hide. About 2 is the
// least that an eye can tell.
const leastContrast = 12

// A backdrop is a hall in which an enemy stands 15 tiles from the player, with a wall just behind it.
type backdrop struct {
	name  string
	wall  string  // its character
	floor string  // the same
	extra string  // of the level's file
	eye   float64 // if not 0, a height from which the enemy is seen against the floor
	up    float64 // how far it is above the floor
}

var backdrops = []backdrop{
	{name: "a lit wall", wall: "#", floor: "."},
	{name: "the second wall", wall: "=", floor: "."},
	{name: "the third wall", wall: "%", floor: "."},
	{name: "a wall out of doors", wall: "#", floor: ","},
	{name: "the ground out of doors", wall: "#", floor: ",", eye: 4},
	{name: "the sky", wall: "#", floor: ",", up: 2.5},
	{name: "the floor of a hall", wall: "#", floor: ".", extra: "height = 5", eye: 4},
	{name: "a wall in green light", wall: "#", floor: ".", extra: "[[light]]\nat = [16, 3]\ncolor = '#70ff30'\nradius = 6"},
}

func (b backdrop) set(t *testing.T, theme content.Theme) set {
	t.Helper()
	row := func(inside string) string { return b.wall + inside + b.wall + "\n" }
	floor, wall := func(n int) string { return strings.Repeat(b.floor, n) }, row(strings.Repeat(b.wall, 18))
	rows := wall + row(floor(18)) + row(floor(18)) + row("P"+floor(14)+"g"+floor(2)) + row(floor(18)) + row(floor(18)) + wall
	if b.eye > 0 { // the floor must go on behind the enemy
		rows = strings.ReplaceAll(rows, b.floor+b.wall, floor(7)+b.wall)
		rows = strings.ReplaceAll(rows, wall, row(strings.Repeat(b.wall, 24)))
	}
	return setOf(t, fmt.Sprintf("format = 2\ntheme = '%v'\nfacing = 'east'\nweather = 'none'\nmap = '''\nX%s'''\n%s", theme, rows[1:], b.extra))
}

// The part of a picture of 960 by 540 that is drawn.
const cropW, cropH = 96, 54

// alone composes a picture of the set's enemy as if it were of another kind, with no other billboard.
func (s set) alone(kind *content.Thing, sprite *raycast.Sprite, b backdrop) *shot {
	s.world.Enemies[0].Kind = kind
	own := s.art.figures[kind]
	defer func() { s.art.figures[kind] = own }()
	s.art.figures[kind] = &figure{content.Stand: slices.Repeat(sheet{sprite}, 8)}
	p := s.composed(calm)
	p.Camera.Focal = raycast.Focal(DefaultFOV, 960, 540)
	p.Camera.Z = max(p.Camera.Z, b.eye)
	p.Camera.Shift = int(p.Camera.Focal * (b.up + eyeHeight - p.Camera.Z) / 15)
	p.Billboards = slices.DeleteFunc(p.Billboards, func(b raycast.Billboard) bool { return b.Sprite != sprite })
	p.Billboards[0].Z += b.up
	return p
}

// contrast returns the median difference between the pixels of a picture's one billboard and those that it hides.
func (s set) contrast(p *shot) float64 {
	draw := func() *picture.Image {
		img := picture.New(cropW, cropH)
		s.art.renderer.Draw(img, &p.Scene)
		return img
	}
	with := draw()
	p.Billboards[0].Flash = 1
	outline := draw()
	p.Billboards = p.Billboards[:0]
	without := draw()

	var differences []float64
	for i, c := range outline.Pix {
		if r, g, b := c.RGB(); min(r, g, b) > 250 && c != without.Pix[i] {
			differences = append(differences, difference(with.Pix[i], without.Pix[i]))
		}
	}
	slices.Sort(differences)
	return differences[len(differences)/2]
}

// difference is the distance between two colours in Oklab, where black and white are 100 apart.
func difference(c, d picture.Color) float64 {
	oklab := func(c picture.Color) (lightness, redness, yellowness float64) {
		linear := func(v uint8) float64 { return math.Pow(float64(v)/255, 2.2) }
		red, green, blue := c.RGB()
		r, g, b := linear(red), linear(green), linear(blue)
		l, m, s := math.Cbrt(0.412*r+0.536*g+0.051*b), math.Cbrt(0.212*r+0.681*g+0.107*b), math.Cbrt(0.088*r+0.282*g+0.630*b)
		return 0.210*l + 0.794*m - 0.004*s, 1.978*l - 2.429*m + 0.451*s, 0.026*l + 0.783*m - 0.809*s
	}
	l1, a1, b1 := oklab(c)
	l2, a2, b2 := oklab(d)
	return 100 * math.Hypot(l1-l2, math.Hypot(a1-a2, b1-b2))
}

func TestEveryEnemyStandsOutAtFifteenTiles(t *testing.T) {
	kinds := content.Standard.OfClass(content.Enemy)
	var sprites []*raycast.Sprite
	for _, kind := range kinds {
		sprites = append(sprites, raycast.NewSprite(creature.Bake(kind, content.Stand, 0, 0, nil), nil))
	}
	for theme := range content.NumThemes {
		for _, b := range backdrops {
			s := b.set(t, theme)
			for i, kind := range kinds {
				if got := s.contrast(s.alone(kind, sprites[i], b)); got < leastContrast {
					t.Errorf("in the %v a %v has a contrast of %.0f with %s, want %d", theme, kind, got, b.name, leastContrast)
				}
			}
		}
	}
}

func TestAGuardLitAsAPropWouldBeLostOnGrass(t *testing.T) {
	grass := backdrop{wall: "#", floor: ",", eye: 4}
	s := grass.set(t, content.Keep)
	p := s.alone(content.Guard, raycast.NewSprite(creature.Bake(content.Guard, content.Stand, 0, 0, nil), nil), grass)
	p.Billboards[0].Light, p.Billboards[0].Clarity = 0, 0
	if got := s.contrast(p); got >= leastContrast {
		t.Errorf("his contrast is %.0f, so %d asks for too little", got, leastContrast)
	}
}
