package llm

import (
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
)

// secret is an API key, which some servers echo.
type secret string

const (
	hiddenKey = "[API key]"
	// shortestKey parts real keys from stand-ins such as "x" or "ollama", which
	// also occur in honest prompts and answers.
	shortestKey = 8
)

// hide removes the key from text, as written plainly, in JSON or in a URL.
func (s secret) hide(text string) string {
	if len(s) < shortestKey {
		return text
	}
	key := string(s)
	quoted, _ := json.Marshal(key) // a string always marshals
	for _, form := range []string{key, string(quoted[1 : len(quoted)-1]), strings.ReplaceAll(key, "/", `\/`), url.QueryEscape(key)} {
		text = strings.ReplaceAll(text, form, hiddenKey)
	}
	return text
}

// hideInError also removes a short key, where it stands as a word: a complaint
// is where a server echoes it, and no answer depends on that text.
func (s secret) hideInError(text string) string {
	if s == "" || len(s) >= shortestKey {
		return s.hide(text)
	}
	word := regexp.MustCompile(`\b` + regexp.QuoteMeta(strings.ToValidUTF8(string(s), "\uFFFD")) + `\b`)
	return word.ReplaceAllLiteralString(text, hiddenKey)
}
