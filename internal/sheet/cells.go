package sheet

import (
	"math"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// A form is how a column writes its values, as far as they show it.
type form struct {
	dates dateOrder
	// decimal is '.' or ',', or 0 if no value shows which.
	decimal byte
	// scale is the top of its ratings: 1 for a column of ones and zeros, 5 or 10.
	scale int
}

func formOf(values []string, typed bool) form {
	f := form{scale: 1}
	marks, high := map[byte]bool{}, 0
	for _, value := range values {
		if i := strings.LastIndexAny(value, ".,"); i > 0 {
			after := value[i+1:]
			if n := len(after) - len(strings.TrimLeft(after, "0123456789")); n > 0 && n != 3 {
				marks[value[i]] = true
			}
		}
		if n, err := strconv.ParseFloat(value, 64); err == nil && n > 1 {
			f.scale = 5
			if n > 5 && n <= 10 {
				high++
			}
		}
	}
	if high >= 2 && 5*high >= len(values) {
		f.scale = 10
	}
	if marks[','] && !marks['.'] {
		f.decimal = ','
	} else if typed || marks['.'] && !marks[','] {
		f.decimal = '.'
	}
	return f
}

// text returns a cell in the spelling that wardrobe.Edits take, and false for
// one that could be read in two ways.
func (c *column) text(cell string) (string, bool) {
	switch c.meaning {
	case wardrobe.FieldBought, wardrobe.FieldRetiredOn, asWorn:
		text := c.dates.isoDate(norm.NFKC.String(cell))
		return text, !isAmbiguous(text)
	case wardrobe.FieldPrice, wardrobe.FieldSoldFor:
		return c.amount(lexicon.BareAmount(withCents(plainNumber(cell))))
	case wardrobe.FieldQuantity:
		return bareCount(plainNumber(cell)), true
	case wardrobe.FieldWarmth, wardrobe.FieldFormality:
		if n, ok := c.rating(cell); ok {
			return strconv.Itoa(int(math.Round(n))), true
		}
	case wardrobe.FieldWaterproof, wardrobe.FieldWindproof:
		if n, ok := c.rating(cell); ok && n <= 5 && (c.scale > 1 || n > 1) {
			return strconv.FormatBool(n >= 4), true
		} else if key := headerKey(cell); isOneOf(key, known().Lists.YesRatings) {
			return "yes", true
		} else if isOneOf(key, known().Lists.NoRatings) {
			return "no", true
		}
	}
	return cell, true
}

// isBetweenSteps reports whether text rounds the cell.
func (c *column) isBetweenSteps(cell string) bool {
	if c.meaning != wardrobe.FieldWarmth && c.meaning != wardrobe.FieldFormality {
		return false
	}
	n, ok := c.rating(cell)
	return ok && n != math.Trunc(n)
}

func plainNumber(cell string) string {
	cell = norm.NFKC.String(cell)
	if n, err := strconv.ParseFloat(cell, 64); err == nil && strings.ContainsAny(cell, "eE+") {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return cell
}

// withCents spells out the dash of "1.249,-", which shows that the dot marks thousands.
func withCents(price string) string {
	return strings.Replace(strings.Replace(price, ",-", ",00", 1), ",–", ",00", 1)
}

// bareCount reads "x2", "two", "2 pcs" and "2 pairs" as 2.
func bareCount(cell string) string {
	if count, unit, _ := strings.Cut(cell, " "); isOneOf(headerKey(unit), known().Lists.Units) {
		cell = count
	}
	return inDigits(strings.Trim(cell, "xX× "))
}

// amount settles 1.234 by the rest of its column.
func (f form) amount(text string) (string, bool) {
	switch {
	case !wardrobe.IsAmbiguousAmount(text):
		return text, true
	case f.decimal == ',':
		return text + ",00", true
	case f.decimal == '.':
		return text + "0", true
	}
	return text, false
}

// rating reads "4", "2.5", "4/5", "8/10", "4 - cold" or four stars, on a scale of five.
// A whole number may lie outside the scale, to be refused as such; a fraction may not.
func (f form) rating(cell string) (float64, bool) {
	if stars := strings.Count(cell, "★") + strings.Count(cell, "⭐"); stars > 0 {
		return float64(stars), true
	}
	number, outOf, _ := strings.Cut(plainNumber(cell), "/")
	number, _, _ = strings.Cut(number, " ")
	n, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
	if err != nil || math.IsNaN(n) || n < 0 || n > 100 {
		return 0, false
	}
	if outOf = strings.TrimSpace(outOf); outOf == "10" || outOf == "" && f.scale == 10 {
		n = math.Ceil(n / 2)
	}
	return n, n == math.Trunc(n) || n > 1 && n < 5
}

// isPhoto reports whether a cell names a picture file. A link is not one.
func isPhoto(cell string) bool {
	return !strings.Contains(cell, "://") && isOneOf(strings.ToLower(path.Ext(firstFile(cell))), known().Lists.PhotoEndings)
}

// firstFile returns the first of the files in a cell such as "a.jpg, b.jpg".
func firstFile(cell string) string {
	if first, _, _ := strings.Cut(cell, ", "); path.Ext(first) != "" {
		return first
	}
	return cell
}
