package access

import (
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/web/httpstatus"
)

func (v request) token() string {
	cookie, err := v.r.Cookie(cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (v request) signedIn() (grant, bool) { return v.sessions.use(v.token(), v.grants()) }

// checkBearer returns what the bearer token opens. If that is nothing, the response has been
// written.
func (v request) checkBearer() (g grant, ok bool) {
	err := refusal(http.StatusUnauthorized, "web.no_password")
	scheme, token, _ := strings.Cut(v.r.Header.Get("Authorization"), " ")
	switch {
	case strings.EqualFold(scheme, "Bearer"):
		if g, err = v.checkPassword(token); err == nil {
			return g, true
		}
	case v.wantsPage():
		http.Redirect(v.w, v.r, "/login?next="+url.QueryEscape(v.returnPath()), http.StatusSeeOther)
		return g, false
	}
	v.w.Header().Set("WWW-Authenticate", `Bearer realm="wardrobe"`)
	v.fail(err)
	return g, false
}

// wantsPage reports whether r is a browser's navigation, which can be redirected to the login page. A
// script would follow the redirect and mistake it for success.
func (v request) wantsPage() bool {
	mode := v.r.Header.Get("Sec-Fetch-Mode")
	return !strings.HasPrefix(v.r.URL.Path+"/", "/api/") && (mode == "" || mode == "navigate") &&
		(isRead(v.r) || strings.Contains(v.r.Header.Get("Accept"), "text/html"))
}

// returnPath returns where to go after logging in: the page requested, or the page that posted the
// form.
func (v request) returnPath() string {
	if isRead(v.r) {
		return v.r.URL.RequestURI()
	}
	return localPath(parseURL(v.r.Referer()).RequestURI())
}

// client returns the address that attempts are counted against. X-Forwarded-For is trusted only from a
// configured proxy on this machine, and only its last entry.
func (v request) client() netip.Addr {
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

func (v request) login() {
	if !isRead(v.r) && v.r.Method != http.MethodPost {
		v.notAllowed("GET, HEAD, POST")
		return
	}
	// Unlike FormValue, ParseForm does not read a multipart body, which has no size limit.
	if err := v.r.ParseForm(); httpstatus.Of(err) == http.StatusRequestEntityTooLarge {
		v.fail(err)
		return
	} else if err != nil {
		v.fail(wardrobe.Invalid.Err("web.bad_login_form"))
		return
	}
	next := localPath(v.r.Form.Get("next"))
	switch g, signedIn := v.signedIn(); {
	case v.password == "" || isRead(v.r) && signedIn && v.opens(g, http.MethodGet, parseURL(next)):
		http.Redirect(v.w, v.r, next, http.StatusSeeOther)
	case isRead(v.r):
		v.options.LoginPage(v.w, v.r, http.StatusOK, next, "")
	default:
		v.signIn(next)
	}
}

func (v request) signIn(next string) {
	g, err := v.checkPassword(v.r.PostForm.Get("password"))
	if err != nil {
		v.options.LoginPage(v.w, v.r, httpstatus.Of(err), next, words.Writer{Surface: words.Page}.Sentence(wardrobe.MessageOf(err)))
		return
	}
	if err := v.sessions.start(v.w, v.token(), g, v.overTLS()); err != nil {
		v.fail(err)
		return
	}
	if !v.opens(g, http.MethodGet, parseURL(next)) {
		next = "/"
	}
	http.Redirect(v.w, v.r, next, http.StatusSeeOther)
}

func (v request) logout() {
	if v.r.Method != http.MethodPost {
		v.notAllowed("POST")
		return
	}
	if err := v.sessions.end(v.w, v.token(), v.password, v.overTLS()); err != nil {
		v.fail(err)
		return
	}
	v.w.Header().Set("Clear-Site-Data", `"cache", "storage"`)
	http.Redirect(v.w, v.r, "/login", http.StatusSeeOther)
}

func (v request) notAllowed(allow string) {
	v.w.Header().Set("Allow", allow)
	v.fail(refusal(http.StatusMethodNotAllowed, "web.wrong_method", "allowed", allow))
}

// overTLS reports whether the browser uses https. Origin is checked first, since one server may be
// reached both through a proxy and directly.
func (v request) overTLS() bool {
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
