//go:build slow

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// A webDriver is the URL of a WebDriver server, or of a session on it.
type webDriver string

// call sends a command, and puts its value in result.
func (d webDriver) call(method, path, body string, result any) error {
	request, err := http.NewRequest(method, string(d)+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s", method, path, answer.Value)
	}
	return json.Unmarshal(answer.Value, result)
}

// startWebKitDriver runs the driver on a display, and waits until it answers.
func startWebKitDriver(w *window) webDriver {
	t := w.t
	free, err := net.Listen("tcp", "127.0.0.1:0") // the driver cannot choose a port itself
	check(t, err)
	check(t, free.Close())
	port := fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port)
	server := exec.CommandContext(t.Context(), need(t, "WebKitWebDriver"), "--host=127.0.0.1", port)
	server.Env = append(os.Environ(), "HOME="+t.TempDir(), "GDK_BACKEND=x11")
	w.start(inGroup(server))
	driver := webDriver("http://" + free.Addr().String())
	status := func() error { return driver.call("GET", "/status", "", new(any)) }
	_ = await(t, "the driver", status, func(err error) bool { return err == nil })
	return driver
}

func openWebKit(t *testing.T, path string) browserWindow {
	t.Helper()
	w := newDisplay(t)
	driver := startWebKitDriver(w)
	var created struct{ SessionID string }
	check(t, driver.call("POST", "/session", `{"capabilities": {}}`, &created))
	session := driver + webDriver("/session/"+created.SessionID)
	check(t, session.call("POST", "/url", fmt.Sprintf(`{"url": %q}`, fileURL(addScript(t, path, reporter))), new(any)))
	w.awaitShown()
	w.fillScreen()
	return browserWindow{w, func() (text string) {
		check(t, session.call("POST", "/execute/sync", `{"script": "return window.report?.()", "args": []}`, &text))
		return text
	}}
}
