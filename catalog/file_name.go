package catalog

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const (
	// maxNameWords keeps a shop's long file name within a garment's name.
	maxNameWords = 12
	// maxWordBytes tells a word from a hash or a code.
	maxWordBytes = 15
)

// nameParts find what must change in a file name before it is read as words.
var nameParts = sync.OnceValue(func() (parts struct{ camel, word, view *regexp.Regexp }) {
	parts.camel = regexp.MustCompile(`(\p{Ll}{2})(\p{Lu})`)
	parts.word = regexp.MustCompile(`[\pL\pM\pN'’]+`)
	// These say how the photo was taken, in words that could name a garment or a color.
	parts.view = regexp.MustCompile(`\b(flat ?lay|top (view|down)|cut out|screen (shot|cap)|whats app|(on )?\pL+ (background|bg)|on (white|black))\b`)
	return parts
})

// fileWords returns a file name's words, less what cameras and computers add.
func fileWords(file string) string {
	parts := nameParts()
	stem := parts.camel.ReplaceAllString(strings.TrimSuffix(file, path.Ext(file)), "$1 $2")
	var words []string
	for _, word := range parts.word.FindAllString(strings.ToLower(stem), -1) {
		word = strings.Trim(word, "0123456789")
		if word != "" && len(word) <= maxWordBytes && !strings.ContainsAny(word, "0123456789") && !filler(word) {
			words = append(words, word)
		}
	}
	words = strings.Fields(parts.view.ReplaceAllString(strings.Join(words, " "), ""))
	return strings.Join(words[max(len(words)-maxNameWords, 0):], " ")
}

func filler(word string) bool {
	return slices.Contains([]string{
		"img", "image", "dsc", "dscn", "dscf", "pxl", "mvimg", "photo", "pic", "picture", "screenshot", "whatsapp", "wa", "mp",
		"copy", "edited", "final", "front", "back", "removebg", "preview", "jpg", "jpeg", "png", "heic", "webp", "x", "my",
	}, word)
}

// readWords returns what a name says of a garment. Its type is empty unless the
// words name one, or hint at one of the given category.
func readWords(name string, likely wardrobe.Category) wardrobe.Garment {
	g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name})
	if err != nil {
		return wardrobe.Garment{}
	}
	if g.Doubts(wardrobe.FieldType) && g.Category != likely {
		g.Type, g.Category = "", ""
	}
	return g
}
