package sheet

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// fillsSlot reports whether a node is like "top": "white tee".
func fillsSlot(n *node) bool {
	return n.key != "" && n.meaning == "" && n.text != "" && couldFillSlot(n.text) && isGroup(n.key)
}

func isOutfit(n *node) bool {
	if n.value(wardrobe.FieldType) != "" || n.value(wardrobe.FieldCategory) != "" {
		return false
	}
	return count(n.children, func(c node) bool { return fillsSlot(&c) && len(severalGarments(c.text)) == 1 }) > 1
}

// isGarment tells an object that describes one garment from one that holds garments.
func isGarment(n *node, inList bool) bool {
	holds := func(c node) bool { return holdsGarments(&c) }
	name, kind := n.value(wardrobe.FieldName), n.value(wardrobe.FieldType)+n.value(wardrobe.FieldCategory)
	switch {
	case slices.ContainsFunc(n.children, func(c node) bool { return isContainer(&c) }):
		return false
	case name != "" && kind != "":
		return true
	case isOutfit(n):
		return false
	case namesGarment(name) && !isGroupName(name):
		return true
	case slices.ContainsFunc(n.children, holds):
		return false
	case name != "" || kind != "" || n.value(asDescription) != "":
		return true
	}
	named := count(n.children, func(c node) bool {
		return (c.meaning == "" || c.meaning == asDescription) && c.value(wardrobe.FieldName) != ""
	})
	flat := count(n.children, func(c node) bool { return c.isFlat() })
	described := slices.ContainsFunc(n.children, func(c node) bool { return c.meaning != "" && c.meaning != asWorn && c.isFlat() })
	return inList && (named == 1 || flat == len(n.children) && n.value(asWorn) == "") || described && named == 0
}

// isContainer reports whether a node is like "items": […].
func isContainer(n *node) bool {
	if len(n.children) == 0 || n.meaning != "" && n.meaning != wardrobe.FieldName || !isOneOf(headerKey(n.key), known().Lists.Containers) {
		return false
	}
	return n.shape == sequence || !slices.ContainsFunc(n.children, func(c node) bool { return c.shape == scalar })
}

// holdsGarments reports whether a node is or has a group of garments.
func holdsGarments(n *node) bool {
	switch {
	case len(n.children) == 0:
		return false
	case isContainer(n), n.meaning == "" && isGroup(n.key):
		return true
	case n.shape == sequence && n.meaning == "" && namesGarment(n.children[0].value(wardrobe.FieldName)+" "+n.children[0].value(wardrobe.FieldType)):
		return true
	}
	return slices.ContainsFunc(sampleOf(n.children), func(c node) bool { return holdsGarments(&c) })
}

// isBareName reports whether a node is a garment's name in a list or, within a group, under a number.
func isBareName(n, parent *node, inGroup bool) bool {
	listed := parent.shape == sequence || inGroup && isDigits(n.key)
	return n.shape == scalar && listed && (parent.meaning == "" || parent.meaning == wardrobe.FieldName)
}

// isNamedByKey reports whether an object within a group is like "Ranger": {"fit": "loose"}.
func isNamedByKey(n *node) bool {
	return len(n.children) > 0 && !isGroupName(n.key) && !isOutfit(n) &&
		!slices.ContainsFunc(n.children, func(c node) bool { return c.shape != scalar || isCode(c.key) || isColor(c.key) })
}

// gridOf returns the cells of a table that is written as a list of rows or as an object of
// columns, as spreadsheets' APIs and data frames write one. It returns nil for any other node.
func gridOf(n *node) []record {
	if len(n.children) < 2 || slices.ContainsFunc(n.children, func(c node) bool { return !isGridLine(&c, n) }) {
		return nil
	}
	var records []record
	var cells []string
	for i := range n.children {
		row := record{number: max(n.children[i].line, i+1)}
		if n.shape == object {
			row.cells = []string{n.children[i].key}
		}
		for _, c := range n.children[i].children {
			row.cells = append(row.cells, c.text)
		}
		if row.cells = trimCells(row.cells); len(row.cells) > 0 {
			records, cells = append(records, row), sampleOf(append(cells, sampleOf(row.cells)...))
		}
	}
	switch {
	case n.shape == object && hasHeaderColumn(records, nil):
		return transpose(records)
	case n.shape == sequence && len(records) > 0 && 3*count(cells, namesGarment) < 2*len(cells): // or they are lists of names
		return records
	}
	return nil
}

// isGridLine reports whether a node could be a row in a list, or a column in an object. A column's values may be numbered.
func isGridLine(n, parent *node) bool {
	switch {
	case len(n.children) == 0, slices.ContainsFunc(n.children, func(c node) bool { return c.shape != scalar }):
		return false
	case parent.shape == sequence:
		return n.shape == sequence && len(n.children) <= maxColumns
	}
	return n.shape == sequence || isDigits(n.children[0].key)
}
