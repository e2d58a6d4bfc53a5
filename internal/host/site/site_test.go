package site

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"gloomcast/internal/page"
)

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestAGameHostsOnTheFirstFreeAddressWhileItsPageIsBuilt(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	built := make(chan struct{})
	l := &Local{
		Addresses: []string{busy.Addr().String(), "127.0.0.1:0"}, Release: func() string { return "test" },
		Page: func(_ context.Context, r page.Relay) ([]byte, error) {
			<-built
			return []byte("the page of " + r.Page), nil
		},
	}
	url, err := l.Host()
	if again, _ := l.Host(); err != nil || again != url {
		t.Fatalf("got %q and then %q, with %v", url, again, err)
	}
	defer l.Close()
	if got := get(t, url+"health"); !strings.Contains(got, `"ok"`) {
		t.Errorf("its health is %s", got)
	}
	if close(built); get(t, url) != "the page of "+url {
		t.Errorf("it serves %q", get(t, url))
	}
}

func TestAPageThatCannotBeBuiltIsExplained(t *testing.T) {
	l := &Local{
		Addresses: []string{"127.0.0.1:0"}, Release: func() string { return "test" },
		Page: func(context.Context, page.Relay) ([]byte, error) { return nil, errors.New("there is no go command") },
	}
	url, err := l.Host()
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	if got := get(t, url); !strings.Contains(got, "join from the desktop") || !strings.Contains(got, "no go command") {
		t.Errorf("it serves %q", got)
	}
}
