package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

var (
	listMarker = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:(?:[-*+]\s|[•◦▪●○·–—☐☑✓✔]|\d{1,5}[.)]\s|\[[ xX]?\])\s*)+|^-\b`)
	})
	// howMany finds "2x tee", "3 pairs of socks", "tee x2" and "tee (2)".
	howMany = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(\d{1,3})\s?[x×]\s+|^(\d{1,2}) pairs? (?:of )?|,?\s+[x×]\s?(\d{1,2})$|\s*\([x×]?(\d)[x×]?\)$|\s+(\d)\s?×$`)
	})
	// link finds "[text](address)" with any count before it, and an address by itself.
	link = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^(\d{1,2}) )?!?\[([^\]]*)\]\(([^)\s]+)[^)]*\)|[\s(<–—-]+(https?://[^\s)>]+)[)>]?`)
	})
	// endPrice finds "jeans $40" and "jeans (39,90 €)".
	endPrice = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\s,–—-]+\(?(\p{Sc}\s?\d[\d.,]*|\d[\d.,]*\s?\p{Sc})\)?$`)
	})
)

// readList reads one garment a line.
func readList(text string) (table, error) {
	if err := checkLines(text, valueSeparators); err != nil {
		return table{}, err
	}
	var records []record
	number := 0
	for line := range strings.Lines(text) {
		number++
		indented := line[0] == ' ' || line[0] == '\t'
		line = unquote(strings.Trim(line, " \t\n,;\u00a0"))
		if !strings.ContainsAny(line, valueSeparators) {
			line = clip(line)
		}
		if line != "" {
			records = append(records, record{number: number, cells: []string{line}, indented: indented})
		}
		if len(records) > maxRows {
			return table{}, tooManyRows()
		}
	}
	return listOf(records)
}

// listOf makes a table of records with one cell each, unless they are clearly not a list of clothes.
func listOf(lines []record) (table, error) {
	t := table{header: []string{"name"}, list: true}
	if len(lines) > 1 && isTitle(lines[0].first()) && !isWanted(lines[0].first()) {
		t.skip(lines[:1], "sheet.title")
		lines = lines[1:]
	}
	day := ""
	for _, line := range lines {
		text := strings.ReplaceAll(line.first(), "\u00a0", " ") // as pasted from a web page
		parts := severalGarments(text)
		if date, rest := cutDay(text); date != "" {
			day, parts, t.log, t.header = date, splitGarments(rest), true, []string{"name", "date"}
		} else if head, rest, _ := strings.Cut(withoutMarker(text), ":"); strings.Trim(rest, "* ") != "" && (isGroupName(head) || isWanted(head) || day != "" && isGroup(head)) {
			line.path, parts = []string{head}, splitValues(strings.TrimLeft(rest, "* "))
		}
		for _, part := range parts {
			line.cells = trimCells([]string{part, day})
			t.body = append(t.body, line)
		}
		if len(t.body) > maxRows {
			return table{}, tooManyRows()
		}
	}
	sample := sampleOf(t.body)
	if t.unfamiliar = !listsClothes(sample); t.unfamiliar && !listsNames(sample) {
		return table{}, notClothes()
	}
	return t, nil
}

func isTitle(line string) bool {
	return !namesGarment(line) && hasOneOf(wordsOf(line), known().Lists.Titles)
}

// cutDay parts a line of a diary, such as "2025-03-03: green blouse, jeans". The day is empty for any other line.
func cutDay(line string) (day, rest string) {
	line = strings.TrimLeft(withoutMarker(line), "#* ")
	if !strings.ContainsAny(line, "0123456789") {
		return "", ""
	}
	for _, mark := range [...]string{":", " - ", " – ", " — ", "\t", " "} {
		if day, rest, _ = strings.Cut(line, mark); len(wordsOf(day)) <= 4 && !namesGarment(day) && isDate(strings.Trim(day, "*, ")) {
			return strings.Trim(day, "*, "), strings.TrimLeft(rest, "*-–— ")
		}
	}
	return "", ""
}

func withoutMarker(line string) string { return listMarker().ReplaceAllString(line, "") }

func listsClothes(lines []record) bool {
	garments, sentences := 0, 0
	for _, line := range lines {
		name, _ := cutLinks(line.first())
		name, _ = cutRemark(name)
		if isSentence(name) {
			sentences++
		} else if isValue(name) || line.path != nil {
			garments++
		}
	}
	return garments > sentences && 4*garments >= len(lines)
}

// listsNames reports whether nine lines in ten could be names of garments, in words that we do not know.
// Several such words on a line by themselves are likelier a stray note.
func listsNames(lines []record) bool {
	if len(lines) == 1 && len(wordsOf(lines[0].first())) > 1 {
		return false
	}
	names := count(lines, func(line record) bool { return couldBeName(line.first()) })
	return names > 0 && 10*names >= 9*len(lines)
}

// couldBeName tells a few plain words from prose, code, logs and figures.
func couldBeName(line string) bool {
	const mostWords, mostLetters = 6, 60
	line, _ = cutLinks(line)
	line, _ = cutPrice(strings.Trim(withoutMarker(line), "#: "))
	letters, digits := count([]rune(line), unicode.IsLetter), count([]rune(line), unicode.IsDigit)
	if letters <= digits || letters > mostLetters || len(strings.Fields(line)) > mostWords || isSentence(line) {
		return false
	}
	return !strings.ContainsFunc(strings.ReplaceAll(line, ", ", " "), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.Zs, unicode.Pd) && !strings.ContainsRune(`'’"«»&+()%`, r)
	})
}

func isSentence(text string) bool {
	const longestName = 24
	all := wordsOf(text)
	verbs := hasOneOf(all, known().Lists.Prose)
	return len(all) > longestName || verbs && len(all) > 5
}

// cutRemark splits "black jeans, a bit tight" where the garment has been named.
func cutRemark(line string) (name, remark string) {
	name = line
	for _, mark := range [...]string{", ", " (", " - ", " – ", " — ", ": ", "; "} {
		if before, _, found := strings.Cut(name, mark); found {
			if _, sure := lexicon.TypeIn(before); sure {
				name = before
			}
		}
	}
	remark = strings.TrimLeft(line[len(name):], ",;:-–— ")
	if strings.HasPrefix(remark, "(") {
		remark = strings.Replace(remark[1:], ")", "", 1)
	}
	return name, remark
}

// cutLinks takes Markdown's marks and the addresses out of a name, since an address's words say nothing of the garment.
func cutLinks(name string) (rest string, addresses []string) {
	if strings.Count(name, "**") == 2 {
		name = strings.ReplaceAll(name, "**", "")
	}
	if !strings.Contains(name, "](") && !strings.Contains(name, "://") {
		return name, nil
	}
	rest = link().ReplaceAllStringFunc(name, func(found string) string {
		m := link().FindStringSubmatch(found)
		if addresses = append(addresses, m[3]+m[4]); m[1] != "" {
			return m[1] + "x " + m[2]
		}
		return m[2]
	})
	return strings.TrimSpace(rest), addresses
}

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
	if !inList || len(number) != 1 || !isDigits(number) || number == "0" || !hasWords(rest) {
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
