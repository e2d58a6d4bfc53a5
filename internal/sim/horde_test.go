package sim

import (
	"fmt"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
)

// warren returns a level of 160 by 160 cells, in rooms that are joined by doors and arches, with enemies all over it.
func warren(t testing.TB, enemies int) *level.Level {
	const side, room = 160, 10
	rows := make([]byte, 0, side*(side+1))
	for y := range side {
		rows = append(rows, '\n')
		for x := range side {
			switch across, down := x%room, y%room; {
			case x == 0 || y == 0 || x == side-1 || y == side-1:
				rows = append(rows, '#')
			case x == side/2+room/2 && y == x:
				rows = append(rows, 'P')
			case across == 0 && down == room/2:
				rows = append(rows, 'D')
			case across == 0 || down == 0 && across != room/2:
				rows = append(rows, '#')
			default:
				rows = append(rows, '.')
			}
		}
	}
	kinds := []*content.Thing{
		content.Guard, content.Hound, content.Fiend, content.Officer, content.Bulwark, content.Drifter,
		content.Ram, content.Sexton, content.Marksman, content.Shrike,
	}
	l, random := drawn(t, string(rows)), dice(1)
	for taken := map[level.Point]bool{l.Start: true}; len(l.Things) < enemies; {
		if p := (level.Point{X: random.roll(side), Y: random.roll(side)}); l.At(p).Shape == level.Floor && !taken[p] {
			taken[p] = true
			enemy := level.Thing{Kind: kinds[len(l.Things)%len(kinds)], At: p}
			if len(l.Things)%7 == 0 {
				enemy.Trait = content.TraitFor(enemy.Kind, uint32(len(l.Things)))
			}
			l.Things = append(l.Things, enemy)
		}
	}
	return l
}

func TestNoEnemyOfAHordeIsLeftWaitingForAPath(t *testing.T) {
	w := &trial{World: New(warren(t, 3000), Options{Invulnerable: true}), t: t}
	for i := range w.Enemies {
		w.alert(EnemyActor(i), w.Player(0), w.Player(0).Pos)
	}
	w.wait(2 * Second)
	still := 0
	for _, e := range w.Enemies {
		if e.Walked == 0 && e.State == Hunting && !e.breed().Holds {
			still++
		}
	}
	within(t, "hunters that have not moved", still, 0, len(w.Enemies)/20) // some wait for a door
}

// BenchmarkStep times a tick in which every enemy hunts a player who runs in circles. Each is told again and again
// where the player is, so that none gives up, and the level starts afresh every half a minute.
func BenchmarkStep(b *testing.B) {
	for _, enemies := range []int{60, 600, 6000} {
		b.Run(fmt.Sprint(enemies, "-enemies"), func(b *testing.B) {
			l, o := warren(b, enemies), Options{Difficulty: content.Normal, Invulnerable: true}
			w := New(l, o)
			b.ReportAllocs()
			for b.Loop() {
				if w.Tick == 30*Second {
					b.StopTimer()
					w = New(l, o)
					b.StartTimer()
				}
				for i := int(w.Tick % Second); i < enemies; i += int(Second) {
					w.alert(EnemyActor(i), w.Player(0), w.Player(0).Pos)
				}
				w.Step(Cmd{Move: fixed.One, Turn: 2 * fixed.Degree, Run: true})
			}
		})
	}
}
