package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// cutAttribute parts a line such as "- **Color:** navy". The key is empty for any other line.
func cutAttribute(line string) (key, value string) {
	const longestKey, mostWords = 40, 3
	key, value, found := strings.Cut(line, ":")
	if !found || len(key) > longestKey || strings.HasPrefix(value, "//") {
		return "", ""
	}
	key = strings.Trim(withoutMarker(strings.TrimSpace(key)), "*_ ")
	if words := len(wordsOf(key)); words == 0 || words > mostWords || key[0] == '#' {
		return "", ""
	}
	return key, unquote(strings.Trim(value, "*` \u00a0\t\n"))
}

// isAttribute reports whether a line gives a value for a column that we know.
func isAttribute(line string) bool {
	key, value := cutAttribute(line)
	return value != "" && meaningOfKey(headerKey(key)) != ""
}

// parseBlocks reads text in which each garment is a few lines of "key: value", after its
// name or beginning with it. It returns nil for any other text.
func parseBlocks(text string) []node {
	top := strings.SplitN(text, "\n", sampleSize+1)
	top = slices.DeleteFunc(top[:min(len(top), sampleSize)], func(line string) bool { return strings.TrimSpace(line) == "" })
	if attributes := count(top, isAttribute); attributes < 2 || 3*attributes < len(top) {
		return nil
	}
	var b blocks
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if key, value := cutAttribute(line); key != "" && (value != "" || meaningOfKey(headerKey(key)) != "") {
			b.addAttribute(key, node{text: value, line: number})
		} else if hasWords(line) {
			b.end()
			b.title = node{text: line, line: number}
		}
		if len(b.all) > maxRows {
			break
		}
	}
	b.end()
	return []node{{shape: sequence, children: b.all}}
}

type blocks struct {
	all     []node
	outline outline
	// title is the line before the attributes of the open garment.
	title, open node
}

func (b *blocks) addAttribute(key string, value node) {
	if slices.ContainsFunc(b.open.children, func(n node) bool { return n.key == key }) || len(b.open.children) > maxColumns {
		b.end()
	}
	b.open.add(key, value)
}

// end closes the open garment. A title that names no garment is a heading.
func (b *blocks) end() {
	title, garment := b.title, b.open
	b.title, b.open = node{}, node{}
	name := bareHeading(withoutMarker(title.text))
	unnamed := !slices.ContainsFunc(garment.children, func(n node) bool { return meaningOfKey(headerKey(n.key)) == wardrobe.FieldName })
	switch {
	case len(garment.children) > 0 && unnamed && name != "", len(garment.children) == 0 && listMarker().MatchString(title.text) && namesGarment(name):
		garment.children = slices.Insert(garment.children, 0, node{key: "name", text: name, line: title.line})
	case name != "" && !isSentence(name):
		b.outline.enter(title.text)
	}
	if len(garment.children) == 0 {
		return
	}
	garment.shape, garment.line = object, garment.children[0].line
	for _, heading := range slices.Backward(b.outline.headings) {
		if isGroup(heading) || isWanted(heading) || isGone(heading) {
			garment = node{shape: object, children: []node{{shape: sequence, key: heading, children: []node{garment}}}}
		}
	}
	b.all = append(b.all, garment)
}
