package prove_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// linkFeatures are set pieces, and parts of them. Each line of one is a legend entry or a table, in which A and B stand for
// two links and @ for a cell. A + before an entry puts it in a wall.
var linkFeatures = []string{
	"trigger from = @, fires = A\nis = 'door', shuts = A",
	"trigger from = @, fires = A\nis = 'door', shuts = A, link = B\nis = 'guard', appears = A, fires = B",
	"trigger from = @, to = @, fires = A\nis = 'door', shuts = A, link = B\n+is = 'switch', link = B",
	"is = 'red-key', fires = A\nis = 'door', shuts = A, link = B\ntrigger after = A, seconds = 2, fires = B",
	"is = 'door', shuts = A, link = B, lock = 'red'\nis = 'red-key'",
	"is = 'door', shuts = A", "is = 'door', link = A", "is = 'door', shuts = A, link = B",
	"+is = 'switch', link = A\nis = 'door', link = A, seconds = 2",
	"+is = 'switch', link = A, shot = true\nis = 'door', shuts = A",
	"+is = 'switch', link = A\nis = 'lift', elevation = -1, to = 0, link = A",
	"trigger from = @, fires = A\nis = 'lift', elevation = 0, to = -1, link = A",
	"trigger from = @, fires = A\nis = 'lift', elevation = 0, to = 1, link = A",
	"is = 'lift', elevation = 1, to = 0, link = A",
	"is = 'teleporter', to = @", "is = 'teleporter', to = @", "is = 'teleporter', to = @, link = A\nis = 'medkit', fires = A",
	"is = 'guard', fires = A\nis = 'red-key', appears = A\nis = 'door', lock = 'red'",
	"is = 'console', fires = A\ngoal link = A, text = 'Wreck it'",
	"trigger from = @, fires = A\ngoal link = A, text = 'Get there'",
	"is = 'hound', fires = A\nanswer link = A, wins = true",
	"trigger after = A, seconds = 1, fires = B", "is = 'hound', appears = A",
}

// addLinks adds a feature. Its links are among a few, so that features get wired to one another by chance.
func (s *sketch) addLinks(dice *rand.Rand) {
	const spare, numLinks = "aijklmnpqstuvxz23456789", 5
	a := dice.IntN(numLinks)
	feature := strings.NewReplacer("A", fmt.Sprint(1+a), "B", fmt.Sprint(1+(a+1+dice.IntN(numLinks-1))%numLinks)).
		Replace(linkFeatures[dice.IntN(len(linkFeatures))])
	for strings.Contains(feature, "@") {
		x, y := s.pick(dice, '.')
		feature = strings.Replace(feature, "@", fmt.Sprintf("[%d, %d]", x, y), 1)
	}
	for line := range strings.SplitSeq(feature, "\n") {
		entry, inWall := strings.CutPrefix(line, "+")
		if table, fields, _ := strings.Cut(entry, " "); table != "is" {
			s.regions += fmt.Sprintf("[[%s]]\n%s\n", table, strings.NewReplacer(", t", "\nt", ", f", "\nf", ", s", "\ns", ", w", "\nw").Replace(fields))
			continue
		}
		if strings.Contains(entry, "guard") || strings.Contains(entry, "hound") {
			if s.enemies++; s.enemies > maxEnemies {
				continue
			}
		}
		if s.entries < len(spare) {
			x, y := s.pick(dice, map[bool]byte{false: '.', true: '#'}[inWall])
			s.cells[y][x], s.entries = spare[s.entries], s.entries+1
			s.legend += fmt.Sprintf("%c = { %s }\n", s.cells[y][x], entry)
		}
	}
}
