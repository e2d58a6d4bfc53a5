package sim

import (
	"fmt"
	"strconv"
	"strings"

	"gloomcast/internal/kind"
)

// These names are stored in saves, so they never change. The numbers behind them are never stored.
var (
	outcomeNames = []string{Playing: "playing", Died: "died", Won: "won", WonSecret: "won-secret"}
	motionNames  = []string{Unpushed: "unpushed", Sliding: "sliding", Retreating: "retreating", Settled: "settled"}
	missileNames = []string{Bolt: "bolt", Fireball: "fireball", Shell: "shell", Orb: "orb"}
	actionNames  = []string{
		Ready: "ready", Firing: "firing", Raising: "raising", Lowering: "lowering", Inspecting: "inspecting",
		Clicking: "clicking",
	}
	stateNames = []string{
		Guarding: "guarding", Patrolling: "patrolling", Startled: "startled", Hunting: "hunting", Searching: "searching",
		Dodging: "dodging", Calling: "calling", Warning: "warning", Striking: "striking", Flinching: "flinching",
		Dying: "dying", Dead: "dead",
	}
)

func name[E ~uint8](names []string, e E) string {
	if int(e) < len(names) {
		return names[e]
	}
	return ""
}

func (o Outcome) String() string { return name(outcomeNames, o) }

// MarshalText stores the outcome by its name.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads the name of an outcome.
func (o *Outcome) UnmarshalText(text []byte) error { return kind.Unmarshal(o, text) }

func (m Motion) String() string { return name(motionNames, m) }

// MarshalText stores the motion by its name.
func (m Motion) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the name of a motion.
func (m *Motion) UnmarshalText(text []byte) error { return kind.Unmarshal(m, text) }

func (m MissileKind) String() string { return name(missileNames, m) }

// MarshalText stores the kind of missile by its name.
func (m MissileKind) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the name of a kind of missile.
func (m *MissileKind) UnmarshalText(text []byte) error { return kind.Unmarshal(m, text) }

func (a Action) String() string { return name(actionNames, a) }

// MarshalText stores the action by its name.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the name of an action.
func (a *Action) UnmarshalText(text []byte) error { return kind.Unmarshal(a, text) }

func (s State) String() string { return name(stateNames, s) }

// MarshalText stores the state by its name.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name of a state.
func (s *State) UnmarshalText(text []byte) error { return kind.Unmarshal(s, text) }

// MarshalText stores the names of the weapons, as in "knife pistol".
func (a Arsenal) MarshalText() ([]byte, error) { return marshalSet[kind.Weapon](a[:]), nil }

// UnmarshalText reads the names of weapons.
func (a *Arsenal) UnmarshalText(text []byte) error { return unmarshalSet[kind.Weapon](a[:], text) }

// MarshalText stores the names of the keys, as in "red yellow".
func (k KeyRing) MarshalText() ([]byte, error) { return marshalSet[kind.Key](k[:]), nil }

// UnmarshalText reads the names of keys.
func (k *KeyRing) UnmarshalText(text []byte) error { return unmarshalSet[kind.Key](k[:], text) }

func marshalSet[E kind.Enum](set []bool) []byte {
	var names []string
	for _, e := range kind.All[E]() {
		if set[e] {
			names = append(names, e.String())
		}
	}
	return []byte(strings.Join(names, " "))
}

func unmarshalSet[E kind.Enum](set []bool, text []byte) error {
	clear(set)
	for word := range strings.FieldsSeq(string(text)) {
		var e E
		if err := kind.Unmarshal(&e, []byte(word)); err != nil {
			return err
		}
		set[e] = true
	}
	return nil
}

// MarshalText stores each count by its name, as in "bullets=24 shells=0 charge=0".
func (p Pouch) MarshalText() ([]byte, error) {
	var counts []string
	for _, ammo := range kind.All[kind.Ammo]() {
		counts = append(counts, fmt.Sprintf("%v=%d", ammo, p[ammo]))
	}
	return []byte(strings.Join(counts, " ")), nil
}

// UnmarshalText reads named counts.
func (p *Pouch) UnmarshalText(text []byte) error {
	*p = Pouch{}
	for word := range strings.FieldsSeq(string(text)) {
		name, count, _ := strings.Cut(word, "=")
		ammo, known := kind.Parse[kind.Ammo](name)
		rounds, err := strconv.ParseInt(count, 10, 32)
		if !known || err != nil {
			return fmt.Errorf("%q is not a count of ammunition, such as bullets=24", word)
		}
		p[ammo] = int32(rounds)
	}
	return nil
}
