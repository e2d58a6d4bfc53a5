package kind

import "fmt"

// Unmarshal sets e to the kind that text names. Empty text names the kind that stands for none, where there is one.
func Unmarshal[E Enum](e *E, text []byte) error {
	found, ok := Parse[E](string(text))
	if !ok && string(text) != found.String() {
		return fmt.Errorf("unknown name %q", text)
	}
	*e = found
	return nil
}

// MarshalText stores the thing by its name.
func (t Thing) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the thing's name.
func (t *Thing) UnmarshalText(text []byte) error { return Unmarshal(t, text) }

// MarshalText stores the weapon by its name.
func (w Weapon) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads the weapon's name.
func (w *Weapon) UnmarshalText(text []byte) error { return Unmarshal(w, text) }

// MarshalText stores the difficulty by its name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error { return Unmarshal(d, text) }
