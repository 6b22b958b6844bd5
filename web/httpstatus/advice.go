package httpstatus

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A model that fails keeps the name of the setting that mends it, so only the judge's is here.
var commandLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(^| )--[a-z]|`wardrobe |WARDROBE_JUDGE_MODEL")
})

// WithoutCommands returns a message without its advice for the command line, which
// neither a page's reader nor a program can follow.
//
// It relies on how messages are written throughout: each line is clauses joined by
// "; ". The first names the cause, and always stays. Advice that names a --flag or a
// `wardrobe` command is a later clause of its own, and is left out whole.
func WithoutCommands(message string) string {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		clauses := strings.Split(line, "; ")
		advice := slices.DeleteFunc(clauses[1:], commandLine().MatchString)
		lines[i] = strings.Join(slices.Concat(clauses[:1], advice), "; ")
	}
	return strings.Join(lines, "\n")
}
