package scene

import (
	"slices"
	"testing"

	"gloomcast/internal/alloctest"
	"gloomcast/internal/art/creature"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
)

// pairSet returns a set whose second player faces the first from three tiles off.
func pairSet(t *testing.T, mode sim.Mode) set {
	t.Helper()
	l, err := level.Parse("pair.toml", []byte(`format = 1
facing = "east"
map = '''
#########
#P......X
#########'''`))
	if err != nil {
		t.Fatal(err)
	}
	options := sim.Options{Difficulty: content.Normal, Loadouts: []sim.Loadout{sim.PistolStart(), sim.PistolStart()}}
	options.Mode = mode
	s := set{New(sharedArt(), sim.New(l, options), 0), t}
	s.BakeAll()
	for seat, facing := range []fixed.Angle{fixed.East, fixed.West} {
		if err := s.world.Place(sim.Seat(seat), fixed.Centre(1+3*int32(seat), 1), facing); err != nil {
			t.Fatal(err)
		}
	}
	s.other(sim.Cmd{}, sim.Second/2)
	return s
}

// other has the second player do something while the first stands by.
func (s set) other(c sim.Cmd, n sim.Ticks) {
	for range n {
		s.Observe(s.world.Step(sim.Cmd{}, c))
	}
}

// seen returns what a seat's figure is shown doing.
func (s set) seen(seat sim.Seat) string {
	billboards := s.composed(calm).Billboards
	c := s.art.costume(creature.Player{Seat: int(seat), Weapon: s.world.Player(seat).Weapon})
	for _, b := range billboards {
		for act, frames := range c.sheets {
			if slices.Contains(frames, b.Sprite) {
				return creature.Act(act).String()
			}
		}
	}
	return "nothing"
}

func TestOtherPlayersAreSeenDoingWhatTheyDo(t *testing.T) {
	s := pairSet(t, sim.Coop)
	for _, step := range []struct {
		cmd   sim.Cmd
		ticks sim.Ticks
		want  string
	}{
		{sim.Cmd{}, 1, "stand"},
		{sim.Cmd{Fire: true}, 2, "fire"},
		{sim.Cmd{Move: -fixed.One}, 30, "run"},
		{sim.Cmd{Move: -fixed.One, Fire: true}, 2, "run and fire"},
		{sim.Cmd{Kick: true}, 2, "kick"},
		{sim.Cmd{Away: true}, 1, "nothing"},
	} {
		if s.other(step.cmd, step.ticks); s.seen(1) != step.want || s.seen(0) != "nothing" {
			t.Errorf("after %+v the first player sees %s of the second and %s of themselves, want %s", step.cmd, s.seen(1), s.seen(0), step.want)
		}
	}
}

func TestAFallenFriendWavesAndAFallenRivalLiesStill(t *testing.T) {
	for mode, want := range map[sim.Mode]string{sim.Coop: "fallen", sim.Deathmatch: "dead"} {
		s := pairSet(t, mode)
		s.world.Player(1).Health = 0
		s.other(sim.Cmd{}, 5)
		first := s.seen(1)
		if s.other(sim.Cmd{}, sim.Second); first != "fall" || s.seen(1) != want {
			t.Errorf("in %v a player is seen to %s and then as %s, want a fall and then %s", mode, first, s.seen(1), want)
		}
	}
}

func TestAFigureIsBakedOnlyInCompanyAndOnlyOnce(t *testing.T) {
	s := pairSet(t, sim.Coop)
	img := s.picture(calm)
	if n := alloctest.Count(func() func() { return func() { s.Draw(img, calm) } }); n != 0 {
		t.Errorf("a second picture of a player allocates %d times", n)
	}

	alone := New(NewArt(), sim.New(s.world.Level, sim.Options{Difficulty: content.Normal}), 0)
	if alone.art.costumes[0][0] != nil {
		t.Error("a figure is planned for one who plays alone")
	}
}

func TestOnlyTheLatestCostumesAreKept(t *testing.T) {
	a := NewArt()
	with := func(w *content.Weapon) *costume { return a.costume(creature.Player{Weapon: w}) }
	knife, pistol := with(content.Knife), with(content.Pistol)
	for _, w := range []*content.Weapon{content.Shotgun, content.Knife, content.Rifle} {
		with(w)
	}
	if with(content.Knife) != knife || with(content.Pistol) == pistol {
		t.Error("want the costume that was used again kept, and the one longest out of use forgotten")
	}
}

func TestAGhostCanBeSeenThrough(t *testing.T) {
	s := pairSet(t, sim.Coop)
	haunted := calm
	haunted.Ghost = &Ghost{X: 3.2, Y: 1.5, Running: true}
	plain, before := s.picture(calm), s.picture(haunted)
	if brightness(before, centre) <= brightness(plain, centre) {
		t.Error("the ghost does not show")
	}
	s.other(sim.Cmd{Away: true}, 1)
	if middle := viewH/2*viewW + viewW/2; s.picture(haunted).Pix[middle] == before.Pix[middle] {
		t.Error("the player behind the ghost does not show through it")
	}
}
