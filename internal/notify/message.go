package notify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"strings"

	"wardrobe/internal/wardrobe"
)

// These are in bytes. Past 4,096 ntfy makes a message an attachment, and Discord
// refuses more than 2,000 characters, the title's included.
const (
	maxText    = 1800
	maxContent = 1990
)

const pictureName = "outfit.jpg"

// Message is what is sent.
type Message struct {
	Title, Text string
	// Body is Text without the credit that ends it.
	Body string
	// Link is opened by a tap; it may be empty.
	Link string
	// Outfit is the one that the text leads with.
	Outfit []wardrobe.Item
	// Picture is a JPEG, or nil. It goes only to a target that TakesPicture.
	Picture []byte
	// Report goes to a webhook only.
	Report wardrobe.Report
}

func (t Target) request(ctx context.Context, m Message) (*http.Request, error) {
	m.Text = wardrobe.Shorten(m.Text, maxText)
	body, contentType, err := t.body(m)
	if err != nil {
		return nil, err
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

func (t Target) body(m Message) (body []byte, contentType string, err error) {
	switch {
	case t.ntfy && m.Picture != nil:
		return m.Picture, "image/jpeg", nil
	case t.ntfy:
		return []byte(m.Text), "text/plain; charset=utf-8", nil
	case m.Picture != nil:
		return discordForm(m)
	}
	body, err = json.Marshal(payloadOf(m))
	return body, "application/json", err
}

// discordForm is the payload with the picture beside it, as Discord takes a file.
func discordForm(m Message) (_ []byte, contentType string, _ error) {
	p := payloadOf(m)
	fields, err := json.Marshal(map[string]any{"content": p.Content, "allowed_mentions": p.Mentions})
	if err != nil {
		return nil, "", err
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	if err := form.WriteField("payload_json", string(fields)); err != nil {
		return nil, "", err
	}
	file, err := form.CreatePart(textproto.MIMEHeader{
		"Content-Disposition": {multipart.FileContentDisposition("files[0]", pictureName)}, "Content-Type": {"image/jpeg"},
	})
	if err != nil {
		return nil, "", err
	}
	_, err = file.Write(m.Picture)
	err = errors.Join(err, form.Close())
	return body.Bytes(), form.FormDataContentType(), err
}

func (t Target) setNtfyHeaders(header http.Header, m Message) {
	header.Set("Title", mime.BEncoding.Encode("utf-8", m.Title))
	if m.Picture != nil { // the body is then the attachment
		header.Set("Filename", pictureName)
		header.Set("Message", mime.BEncoding.Encode("utf-8", m.Text))
	}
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
