package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

type shape uint8

const (
	scalar shape = iota
	sequence
	object
)

// A node is a value of JSON or YAML, with its keys in their order.
type node struct {
	shape shape
	// key is its key in the object that holds it, and meaning that of a column with such a header.
	key     string
	meaning meaning
	text    string
	// line is 0 where it is not known.
	line     int
	children []node
}

func (n *node) add(key string, child node) {
	child.key = key
	n.children = append(n.children, child)
}

// label gives every node its meaning. Keys repeat, so seen has those that were looked up.
func (n *node) label(corrections []Correction, seen map[string]meaning) {
	m, ok := seen[n.key]
	if !ok {
		m, _ = meaningOf(n.key, corrections)
		seen[n.key] = m
	}
	n.meaning = m
	for i := range n.children {
		n.children[i].label(corrections, seen)
	}
}

// value returns the text of the first filled scalar of that meaning.
func (n *node) value(m meaning) string {
	for i := range n.children {
		if c := &n.children[i]; c.meaning == m && c.text != "" {
			return c.text
		}
	}
	return ""
}

// isFlat reports whether the node is a scalar or a list of them.
func (n *node) isFlat() bool {
	return n.shape != object && !slices.ContainsFunc(n.children, func(c node) bool { return c.shape != scalar })
}

// A cell is a value under its header.
type cell struct{ header, text string }

// flatten adds the values of an object, and then those of the objects within it.
func (n *node) flatten(cells []cell, depth int) []cell {
	opens := func(c *node) bool {
		return c.shape == object && (c.meaning == "" || c.meaning == asDescription) && depth < maxDepth
	}
	for i := range n.children {
		c := &n.children[i]
		if opens(c) || len(cells) > maxColumns {
			continue
		}
		header := c.key
		if long := n.key + " " + c.key; depth > 0 && (meaningOfKey(headerKey(long)) != "" || slices.ContainsFunc(cells, func(o cell) bool { return o.header == c.key })) {
			header = long
		}
		cells = append(cells, cell{header, c.summary()})
	}
	for i := range n.children {
		if opens(&n.children[i]) {
			cells = n.children[i].flatten(cells, depth+1)
		}
	}
	return cells
}

// summary writes any node as one cell. Of {"name": "navy", "id": 3} it gives the name.
func (n *node) summary() string {
	if n.shape == scalar {
		return n.text
	}
	var texts, keys []string
	for i := range n.children {
		c := &n.children[i]
		if c.text != "" && isOneOf(strings.ToLower(c.key), known().Lists.MainKeys) {
			return c.text
		}
		texts, keys = append(texts, c.summary()), append(keys, strings.ToLower(c.key))
	}
	if order := strings.Join(keys, " "); n.meaning == wardrobe.FieldColors && len(keys) == 3 && (order == "red green blue" || order == "r g b") {
		var levels [3]int
		for i := range levels {
			levels[i], _ = strconv.Atoi(texts[i]) // what is no number counts as 0
		}
		return fmt.Sprintf("#%02x%02x%02x", levels[0], levels[1], levels[2])
	}
	return clip(strings.Join(texts, "|"))
}
