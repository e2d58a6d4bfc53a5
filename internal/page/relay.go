package page

import (
	"errors"
	"io/fs"
	"net/url"
	"regexp"
	"strings"
)

// A Relay is where a page plays online. A page with the zero Relay cannot.
type Relay struct {
	// Own is set if it is whatever serves the page. Then Page is only for the links of a browser on the same machine,
	// whose own address would lead a friend nowhere.
	Own  bool
	Page string // that it serves, ending in a slash
}

// ParseRelay reads the URL of a relay's page, or of its WebSocket.
func ParseRelay(text string) (Relay, error) {
	if rest, isSocket := strings.CutPrefix(text, "ws"); isSocket {
		text = "http" + rest
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery+u.Fragment != "" {
		return Relay{}, errors.New("want the URL of a relay, such as https://relay.example.com")
	}
	address := strings.ToLower(u.Host) + strings.TrimSuffix(strings.TrimSuffix(u.Path, "/"), "/relay")
	if !regexp.MustCompile(`^[a-z0-9.-]+(:\d+)?(/[\w.~-]+)*$`).MatchString(address) { // all that a policy can name
		return Relay{}, errors.New("its host must be a name in ASCII or an IPv4 address, and its path plain")
	}
	return Relay{Page: u.Scheme + "://" + address + "/"}, nil
}

// reach returns what the page's policy lets it connect to.
func (r Relay) reach(watched bool) string {
	var sources []string
	if r.Own || watched {
		sources = append(sources, "'self'")
	}
	if !r.Own && r.Page != "" {
		sources = append(sources, "ws"+strings.TrimPrefix(r.Page, "http")+"relay")
	}
	return strings.Join(sources, " ")
}

// Release names the game that a source makes, the same in every host and on every platform. Only clients of one release
// can play together, since any change to the source may be one to the rules.
func Release(source fs.FS) string {
	files, _ := readSource(source) // it is embedded
	return fingerprint("", false, files)[:16]
}
