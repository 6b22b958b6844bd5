package pages

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	flashCookie = "wardrobe_flash"
	// maxFlash keeps the cookie under the 4,096 bytes that browsers store.
	maxFlash  = 3800
	flashLife = time.Minute
	// waitedFlashLife is for a change that the service worker sent, since the next page may be opened much later.
	waitedFlashLife = 7 * 24 * time.Hour
)

// flash is a message shown once, on the page that follows a write.
type flash struct {
	Message string `json:"message"`
	// Undo, if set, is a path in the closet to which an Undo button posts Fields.
	Undo   string     `json:"undo,omitempty"`
	Fields url.Values `json:"fields,omitempty"`
}

// setFlash leaves out an Undo whose fields would not fit in a cookie.
func (v *visit) setFlash(f flash) {
	value := f.encoded()
	if len(value) > maxFlash {
		value = flash{Message: f.Message}.encoded()
	}
	life := flashLife
	if v.waited() {
		life = waitedFlashLife
	}
	v.setCookie(flashCookie, value, life)
}

func (f flash) encoded() string {
	content, _ := json.Marshal(f) // strings always marshal
	return base64.RawURLEncoding.EncodeToString(content)
}

func (v *visit) takeFlash() (f flash) {
	cookie, err := v.r.Cookie(flashCookie)
	if err != nil || v.copying() || v.waited() {
		return f
	}
	v.setCookie(flashCookie, "", -time.Second)
	content, err := base64.RawURLEncoding.DecodeString(cookie.Value)
	if err != nil || json.Unmarshal(content, &f) != nil || f.Undo != "" && !isPlainPath(f.Undo) {
		return flash{}
	}
	return f
}

// setCookie removes the cookie if life is negative.
func (v *visit) setCookie(name, value string, life time.Duration) {
	http.SetCookie(v.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.overTLS(),
	})
}

// overTLS is true only of a request that is known to have come by https. A server with
// a public address may also be used at home without it, where a Secure cookie is lost.
func (v *visit) overTLS() bool {
	return v.r.TLS != nil || v.r.Header.Get("X-Forwarded-Proto") == "https" || strings.EqualFold(v.app.Settings().PublicURL, "https://"+v.r.Host)
}
