package access

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"
	"unicode"

	"wardrobe/web/httpstatus"
)

const (
	cookieName = "wardrobe_session"
	// cookieLife is the longest that browsers allow. The session may end sooner.
	cookieLife = 400 * 24 * time.Hour
)

func (v visit) token() string {
	cookie, err := v.r.Cookie(cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (v visit) signedIn() bool { return v.sessions.use(v.token(), v.password, time.Now()) }

// challenge admits a request whose bearer token is the password, and answers any other.
func (v visit) challenge() (admitted bool) {
	status, message := http.StatusUnauthorized, "send the password as a bearer token, or sign in at /login"
	scheme, token, _ := strings.Cut(v.r.Header.Get("Authorization"), " ")
	switch {
	case strings.EqualFold(scheme, "Bearer"):
		if status, message = v.try(token); status == http.StatusOK {
			return true
		}
	case v.wantsPage():
		http.Redirect(v.w, v.r, "/login?next="+url.QueryEscape(v.returnPath()), http.StatusSeeOther)
		return false
	}
	v.w.Header().Set("WWW-Authenticate", `Bearer realm="wardrobe"`)
	v.refuse(status, message)
	return false
}

// wantsPage reports whether the sign-in page would be shown. A script would
// follow the redirect unseen, and take it for success.
func (v visit) wantsPage() bool {
	mode := v.r.Header.Get("Sec-Fetch-Mode")
	return !strings.HasPrefix(v.r.URL.Path+"/", "/api/") && (mode == "" || mode == "navigate") &&
		(isRead(v.r) || strings.Contains(v.r.Header.Get("Accept"), "text/html"))
}

// returnPath is the page that was asked for, or the one whose form was sent.
func (v visit) returnPath() string {
	if isRead(v.r) {
		return v.r.URL.RequestURI()
	}
	return localPath(parseURL(v.r.Referer()).RequestURI())
}

// try checks a password. A client that must wait is refused even the right one,
// or waiting would not slow its guesses.
func (v visit) try(guess string) (status int, message string) {
	got, want := sha256.Sum256([]byte(strings.TrimSpace(guess))), sha256.Sum256([]byte(v.password))
	right := subtle.ConstantTimeCompare(got[:], want[:]) == 1
	client := v.client()
	if wait := v.attempts.record(client, right, time.Now()); wait > 0 {
		seconds := int(math.Ceil(wait.Seconds()))
		v.w.Header().Set("Retry-After", strconv.Itoa(seconds))
		return http.StatusTooManyRequests, fmt.Sprintf("too many wrong passwords; try again in %d s", seconds)
	}
	if !right {
		slog.Warn("wrong password", "client", client)
		return http.StatusUnauthorized, "that is not the password"
	}
	return http.StatusOK, ""
}

// client returns whose attempts these are. Only a proxy that was declared and
// runs on this machine is believed, and only for the address that it added itself.
func (v visit) client() netip.Addr {
	peer, _ := netip.ParseAddrPort(v.r.RemoteAddr) // peers without an address count as one
	addr := peer.Addr().Unmap()
	if v.public.Host != "" && addr.IsLoopback() {
		hops := strings.Join(v.r.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			addr = last.Unmap()
		}
	}
	if addr.Is6() && !addr.IsLoopback() {
		// One subscriber has a whole /64.
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

func (v visit) login() {
	if !isRead(v.r) && v.r.Method != http.MethodPost {
		v.notAllowed("GET, HEAD, POST")
		return
	}
	// Unlike FormValue, ParseForm does not read a multipart body, which has no size limit.
	if err := v.r.ParseForm(); httpstatus.Of(err) == http.StatusRequestEntityTooLarge {
		v.refuse(httpstatus.Explain(v.r, err))
		return
	} else if err != nil {
		v.refuse(http.StatusBadRequest, "the form cannot be read; load the page again")
		return
	}
	next := localPath(v.r.Form.Get("next"))
	switch {
	case v.password == "" || isRead(v.r) && v.signedIn():
		http.Redirect(v.w, v.r, next, http.StatusSeeOther)
	case isRead(v.r):
		v.options.LoginPage(v.w, v.r, http.StatusOK, next, "")
	default:
		v.signIn(next)
	}
}

func (v visit) signIn(next string) {
	if status, message := v.try(v.r.PostForm.Get("password")); status != http.StatusOK {
		v.options.LoginPage(v.w, v.r, status, next, strings.ToUpper(message[:1])+message[1:]+".")
		return
	}
	token, err := v.sessions.start(v.password, time.Now())
	if err != nil {
		v.refuse(httpstatus.Explain(v.r, err))
		return
	}
	v.setCookie(token, int(cookieLife.Seconds()))
	http.Redirect(v.w, v.r, next, http.StatusSeeOther)
}

func (v visit) logout() {
	if v.r.Method != http.MethodPost {
		v.notAllowed("POST")
		return
	}
	if err := v.sessions.end(v.token(), v.password); err != nil {
		v.refuse(httpstatus.Explain(v.r, err))
		return
	}
	v.setCookie("", -1)
	v.w.Header().Set("Clear-Site-Data", `"cache"`)
	http.Redirect(v.w, v.r, "/login", http.StatusSeeOther)
}

func (v visit) notAllowed(allow string) {
	v.w.Header().Set("Allow", allow)
	v.refuse(http.StatusMethodNotAllowed, "this address takes "+allow)
}

func (v visit) setCookie(token string, maxAge int) {
	http.SetCookie(v.w, &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: maxAge,
		HttpOnly: true, Secure: v.overTLS(), SameSite: http.SameSiteLaxMode,
	})
}

// overTLS reports whether the browser is on https. Its own Origin tells best: the
// same server may be used through a proxy and, at home, without one.
func (v visit) overTLS() bool {
	if scheme := parseURL(v.r.Header.Get("Origin")).Scheme; scheme != "" {
		return scheme == "https"
	}
	return v.public.Scheme == "https" || v.r.Header.Get("X-Forwarded-Proto") == "https"
}

// localPath returns target if it is a page of this site, and "/" otherwise.
// Browsers read a backslash as a slash, and skip tabs and line breaks.
func localPath(target string) string {
	u, err := url.Parse(target)
	if err != nil || !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") ||
		strings.ContainsFunc(target, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }) {
		return "/"
	}
	if page := path.Clean(u.Path); page == "/login" || page == "/logout" {
		return "/"
	}
	return target
}
