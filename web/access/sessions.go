package access

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// idleLife is how long an unused session stays valid.
const idleLife = 90 * 24 * time.Hour

// sessions stores an empty file for each logged-in browser, whose modification time is its last use.
// The name is an HMAC of the cookie's token and the password, so changing the password ends every
// session, and the folder reveals neither.
type sessions struct{ dir string }

func (s sessions) file(token, password string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(password))
	return filepath.Join(s.dir, hex.EncodeToString(mac.Sum(nil)))
}

func (s sessions) start(password string, now time.Time) (token string, err error) {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return "", err
	}
	s.removeExpired(now)
	token = rand.Text()
	return token, os.WriteFile(s.file(token, password), nil, 0o600)
}

// use reports whether the session is valid, and renews it.
func (s sessions) use(token, password string, now time.Time) bool {
	if token == "" {
		return false
	}
	file := s.file(token, password)
	info, err := os.Stat(file)
	if err != nil {
		return false
	}
	idle := now.Sub(info.ModTime())
	if idle > 24*time.Hour && idle < idleLife {
		_ = os.Chtimes(file, now, now) // at worst the session ends early
	}
	return idle < idleLife
}

func (s sessions) end(token, password string) error {
	if err := os.Remove(s.file(token, password)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// removeExpired deletes expired sessions. Errors are ignored, since an expired file is not accepted
// anyway.
func (s sessions) removeExpired(now time.Time) {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && now.Sub(info.ModTime()) >= idleLife {
			_ = os.Remove(filepath.Join(s.dir, entry.Name()))
		}
	}
}
