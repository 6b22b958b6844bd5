package access

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/alexedwards/scs/v2"
)

const (
	cookieName = "wardrobe_session"
	// cookieLife is the longest that browsers allow, and idleLife how long an unused session stays valid.
	cookieLife = 400 * 24 * time.Hour
	idleLife   = 90 * 24 * time.Hour
	proofKey   = "proof"
)

// sessions are the browsers that are signed in. Each holds only a proof of the password that it gave,
// so changing a password ends its sessions, and renaming a closet does not.
//
// The manager's middleware is not used: it sends the cookie with every response, and cannot
// mark it Secure for only some browsers.
type sessions struct {
	// mu keeps a renewal from bringing back a session that has just ended.
	mu      sync.Mutex
	manager scs.SessionManager
	files   sessionFiles
}

func newSessions(dir string) *sessions {
	files := sessionFiles{dir}
	return &sessions{files: files, manager: scs.SessionManager{
		Store: files, Codec: scs.GobCodec{}, Lifetime: cookieLife, IdleTimeout: idleLife,
		Cookie: scs.SessionCookie{Name: cookieName, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Persist: true},
	}}
}

// proof shows that a session was given a secret. Without the token, it tells nothing of that.
func proof(token, secret string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(secret))
	return hex.EncodeToString(mac.Sum(nil))
}

// start signs a browser in under a new token, in place of any that it had.
func (s *sessions) start(w http.ResponseWriter, oldToken string, g grant, secure bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files.removeExpired()
	ctx, err := s.manager.Load(context.Background(), "")
	if err != nil {
		return err
	}
	if err := errors.Join(s.files.Delete(oldToken), s.manager.RenewToken(ctx)); err != nil {
		return err
	}
	s.manager.Put(ctx, proofKey, proof(s.manager.Token(ctx), g.secret))
	token, _, err := s.manager.Commit(ctx)
	if err == nil {
		s.writeCookie(ctx, w, token, s.manager.Deadline(ctx), secure)
	}
	return err
}

// use returns which of the grants a session has, and renews it. The first is the household's.
func (s *sessions) use(token string, grants []grant) (grant, bool) {
	if token == "" {
		return grant{}, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.adopt(token, grants[0].secret) {
		return grants[0], true
	}
	ctx, err := s.manager.Load(context.Background(), token)
	if err != nil {
		return grant{}, false
	}
	for _, g := range grants {
		if hmac.Equal([]byte(s.manager.GetString(ctx, proofKey)), []byte(proof(token, g.secret))) {
			_, _, _ = s.manager.Commit(ctx) // at worst the session ends early
			return g, true
		}
	}
	return grant{}, false
}

// adopt takes over a session of the first release, which is an empty file named by its proof, and reports whether there was one.
func (s *sessions) adopt(token, password string) bool {
	name := proof(token, password)
	if _, valid := s.files.expiry(name); !valid {
		return false
	}
	content, err := s.manager.Codec.Encode(time.Now().Add(cookieLife), map[string]any{proofKey: name})
	if err == nil {
		err = s.files.Commit(token, content, time.Now().Add(idleLife))
	}
	if err == nil {
		err = s.files.remove(name)
	}
	if err != nil {
		slog.Warn("a session stays in its earlier form", "error", err)
	}
	return true
}

// end signs a browser out.
func (s *sessions) end(w http.ResponseWriter, token, password string, secure bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := errors.Join(s.files.Delete(token), s.files.remove(proof(token, password))); err != nil {
		return err
	}
	s.writeCookie(context.Background(), w, "", time.Time{}, secure)
	return nil
}

func (s *sessions) writeCookie(ctx context.Context, w http.ResponseWriter, token string, expiry time.Time, secure bool) {
	manager := s.manager
	manager.Cookie.Secure = secure
	manager.WriteSessionCookie(ctx, w, token, expiry)
}
