package httpstatus

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/words"
)

var commandLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(^| )--[a-z]|`wardrobe |WARDROBE_JUDGE_MODEL")
})

// Explain returns the status that answers err and the text to show, in metric units.
//
// Deprecated: Use Describe.
func Explain(r *http.Request, err error) (status int, message string) {
	status, m := Describe(r, err)
	return status, words.Writer{Surface: words.Page}.Say(m)
}

// WithoutCommands removes each later clause of a message that names a flag or a command.
//
// Deprecated: Errors have their hints apart, and are worded for the page or the API.
func WithoutCommands(message string) string {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		clauses := strings.Split(line, "; ")
		advice := slices.DeleteFunc(clauses[1:], commandLine().MatchString)
		lines[i] = strings.Join(slices.Concat(clauses[:1], advice), "; ")
	}
	return strings.Join(lines, "\n")
}
