package app

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"

	"wardrobe/internal/wardrobe"
)

// The length of a closet's password, in characters.
const shortestPassword, longestPassword = 4, 200

// hashCost is the least that OWASP advises for Argon2id, since a guess is tried against every closet.
func hashCost() *argon2id.Params {
	return &argon2id.Params{Memory: 19 << 10, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}
}

// HasPassword reports whether the closet has a password of its own.
func (c *Closet) HasPassword() bool { return c.app.settings.Load().PasswordHashes[c.name] != "" }

// SetPassword saves a hash of the closet's own password, or removes it if password is blank. Only the
// household may: someone who could choose their own would learn, at any pace, which ones open another closet.
func (c *Closet) SetPassword(password string) error {
	if err := c.checkManaged(); err != nil {
		return err
	}
	var hash string
	if password = strings.TrimSpace(password); password != "" {
		err := c.checkNewPassword(password)
		if err != nil {
			return wardrobe.WithField("password", err)
		}
		if hash, err = argon2id.CreateHash(password, hashCost()); err != nil {
			return err
		}
	}
	if err := c.app.source.SavePasswordHash(c.name, hash); err != nil {
		return err
	}
	return c.app.Reload()
}

func (c *Closet) checkNewPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < shortestPassword || n > longestPassword || strings.ContainsFunc(password, unicode.IsControl) {
		return wardrobe.Invalid.Err("closets.bad_password", "least", shortestPassword, "most", longestPassword)
	}
	if other, _ := c.app.ClosetOpenedBy(password); other != "" && other != c.name || password == c.app.Settings().Password {
		return wardrobe.Conflict.Err("closets.password_in_use", "closet", other)
	}
	return nil
}

// ClosetOpenedBy returns the name of the closet whose own password this is, and its hash, or "". It is slow by design.
func (a *App) ClosetOpenedBy(password string) (closet, hash string) {
	hashes := a.settings.Load().PasswordHashes
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		if right, _ := argon2id.ComparePasswordAndHash(password, hashes[name]); right { // a damaged hash opens nothing
			return name, hashes[name]
		}
	}
	return "", ""
}
