package save

import (
	"slices"
	"strings"

	"gloomcast/internal/episode"
	"gloomcast/internal/run"
)

// An episodeFinder returns the episode that a save names as its mode, or nil.
type episodeFinder func(run.Mode) *episode.Episode

// episodeText is the episode that an exported game takes with it.
type episodeText struct {
	Lines []string `toml:"lines"`
}

// brought reports whether a run's episode has to be stored, because the program does not hold it.
func (r Run) brought() bool { return r.Episode != nil && r.Mode.Rules().Episode == nil }

func (r Run) episodeTable() ([]byte, error) {
	if !r.brought() {
		return nil, nil
	}
	packed, err := r.Episode.Packed()
	var w tableWriter
	w.table("episode", &episodeText{Lines: strings.Split(string(packed), "\n")})
	return w.text, err
}

// readEpisode takes the episode in an exported game, whose ID is worked out and not taken on trust.
func (t *gameText) readEpisode() (err error) {
	if t.Whole.Lines == nil {
		return nil
	}
	if t.Episode, err = episode.Read("episode", []byte(strings.Join(t.Whole.Lines, "\n")), nil); err != nil {
		return damagedBy(err)
	}
	t.Mode = run.Mode(t.Episode.ID)
	return nil
}

// episode is the [episodeFinder] of stored games.
func (v *Vault) episode(id run.Mode) *episode.Episode {
	if v.episodes[id] == nil {
		if o, found := v.work(string(id)); found {
			v.episodes[id], _ = episode.Gather(o.ID, "episode", []byte(o.Text), nil)
		}
	}
	return v.episodes[id]
}

// keepEpisode stores a run's episode, unless it is there already.
func (v *Vault) keepEpisode(r Run) error {
	if !r.brought() {
		return nil
	}
	if _, found := v.work(r.Episode.ID); found {
		return nil
	}
	o, err := describe(episode.Work{Episode: r.Episode})
	if err != nil {
		return err
	}
	return v.keepWork(o)
}

// needed reports whether any save is of an episode. If that cannot be told, one may be.
func (v *Vault) needed(id string) bool {
	slots, err := v.Slots()
	return err != nil || slices.ContainsFunc(slots, func(s Slot) bool { return s.Mode == run.Mode(id) })
}

// release removes a work that neither a save nor the list of opened works has any use for.
func (v *Vault) release(id string) error {
	if v.needed(id) {
		return nil
	}
	if o, found := v.work(id); found && !o.listed() {
		return v.store.Remove(o.file())
	}
	return nil
}
