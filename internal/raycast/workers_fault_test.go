package raycast

import (
	"fmt"
	"strings"
	"testing"
)

func TestAFaultOnAnyThreadReachesTheCaller(t *testing.T) {
	defer func() {
		if fault := fmt.Sprint(recover()); !strings.Contains(fault, "a bad job") {
			t.Errorf("the caller got %q", fault)
		}
	}()
	new(workerPool).run(nil, 4, 16, func(*worker, int) { panic("a bad job") })
}
