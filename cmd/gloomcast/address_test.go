package main

import (
	"strings"
	"testing"
)

func TestOnlyATerminalIsShownQRCodes(t *testing.T) {
	const url = "http://192.0.2.5:8420/"
	for _, terminal := range []bool{false, true} {
		var printed strings.Builder
		err := printInvitations(&printed, []string{url}, terminal)
		if text := printed.String(); err != nil || !strings.Contains(text, url) || strings.Contains(text, "█") != terminal {
			t.Errorf("terminal %v: got %v and\n%s", terminal, err, text)
		}
	}
}
