package access

import (
	"crypto/sha256"
	"crypto/subtle"
	"log/slog"
	"math"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// closetPasswords checks guesses against the slow hashes of the closets' own passwords.
type closetPasswords struct {
	// hashing lets one guess be hashed at a time, which bounds the memory that they take.
	hashing sync.Mutex
	// right has, by hash, a quick digest of the password that matched it, since a program sends it with every request.
	right sync.Map
}

// checkPassword returns what a password opens. A client that is over its limit is refused even
// with a right one, or the limit would not slow down guessing.
func (v request) checkPassword(guess string) (grant, error) {
	guess, client := strings.TrimSpace(guess), v.client()
	g, right := v.quickMatch(guess)
	if !right && len(v.hashes) > 0 {
		// The lock is kept until the attempt is recorded, so that guesses which wait for it see the limit.
		v.closetPasswords.hashing.Lock()
		defer v.closetPasswords.hashing.Unlock()
		if v.attempts.wait(client, time.Now()) <= 0 {
			g, right = v.slowMatch(guess)
		}
	}
	if wait := v.attempts.record(client, right, time.Now()); wait > 0 {
		seconds := int(math.Ceil(wait.Seconds()))
		v.w.Header().Set("Retry-After", strconv.Itoa(seconds))
		return grant{}, refusal(http.StatusTooManyRequests, "web.too_many_attempts", "seconds", seconds)
	}
	if !right {
		slog.Warn("wrong password", "client", client)
		return grant{}, refusal(http.StatusUnauthorized, "web.wrong_password")
	}
	return g, nil
}

// quickMatch finds the household's password, and those of closets that have been given before.
func (v request) quickMatch(guess string) (grant, bool) {
	got := sha256.Sum256([]byte(guess))
	for _, g := range v.grants() {
		known, _ := v.closetPasswords.right.Load(g.secret)
		want, _ := known.([sha256.Size]byte)
		if g.closet == "" {
			want = sha256.Sum256([]byte(v.password))
		}
		if subtle.ConstantTimeCompare(got[:], want[:]) == 1 {
			return g, true
		}
	}
	return grant{}, false
}

func (v request) slowMatch(guess string) (grant, bool) {
	closet, hash := v.app.ClosetOpenedBy(guess)
	if closet != "" {
		v.closetPasswords.right.Store(hash, sha256.Sum256([]byte(guess)))
	}
	return grant{closet, hash}, closet != ""
}
