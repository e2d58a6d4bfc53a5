package kind

import (
	"slices"
	"strings"
	"testing"
)

// keeps checks that every name which levels and saves may hold still names a kind, and that no two kinds share one.
func keeps[E Enum](t *testing.T, stored string) {
	t.Helper()
	for name := range strings.FieldsSeq(stored) {
		if e, ok := Parse[E](name); !ok || e.String() != name {
			t.Errorf("%T has lost the name %q", e, name)
		}
	}
	for _, e := range All[E]() {
		if got, _ := Parse[E](e.String()); got != e || !slices.Contains(strings.Fields(stored), e.String()) {
			t.Errorf("the %T %q shares its name, or is missing from this test", e, e)
		}
	}
}

func TestStoredNamesNeverChange(t *testing.T) {
	keeps[Material](t, `
		stone moss brick marble wood books banner stained-glass steel rust firebrick furnace pipes vent concrete hazard
		panel tile monitors vats servers rock grate window oak-door hazard-door lab-door
		flagstones cobbles planks carpet grass plate mesh slab checker dirt lava acid
		beams vault girders ceiling-tiles light-panels sky`)
	keeps[Thing](t, `
		guard hound fiend officer bulwark drifter smelter regent
		bandage medkit vest cuirass clip bullet-box shells shell-box power-cell shotgun rifle plasma-gun
		red-key blue-key yellow-key coins goblet idol
		barrel crate cask pillar table statue well tree anvil bottles console specimen crucible brazier torch candles
		chandelier cage-lamp tube-lamp beacon bones chains rubble weeds`)
	keeps[Weapon](t, "knife pistol shotgun rifle plasma-gun")
	keeps[Ammo](t, "bullets shells charge")
	keeps[Key](t, "red blue yellow")
	keeps[Theme](t, "keep foundry lab")
	keeps[Difficulty](t, "easy normal hard dire")
}

func TestUnknownAndEmptyNamesAreNoKind(t *testing.T) {
	for _, name := range []string{"", "Stone", "guard "} {
		if m, ok := Parse[Material](name); ok {
			t.Errorf("%q names %v", name, m)
		}
	}
}
