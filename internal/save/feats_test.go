package save_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"gloomcast/internal/save"
)

func feat(n int) save.Feat {
	return save.Feat{Of: fmt.Sprint("level-", n), Difficulty: "normal", Ticks: 600, Set: int64(1000 + n)}
}

func enter(t *testing.T, v *save.Vault, f save.Feat, replayBytes int) {
	t.Helper()
	r := save.Records{Feats: []save.Feat{f}}
	if err := v.KeepRecords(&r); err != nil {
		t.Fatal(err)
	}
	v.KeepTape(&r, f, save.Tape{Ghost: "ghost", Replay: strings.Repeat("r", replayBytes)})
}

func bytesIn(m save.Memory, prefix string) (size int) {
	for name, data := range m {
		if strings.HasPrefix(name, prefix) {
			size += len(data)
		}
	}
	return size
}

func TestFeatsMergeEitherWayRoundAndAreBounded(t *testing.T) {
	campaign, slow, quick, assisted := feat(0), feat(900), feat(900), feat(900)
	campaign.Number, quick.Ticks, assisted.Ticks, assisted.Assisted = 1, 500, 400, true
	a, b := save.Records{Feats: []save.Feat{campaign, slow}}, save.Records{Feats: []save.Feat{assisted, quick}}
	for n := range save.MaxFeats {
		a.Feats = append(a.Feats, feat(1+n))
	}
	ab, ba := a, b
	ab.Merge(b)
	ba.Merge(a)
	if got := ab.Columns(slow.Of, "normal"); !reflect.DeepEqual(ab, ba) || !reflect.DeepEqual(got, []save.Feat{quick, assisted}) {
		t.Errorf("the columns are %+v", got)
	}
	_, kept := ab.Holder(campaign)
	if _, oldest := ab.Holder(feat(1)); !kept || oldest || len(ab.Feats) != save.MaxFeats+1 {
		t.Errorf("%d are kept; the campaign's %v, the oldest other %v", len(ab.Feats), kept, oldest)
	}
}

func TestTapesKeepToTheirBudget(t *testing.T) {
	store := save.Memory{}
	v := save.NewVault(store)
	for n := range 12 {
		enter(t, v, feat(n), save.TapeBudget/8)
	}
	if size := bytesIn(store, "tape-"); size > save.TapeBudget || v.Tape(feat(4)).Ghost != "" || v.Tape(feat(5)).Replay == "" {
		t.Errorf("the tapes take %d bytes, or the wrong ones have gone", size)
	}
	better := feat(11)
	better.Ticks--
	enter(t, v, better, save.TapeBudget)
	if v.Tape(feat(11)) != (save.Tape{}) || v.Tape(better) != (save.Tape{Ghost: "ghost"}) {
		t.Error("want the beaten record's tape gone, and only the ghost of a vast one kept")
	}
}
