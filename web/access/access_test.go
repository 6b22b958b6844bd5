package access_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/web/webtest"
)

const (
	password = "open sesame"
	garments = "/api/v1/closets/default/garments"
)

func locked(t *testing.T, publicURL string) *webtest.Site {
	t.Helper()
	return webtest.New(t, map[string]string{"WARDROBE_PASSWORD": password, "WARDROBE_PUBLIC_URL": publicURL})
}

func signIn(s *webtest.Site, password string) *webtest.Reply {
	return s.PostForm("/login", url.Values{"password": {password}})
}

func cookieOf(t *testing.T, reply *webtest.Reply) *http.Cookie {
	t.Helper()
	cookie, err := http.ParseSetCookie(reply.Want(303).Header.Get("Set-Cookie"))
	if err != nil {
		t.Fatal(err)
	}
	return cookie
}

func TestHostCheck(t *testing.T) {
	open, public := webtest.New(t), locked(t, "https://closet.example")
	for host, want := range map[string][2]int{
		"localhost:8080": {200, 200}, "LOCALHOST.": {200, 200}, "[::1]:8080": {200, 200}, "127.0.0.1": {200, 200},
		"closet.example": {403, 200}, "Closet.Example:443": {403, 200},
		"other.example": {403, 403}, "localhost.other.example": {403, 403}, "127.0.0.1.other.example": {403, 403},
	} {
		for i, s := range []*webtest.Site{open, public} {
			s.Header.Set("Host", host)
			if got := s.Get("/healthz").Status; got != want[i] {
				t.Errorf("%s on site %d: got %d", host, i, got)
			}
		}
	}
}

func TestProxyNeedsAPassword(t *testing.T) {
	s := webtest.New(t)
	s.Header.Set("X-Forwarded-For", "192.0.2.1")
	s.Get(garments).Want(403, "WARDROBE_PASSWORD")
	webtest.New(t, map[string]string{"WARDROBE_PUBLIC_URL": "https://closet.example"}).Get(garments).Want(503, "needs a password")
}

func TestWritesFromOtherSitesAreRefused(t *testing.T) {
	s := locked(t, "https://Closet.example:443")
	for _, tc := range []struct {
		origin, site string
		want         int
	}{
		{"", "", 201}, {s.URL, "", 201}, {s.URL, "same-origin", 201}, {"https://closet.example", "", 201},
		{"https://other.example", "", 403}, {"null", "", 403}, {"http://closet.example", "", 403},
		{"https://other.example", "cross-site", 403}, {"http://127.0.0.1:1", "same-site", 403},
	} {
		s.Header = http.Header{"Origin": {tc.origin}, "Sec-Fetch-Site": {tc.site}, "Authorization": {"Bearer " + password}}
		s.SendJSON("POST", garments, `{"name":"White tee"}`).Want(tc.want)
		s.Get(garments).Want(200)
		if tc.want == 403 {
			signIn(s, password).Want(403)
			s.PostForm("/logout", nil).Want(403)
		}
	}
}

func TestOnlyHealthAndAssetsNeedNoPassword(t *testing.T) {
	s := locked(t, "")
	s.Get("/healthz").Want(200)
	s.Get("/static/app.css").Want(200)
	for _, path := range []string{"/", "/c/default/garments?q=a+b", "/static/../c/default/", "/static/%2e%2e/c/default/", "/healthz/"} {
		s.Get(path).Want(303).Follow().Want(200, `name="password"`)
	}
	for _, path := range []string{garments, "/api/v1/openapi.json", "/api/nothing"} {
		if h := s.Get(path).Want(401).Header; h.Get("Content-Type") != "application/problem+json" || h.Get("WWW-Authenticate") == "" {
			t.Errorf("%s: %v", path, h)
		}
	}
	s.PostForm("/c/default/garments", nil).Want(401)
	s.Header.Set("Sec-Fetch-Mode", "cors")
	s.Get("/c/default/").Want(401)
	s.Header.Set("Authorization", "Bearer wrong")
	s.Get(garments).Want(401)
	s.Header.Set("Authorization", "bearer "+password)
	s.Get(garments).Want(200)
}

func TestSessionLastsUntilSignOutOrANewPassword(t *testing.T) {
	s := webtest.New(t)
	setPassword := func(text string) {
		if _, err := s.App.SaveSetting(t.Context(), "password", text); err != nil {
			t.Fatal(err)
		}
	}
	s.Get("/login").Want(303)
	setPassword(password)
	signIn(s, "guess").Want(401, "That is not the password.").Lacks("guess")
	s.Get(garments).Want(401)
	cookie := cookieOf(t, signIn(s, password))
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure || cookie.MaxAge <= 0 {
		t.Errorf("got %v", cookie)
	}
	s.Restart()
	s.Get(garments).Want(200)

	s.Get("/logout").Want(405)
	s.PostForm("/logout", nil).Want(303)
	s.Header.Set("Cookie", cookie.Name+"="+cookie.Value)
	s.Get(garments).Want(401)
	s.Header.Del("Cookie")

	signIn(s, password).Want(303)
	s.Get(garments).Want(200)
	setPassword("another one")
	s.Get(garments).Want(401)
}

func TestSessionEndsWhenUnused(t *testing.T) {
	s := locked(t, "")
	signIn(s, password).Want(303)
	files, _ := filepath.Glob(filepath.Join(s.App.Settings().Data, "sessions", "*"))
	age := func(days int) {
		info, err := os.Stat(files[0])
		if err == nil {
			err = os.Chtimes(files[0], time.Time{}, info.ModTime().AddDate(0, 0, -days))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range [][2]int{{80, 200}, {80, 200}, {91, 401}, {0, 401}} {
		age(step[0])
		s.Get(garments).Want(step[1])
	}
}

func TestCookieIsSecureOverTLS(t *testing.T) {
	for _, tc := range []struct {
		publicURL, header, value string
		want                     bool
	}{
		{"https://closet.example", "Host", "closet.example", true},
		{"https://closet.example", "Origin", "https://closet.example", true},
		{"", "X-Forwarded-Proto", "https", true},
		{"http://closet.example", "Host", "closet.example", false},
	} {
		s := locked(t, tc.publicURL)
		s.Header.Set(tc.header, tc.value)
		if got := cookieOf(t, signIn(s, password)).Secure; got != tc.want {
			t.Errorf("%+v: got %t", tc, got)
		}
	}
	s := locked(t, "https://closet.example")
	if s.Header.Set("Origin", s.URL); cookieOf(t, signIn(s, password)).Secure {
		t.Error("a browser that came past the proxy cannot keep its cookie")
	}
}

func TestSignInLeadsOnlyToThisSite(t *testing.T) {
	s := locked(t, "")
	for next, want := range map[string]string{
		"/c/default/garments?q=a+b": "/c/default/garments?q=a+b", "/.//other.example": "/other.example",
		"": "/", "https://other.example": "/", "//other.example": "/", `/\other.example`: "/", `/a/../\other.example`: "/",
		"/\t/other.example": "/", "javascript:alert(1)": "/", "/logout": "/",
	} {
		if got := s.PostForm("/login", url.Values{"password": {password}, "next": {next}}).Want(303).Header.Get("Location"); got != want {
			t.Errorf("%q leads to %q", next, got)
		}
	}
}

func TestGuessesAreLimitedButLockNoSessionOut(t *testing.T) {
	s := locked(t, "")
	cookie := cookieOf(t, signIn(s, password))
	s.ForgetCookies()
	for i := range 5 {
		s.Header = http.Header{"X-Forwarded-For": {fmt.Sprint("192.0.2.", i)}}
		signIn(s, "guess").Want(401)
		s.Header.Set("Authorization", "Bearer guess")
		s.Get(garments).Want(401)
	}
	s.Header.Set("Authorization", "Bearer "+password)
	s.Get(garments).Want(429)
	if signIn(s, password).Want(429, "try again in").Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	s.Header = http.Header{"Cookie": {cookie.Name + "=" + cookie.Value}}
	s.Get(garments).Want(200)
}

func TestDeclaredProxyTellsClientsApart(t *testing.T) {
	s := locked(t, "https://closet.example")
	for i := range 10 {
		s.Header.Set("X-Forwarded-For", fmt.Sprintf("192.0.2.%d, 2001:db8::%d", i, i))
		signIn(s, "guess").Want(401)
	}
	signIn(s, password).Want(429)
	s.Header.Set("X-Forwarded-For", "198.51.100.7")
	signIn(s, password).Want(303)
}

func TestSignInReadsNoLargeBody(t *testing.T) {
	locked(t, "").PostForm("/login", url.Values{"password": {password}, "pad": {strings.Repeat("x", 1<<20)}}).Want(413, "1 MB")
}

// withSam returns a locked site where the closet sam has a password of its own.
func withSam(t *testing.T) (*webtest.Site, *app.Closet) {
	t.Helper()
	s := locked(t, "")
	sam, err := s.App.Closet("sam")
	if err := errors.Join(err, sam.Create(t.Context()), sam.SetPassword("sams own")); err != nil {
		t.Fatal(err)
	}
	return s, sam
}

func TestAClosetsSessionFollowsItsNameAndEndsWithItsPassword(t *testing.T) {
	s, sam := withSam(t)
	s.PostForm("/login", url.Values{"password": {"sams own"}, "next": {"/c/default/"}}).Follow().Follow().Want(200, "/c/sam/garments")
	s.Get("/c/default/").Want(403, "opens only the closet", `name="password"`)
	for _, path := range []string{"/c/sam/../default/", "/c/sam/%2e%2e/default/", "/c/sam%2F..%2Fdefault/", "/%63/default/", "/c//default/", "/api/v1/closets/sam/../../backup"} {
		reply := s.Get(path)
		if reply.Status/100 == 3 {
			reply = reply.Follow()
		}
		if reply.Status != 403 && reply.Status != 404 {
			t.Errorf("%s gave %d", path, reply.Status)
		}
	}
	samuel, err := sam.Rename("samuel")
	if err != nil {
		t.Fatal(err)
	}
	s.Restart()
	s.Get("/c/Samuel/garments").Follow().Want(200)
	s.Get("/api/v1/closets/sam/garments").Want(403)
	if err := samuel.SetPassword("a new one"); err != nil {
		t.Fatal(err)
	}
	s.Get("/api/v1/closets/samuel/garments").Want(401)
}

func TestAClosetsPasswordIsABearerTokenUntilItChangesAndUnderTheSameLimit(t *testing.T) {
	const sams = "/api/v1/closets/sam/garments"
	s, sam := withSam(t)
	s.Header.Set("Authorization", "Bearer sams own")
	s.Get(sams).Want(200)
	s.Get(garments).Want(403, "closets.confined")
	if err := sam.SetPassword("a new one"); err != nil {
		t.Fatal(err)
	}
	for range 10 {
		s.Get(sams).Want(401)
	}
	s.Header.Set("Authorization", "Bearer a new one")
	s.Get(sams).Want(429)
}

func TestSessionsOfTheFirstReleaseStaySignedIn(t *testing.T) {
	s := locked(t, "")
	// That release kept an empty file, named by an HMAC of the password under the token.
	const token = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(password))
	dir := filepath.Join(s.App.Settings().Data, "sessions")
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, hex.EncodeToString(mac.Sum(nil))), nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	s.Header.Set("Cookie", "wardrobe_session="+token)
	s.Get(garments).Want(200)
	s.Restart()
	s.Get(garments).Want(200)
	s.PostForm("/logout", nil).Want(303)
	s.Get(garments).Want(401)
}
