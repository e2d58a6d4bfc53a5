package sim

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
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
	for _, k := range content.Standard.Weapons {
		w, ammo := k, "none"
		if w.Ammo != content.NoAmmo {
			ammo = fmt.Sprintf("%v, up to %d", w.Ammo, w.Ammo.Max())
		}
		t.row(k.Slot, k, times(w.Pellets, w.Damage), w.Cycle, w.Pellets*w.Damage*int32(Second)/int32(w.Cycle), w.Spread, ammo)
	}
	return t
}

func secondFireTable() table {
	t := heads("Weapon", "Second fire", "Damage", "Rounds", "Wind-up", "Time in all", "Spread", "Range", "Blast")
	for _, w := range content.Standard.Weapons {
		f := w.Second
		t.row(w, strings.ToLower(w.Trick), times(1+f.Repeats, f.Damage), f.Rounds*(1+f.Repeats), f.WindUp, f.Cycle, f.Spread,
			f.Range.Float(), f.Blast)
	}
	return t
}

func kickTable() table {
	t := heads("Kick's damage", "Reach", "Time a kick", "Shoves by", "Opens a shield for", "Damage for each tile fallen")
	t.row(KickDamage, KickReach.Float(), KickTime, KickShove, ShieldStagger, FallDamage)
	return t
}

func enemyTable() table {
	t := heads("Enemy", "In a map", "Health", "Speed", "Flinch", "Score", "Drops")
	for _, k := range content.Standard.OfClass(content.Enemy) {
		b := k.Breed
		character := ""
		if k.Character != 0 {
			character = fmt.Sprintf("`%c`", k.Character)
		}
		t.row(k, character, b.Health, b.Speed, fmt.Sprint(b.Flinch, "%"), b.Score, b.Drop)
	}
	return t
}

func attackTable() table {
	t := heads("Enemy", "Attack", "Range", "Warning", "Volleys", "Each volley")
	for _, k := range content.Standard.OfClass(content.Enemy) {
		attacks := slices.Concat(k.Breed.Phases...)
		for i, a := range attacks {
			if slices.Index(attacks, a) == i {
				t.row(k, a.Name, a.Range, a.Warn, a.Volleys, volleyOf(&a))
			}
		}
	}
	return t
}

func volleyOf(a *content.Attack) string {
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
	if a.Speed > 0 {
		parts[0] += fmt.Sprint(", at speed ", a.Speed.Float())
	}
	if a.Lock > 0 {
		parts = append(parts, fmt.Sprintf("its aim locks for the last %.2f", float64(a.Lock)/float64(Second)))
	}
	if a.Strike == content.Raise {
		parts = append(parts, "one of the dead gets up")
	}
	if f := a.Missile; a.Fan > 0 {
		parts = append(parts, fmt.Sprintf("%v at speed %v: %s", a.Missile, f.Speed.Float(), harm(times(a.Fan, f.Damage), f.Blast)))
	}
	return strings.Join(parts, "; ")
}

func phaseTable() table {
	t := heads("Boss", "First", "Second", "Last")
	for _, k := range content.Standard.OfClass(content.Enemy) {
		row := []any{k}
		for _, round := range k.Breed.Phases {
			var names []string
			for _, a := range round {
				names = append(names, a.Name)
			}
			row = append(row, strings.Join(names, ", "))
		}
		if k.Boss {
			t.row(row...)
		}
	}
	return t
}

func traitTable() table {
	t := heads("Trait", "Its badge", "Does")
	seconds := func(t Ticks) float64 { return float64(t) / float64(Second) }
	t.row(content.Armoured, "A shield", "Takes half from bullets and pellets")
	t.row(content.Swift, "Lightning", fmt.Sprintf("Moves at %d%% of its speed, and rests %d%% as long", SwiftPace, SwiftRest))
	t.row(content.Volatile, "A burst", fmt.Sprintf("Does %d in a blast of %v, %v after it dies", VolatileDamage, VolatileBlast.Float(), seconds(VolatileFuse)))
	t.row(content.Vampiric, "Fangs", fmt.Sprintf("Heals by %d times the harm that it does you", VampireFactor))
	t.row(content.Guardian, "A ring", fmt.Sprintf("Divides by %d the harm to those in sight within %v, but for guardians and bosses",
		GuardianFactor, GuardianReach.Float()))
	t.row(content.Undying, "An arrow", fmt.Sprintf("Gets up once, %v after it dies, unless it is burst or burnt to ashes", seconds(UndyingTime)))
	return t
}

func itemTable() table {
	t := heads("Item", "Gives")
	for _, k := range content.Standard.Things {
		switch g := k.Gift; {
		case k.Key != content.NoKey:
			t.row(k, fmt.Sprintf("a way through %v doors", k.Key))
		case g.Health > 0:
			t.row(k, fmt.Sprint(g.Health, " health"))
		case g.Armour > 0:
			t.row(k, fmt.Sprint(g.Armour, " armour"))
		case g.Weapon != nil:
			t.row(k, fmt.Sprintf("the weapon, and %d %v", g.Rounds, g.Ammo))
		case g.Rounds > 0:
			t.row(k, fmt.Sprintf("%d %v", g.Rounds, g.Ammo))
		case g.Power != content.NoPower:
			t.row(k, fmt.Sprintf("for %d s: %s", g.Power.Lasts()/Second, g.Power.Effect()))
		case g.Score > 0:
			t.row(k, fmt.Sprint(g.Score, " points"))
		}
	}
	return t
}

func worldTable() table {
	t := heads("Thing", "Does")
	t.row("Barrel", fmt.Sprintf("Takes %d damage, then does %d in a blast of %v", BarrelHealth, BarrelDamage, BarrelBlast.Float()))
	t.row("Crate, cask, specimen", fmt.Sprintf("Stops shots, and breaks after %d damage", PropHealth))
	t.row("Machine", fmt.Sprintf(
		"Is a prop with a [link](links.md#what-fires-a-link). It bears a gunsight, and breaks after %d damage", MachineHealth))
	t.row("Cracked wall", fmt.Sprintf("Breaks after %d damage from a player or a blast", WallHealth))
	t.row("Lamp that is not solid", fmt.Sprintf("Goes out when a player's shot passes through its flame, or a blast does it %d", LampHealth))
	t.row("Lava, acid", fmt.Sprintf("%d damage, %d times a second", FloorDamage, Second/FloorPeriod))
	t.row("Secret", fmt.Sprint(SecretScore, " points"))
	return t
}

func skillTable() table {
	t := heads("Difficulty", "Time to react", "Damage %", "Accuracy %", "Warning %", "Rest between attacks %", "Speed %", "Ammunition %")
	for d, s := range skills {
		t.row(content.Difficulty(d), s.React, s.Damage, s.Accuracy, s.Warn, s.Rest, s.Speed, s.Ammo)
	}
	return t
}

var update = flag.Bool("update", false, "rewrite the tables in docs/combat.md")

func TestManualAgreesWithTheTables(t *testing.T) {
	const path = "../../docs/combat.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	current := string(page)
	for _, want := range []table{
		secondFireTable(), kickTable(), weaponTable(), enemyTable(), attackTable(), phaseTable(), traitTable(), itemTable(), worldTable(), skillTable(),
	} {
		head, _, _ := strings.Cut(string(want), "\n")
		old := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(head) + `\n(\|.*\n)*`)
		if !old.MatchString(current) {
			t.Errorf("docs/combat.md should hold this table:\n%s", want)
		}
		current = old.ReplaceAllLiteralString(current, string(want))
	}
	if *update {
		err = os.WriteFile(path, []byte(current), 0o644)
	} else if current != string(page) {
		err = errors.New("docs/combat.md is out of date; run go test ./internal/sim -run Manual -update")
	}
	if err != nil {
		t.Error(err)
	}
}
