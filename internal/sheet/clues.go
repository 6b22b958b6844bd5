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
	switch {
	case c.qualifies:
		r.qualifiers += " " + cell
	case c.meaning == asDescription:
		r.clues.About += " " + cell
		first, _, _ := strings.Cut(cell, ". ")
		said := lexicon.NameValues(first)
		r.colors, r.pattern = append(r.colors, said[wardrobe.FieldColors]), cmp.Or(r.pattern, said[wardrobe.FieldPattern])
	case c.meaning == asSeason, c.meaning == asStyle:
		r.takeHints(cell)
		r.rainy = r.rainy || c.meaning == asSeason && isOneOf(headerKey(cell), known().Lists.Rain)
	}
}

// takeTags keeps the tags, and reads them for clues. Those that the field cannot hold are kept as a note.
func (r *reading) takeTags(c *column, cell string) {
	tags := lexicon.ParseTags(strings.ReplaceAll(strings.Trim(cell, "[]"), " #", ","))
	var kinds []string
	for i, tag := range tags {
		tag = strings.Trim(tag, `'"`)
		if tags[i] = tag; couldBeGroupName(tag) {
			kinds = append(kinds, tag)
		} else if !isOneOf(tag, known().Lists.VagueTags) { // these could be said of the garment or of the day
			r.takeHints(tag)
		}
		r.clues.About += " " + tag
		r.colors = append(r.colors, lexicon.ParseColors(tag)...)
		r.pattern = cmp.Or(r.pattern, lexicon.PatternIn(tag))
	}
	r.takeKind(strings.Join(kinds, "|"), false)
	if all := strings.Join(append(tags, r.edits[c.meaning]), "|"); readable(c.meaning, all) {
		r.edits[c.meaning] = all
	} else {
		r.label(c, cell)
	}
}

func (r *reading) takeHints(text string) {
	if text != "" {
		warmth, _ := warmthHint(text)
		formality, _ := formalityHint(text)
		r.warmth, r.formality = r.warmth.join(warmth), r.formality.join(formality)
	}
}

// takeKind reads a cell such as "Tops", "Coats & Jackets" or "Women > Shoes > Boots". The
// first cell that names categories files the row, unless a later one decides.
func (r *reading) takeKind(cell string, decides bool) {
	parts := slices.DeleteFunc(splitValues(cell), isWanted)
	if len(parts) == 0 {
		return
	}
	last := parts[len(parts)-1]
	r.otherGoods = r.otherGoods || slices.ContainsFunc(parts, isOtherGoods)
	if _, isCategory := categoryOf(last); !isCategory || r.kind == "" {
		r.kind = last
	}
	var filed []wardrobe.Category
	for _, part := range parts {
		if category, ok := categoryOf(part); ok {
			filed = append(filed, category)
		} else if several := strings.Contains(part, "&") || strings.Contains(part, " and "); several && isGroup(part) {
			filed = append(filed, groupOf(part).categories...)
		} else {
			r.addKind(part, decides && len(parts) == 1)
		}
	}
	if len(filed) > 0 && (decides && !r.decided || len(r.filed) == 0) {
		r.filed, r.decided = slices.Compact(filed), decides
	}
}

// addKind puts the more exact word last, where it decides. Of two columns of types, that is the later.
func (r *reading) addKind(words string, broad bool) {
	switch earlier, now := typeIn(r.clues.Kind), typeIn(words); {
	case broad:
		words += " " + r.clues.Kind
	case earlier == nil || now == nil || earlier.Category == now.Category:
		words = r.clues.Kind + " " + words
	}
	r.clues.Kind = strings.TrimSpace(words)
}

func (r *reading) takeColors(c *column, cell string) {
	understood := true
	for _, part := range splitValues(cell) {
		colors := colorsIn(part)
		for _, word := range wordsOf(part) {
			if color := known().ColorCells[word]; color != "" && len(colors) == 0 {
				colors = []string{color}
			}
		}
		if understood = understood && len(colors) > 0; len(colors) > 0 {
			r.edits[c.meaning] = strings.TrimPrefix(r.edits[c.meaning]+"|"+strings.Join(colors, "|"), "|")
		}
	}
	r.pattern = cmp.Or(r.pattern, lexicon.PatternIn(cell))
	if !understood {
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

// infer makes the garment that the evidence points to. Where no word names a type, the sheet's own word is its type.
func (r *reading) infer() (wardrobe.Garment, error) {
	kind, v := r.clues.Kind, r.judge()
	r.clues.Type, r.clues.Category, r.grounds = "", v.category, v.grounds
	if v.t != nil {
		r.clues.Type = v.t.Name
	} else if r.qualifiers == "" && !namesGarment(kind) && readable(wardrobe.FieldType, kind) {
		r.edits[wardrobe.FieldType] = cmp.Or(r.edits[wardrobe.FieldType], kind)
	}
	if r.rainy && (v.category == wardrobe.Outer || v.category == wardrobe.Shoes) {
		r.clues.About += " waterproof"
	}
	g, err := lexicon.InferGarment(r.edits, r.clues)
	if len(g.Colors) == 0 && !isData(g.Name) {
		r.colors = append(r.colors, colorsIn(g.Name)...)
	}
	if v.grounds == noGrounds {
		g.Doubt(wardrobe.FieldCategory)
	}
	if v.t != nil && v.grounds == noGrounds && !g.States(wardrobe.FieldType) {
		g.Doubt(wardrobe.FieldType)
	}
	return g, err
}
