package sheet

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func (r *reading) takeNote(c *column, cell string) {
	if c.meaning == asDescription || c.meaning == wardrobe.FieldNotes && !c.labeled {
		r.notes = append(r.notes, cell)
	} else {
		r.label(c, cell)
	}
	switch c.meaning {
	case asDescription:
		r.clues.About += " " + cell
	case asSeason, asStyle:
		r.takeHints(cell)
	case asTags:
		for _, tag := range splitValues(strings.ReplaceAll(cell, "#", ",")) {
			r.takeTag(tag)
		}
	}
}

func (r *reading) takeTag(tag string) {
	if couldBeGroupName(tag) {
		r.takeKind(tag, false)
	} else if !isOneOf(strings.ToLower(tag), known().Lists.VagueTags) { // these could be said of the garment or of the day
		r.takeHints(tag)
	}
	r.clues.About += " " + tag
	r.colors = append(r.colors, lexicon.ParseColors(tag)...)
	r.pattern = cmp.Or(r.pattern, lexicon.PatternIn(tag))
}

func (r *reading) takeHints(text string) {
	if text != "" {
		warmth, _ := warmthHint(text)
		formality, _ := formalityHint(text)
		r.warmth, r.formality = r.warmth.join(warmth), r.formality.join(formality)
	}
}

// takeKind reads a cell such as "Tops", "Coats & Jackets" or "Women > Shoes > Boots".
// One that offers several types gives only the category that they share.
func (r *reading) takeKind(cell string, decides bool) {
	parts := splitValues(cell)
	if len(parts) == 0 {
		return
	}
	last := parts[len(parts)-1]
	if _, isCategory := categoryOf(last); !isCategory || r.kind == "" {
		r.kind = last
	}
	for _, part := range parts {
		category, isCategory := categoryOf(part)
		if first, _, several := strings.Cut(strings.ReplaceAll(part, " and ", "&"), "&"); several && namesGarment(first) {
			category, isCategory = typeIn(first).Category, true
		}
		if isCategory && (decides || r.clues.Category == "") {
			r.clues.Category, decides = category, false
		} else if !isCategory {
			r.clues.Kind = strings.TrimSpace(r.clues.Kind + " " + part)
		}
	}
}

func (r *reading) takeColors(c *column, cell string) {
	if colors := colorsIn(cell); len(colors) > 0 {
		r.edits[c.meaning] = strings.TrimPrefix(r.edits[c.meaning]+"|"+strings.Join(colors, "|"), "|")
	}
	r.pattern = cmp.Or(r.pattern, lexicon.PatternIn(cell))
	if slices.ContainsFunc(splitValues(cell), func(part string) bool { return !isColor(part) }) {
		r.doubt(c, cell)
	}
}

func (r *reading) takeMaterial(c *column, cell string) {
	const longest = 80
	if len(cell) > longest {
		r.label(c, cell)
		r.clues.About += " " + cell
	} else if english := translate(cell); len(wordsOf(cell)) == 1 && english != headerKey(cell) {
		r.edits[c.meaning] = english
	} else {
		r.edits[c.meaning] = cell
	}
}

// takeLevel leaves a cell that is neither a step nor a hint to be refused.
func (r *reading) takeLevel(c *column, cell, text string) {
	hint, isHint := levelHint(c.meaning, cell)
	switch {
	case isDigits(text) || !isHint || readable(c.meaning, text):
		r.edits[c.meaning] = text
	case c.meaning == wardrobe.FieldWarmth:
		r.levels.warmth = hint
	default:
		r.levels.formality = hint
	}
}

func (r *reading) joinNotes() {
	r.edits[wardrobe.FieldNotes] = strings.Join(slices.Concat(r.notes, r.labeled), "; ")
}

func (r *reading) garment() (wardrobe.Garment, error) {
	r.joinNotes()
	r.shortenName()
	r.clues.Look = cmp.Or(r.clues.Look, r.pattern)
	return r.describe()
}

// describe makes the garment of the fields as they stand.
func (r *reading) describe() (wardrobe.Garment, error) {
	g, err := r.infer()
	if err != nil {
		return g, err
	}
	g.Source = wardrobe.SourceSheet
	cmp.Or(r.levels.warmth, r.warmth).clamp(&g, wardrobe.FieldWarmth, &g.Warmth)
	cmp.Or(r.levels.formality, r.formality).clamp(&g, wardrobe.FieldFormality, &g.Formality)
	if color, ok := lexicon.NearestColor(r.hex); ok && !slices.Contains(g.Stated, wardrobe.FieldColors) {
		g.Colors, r.doubts = []string{color}, except(r.doubts, wardrobe.FieldColors)
	} else if len(g.Colors) == 0 {
		g.Colors = lexicon.ParseColors(strings.Join(r.colors, "|"))
	}
	for _, f := range r.doubts {
		g.Uncertain = append(except(g.Uncertain, f), f)
	}
	return g, nil
}

// shortenName cuts a shop's title to the length of a name, and keeps it whole in the notes.
func (r *reading) shortenName() {
	const longest, cutTo, longestTitle = 200, 120, 500
	name := []rune(r.edits[wardrobe.FieldName])
	if len(name) > longest && len(name) < longestTitle {
		if end := strings.LastIndex(string(name[:cutTo]), " "); end > 0 {
			r.edits[wardrobe.FieldName] = string(name)[:end]
			r.edits[wardrobe.FieldNotes] = strings.TrimSuffix(string(name)+"; "+r.edits[wardrobe.FieldNotes], "; ")
		}
	}
}

// infer turns to weaker clues only while the garment has no type: other
// languages, then the description, then the sheet's own word for it.
func (r *reading) infer() (wardrobe.Garment, error) {
	name, kind := r.edits[wardrobe.FieldName], r.clues.Kind
	g, err := lexicon.InferGarment(r.edits, r.clues)
	if err != nil {
		return g, err
	}
	if len(g.Colors) == 0 {
		r.colors = append(r.colors, colorsIn(name)...)
	}
	if g.Type != "" {
		return g, nil
	}
	if t := cmp.Or(typeIn(name), typeIn(kind), typeIn(r.clues.About)); t != nil && (g.Category == "" || wornAlike(t.Category, g.Category)) {
		r.clues.Kind = t.Name
		g, err = lexicon.InferGarment(r.edits, r.clues)
		if err == nil && r.clues.Category == "" && typeIn(name+" "+kind) == nil {
			g.Uncertain = append(g.Uncertain, wardrobe.FieldType, wardrobe.FieldCategory)
		}
		return g, err
	}
	if kind != "" {
		r.edits[wardrobe.FieldType] = kind
		if typed, err := lexicon.InferGarment(r.edits, r.clues); err == nil && typed.Category == g.Category {
			return typed, nil
		}
	}
	return g, nil
}

func wornAlike(a, b wardrobe.Category) bool {
	return a == b || a == wardrobe.Mid && b != wardrobe.Shoes && b != wardrobe.Bottom
}
