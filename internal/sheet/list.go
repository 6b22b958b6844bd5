package sheet

import (
	"regexp"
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
	// spokenStart finds the words before the garment in "I own a navy coat".
	spokenStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:I(?: also)? (?:own|have got|have) |I['’]ve got )?(?:a pair of |an? )?`)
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
			if !isDate(day) && t.textWarnings == nil {
				t.textWarnings = []Problem{NewProblem(Place{Number: line.number}, wardrobe.Msg("sheet.partial_day", "day", day))}
			}
		} else if head, items := cutGroup(text, day != ""); items != nil {
			line.path, parts = pathOf(head), items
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

// cutGroup parts a line such as "Tops: white tee, Marlowe" or "Jeans: blue, black". Of "Shirts: 5"
// it makes one item with a count. It returns no items for any other line.
func cutGroup(line string, inDiary bool) (head string, items []string) {
	head, rest, _ := strings.Cut(withoutMarker(line), ":")
	if rest = strings.Trim(rest, "* "); rest == "" {
		return "", nil
	}
	n, items, plural := bareCount(rest), splitValues(rest), strings.HasSuffix(head, "s")
	// The 32 of "Jeans: 32" and the 8 of "Dress: 8" are sizes.
	counts := isGroupName(head) || n != rest || n == "1" || plural && len(n) == 1
	colors := len(items) > 1 && !strings.Contains(rest, "/") && count(items, func(item string) bool { return isOnlyQualities(item) && isColor(item) }) == len(items)
	switch {
	case isDigits(n) && len(n) <= 2 && n[0] != '0' && counts && namesGarment(head):
		return "", []string{n + "x " + bareHeading(head)}
	case isGroupName(head), isWanted(head), inDiary && isGroup(head), colors && plural && couldBeGroupName(head):
		return head, items
	}
	return "", nil
}

// withoutSpokenWords leaves "navy coat" of "I own a navy coat.", and "a line skirt" as it is.
func withoutSpokenWords(name string) string {
	if rest := spokenStart().ReplaceAllString(name, ""); !strings.HasPrefix(rest, "line ") && namesGarment(rest) {
		name = rest
	}
	if rest, ok := strings.CutSuffix(name, "."); ok && endsInType(rest) {
		return rest
	}
	return name
}

func isTitle(line string) bool {
	return !namesGarment(line) && hasOneOf(wordsOf(line), known().Lists.Titles)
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
	for _, mark := range [...]string{", ", " (", " - ", " – ", " — ", ": ", "; ", " # "} {
		if before, _, found := strings.Cut(name, mark); found {
			if _, sure := lexicon.TypeIn(before); sure {
				name = before
			}
		}
	}
	remark = strings.TrimLeft(line[len(name):], ",;:-–—# ")
	if strings.HasPrefix(remark, "(") {
		remark = strings.Replace(remark[1:], ")", "", 1)
	}
	return name, remark
}
