//go:build slow

package e2e

import (
	"fmt"
	"testing"
)

func TestLiveRegionChangesAtEveryQuickSave(t *testing.T) {
	p := newBrowser(t).open(export(t, trial))
	p.play()
	evaluate[bool](p, `{
		const region = document.getElementById('message');
		window.spoken = 0;
		new MutationObserver(() => (spoken += /saved/i.test(region.textContent))).observe(region, { childList: true });
		true
	}`)
	for presses := 1; presses <= 3; presses++ {
		p.tap("F6")
		p.awaitTrue(fmt.Sprint("spoken === ", presses))
	}
}
