package levelgen

import (
	"slices"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/level"
)

func hasCell(l *level.Level, is func(level.Cell) bool) bool { return slices.ContainsFunc(l.Cells, is) }

func hasAnswer(l *level.Level, is func(level.Answer) bool) bool {
	return slices.ContainsFunc(l.Answers, is)
}

func hasThing(l *level.Level, is func(level.Thing) bool) bool {
	return slices.ContainsFunc(l.Things, is)
}

func TestAFewLevelsShowEveryFeature(t *testing.T) {
	features := map[string]func(*level.Level) bool{
		"a lift": func(l *level.Level) bool {
			return hasCell(l, func(c level.Cell) bool { return c.Travel > 0 && c.Link == 0 })
		},
		"a bridge that rises": func(l *level.Level) bool { return hasCell(l, level.Cell.MovesOnce) },
		"a lock-in":           func(l *level.Level) bool { return hasCell(l, func(c level.Cell) bool { return c.Shuts != 0 }) },
		"a false wall": func(l *level.Level) bool {
			return hasCell(l, func(c level.Cell) bool { return c.Hidden && c.Link != 0 })
		},
		"a blackout": func(l *level.Level) bool {
			return hasAnswer(l, func(a level.Answer) bool { return a.Lights == level.LightsOff })
		},
		"a timed run":    func(l *level.Level) bool { return hasCell(l, level.Cell.Timed) },
		"a cracked wall": func(l *level.Level) bool { return hasCell(l, level.Cell.Cracked) },
		"a push-wall": func(l *level.Level) bool {
			return hasCell(l, func(c level.Cell) bool { return c.Shape == level.PushWall })
		},
		"a ledge":   func(l *level.Level) bool { return hasCell(l, func(c level.Cell) bool { return c.Travel < 0 }) },
		"an escape": func(l *level.Level) bool { return hasAnswer(l, func(a level.Answer) bool { return a.Countdown > 0 }) },
		"a siege":   func(l *level.Level) bool { return len(l.Goals) == 2 },
		"a machine": func(l *level.Level) bool {
			return hasThing(l, func(t level.Thing) bool { return t.Kind.Class == content.Prop && t.Fires != 0 })
		},
		"a champion": func(l *level.Level) bool {
			return hasThing(l, func(t level.Thing) bool { return t.Trait != content.NoTrait && t.Fires != 0 })
		},
	}
	themes, looks := map[content.Theme]bool{}, map[level.Look]bool{}
	for n := range int32(30) {
		l := generate(t, Recipe{Seed: int64(n), Depth: 2 + n%8})
		themes[l.Theme], looks[l.Look] = true, true
		for name, shown := range features {
			if shown(l) {
				delete(features, name)
			}
		}
		for _, thing := range l.Things {
			if c := l.At(thing.At); thing.Kind == content.Shrike && !c.Outdoors() && c.Loft < level.Tile/2 {
				t.Errorf("seed %d has a shrike under a low roof at %v", n, thing.At)
			}
		}
	}
	for name := range features {
		t.Errorf("none of 30 levels has %s", name)
	}
	if len(themes) != int(content.NumThemes) || len(looks) < 10 {
		t.Errorf("30 levels have %d themes and %d looks", len(themes), len(looks))
	}
}

// The waves of these two run over all the floor at one level.
func TestAnArenaAlwaysHasAnotherLevelNear(t *testing.T) {
	const mostSteps = 6
	for _, use := range []*purpose{&keep.arena, &city.arena} {
		s := newSite(Recipe{Depth: 1, W: 40, H: 40})
		r := s.raise(use.plans[0].draw(0, 0), point{}, 0, use)
		for _, p := range r.floor {
			reached, steps := s.walk(p, s.walkable)
			i := slices.IndexFunc(reached, func(q point) bool {
				climb := s.At(q).Elevation - s.At(p).Elevation
				return max(climb, -climb) >= level.Tile/2
			})
			if between := s.At(p).Elevation%(level.Tile/2) != 0; !between && (i < 0 || steps[s.Index(reached[i])]-1 > mostSteps) {
				t.Errorf("%s: no other level is within %d steps of %v", use.name, mostSteps, p)
			}
		}
	}
}
