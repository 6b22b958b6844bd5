package sheet

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"hash/crc32"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// A reading gathers what the cells of one row say.
type reading struct {
	edits             wardrobe.Edits
	clues             lexicon.Clues
	notes, labeled    []string
	doubts            []wardrobe.Field
	warmth, formality span
	// levels are from words in a column of warmth or formality, which outrank season and style.
	levels struct{ warmth, formality span }
	// kind is the first cell that says what it is, and colors those that a clue gives.
	kind, hex, pattern string
	colors             []string
	// filed has the categories that its cells give, and used those that any row's do.
	filed []wardrobe.Category
	used  map[wardrobe.Category]bool
	group group
	// decided says that filed is from a column of categories.
	decided bool
	// prose says that the name is a sentence, and rainy that the garment is kept for rain.
	prose, rainy bool
	// otherGoods says that it is filed under a word such as "Electronics".
	otherGoods bool
	qualifiers string
	days       []wardrobe.Date
	grounds    grounds
	// kept has the cells of the columns that no person sets.
	kept map[meaning]string
}

func (l *layout) row(rec record, in section) (Row, error) {
	if rec.unclosed {
		return Row{}, wardrobe.Invalid.Err("sheet.unclosed_quote")
	}
	if len(rec.cells) > len(l.columns) {
		return Row{}, wardrobe.Invalid.Err("sheet.extra_cells", "cells", len(rec.cells), "columns", len(l.columns))
	}
	if l.list {
		rec.cells = append([]string{withoutMarker(rec.cells[0])}, rec.cells[1:]...)
	}
	r := reading{edits: wardrobe.Edits{}, kept: l.keptCells(rec), used: l.used, group: in.group}
	row := Row{exported: l.isExported(rec, r.kept), stamp: parseStamp(r.kept[asStamp]), heading: in.heading, logged: l.log}
	l.identify(&row, rec, in.heading)
	if id, ok := r.kept[asID]; ok && !strings.EqualFold(id, row.stamp.id) {
		row.stamp, row.ref = stamp{}, "" // a copy of an exported row, to be another garment
	}
	for i, c := range l.columns {
		if cell := rec.cell(i); c.meaning == asPhoto && isPhoto(cell) {
			row.photo = firstFile(cell)
		} else if l.take(&r, c, cell, rec.number, row.exported) {
			row.covers = append(row.covers, c.meaning)
		}
	}
	slices.Sort(row.covers)
	for _, day := range r.days {
		row.worn = append(row.worn, Wearing{day, rec.outfit})
	}
	var err error
	if row.exported {
		row.Garment, err = r.exportedGarment(row.stamp)
		row.covers, row.grounds = append(row.covers, asStatus), goodGrounds
		return row, err
	}
	l.complete(&r, in)
	if row.Garment, err = r.garment(); err == nil && row.stamp.mark == "" {
		row.pieces = r.suitPieces()
	}
	row.grounds, row.Garment.Status = r.grounds, l.statusOf(rec, in)
	for i := range row.pieces {
		row.pieces[i].Status = row.Garment.Status
	}
	if row.stamp.mark == "" {
		row.covers = append(row.covers, asStatus)
	}
	return row, err
}

// identify hashes the cells and not the garment, so that reading words better
// does not make old rows new.
func (l *layout) identify(row *Row, rec record, section string) {
	pairs := []string{section}
	for i, c := range l.columns {
		cell := rec.cell(i)
		if cell == "" || c.meaning == ignored || c.meaning == asStamp || c.meaning == asWorn {
			continue
		}
		cell = strings.Join(strings.Fields(cell), " ")
		if isOneOf(c.key, known().Lists.IDs) {
			row.id, row.ref = cell, c.key+" "+cell
		}
		text, _ := c.text(cell)
		pairs = append(pairs, c.key+"\x00"+string(c.meaning)+"\x00"+text)
		if c.meaning != wardrobe.FieldName {
			row.cells = append(row.cells, crc32.ChecksumIEEE([]byte(c.key+"\x00"+cell)))
		}
	}
	slices.Sort(pairs)
	slices.Sort(row.cells)
	sum := sha256.Sum256([]byte(strings.Join(pairs, "\x00")))
	row.key, row.ref = hex.EncodeToString(sum[:12]), cmp.Or(row.stamp.mark, row.ref)
}

// take reads one cell, and reports whether it gives its field's value or clears it.
func (l *layout) take(r *reading, c *column, cell string, number int, exported bool) bool {
	if cell == "" || isBlank(cell) && !exported {
		return true
	}
	if c.meaning == asWorn {
		r.takeDays(c, cell, number)
		return true
	} else if c.isBetweenSteps(cell) {
		c.rounded.add(cell, number)
	}
	switch text, sure := c.text(cell); {
	case !sure && exported && (c.meaning == wardrobe.FieldPrice || c.meaning == wardrobe.FieldSoldFor):
		r.edits[c.meaning] = text + "0" // a spreadsheet has dropped the zero that we wrote
	case !sure:
		c.ambiguous.add(cell, number)
		if !exported {
			r.doubt(c, cell)
		}
		return false
	case exported && isOurs(c.key) && c.meaning != wardrobe.FieldNotes && slices.Contains(wardrobe.Fields(), c.meaning), l.own && l.exact(c, cell):
		r.edits[c.meaning] = text
	default:
		return r.takeLoose(c, cell, text)
	}
	return true
}

// exact reports whether a cell of our own form is its field's value as it
// stands. "Outerwear" as a type and "Jumper" as a category are only clues.
func (l *layout) exact(c *column, cell string) bool {
	switch c.meaning {
	case wardrobe.FieldColors, wardrobe.FieldNotes, wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldTags:
		return false
	case wardrobe.FieldType:
		_, isCategory := lexicon.ParseCategory(cell)
		_, isType := lexicon.LookupType(cell)
		return !isCategory && !isWanted(cell) || isType && l.find(wardrobe.FieldCategory) != nil
	case wardrobe.FieldCategory:
		category, _ := lexicon.ParseCategory(cell)
		return cell == string(category)
	}
	return slices.Contains(wardrobe.Fields(), c.meaning)
}

// takeLoose reads a cell of a sheet that is not in our form. A color, price or date that
// cannot be read is kept as a note and marked uncertain.
func (r *reading) takeLoose(c *column, cell, text string) bool {
	switch c.meaning {
	case wardrobe.FieldNotes, asPhoto, asDescription, asSeason, asStyle:
		r.takeNote(c, cell)
	case wardrobe.FieldTags:
		r.takeTags(c, cell)
	case wardrobe.FieldSize, wardrobe.FieldCare, wardrobe.FieldLocation, wardrobe.FieldPackedAway, wardrobe.FieldRetiredAs, wardrobe.FieldRetiredOn, wardrobe.FieldSoldFor:
		if !readable(c.meaning, text) {
			r.label(c, cell)
			return false
		}
		r.edits[c.meaning] = text
	case wardrobe.FieldType, wardrobe.FieldCategory:
		r.takeKind(cell, c.meaning == wardrobe.FieldCategory)
	case wardrobe.FieldPattern:
		r.clues.Look = translate(cell)
		if lexicon.PatternIn(cell) != wardrobe.Solid && !slices.Contains(wardrobe.Patterns(), strings.ToLower(cell)) {
			r.label(c, cell) // the sheet's own word stays, for search to find
		}
	case wardrobe.FieldColors:
		r.takeColors(c, cell)
	case asHex:
		r.hex = cell
	case wardrobe.FieldMaterial:
		r.takeMaterial(c, cell)
	case wardrobe.FieldWarmth, wardrobe.FieldFormality:
		r.takeLevel(c, cell, text)
	case wardrobe.FieldPrice, wardrobe.FieldBought, wardrobe.FieldWaterproof, wardrobe.FieldWindproof:
		if !readable(c.meaning, text) {
			r.doubt(c, cell)
			return false
		}
		r.edits[c.meaning] = text
	default:
		if slices.Contains(wardrobe.Fields(), c.meaning) {
			r.edits[c.meaning] = text
		}
	}
	return true
}

func (r *reading) label(c *column, cell string) { r.labeled = append(r.labeled, c.header+": "+cell) }

func (r *reading) doubt(c *column, cell string) {
	r.label(c, cell)
	r.doubts = append(r.doubts, c.meaning)
}

// complete adds what the row's place and its name say.
func (l *layout) complete(r *reading, in section) {
	name, addresses := cutLinks(r.edits[wardrobe.FieldName])
	if l.find(wardrobe.FieldName) == nil || !l.own && name == "" {
		name = r.madeName(in)
	}
	if parted := spaced(name); parted != name && !l.own && !isData(name) && (strings.Contains(name, "_") || !namesGarment(name) && namesGarment(parted)) {
		name = parted
	}
	if l.list {
		name, r.edits[wardrobe.FieldPrice] = cutPrice(withoutSpokenWords(name))
	}
	if l.find(wardrobe.FieldQuantity) == nil {
		name, r.edits[wardrobe.FieldQuantity] = cutQuantity(name, l.list)
	}
	if l.list {
		var remark string
		if name, remark = cutRemark(name); remark != "" {
			r.notes, r.clues.About = append(r.notes, remark), remark
			r.colors, r.pattern = colorsIn(remark), lexicon.PatternIn(remark)
		}
		if r.prose = isSentence(name); in.group.kind != "" && isOnlyQualities(name) && !namesGarment(name) {
			name += " " + strings.ToLower(singular(in.group.kind)) // "black" under "T-shirts"
		}
	}
	r.edits[wardrobe.FieldName], r.notes = name, append(r.notes, addresses...)
	r.takeHints(in.heading)
	r.otherGoods = r.otherGoods || isOtherGoods(in.heading)
	if r.qualifiers != "" && (len(r.filed) > 0 || namesGarment(name)) {
		r.clues.Kind = r.qualifiers + " " + r.clues.Kind
	}
}

// madeName names a row that has no name by its color and its type, or returns "".
func (r *reading) madeName(in section) string {
	kind := cmp.Or(r.edits[wardrobe.FieldType], r.kind, r.edits[wardrobe.FieldCategory])
	if kind == "" && len(in.group.categories) > 0 {
		kind = cmp.Or(in.group.kind, string(in.group.categories[0]))
	}
	color, _, _ := strings.Cut(r.edits[wardrobe.FieldColors], "|")
	if kind = spaced(singular(kind)); kind == "" || color == "" || isColor(kind) {
		return kind
	}
	return words.Capitalize(color + " " + strings.ToLower(kind))
}
