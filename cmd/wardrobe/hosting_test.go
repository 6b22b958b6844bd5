//go:build linux

package main

import (
	"bytes"
	"context"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/sharedtest"
)

const (
	publicURL      = "https://closet.example.com"
	publicPassword = "a few long words"
)

// The settings around the manual's own. They keep each proxy on loopback and in its
// folder. nginx heeds "user" only when root starts it.
const (
	nginxFrame = `daemon off; master_process off; user root root; pid nginx.pid; events {}
http {
	access_log off;
	client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; scgi_temp_path t; uwsgi_temp_path t;
	server { listen 127.0.0.1:%s ssl; ssl_certificate tls.pem; ssl_certificate_key tls.pem; %s }
}`
	caddyFrame = `{
	admin off
	auto_https off
	ocsp_stapling off
	default_bind 127.0.0.1
	https_port %s
}
%s`
)

func TestTheManualsProxiesServeTheAppOverTLS(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		program, file string
		args          []string
		config        func(port string) string
	}{
		{"nginx", "nginx.conf", []string{"-p", ".", "-e", "stderr", "-c", "nginx.conf"}, func(port string) string {
			return fmt.Sprintf(nginxFrame, port, hostingBlock(t, "nginx"))
		}},
		{"caddy", "Caddyfile", []string{"run"}, func(port string) string {
			return fmt.Sprintf(caddyFrame, port, strings.Replace(hostingBlock(t, "caddyfile"), "{", "{\n\ttls tls.pem tls.pem", 1))
		}},
	} {
		t.Run(tt.program, func(t *testing.T) {
			proxy := exec.CommandContext(t.Context(), sharedtest.Program(t, tt.program), tt.args...)
			s := newSite(t, map[string]string{"WARDROBE_PUBLIC_URL": publicURL, "WARDROBE_PASSWORD": publicPassword})
			s.Seed()
			port := sharedtest.FreePort(t)
			config := strings.Replace(tt.config(port), "127.0.0.1:8080", strings.TrimPrefix(s.serve().URL, "http://"), 1)
			proxy.Dir = filepath.Dir(s.file(tt.file, []byte(config)))
			browser := trustingClient(s, filepath.Join(proxy.Dir, "tls.pem"), port)
			proxy.Env = []string{"HOME=" + proxy.Dir}
			sharedtest.Serve(t, proxy, func() bool {
				resp, err := browser.Get(publicURL + "/healthz")
				return err == nil && resp.Body.Close() == nil
			})
			useThroughProxy(s, browser)
		})
	}
}

func useThroughProxy(s *site, browser *http.Client) {
	send := func(method, path, contentType string, body io.Reader, status int, want string) (redirectCookies []*http.Cookie) {
		s.t.Helper()
		req, err := http.NewRequestWithContext(s.t.Context(), method, publicURL+path, body)
		s.must(err)
		req.Header = http.Header{"Content-Type": {contentType}, "Origin": {publicURL}, "Accept": {"text/html"}}
		resp, err := browser.Do(req)
		s.must(err)
		defer resp.Body.Close()
		if page, _ := io.ReadAll(resp.Body); resp.StatusCode != status || !bytes.Contains(page, []byte(want)) {
			s.t.Fatalf("%s %s gave %d, want %d and %q in\n%.500s", method, path, resp.StatusCode, status, want, page)
		}
		if redirect := resp.Request.Response; redirect != nil {
			return redirect.Cookies()
		}
		return nil
	}
	const form = "application/x-www-form-urlencoded"
	send("GET", "/api/v1/closets/default/garments", "", nil, http.StatusUnauthorized, "password")
	send("GET", "/c/default/garments", "", nil, http.StatusOK, `type="password"`)
	cookies := send("POST", "/login", form, strings.NewReader("next=/c/default/garments&password="+publicPassword), http.StatusOK, "peacoat")
	if len(cookies) != 1 || !cookies[0].Secure {
		s.t.Errorf("signing in set %v, want one secure cookie", cookies)
	}
	large := slices.Concat(phototest.JPEG(s.t, 1), make([]byte, 3<<20)) // nginx refuses over 1 MB unless told
	contentType, body := photoForm(s.t, large)
	send("POST", "/api/v1/closets/default/photos", contentType, body, http.StatusAccepted, "shirt.jpg")
}

func hostingBlock(t *testing.T, language string) string {
	page, err := os.ReadFile("../../docs/reference/hosting.md")
	block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(page)
	if block == nil {
		t.Fatalf("the manual has no %s block: %v", language, err)
	}
	return string(block[1])
}

// trustingClient writes a certificate and its key to path. The client trusts it,
// keeps cookies, and finds every host on the loopback port.
func trustingClient(s *site, path, port string) *http.Client {
	issuer := httptest.NewTLSServer(nil)
	defer issuer.Close()
	key, err := x509.MarshalPKCS8PrivateKey(issuer.TLS.Certificates[0].PrivateKey)
	s.must(err)
	s.must(os.WriteFile(path, slices.Concat(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: issuer.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})), 0o600))
	client := issuer.Client()
	client.Transport.(*http.Transport).DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
	}
	client.Jar, err = cookiejar.New(nil)
	s.must(err)
	return client
}
