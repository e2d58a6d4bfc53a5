package sim

import "gloomcast/internal/level"

// recallPeriod is how often stray enemies are looked for.
const recallPeriod = 2 * Second

// recallStrays brings back to its post, with a warning, each enemy that a link or the exit waits for and that has been
// cut off both from there and from every player. Package prove rests on this: whoever gets to the post gets to the enemy.
func (w *World) recallStrays() {
	if !w.reacts || w.Tick%recallPeriod != recallPeriod-1 {
		return
	}
	open := w.openers(false)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		post := &w.Level.Things[e.Post]
		if !e.Alive() || e.Raised || e.State == Rushing || !post.Awaited() && w.Level.Exit != level.Clear || !w.strayed(e, post.At, &open) {
			continue
		}
		if w.Blocked(post.At) { // by a push-wall
			w.kill(EnemyActor(i), blow{e.Health, ByWallingIn, Nobody, e.Pos})
			continue
		}
		e.Pos, e.Z, e.Fall = Centre(post.At), w.FloorAt(post.At), 0
		e.remember()
		w.herald(i)
	}
}

// strayed reports whether there is no walk there and back between an enemy and either its post or a player.
func (w *World) strayed(e *Enemy, post level.Point, open *openers) bool {
	found := false
	meet := func(cell int32) {
		at := w.point(cell)
		found = found || at == post
		for i := range w.Players {
			found = found || w.Players[i].Standing() && CellOf(w.Players[i].Pos) == at
		}
	}
	meet(w.index(CellOf(e.Pos)))
	w.flood(CellOf(e.Pos), everywhere, func(from, cell int32) bool {
		block := w.blockOn(cell)
		if found || !w.joins(from, cell) || block != nil && !block.Moving() {
			return false
		}
		passes := w.yields(cell, open)
		if passes || w.point(cell) == post && w.Teleports(post) {
			meet(cell)
		}
		return passes
	})
	return !found
}
