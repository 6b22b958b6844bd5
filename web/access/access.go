// Package access decides who may use the server: it checks the Host, refuses
// writes from other sites, and asks for a password when one is set. The household's
// opens everything, and a closet's own only that closet.
package access

import (
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/web/httpstatus"
)

// Options say where the server listens and how it answers.
type Options struct {
	// Exposed says that the listener is not on loopback.
	Exposed bool
	// Fail writes an error.
	Fail func(w http.ResponseWriter, r *http.Request, err error)
	// Refuse writes an error's text, if Fail is nil.
	//
	// Deprecated: Use Fail, which is given the error's code.
	Refuse func(w http.ResponseWriter, r *http.Request, status int, message string)
	// LoginPage writes a form that posts password and next to /login.
	LoginPage func(w http.ResponseWriter, r *http.Request, status int, next, message string)
}

// Gate checks requests against the app's current settings.
type Gate struct {
	app             *app.App
	options         Options
	origins         *http.CrossOriginProtection
	sessions        *sessions
	attempts        *attempts
	closetPasswords closetPasswords
}

// New returns the gate of an app. It writes nothing until someone signs in.
func New(a *app.App, options Options) *Gate {
	return &Gate{
		app: a.Household(), options: options, origins: http.NewCrossOriginProtection(),
		sessions: newSessions(filepath.Join(a.Settings().Data, "sessions")), attempts: newAttempts(),
	}
}

// CheckSettings refuses settings under which the closet would be open to other machines.
func CheckSettings(a *app.App, exposed bool) error {
	s := a.Settings()
	return check(s.Password, s.PublicURL, exposed)
}

func check(password, publicURL string, exposed bool) error {
	switch public := parseURL(publicURL); {
	case password == "" && exposed:
		return wardrobe.Invalid.Err("web.exposed_without_password")
	case password == "" && publicURL != "":
		return wardrobe.Invalid.Err("web.public_without_password")
	case public.Path != "" || public.RawQuery != "" || public.User != nil:
		return wardrobe.Invalid.Err("web.bad_public_url")
	}
	return nil
}

// request is an HTTP request with the settings that were in force when it arrived.
type request struct {
	*Gate
	w        http.ResponseWriter
	r        *http.Request
	password string
	// hashes has those of the closets' own passwords, by closet.
	hashes map[string]string
	// public is empty if no public address is set.
	public *url.URL
}

// Protect serves /login and /logout, and passes on the other requests that are allowed.
func (g *Gate) Protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s := g.app.Settings()
		v := request{g, w, r, s.Password, s.PasswordHashes, parseURL(s.PublicURL)}
		switch err := check(s.Password, s.PublicURL, g.options.Exposed); {
		case err != nil:
			v.fail(httpstatus.With(http.StatusServiceUnavailable, err))
		case !v.knownHost():
			v.fail(refusal(http.StatusForbidden, "web.unknown_host", "host", r.Host))
		case v.password == "" && v.proxied():
			v.fail(refusal(http.StatusForbidden, "web.proxied"))
		case v.crossOriginWrite():
			v.fail(refusal(http.StatusForbidden, "web.cross_origin"))
		case r.URL.Path == "/login":
			v.login()
		case r.URL.Path == "/logout":
			v.logout()
		case v.password == "" || isPublic(r):
			next.ServeHTTP(w, r)
		default:
			v.admit(next)
		}
	})
}

func refusal(status int, code string, args ...any) error {
	return httpstatus.With(status, wardrobe.Invalid.Err(code, args...))
}

func (v request) fail(err error) {
	if v.options.Fail != nil {
		v.options.Fail(v.w, v.r, err)
		return
	}
	status, message := httpstatus.Describe(v.r, err)
	v.options.Refuse(v.w, v.r, status, words.Writer{Surface: words.Page}.Say(message))
}

// knownHost reports whether the Host header is allowed, which prevents DNS rebinding. A listener on
// the network accepts any name, since its names cannot be known here and it always has a password.
func (v request) knownHost() bool {
	host := strings.TrimSuffix(strings.ToLower((&url.URL{Host: v.r.Host}).Hostname()), ".")
	if ip, err := netip.ParseAddr(host); err == nil && ip.IsLoopback() {
		return true
	}
	return v.options.Exposed || host == "localhost" || strings.HasSuffix(host, ".localhost") ||
		host != "" && strings.EqualFold(host, v.public.Hostname())
}

// proxied reports whether the request has a proxy's headers. A proxy may set Host to the loopback
// address.
func (v request) proxied() bool {
	header := v.r.Header
	return header.Get("X-Forwarded-For")+header.Get("Forwarded")+header.Get("X-Real-Ip") != ""
}

func (v request) crossOriginWrite() bool {
	if v.public.Host != "" && originOf(parseURL(v.r.Header.Get("Origin"))) == originOf(v.public) {
		return false
	}
	return v.origins.Check(v.r) != nil
}

// originOf returns the origin as browsers write it, without the scheme's default port.
func originOf(u *url.URL) string {
	usual := ":80"
	if u.Scheme == "https" {
		usual = ":443"
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usual)
}

// parseURL returns an empty URL if text is invalid.
func parseURL(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil {
		return &url.URL{}
	}
	return u
}

// isPublic reports whether r needs no password: the health check, and the assets of the login page.
func isPublic(r *http.Request) bool {
	p := r.URL.Path
	return isRead(r) && r.URL.RawPath == "" && p == path.Clean(p) && (p == "/healthz" || strings.HasPrefix(p, "/static/"))
}

func isRead(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }
