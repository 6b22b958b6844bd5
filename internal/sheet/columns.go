package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
)

// A column is read as a field. With no field, its cells are kept as notes
// under its header, unless it is unused.
type column struct {
	header string
	field  wardrobe.Field
	unused bool
	// dates is the order in which its dates are written.
	dates dateOrder
}

// A layout is the meaning of a sheet's columns.
type layout struct {
	columns []column
	// own says that every header is one of ours, so cells mean exactly what they say.
	own bool
}

// headerKey is the same for "Sub-Category" and "subcategory", and leaves off a
// remark such as the one in "Price (USD)".
func headerKey(header string) string {
	header, _, _ = strings.Cut(header, "(")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, header)
}

// fieldFor returns the field that a header suggests, or "".
func fieldFor(header string) wardrobe.Field {
	switch key := headerKey(header); key {
	case "item", "itemname", "garment", "garmentname", "title", "product", "productname", "piece", "article":
		return wardrobe.FieldName
	case "subcategory", "subtype", "kind", "itemtype", "garmenttype":
		return wardrobe.FieldType
	case "color", "colour", "colours", "maincolor", "maincolour":
		return wardrobe.FieldColors
	case "print":
		return wardrobe.FieldPattern
	case "fabric", "materials":
		return wardrobe.FieldMaterial
	case "warmthrating":
		return wardrobe.FieldWarmth
	case "occasion":
		return wardrobe.FieldOccasions
	case "maker", "designer":
		return wardrobe.FieldBrand
	case "cost", "paid", "pricepaid", "purchaseprice":
		return wardrobe.FieldPrice
	case "purchased", "purchasedate", "datebought", "datepurchased", "acquired":
		return wardrobe.FieldBought
	case "qty", "count":
		return wardrobe.FieldQuantity
	case "note", "comment", "comments", "description":
		return wardrobe.FieldNotes
	default:
		if isField(key) {
			return wardrobe.Field(key)
		}
		return ""
	}
}

func isField(key string) bool { return slices.Contains(wardrobe.Fields(), wardrobe.Field(key)) }

// isBookkeeping reports whether key is a field of ours that no person sets.
func isBookkeeping(key string) bool {
	return slices.Contains([]string{"id", "status", "uncertain", "assumed", "stated", "source", "file"}, key)
}

func newLayout(header record, body []record) *layout {
	l := &layout{own: !slices.ContainsFunc(header.cells, func(cell string) bool {
		key := headerKey(cell)
		return key != "" && !isField(key) && !isBookkeeping(key)
	})}
	for i, name := range header.cells {
		values := valuesOf(body, i)
		c := column{header: oneLine(name), field: fieldFor(name)}
		if c.field == wardrobe.FieldBought {
			c.dates = dateOrderOf(values)
		}
		if !l.fits(c, values) {
			c.field = ""
		}
		c.unused = c.field == "" && (len(values) == 0 || l.own && isBookkeeping(headerKey(name)))
		if c.header == "" && !c.unused || slices.ContainsFunc(l.columns, func(o column) bool { return c.header != "" && o.header == c.header }) {
			c.header = strings.TrimSpace(fmt.Sprintf("%s column %d", c.header, i+1))
		}
		l.add(c)
	}
	return l
}

// add keeps one column for each field: the one with the field's own name, or
// else the first. Several may say what type a garment is.
func (l *layout) add(c column) {
	if i := l.index(c.field); i >= 0 && c.field != "" && (l.own || c.field != wardrobe.FieldType) {
		if isField(headerKey(c.header)) && !isField(headerKey(l.columns[i].header)) {
			l.columns[i].field = ""
		} else {
			c.field = ""
		}
	}
	l.columns = append(l.columns, c)
}

func (l *layout) index(f wardrobe.Field) int {
	return slices.IndexFunc(l.columns, func(c column) bool { return c.field == f })
}

// valuesOf returns the filled cells of a column.
func valuesOf(body []record, i int) []string {
	var values []string
	for _, rec := range body {
		if cell := rec.cell(i); !isBlank(cell) {
			values = append(values, cell)
		}
	}
	return values
}

// fits reports whether a column's values bear out its header: a "Cost" of
// "cheap" is no price. Our own headers are doubted only on strong evidence, so
// that a slip in one is reported as such.
func (l *layout) fits(c column, values []string) bool {
	const sampleSize, evidence = 200, 3
	values = values[:min(len(values), sampleSize)]
	switch c.field {
	case wardrobe.FieldOccasions:
		return l.own || !slices.ContainsFunc(values, namesOtherOccasion)
	case wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldWaterproof, wardrobe.FieldWindproof,
		wardrobe.FieldPrice, wardrobe.FieldBought, wardrobe.FieldQuantity:
		good := 0
		for _, value := range values {
			if readable(c.field, c.text(value)) || c.field == wardrobe.FieldBought && isAmbiguous(value) {
				good++
			}
		}
		if l.own {
			return good > 0 || len(values) < evidence
		}
		return good > 0 && 2*good >= len(values)
	}
	return true
}

// namesOtherOccasion spots another program's tags, which say where a garment has
// been worn and must not limit where it is suggested.
func namesOtherOccasion(cell string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(cell), "|"), func(name string) bool {
		name = strings.TrimSpace(name)
		return name != wardrobe.OnlyPinned && !slices.Contains(wardrobe.Occasions(), name)
	})
}

// readable reports whether the field can hold text.
func readable(f wardrobe.Field, text string) bool {
	probe := wardrobe.Garment{Name: "probe", Warmth: 1, Formality: 1, Quantity: 1, Status: wardrobe.Draft, Source: wardrobe.SourceSheet}
	_, err := probe.Edit(wardrobe.Edits{f: text})
	return err == nil
}

func (l *layout) meanings() map[string]string {
	meanings := map[string]string{}
	for _, c := range l.columns {
		if !c.unused {
			meanings[c.header] = string(cmp.Or(c.field, wardrobe.FieldNotes))
		} else if c.header != "" {
			meanings[c.header] = ""
		}
	}
	return meanings
}

// oneLine makes a header fit to be shown.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }), " ")
}
