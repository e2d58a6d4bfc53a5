package content

import (
	"fmt"
	"strings"
	"testing"
)

// keeps checks that every name which a release has stored still names a row, and that no two rows share a name.
func keeps[Row fmt.Stringer](t *testing.T, rows []Row, stored string) {
	t.Helper()
	found := map[string]bool{}
	for _, r := range rows {
		if found[r.String()] {
			t.Errorf("two of %T are called %q", r, r)
		}
		found[r.String()] = true
	}
	for name := range strings.FieldsSeq(stored) {
		if !found[name] {
			t.Errorf("%T has lost the name %q", rows, name)
		}
	}
}

// releasedThings is in the order of their numbers in share codes.
const releasedThings = `
	guard hound fiend officer bulwark drifter smelter regent
	bandage medkit vest cuirass clip bullet-box shells shell-box power-cell shotgun rifle plasma-gun
	red-key blue-key yellow-key coins goblet idol
	barrel crate cask pillar table statue well tree anvil bottles console specimen crucible brazier torch candles
	chandelier cage-lamp tube-lamp beacon bones chains rubble weeds`

func TestStoredNamesNeverChange(t *testing.T) {
	keeps(t, Standard.Materials, `
		stone moss brick marble wood books banner stained-glass steel rust firebrick furnace pipes vent concrete hazard
		panel tile monitors vats servers rock grate window oak-door hazard-door lab-door
		flagstones cobbles planks carpet grass plate mesh slab checker dirt lava acid
		beams vault girders ceiling-tiles light-panels sky`)
	keeps(t, Standard.Things, releasedThings)
	keeps(t, Standard.Weapons, "knife pistol shotgun rifle plasma-gun")
	keeps(t, Standard.Missiles, "bolt fireball shell orb")
	keeps(t, All[Ammo](), "bullets shells charge")
	keeps(t, All[Key](), "red blue yellow")
	keeps(t, All[Theme](), "keep foundry lab")
	keeps(t, All[Difficulty](), "easy normal hard dire")
}

func TestEachThingKeepsANumberOfItsOwn(t *testing.T) {
	for i, name := range strings.Fields(releasedThings) {
		if got := Standard.Coded(int32(i + 1)); got.String() != name {
			t.Errorf("number %d is %q, want %q", i+1, got, name)
		}
	}
	for _, thing := range Standard.Things {
		if thing.Code <= 0 || Standard.Coded(thing.Code) != thing {
			t.Errorf("%v has no number of its own", thing)
		}
	}
}

func TestEachWeaponHasASlotOfItsOwnInOrder(t *testing.T) {
	var last uint8
	for _, w := range Standard.Weapons {
		if w.Slot <= last || w.Slot > MaxSlot {
			t.Errorf("%v is in slot %d, after slot %d", w, w.Slot, last)
		}
		last = w.Slot
	}
}

func TestEveryEnemyHasItsFiguresAndWords(t *testing.T) {
	for _, e := range Standard.OfClass(Enemy) {
		b, w := &e.Breed, &e.Breed.Words
		if b.Health <= 0 || b.Radius <= 0 || b.Radius > MaxRadius || len(b.Phases) == 0 || b.Threat == 0 {
			t.Errorf("%v lacks its health, its attacks, its threat or a body that fits a door", e)
		}
		if w.Alert == "" || w.Warn == "" || w.Attack == "" || w.Death == "" || w.Epitaph == "" ||
			(e.Boss || b.Calls) && w.Signal == "" {
			t.Errorf("%v lacks some of its words: %+v", e, w)
		}
	}
}

func TestALargerSetLeavesTheStandardOneAlone(t *testing.T) {
	mastiff := &Thing{Name: "mastiff", Like: Hound}
	if got := Standard.With(mastiff).Thing("mastiff"); got != mastiff || Standard.Thing("mastiff") != nil {
		t.Errorf("the larger set has %v, and the standard one %v", got, Standard.Thing("mastiff"))
	}
}

func TestUnknownAndEmptyNamesAreNoKind(t *testing.T) {
	for _, name := range []string{"", "Stone", "guard "} {
		if m, ok := Parse[Material](name); ok || Standard.Thing(name) != nil {
			t.Errorf("%q names %v or %v", name, m, Standard.Thing(name))
		}
	}
}
