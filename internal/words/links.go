package words

import (
	"regexp"
	"sync"
)

var link = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\S*(?:://|\S@\S|[\pL\d][.。．]\pL{2}|\d+\.\d+\.\d+)\S*|[+(]?\d(?:[ ().-]{0,2}\d){6,}`)
})

// Links returns whatever in text looks like a link, a mail address or a phone number.
func Links(text string) []string { return link().FindAllString(text, -1) }

// WithoutLinks puts an ellipsis for each of Links. It is for a model's text that package claims
// has nothing to check against.
func WithoutLinks(text string) string { return link().ReplaceAllString(text, "…") }
