package notify

import (
	"bytes"
	"context"
	"encoding/json"
	"mime"
	"net/http"
	"strings"

	"wardrobe/internal/wardrobe"
)

// These are in bytes. Past 4,096 ntfy makes a message an attachment, and Discord
// refuses more than 2,000 characters, the title's included.
const (
	maxText    = 1800
	maxContent = 1990
)

// Message is what is sent.
type Message struct {
	Title, Text string
	// Body is Text without the credit that ends it.
	Body string
	// Link is opened by a tap; it may be empty.
	Link string
	// Report goes to a webhook only.
	Report wardrobe.Report
}

func (t Target) request(ctx context.Context, m Message) (*http.Request, error) {
	m.Text = wardrobe.Shorten(m.Text, maxText)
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
		return nil, wardrobe.Invalid.Err("daily.bad_address", "target", t)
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
	return payload{Title: m.Title, Message: m.Text, URL: m.Link, Report: m.Report, Text: slack.Replace(whole), Content: wardrobe.Shorten(whole, maxContent)}
}
