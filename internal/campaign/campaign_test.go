package campaign

import (
	"slices"
	"testing"

	"gloomcast/internal/prove"
)

func TestEveryLevelIsProved(t *testing.T) {
	for n := 1; n <= Secret; n++ {
		name, data, err := File(n)
		if err != nil {
			t.Fatal(err)
		}
		if _, problems, err := prove.Read(name, data); err != nil || len(problems) > 0 {
			t.Errorf("level %d: %v\n%v", n, err, problems)
		}
	}
}

func TestSecretLevelIsADetour(t *testing.T) {
	var order []int
	for n, more := 1, true; more; n, more = Next(n, n == entrance()) {
		order = append(order, n)
	}
	if want := slices.Insert([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, entrance(), Secret); !slices.Equal(order, want) {
		t.Errorf("the levels come in the order %v, want %v", order, want)
	}
}
