package save

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"gloomcast/internal/run"
	"gloomcast/internal/sim"
)

// A Journal follows the game that one window is playing, and owns the rule of saves:
//
//	The furthest point of every run is always under Load, and Continue is the game last played.
//
// Only the player's deleting it, or more than [MaxRuns] runs, takes a furthest point away. Replaying a level from its
// tally does not move Continue back from the level that was earned, and a finished run is not continued.
type Journal struct {
	vault *Vault
	spare *Vault // takes the saves that the vault cannot, so that they last until the game is closed
	now   func() time.Time
	tell  func(Reason, error)

	playing   *Game     // whose world goes on changing, or nil
	replaying bool      // its level has been won
	keptAt    sim.Ticks // its tick at the last autosave
	level     levelText
	writing   chan outcome // of the save that is on its way to the store, or nil
	failed    bool         // the save before that
}

type outcome struct {
	reason Reason
	err    error
}

const (
	// Interval is the most play that a crash can lose.
	Interval = 20 * sim.Second
	// worthKeeping stops a second press of a key that loads or restarts from replacing what the first one set aside.
	worthKeeping = 3 * sim.Second
)

// ErrNoSlot is why a game cannot be saved under a new name. It is worded for the player.
var ErrNoSlot = errors.New("every slot is taken; replace or delete a save")

// NewJournal returns a journal that tells how each save went, during one of its own calls. A save that fails is still
// listed until the game is closed.
func NewJournal(v *Vault, now func() time.Time, tell func(Reason, error)) *Journal {
	return &Journal{vault: v, spare: NewVault(Memory{}), now: now, tell: tell}
}

// Begin follows a level from its start.
func (j *Journal) Begin(g *Game) { j.follow(g, LevelStart, BeforeLoad) }

// Resume follows a game that has been loaded or imported.
func (j *Journal) Resume(g *Game) { j.follow(g, Left, BeforeLoad) }

// Restart follows another try at the level being played.
func (j *Journal) Restart(g *Game) {
	reason := Left
	if was := j.playing; was != nil && !run.Run(was.Run).Rules().Diversion && (j.replaying || was.World.Outcome.Won()) {
		reason = Replaying
	}
	j.follow(g, reason, BeforeRestart)
}

func (j *Journal) follow(g *Game, reason, aside Reason) {
	j.Leave()
	j.setAside(g.summary(), aside)
	j.playing, j.replaying, j.keptAt = g, reason == Replaying, g.World.Tick
	j.Record(g, reason)
}

// setAside keeps where a run was left, when it is about to go on from somewhere else.
func (j *Journal) setAside(next Summary, reason Reason) {
	slots, _ := j.Slots() // the save that follows reports a store that cannot be read
	last, _ := newest(slots, func(s Slot) bool { return s.ID == next.ID && s.Reason != Named && s.Reason != Quick })
	near := last.Number == next.Number && max(last.Ticks-next.Ticks, next.Ticks-last.Ticks) < worthKeeping
	if last.Reason != Left && last.Reason != Replaying || near {
		return
	}
	tables, err := last.vault.tables(last)
	if last.Reason = reason; err == nil {
		err = j.store(last.Summary, tables)
	}
	j.tell(reason, err)
}

// CountDeath stores that the game being played has been lost, so that going on from any save of its run is a retry.
// It writes where the run stood once more, with the count, since there is no going on from the death itself.
func (j *Journal) CountDeath() {
	if j.playing == nil || j.playing.World.Outcome != sim.Died {
		return
	}
	slots, _ := j.Slots() // the last save has reported a store that cannot be read
	last, found := newest(slots, func(s Slot) bool { return s.ID == j.playing.ID && (s.Reason.standing() || s.Reason == LevelStart) })
	if !found || last.Retries > j.playing.Retries {
		return
	}
	tables, err := last.vault.tables(last)
	if last.Retries = j.playing.Retries + 1; err == nil {
		err = j.store(last.Summary, tables)
	}
	j.tell(last.Reason, err)
}

// Retries returns the most that any save of a run has counted. One from before a death has fewer.
func (j *Journal) Retries(r Run) int32 {
	slots, _ := j.Slots()
	for _, s := range slots {
		if s.Loadable() && s.ID == r.ID {
			r.Retries = max(r.Retries, s.Retries)
		}
	}
	return r.Retries
}

// Record saves a point that a run has earned but is not playing: the start of its next level, or its end.
func (j *Journal) Record(g *Game, reason Reason) {
	j.write(g, reason, "")
	j.wait()
}

// Update is called in each frame. It saves every [Interval], without waiting for a disk.
func (j *Journal) Update() {
	if len(j.writing) > 0 {
		j.wait()
	}
	if j.unsaved() >= Interval {
		j.autosave()
	}
}

// Checkpoint saves whatever has been played since the last autosave, and returns once every save is stored.
func (j *Journal) Checkpoint() {
	if j.unsaved() > 0 {
		j.autosave()
	}
	j.wait()
}

// Leave saves the game being played, and stops following it.
func (j *Journal) Leave() {
	j.Checkpoint()
	j.playing = nil
}

func (j *Journal) unsaved() sim.Ticks {
	if j.playing == nil || j.playing.World.Outcome != sim.Playing {
		return 0
	}
	return j.playing.World.Tick - j.keptAt
}

func (j *Journal) autosave() {
	reason := Left
	if j.replaying {
		reason = Replaying
	}
	j.keptAt = j.playing.World.Tick
	j.write(j.playing, reason, "")
}

// QuickSave saves the game being played, without waiting for a disk.
func (j *Journal) QuickSave() { j.write(j.playing, Quick, "") }

// Full reports whether every named slot is taken.
func (j *Journal) Full() bool {
	slots, _ := j.Slots()
	return len(slices.DeleteFunc(slots, func(s Slot) bool { return s.Reason != Named })) >= MaxNamed
}

// SaveAs saves the game being played in a new named slot, unless they are all taken.
func (j *Journal) SaveAs(name string) error {
	if j.Full() {
		return ErrNoSlot
	}
	j.write(j.playing, Named, name)
	j.wait()
	return nil
}

// Replace saves the game being played in the place of a named save, unless another window has changed that.
func (j *Journal) Replace(s Slot) error {
	j.wait()
	if _, err := s.vault.tables(s); err != nil {
		return err
	}
	j.write(j.playing, Named, s.Name)
	if j.wait(); j.failed && s.vault != j.spare {
		return nil // the old one stays, since the new one will not last
	}
	return s.vault.remove(s)
}

// Delete removes a save, unless it has changed since it was listed.
func (j *Journal) Delete(s Slot) error {
	j.wait()
	if j.playing != nil && s.ID == j.playing.ID {
		j.keptAt = min(j.keptAt, j.playing.World.Tick-1) // it may have been the one that says where the player stands
	}
	return s.vault.remove(s)
}

// Load returns the game in a slot, as [Vault.Load] does.
func (j *Journal) Load(s Slot) (*Game, error) {
	j.wait()
	return s.vault.Load(s)
}

// Slots returns what is under Load, from the newest. The list is usable even when there is an error to report.
func (j *Journal) Slots() ([]Slot, error) {
	j.wait()
	slots, err := j.list()
	for i, need := range needs(slots) {
		slots[i].Overtaken = need == asFurthest
	}
	return slots, err
}

func (j *Journal) list() ([]Slot, error) {
	stored, err := j.vault.Slots()
	spare, _ := j.spare.Slots() // memory cannot fail
	all := slices.Concat(stored, spare)
	slices.SortFunc(all, newestFirst)
	return all, err
}

// Continue returns the game last played, if there is one to go on with.
func (j *Journal) Continue() (s Slot, found bool) {
	slots, _ := j.Slots()
	return lastPlayed(slots)
}

// ContinueIn is [Journal.Continue] among the games of one mode or episode.
func (j *Journal) ContinueIn(mode run.Mode) (s Slot, found bool) {
	slots, _ := j.Slots()
	return lastPlayed(slices.DeleteFunc(slots, func(s Slot) bool { return s.Mode != mode }))
}

// LastQuick returns a run's quick save, or the latest of all for the zero run.
func (j *Journal) LastQuick(r Run) (s Slot, found bool) {
	slots, _ := j.Slots()
	return newest(slots, func(s Slot) bool { return s.Reason == Quick && (r == Run{} || s.ID == r.ID) })
}

// Caveat says when the store may lose what it has kept, or is empty.
func (j *Journal) Caveat() string {
	if store, ok := j.vault.store.(Fickle); ok {
		return store.Caveat()
	}
	return ""
}

// write copies a game now, and stores it in the background if the store has one.
func (j *Journal) write(g *Game, reason Reason, name string) {
	j.wait()
	t, done := g.text(&j.level), make(chan outcome, 1)
	t.Reason, t.Name, t.Saved, j.writing = reason, name, j.now(), done
	job := func() {
		tables, err := t.tables()
		if err == nil {
			err = j.store(t.Summary, tables)
		}
		done <- outcome{reason, err}
	}
	if disk, ok := j.vault.store.(Disk); ok {
		disk.Go(job)
		return
	}
	job()
	j.wait()
}

// wait returns once no save is on its way, and tells how the one that was has gone.
func (j *Journal) wait() {
	if j.writing == nil {
		return
	}
	o := <-j.writing
	j.writing, j.failed = nil, o.err != nil
	j.tell(o.reason, o.err)
}

// store adds a save as the newest, even if the clock has stood still or been put back.
func (j *Journal) store(s Summary, tables []byte) error {
	slots, _ := j.list() // a store that cannot be read fails below
	if len(slots) > 0 && !s.Saved.After(slots[0].Saved) {
		s.Saved = slots[0].Saved.Add(time.Nanosecond)
	}
	s.Saved = s.Saved.UTC()
	return j.add(s, tables)
}

func (j *Journal) add(s Summary, tables []byte) error {
	v := j.vault
	err := v.add(s, tables)
	if err != nil {
		v = j.spare
		err = cmp.Or(v.add(s, tables), err)
	}
	v.prune()
	return err
}
