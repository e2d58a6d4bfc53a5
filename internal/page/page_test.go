package page

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"gloomcast"
)

func TestLevelTextStaysText(t *testing.T) {
	const markup = `"></title></script><script>alert(1)</script><!--{{.Script}}`
	plain, err := HTML(gloomcast.Source, Program{}, Level{}, Relay{})
	if err != nil {
		t.Fatal(err)
	}
	marked, err := HTML(gloomcast.Source, Program{}, Level{Title: markup, Name: markup, Data: []byte(markup)}, Relay{})
	if err != nil {
		t.Fatal(err)
	}
	for _, special := range []string{"<", `="`} {
		if got, want := bytes.Count(marked, []byte(special)), bytes.Count(plain, []byte(special)); got != want {
			t.Errorf("the level's text added %d of %s to the page", got-want, special)
		}
	}
	for _, want := range []string{"<title>&#34;&gt;&lt;/title&gt;", asText([]byte(markup))} {
		if !strings.Contains(string(marked), want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestHandlerServesOnlyThePage(t *testing.T) {
	get := func(html, path, tag string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("If-None-Match", tag)
		Handler([]byte(html)).ServeHTTP(response, request)
		return response
	}
	first := get("one", "/", "")
	if first.Body.String() != "one" || !strings.HasPrefix(first.Header().Get("Content-Type"), "text/html") {
		t.Errorf("got %q as %s, want the page as HTML", first.Body, first.Header().Get("Content-Type"))
	}
	if got := get("one", "/go.mod", "").Code; got != http.StatusNotFound {
		t.Errorf("another path has status %d, want 404", got)
	}
	tag := first.Header().Get("ETag")
	if got := get("one", "/", tag).Code; got != http.StatusNotModified {
		t.Errorf("an unchanged page has status %d, want 304", got)
	}
	if got := get("two", "/", tag).Body.String(); got != "two" {
		t.Errorf("a browser that holds an older page got %q, want the new one", got)
	}
}

func TestLocalOnlyAnswersToThisMachinesOwnNames(t *testing.T) {
	for host, want := range map[string]bool{
		"127.0.0.1:8420": true, "[::1]:8420": true, "LocalHost": true, "game.localhost:8420": true,
		"": false, "site.example:8420": false, "localhost.example": false, "127.0.0.1.example": false, "notlocalhost": false,
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Host = host
		LocalOnly(Handler([]byte("the level"))).ServeHTTP(response, request)
		if got := response.Body.String() == "the level"; got != want || got != (response.Code == http.StatusOK) {
			t.Errorf("as %q it answers %d, %q", host, response.Code, response.Body)
		}
	}
}
