//go:build slow

package e2e

import "testing"

func TestThePageAsksBeforeLeavingALevelThatIsNotStored(t *testing.T) {
	const asks = `!dispatchEvent(new Event('beforeunload', { cancelable: true }))`
	p := newBrowser(t).open(export(t)).openEditor()
	if p.drag(20, 11, 24, 13); evaluate[bool](p.tab, asks) {
		t.Error("the page asks about a level that it has stored")
	}
	evaluate[bool](p.tab, `Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }; true`)
	if p.drag(6, 11, 9, 13); !evaluate[bool](p.tab, asks) {
		t.Error("the page would leave without asking")
	}
}
