package scene

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/raycast"
	"gloomcast/internal/sim"
)

func TestWithoutGoreACorpseLiesInNoBlood(t *testing.T) {
	s := setOf(t, "format = 1\nfacing = 'east'\nmap = '''\n######\n#P.g.X\n######'''")
	for range 10 {
		s.play(sim.Cmd{Fire: s.world.Enemies[0].Alive()}, sim.Second/2)
	}
	if got := s.world.Enemies[0].Pose(); got != content.Dead {
		t.Fatalf("the guard's pose is %v", got)
	}
	red := func(v View) (n int) {
		s.terrain.ClearMarks()
		for _, c := range s.picture(v).Pix {
			if r, g, b := c.RGB(); r > 40 && max(g, b) < r/3 {
				n++
			}
		}
		return n
	}
	bloodless := calm
	bloodless.Bloodless = true
	if with, without := red(calm), red(bloodless); 2*without >= with {
		t.Errorf("%d pixels are blood red with gore and %d without", with, without)
	}
}

func TestAFliersShadowStaysOnTheFloor(t *testing.T) {
	s := setOf(t, "format = 2\nheight = 4\nmap = '''\n########\n#P....kX\n########'''\nlegend.k = 'shrike'")
	bird := &s.world.Enemies[0]
	bird.Z, bird.LastZ = bird.Kind.Breed.Soars, bird.Kind.Breed.Soars
	billboards := s.composed(calm).Billboards
	if !slices.ContainsFunc(billboards, func(b raycast.Billboard) bool { return b.Sprite == s.art.shadow[0] && b.Z == 0 }) {
		t.Error("there is no shadow on the floor")
	}
}
