package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

var (
	// howMany finds "2x tee", "3 pairs of socks", "tee x2" and "tee (2)".
	howMany = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(\d{1,3})\s?[x×]\s+|^(\d{1,2}) pairs? (?:of )?|,?\s+[x×]\s?(\d{1,2})$|\s*\([x×]?(\d)[x×]?\)$|\s+(\d)\s?×$`)
	})
	// endPrice finds "jeans $40" and "jeans (39,90 €)".
	endPrice = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\s,–—-]+\(?(\p{Sc}\s?\d[\d.,]*|\d[\d.,]*\s?\p{Sc})\)?$`)
	})
)

// cutPrice takes a price with a currency sign off the end of a line.
func cutPrice(line string) (rest, price string) {
	if m := endPrice().FindStringSubmatch(line); m != nil && m[0] != line && readable(wardrobe.FieldPrice, m[1]) {
		return strings.TrimSuffix(line, m[0]), m[1]
	}
	return line, ""
}

// cutQuantity takes a count off a name. A bare number counts only before a
// plural in a list: "3 white tees", but not "501 jeans" or "5 pocket jeans".
func cutQuantity(name string, inList bool) (rest, quantity string) {
	if strings.ContainsAny(name, "123456789") {
		if m := howMany().FindStringSubmatch(name); m != nil && m[0] != name {
			return strings.Replace(name, m[0], "", 1), strings.Join(m[1:], "")
		}
	}
	number, rest, _ := strings.Cut(name, " ")
	number = inDigits(number)
	const mostOfOne = 20
	if n, _ := strconv.Atoi(number); !inList || !isDigits(number) || number[0] == '0' || !hasWords(rest) || n > mostOfOne || n > 9 && !isPlain(rest) {
		return name, ""
	}
	if pairs, ok := strings.CutPrefix(rest, "pairs of "); ok {
		return pairs, number
	}
	next, _, _ := strings.Cut(strings.ToLower(rest), " ")
	counted := isOneOf(next, known().Lists.Measures)
	if counted || number != "1" && !strings.HasSuffix(rest, "s") {
		return name, ""
	}
	return rest, number
}

// inDigits rewrites a small number that is spelled out.
func inDigits(word string) string {
	if i := slices.Index(strings.Fields(known().Lists.Numbers), strings.ToLower(word)); i >= 0 {
		return strconv.Itoa(i + 2)
	}
	return word
}
