// Package notify pushes a message to an ntfy topic or a webhook. An address is a
// secret, so nothing that this package returns holds more of it than its host.
package notify

import (
	"crypto/sha256"
	"encoding/hex"
	"net/url"
	"path"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Target is somewhere that messages go.
type Target struct {
	address *url.URL
	ntfy    bool
	token   string
}

var topicName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-_A-Za-z0-9]{1,64}$`) })

// Ntfy returns the topic at an address. The token may be empty.
func Ntfy(address, token string) (Target, error) {
	u, ok := parseTopic(address)
	if !ok || !topicName().MatchString(path.Base(u.Path)) {
		return Target{}, wardrobe.WithField("ntfy_url", wardrobe.Invalid.Err("daily.bad_topic"))
	}
	if strings.ContainsFunc(token, unicode.IsControl) {
		return Target{}, wardrobe.WithField("ntfy_token", wardrobe.Invalid.Err("daily.bad_token"))
	}
	return Target{address: u, ntfy: true, token: token}, nil
}

// Webhook returns the webhook at an address.
func Webhook(address string) (Target, error) {
	u, ok := parse(address)
	if !ok {
		return Target{}, wardrobe.WithField("webhook_url", wardrobe.Invalid.Err("daily.bad_webhook"))
	}
	return Target{address: u}, nil
}

// SameServer reports whether two ntfy topics are on one server, so that a token
// for one may be sent to the other.
func SameServer(topic, other string) bool {
	a, okA := parseTopic(topic)
	b, okB := parseTopic(other)
	return okA && okB && a.Scheme == b.Scheme && strings.EqualFold(a.Host, b.Host) && path.Dir(a.Path) == path.Dir(b.Path)
}

func parseTopic(address string) (*url.URL, bool) {
	return parse(strings.TrimRight(strings.TrimSpace(address), "/"))
}

func parse(address string) (*url.URL, bool) {
	u, err := url.Parse(strings.TrimSpace(address))
	return u, err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// String names the target without giving its address away.
func (t Target) String() string { return words.Text("daily.target_"+t.Kind(), "host", t.address.Host) }

// Kind is "ntfy" or "webhook".
func (t Target) Kind() string {
	if t.ntfy {
		return "ntfy"
	}
	return "webhook"
}

var discordPath = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^/api/(v\d+/)?webhooks/\d+/[^/]+/?$`) })

// TakesPicture is true of ntfy and of a webhook whose path is like Discord's. Slack's take no file.
func (t Target) TakesPicture() bool { return t.ntfy || discordPath().MatchString(t.address.Path) }

// Key tells targets apart, and can be stored where the address must not be.
func (t Target) Key() string { return keyOf(t.address.String()) }

// SetupKey is a Key that also changes with anything else that could mend a failure, such as the token.
func (t Target) SetupKey() string { return keyOf(t.Kind() + " " + t.address.String() + " " + t.token) }

func keyOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}
