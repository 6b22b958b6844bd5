// Package notify pushes a message to an ntfy topic or a webhook. An address is a
// secret, so nothing that this package returns holds more of it than its host.
package notify

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

const (
	timeout = 15 * time.Second
	// maxText is in bytes. Past 4,096 ntfy makes a message an attachment, and
	// Discord refuses more than 2,000 characters.
	maxText = 1800
)

// Message is what is sent.
type Message struct {
	Title, Text string
	// Link is opened by a tap; it may be empty.
	Link string
	// Report goes to a webhook only.
	Report wardrobe.Report
}

// Target is somewhere that messages go.
type Target struct {
	address *url.URL
	ntfy    bool
	token   string
}

var topicName = regexp.MustCompile(`^[-_A-Za-z0-9]{1,64}$`)

// Ntfy returns the topic at an address. The token may be empty.
func Ntfy(address, token string) (Target, error) {
	u, ok := parse(strings.TrimRight(address, "/"))
	if !ok || !topicName.MatchString(path.Base(u.Path)) {
		return Target{}, wardrobe.Errorf(wardrobe.Invalid,
			"the ntfy address must be like https://ntfy.sh/TOPIC, where the topic is up to 64 letters, digits, - and _")
	}
	return Target{address: u, ntfy: true, token: token}, nil
}

// Webhook returns the webhook at an address.
func Webhook(address string) (Target, error) {
	u, ok := parse(address)
	if !ok {
		return Target{}, wardrobe.Errorf(wardrobe.Invalid, "the webhook's address must start with http:// or https://")
	}
	return Target{address: u}, nil
}

func parse(address string) (*url.URL, bool) {
	u, err := url.Parse(strings.TrimSpace(address))
	return u, err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// String names the target without giving its address away.
func (t Target) String() string {
	if t.ntfy {
		return "the ntfy topic at " + t.address.Host
	}
	return "the webhook at " + t.address.Host
}

// Kind is "ntfy" or "webhook".
func (t Target) Kind() string {
	if t.ntfy {
		return "ntfy"
	}
	return "webhook"
}

// Key tells targets apart, and can be stored where the address must not be.
func (t Target) Key() string {
	sum := sha256.Sum256([]byte(t.address.String()))
	return hex.EncodeToString(sum[:8])
}

// ErrRefused marks an answer that would be the same if the message were sent again.
var ErrRefused = errors.New("refused the message")

// Send posts the message once. Its errors are Unavailable.
func (t Target) Send(ctx context.Context, m Message) error {
	req, err := t.request(ctx, m)
	if err != nil {
		return err
	}
	// A redirect would turn the POST into a GET, which succeeds and delivers nothing.
	client := http.Client{Timeout: timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	resp, err := client.Do(req)
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	if err != nil {
		return wardrobe.Errorf(wardrobe.Unavailable, "%s could not be reached (%w); check the network and the address", t, err)
	}
	defer resp.Body.Close()
	status := fmt.Sprint(resp.StatusCode, " ", http.StatusText(resp.StatusCode))
	switch code := resp.StatusCode; {
	case code < http.StatusMultipleChoices:
		return nil
	case code >= http.StatusInternalServerError, code == http.StatusTooManyRequests, code == http.StatusRequestTimeout:
		return wardrobe.Errorf(wardrobe.Unavailable, "%s answered %s; try again later", t, status)
	}
	return wardrobe.Errorf(wardrobe.Unavailable, "%s %w (%s); check the address and any token", t, ErrRefused, status)
}

func (t Target) request(ctx context.Context, m Message) (*http.Request, error) {
	if len(m.Text) > maxText {
		m.Text = strings.ToValidUTF8(m.Text[:maxText], "") + "…"
	}
	body, contentType := []byte(m.Text), "text/plain; charset=utf-8"
	if !t.ntfy {
		var err error
		if body, err = json.Marshal(payloadOf(m)); err != nil {
			return nil, err
		}
		contentType = "application/json"
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, t.address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, wardrobe.Errorf(wardrobe.Invalid, "the address of %s cannot be used", t)
	}
	req.Header.Set("Content-Type", contentType)
	if t.ntfy {
		t.setNtfyHeaders(req.Header, m)
	}
	return req, nil
}

func (t Target) setNtfyHeaders(header http.Header, m Message) {
	header.Set("Title", mime.BEncoding.Encode("utf-8", m.Title))
	if m.Link != "" {
		header.Set("Click", m.Link)
	}
	if t.token != "" {
		header.Set("Authorization", "Bearer "+t.token)
	}
}

// payload is what a webhook gets.
type payload struct {
	Title   string          `json:"title"`
	Message string          `json:"message"`
	URL     string          `json:"url"`
	Report  wardrobe.Report `json:"report"`
	// Text is the field that Slack and its likes show, and Content is Discord's.
	Text     string `json:"text"`
	Content  string `json:"content"`
	Mentions struct {
		// An empty list keeps Discord from reading "@everyone" in a name as a call.
		Parse wardrobe.List[string] `json:"parse"`
	} `json:"allowed_mentions"`
}

func payloadOf(m Message) payload {
	whole := m.Title + "\n" + m.Text
	slack := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	return payload{Title: m.Title, Message: m.Text, URL: m.Link, Report: m.Report, Text: slack.Replace(whole), Content: whole}
}
