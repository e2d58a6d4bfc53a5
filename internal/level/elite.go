package level

import (
	"slices"

	"gloomcast/internal/content"
)

func readTrait(t *table, kind *content.Thing) content.Trait {
	trait, ok := pick(t, "trait", content.All[content.Trait]())
	if !ok {
		return content.NoTrait
	}
	switch t.needsFormat2("trait"); {
	case kind.Boss:
		t.fail("trait", "a boss cannot have a trait; take it away")
	case !trait.Suits(kind):
		t.fail("trait", "the %v bursts and leaves no corpse, so it cannot be %v; choose another trait", kind, trait)
	default:
		return trait
	}
	return content.NoTrait
}

func hasElites(l *Level) bool {
	return slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Trait != content.NoTrait })
}

func (p *packing) traits() {
	var which numberOdds
	for i := range p.level.Things {
		if t := &p.level.Things[i]; t.Kind.Class == content.Enemy {
			t.Trait = content.Trait(p.upTo(&which, int32(t.Trait), int32(content.NumTraits-1), "traits"))
		}
	}
}
