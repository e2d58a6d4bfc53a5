//go:build slow

package relay

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gloomcast/internal/netplay"
)

// TestTwoRelaysBehindNginxKeepEachRoomTogether uses the manual's own configuration, TLS and all.
func TestTwoRelaysBehindNginxKeepEachRoomTogether(t *testing.T) {
	const rooms = 16
	a, linkA := serve(t, Options{})
	b, linkB := serve(t, Options{})
	page := startNginx(t, linkA.Page, linkB.Page)
	var clients []*netplay.Client
	for i := range 4 * rooms {
		link := netplay.Link{Page: page, Code: fmt.Sprint(testCode, i%rooms)}
		if clients = append(clients, joinBySocket(t, link, i < rooms)); i == rooms-1 {
			until(t, "making the rooms", joined, clients...)
		}
	}
	until(t, "filling them", func(c *netplay.Client) bool { return c.Room.Players() == 4 }, clients...)
	var inA, inB int
	a.locked(func(time.Duration) { inA, _ = a.hub.Count() })
	b.locked(func(time.Duration) { inB, _ = b.hub.Count() })
	if inA+inB != rooms || inA == 0 || inB == 0 {
		t.Errorf("the relays have %d and %d of %d rooms", inA, inB, rooms)
	}
}

// startNginx puts nginx in front of two relays, and returns its page.
func startNginx(t *testing.T, first, second string) string {
	program, err := exec.LookPath("nginx")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("there is no nginx")
	}
	manual, err := os.ReadFile("../../docs/online.md")
	if err != nil {
		t.Fatal(err)
	}
	dir, address := t.TempDir(), freeAddress(t)
	host := func(page string) string { return strings.TrimSuffix(strings.TrimPrefix(page, "http://"), "/") }
	_, site, _ := strings.Cut(string(manual), "```nginx\n")
	site, _, _ = strings.Cut(site, "```")
	site = strings.NewReplacer(
		"127.0.0.1:8421", host(first), "127.0.0.1:8422", host(second), "listen 443", "listen "+address, "/etc/ssl/game", dir,
	).Replace(site)
	config := "daemon off; master_process off; pid pid; events {} http {\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		config += kind + "_temp_path " + dir + ";\n"
	}
	writeFile(t, dir, "nginx.conf", []byte(config+site+"}"))
	trustCertificate(t, dir)

	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = nginx.Wait() })
	eventually(t, "starting nginx", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return "https://" + address + "/"
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// trustCertificate writes httptest's certificate and key into a folder, and has the dialer trust it for this test.
func trustCertificate(t *testing.T, dir string) {
	donor := httptest.NewTLSServer(nil)
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, dir, "privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	writeFile(t, dir, "fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}))
	roots := x509.NewCertPool()
	roots.AddCert(donor.Certificate())
	http.DefaultClient.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}
	t.Cleanup(func() { http.DefaultClient.Transport = nil })
}

func writeFile(t *testing.T, dir, name string, data []byte) {
	if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
		t.Fatal(err)
	}
}
