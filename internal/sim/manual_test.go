package sim

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gloomcast/internal/fixed"
	"gloomcast/internal/kind"
)

// A table is the text of a Markdown table.
type table string

func heads(names ...string) table {
	return table("| " + strings.Join(names, " | ") + " |\n" + strings.Repeat("|---", len(names)) + "|\n")
}

func (t *table) row(cells ...any) {
	for _, cell := range cells {
		switch n := cell.(type) {
		case Ticks:
			cell = strconv.FormatFloat(float64(n)/float64(Second), 'f', 2, 64)
		case fixed.Length:
			cell = strconv.FormatFloat(n.Float(), 'g', 2, 64)
		case fixed.Turn:
			cell = fmt.Sprintf("%.2g°", float64(n)/float64(fixed.Degree))
		}
		*t += table(fmt.Sprintf("| %v ", cell))
	}
	*t += "|\n"
}

func times(count, each int32) string {
	if count > 1 {
		return fmt.Sprintf("%d x %d", count, each)
	}
	return fmt.Sprint(each)
}

func weaponTable() table {
	t := heads("Key", "Weapon", "Damage", "Time a shot", "Damage a second", "Spread", "Ammunition")
	for _, k := range kind.All[kind.Weapon]() {
		w, ammo := weapons[k], "none"
		if w.Ammo != kind.NoAmmo {
			ammo = fmt.Sprintf("%v, up to %d", w.Ammo, MaxAmmo(w.Ammo))
		}
		t.row(Slot(k), k, times(w.Pellets, w.Damage), w.Cycle, w.Pellets*w.Damage*int32(Second)/int32(w.Cycle), w.Spread, ammo)
	}
	return t
}

func enemyTable() table {
	t := heads("Enemy", "Health", "Speed", "Flinch", "Score", "Drops")
	for _, k := range enemyKinds() {
		b := breeds[k]
		t.row(k, b.Health, b.Speed, fmt.Sprint(b.Flinch, "%"), b.Score, b.Drop)
	}
	return t
}

func attackTable() table {
	t := heads("Enemy", "Attack", "Range", "Warning", "Volleys", "Each volley")
	for _, k := range enemyKinds() {
		attacks := slices.Concat(breeds[k].Phases...)
		for i, a := range attacks {
			if slices.Index(attacks, a) == i {
				t.row(k, a.Name, a.Range, a.Warn, a.Volleys, volleyOf(a))
			}
		}
	}
	return t
}

func volleyOf(a Attack) string {
	harm := func(damage string, blast fixed.Length) string {
		if blast > 0 {
			return fmt.Sprintf("%s damage in a blast of %v", damage, blast.Float())
		}
		return damage + " damage"
	}
	var parts []string
	if a.Damage > 0 {
		parts = append(parts, harm(fmt.Sprint(a.Damage), a.Blast))
	}
	if f := flights[a.Missile]; a.Fan > 0 {
		parts = append(parts, fmt.Sprintf("%v at speed %v: %s", a.Missile, f.Speed.Float(), harm(times(a.Fan, f.Damage), f.Blast)))
	}
	return strings.Join(parts, "; ")
}

func phaseTable() table {
	t := heads("Boss", "First", "Second", "Last")
	for _, k := range enemyKinds() {
		row := []any{k}
		for _, round := range breeds[k].Phases {
			var names []string
			for _, a := range round {
				names = append(names, a.Name)
			}
			row = append(row, strings.Join(names, ", "))
		}
		if k.Boss() {
			t.row(row...)
		}
	}
	return t
}

func itemTable() table {
	t := heads("Item", "Gives")
	for _, k := range kind.All[kind.Thing]() {
		switch g := gifts[k]; {
		case k.Key() != kind.NoKey:
			t.row(k, fmt.Sprintf("a way through %v doors", k.Key()))
		case g.Health > 0:
			t.row(k, fmt.Sprint(g.Health, " health"))
		case g.Armour > 0:
			t.row(k, fmt.Sprint(g.Armour, " armour"))
		case g.Weapon != kind.Knife:
			t.row(k, fmt.Sprintf("the weapon, and %d %v", g.Rounds, g.Ammo))
		case g.Rounds > 0:
			t.row(k, fmt.Sprintf("%d %v", g.Rounds, g.Ammo))
		case g.Score > 0:
			t.row(k, fmt.Sprint(g.Score, " points"))
		}
	}
	return t
}

func worldTable() table {
	t := heads("Thing", "Does")
	t.row("Barrel", fmt.Sprintf("Takes %d damage, then does %d in a blast of %v", BarrelHealth, BarrelDamage, BarrelBlast.Float()))
	t.row("Lava, acid", fmt.Sprintf("%d damage, %d times a second", FloorDamage, Second/FloorPeriod))
	t.row("Secret", fmt.Sprint(SecretScore, " points"))
	return t
}

func skillTable() table {
	t := heads("Difficulty", "Time to react", "Damage %", "Accuracy %", "Warning %", "Rest between attacks %", "Speed %", "Ammunition %")
	for d, s := range skills {
		t.row(kind.Difficulty(d), s.React, s.Damage, s.Accuracy, s.Warn, s.Rest, s.Speed, s.Ammo)
	}
	return t
}

func TestManualAgreesWithTheTables(t *testing.T) {
	page, err := os.ReadFile("../../docs/combat.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []table{
		weaponTable(), enemyTable(), attackTable(), phaseTable(), itemTable(), worldTable(), skillTable(),
	} {
		if !strings.Contains(string(page)+"\n", "\n"+string(want)+"\n") {
			t.Errorf("docs/combat.md should hold this table:\n%s", want)
		}
	}
}
