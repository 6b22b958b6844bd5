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

// idleLife is how long a session lasts unused.
const idleLife = 90 * 24 * time.Hour

// sessions keeps an empty file for each browser that is signed in, dated by its
// last use. The name mixes the cookie's token with the password, so a new
// password ends every session, and the folder gives away neither.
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
	s.sweep(now)
	token = rand.Text()
	return token, os.WriteFile(s.file(token, password), nil, 0o600)
}

// use reports whether the session is live, and keeps it so.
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

// sweep removes what it can of the sessions that have run out. One that stays admits nobody.
func (s sessions) sweep(now time.Time) {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && now.Sub(info.ModTime()) >= idleLife {
			_ = os.Remove(filepath.Join(s.dir, entry.Name()))
		}
	}
}
