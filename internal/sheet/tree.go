package sheet

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// readTree finds the garments in JSON or YAML, however they are grouped or nested. It makes a table
// of the objects, whose keys become headers, one of the bare names, one of what was worn, and one of each grid.
func readTree(documents []node, corrections []Correction) ([]table, error) {
	root := node{shape: sequence, children: documents}
	root.label(corrections, map[string]meaning{})
	w := walker{
		objects: table{typed: true}, columns: map[string]int{}, corrections: corrections,
		names: table{header: []string{"name"}, list: true},
		log:   table{header: []string{"name", "date"}, list: true, log: true},
	}
	w.visit(&root, position{})
	if w.err != nil {
		return nil, w.err
	}
	tables := slices.DeleteFunc(append(w.grids, w.objects, w.names, w.log), func(t table) bool { return len(t.body) == 0 })
	switch {
	case len(tables) > 0:
		return append(tables, table{skipped: w.leftOut}), nil
	case w.emptyList && len(w.leftOut) == 0:
		return nil, nil
	}
	return nil, wardrobe.Unreadable.Err("sheet.no_garments_in_tree")
}

// A walker gathers the garments of a tree.
type walker struct {
	objects, names, log table
	grids               []table
	corrections         []Correction
	columns             map[string]int
	leftOut             []Problem
	// emptyList says that the file has a place for garments, with none in it.
	emptyList bool
	// count numbers the rows, where lines are not known.
	count int
	spent budget
	err   error
}

// A position is what the keys above a node say of it.
type position struct {
	// path has the keys but for those such as "items".
	path  []string
	depth int
	// worn says that garments here are parts of an outfit. day is its date, if it has one.
	worn bool
	day  string
}

func (p position) enter(key string) position {
	p.depth++
	switch {
	case isDate(key):
		p.worn, p.day = true, key
	case key != "" && !isOneOf(headerKey(key), known().Lists.Containers):
		p.worn = p.worn || isReportTab(key)
		p.path = append(slices.Clip(p.path), key)
	}
	return p
}

// within adds what the scalars of an object say of its garments, as in {"section": "Tees", "items": […]}.
func (p position) within(n *node) position {
	for i := range n.children {
		switch c := &n.children[i]; {
		case c.key == "" || c.text == "":
		case c.meaning == asWorn && isDate(c.text) && p.depth > 1: // at the top it is the date of the file
			p.worn, p.day = true, c.text
		case isOneOf(headerKey(c.key), known().Lists.GroupKeys) && (isGroup(c.text) || isWanted(c.text) || isGone(c.text)):
			p.path = append(slices.Clip(p.path), c.text)
		}
	}
	p.worn = p.worn || isOutfit(n)
	return p
}

// An entry is a garment of a tree: an object, or only its name.
type entry struct {
	*node
	position
	cells []cell
}

func (w *walker) visit(n *node, at position) {
	if at = at.within(n); at.depth > maxDepth {
		return
	}
	if records := gridOf(n); records != nil && !at.worn && w.addGrid(records, at) {
		return
	}
	inGroup := len(sectionOf(at.path).group.categories) > 0
	w.emptyList = w.emptyList || n.shape == sequence && len(n.children) == 0 && len(at.path) == 0
	var entries []entry
	for i := 0; i < len(n.children) && w.err == nil; i++ {
		switch c := &n.children[i]; {
		case c.shape == scalar && isBlank(c.text):
		case isBareName(c, n, inGroup), c.shape == scalar && at.day != "" && isOneOf(headerKey(c.key), known().Lists.GarmentIDs):
			entries = append(entries, entry{node: c, position: at})
		case fillsSlot(c):
			entries = append(entries, entry{node: c, position: at.enter(c.key)})
		case c.shape == object && (isGarment(c, n.shape == sequence && at.depth > 0) || inGroup && n.shape == object && isNamedByKey(c)) && gridOf(c) == nil:
			entries = append(entries, entryOf(c, at))
		case c.shape != scalar:
			w.visit(c, at.enter(c.key))
		}
	}
	if len(entries) > 0 && !areGarments(entries) {
		w.leftOut = append(w.leftOut, NewProblem(Place{Number: cmp.Or(n.line, w.count+1)}, wardrobe.Msg("sheet.key_left_out", "key", oneLine(cmp.Or(strings.Join(at.path, "."), n.key)))))
		return
	}
	for i := 0; i < len(entries) && w.err == nil; i++ {
		w.err = w.add(entries[i])
	}
}

// addGrid reports whether the records are a table of garments.
func (w *walker) addGrid(records []record, at position) bool {
	t, err := findTable(records, w.corrections)
	start := t
	if start.body = sampleOf(t.body); err != nil || t.unfamiliar || !newLayout(start, w.corrections).identifies() {
		return false
	}
	t.above, t.typed = at.path, true
	w.grids = append(w.grids, t)
	return true
}

// entryOf takes an object's key, if it has one, for its photo, its name or its group.
func entryOf(n *node, at position) entry {
	e := entry{n, at, n.flatten(nil, 0)}
	switch {
	case isPhoto(n.key):
		e.cells = append(e.cells, cell{"filename", n.key})
	case e.name() == "" && !isCode(n.key) && (namesGarment(n.key) || n.value(wardrobe.FieldType) == "" && couldBeName(spaced(n.key))):
		e.cells = append(e.cells, cell{"name", spaced(n.key)})
	case n.key == "" && len(n.children) == 1 && n.children[0].meaning == "" && len(at.path) > 0 && !namesGarment(n.children[0].text): // as in "- boots: brown"
		e.cells = []cell{{"name", n.children[0].key}, {"description", n.children[0].summary()}}
	case isGroup(n.key):
		e.position = at.enter(n.key)
	}
	return e
}

func (e entry) name() string {
	for _, c := range e.cells {
		if c.text != "" && meaningOfKey(headerKey(c.header)) == wardrobe.FieldName {
			return c.text
		}
	}
	return e.text
}

// areGarments tells garments from the other things that a file lists, such as people, brands or categories.
func areGarments(entries []entry) bool {
	entries = sampleOf(entries)
	at := entries[0].position
	if at.depth > 1 && 2*count(entries, func(e entry) bool { return isGroupName(e.name()) }) > len(entries) {
		return false
	}
	if len(at.path) == 0 || at.day != "" && entries[0].shape == scalar || len(sectionOf(at.path).group.categories) > 0 {
		return true
	}
	return 4*count(entries, func(e entry) bool {
		return namesGarment(e.text) || slices.ContainsFunc(e.cells, func(c cell) bool { return couldBeGroupName(c.text) || c.text == e.name() && namesGarment(c.text) })
	}) >= len(entries)
}

func (w *walker) add(e entry) error {
	if w.count++; w.count > maxRows {
		return tooManyRows()
	}
	rec := record{number: cmp.Or(e.line, w.count), path: e.path}
	if e.worn || e.shape == scalar {
		t := &w.names
		if e.worn {
			t = &w.log
		}
		for _, name := range severalGarments(e.name()) {
			if rec.cells = trimCells([]string{name, e.day}); len(rec.cells) > 0 {
				t.body = append(t.body, rec)
			}
		}
		return nil
	}
	for _, c := range e.cells {
		i, known := w.columns[c.header]
		if !known {
			i = len(w.objects.header)
			w.columns[c.header], w.objects.header = i, append(w.objects.header, c.header)
		}
		if i >= maxColumns {
			return wardrobe.TooLarge.Err("sheet.too_many_keys", "limit", maxColumns)
		}
		rec.cells = append(rec.cells, make([]string, max(i+1-len(rec.cells), 0))...)
		rec.cells[i] = c.text
	}
	if rec.cells = trimCells(rec.cells); len(rec.cells) > 0 {
		w.objects.body = append(w.objects.body, rec)
	}
	return w.spent.spend(rec.cells)
}
