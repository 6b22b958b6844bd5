package sheet

import (
	"regexp"
	"strings"
	"sync"
	"time"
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
	// dayWithoutYear finds "3/14", and "Mar 14" or "14th March" with the month's word.
	dayWithoutYear = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:\d\d?/\d\d?|(\pL+)\.? \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th|\.)? (\pL+))$`)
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
	switch n, items := bareCount(rest), splitValues(rest); {
	case isDigits(n) && len(n) <= 2 && n[0] != '0' && (isGroupName(head) || strings.HasSuffix(head, "s") && len(n) == 1 || n == "1" || n != rest) && namesGarment(head):
		return "", []string{n + "x " + bareHeading(head)}
	case isGroupName(head), isWanted(head), inDiary && isGroup(head):
		return head, items
	case strings.HasSuffix(head, "s") && couldBeGroupName(head) && len(items) > 1 && !strings.Contains(rest, "/") && count(items, isOnlyQualities) == len(items) && count(items, isColor) == len(items):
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

// cutDay parts a line of a diary, such as "2025-03-03: green blouse, jeans". The day is empty for any other line.
func cutDay(line string) (day, rest string) {
	line = strings.TrimLeft(withoutMarker(line), "#* ")
	for _, mark := range [...]string{":", " - ", " – ", " — ", "\t", " "} {
		day, rest, _ = strings.Cut(line, mark)
		// "Sunday dress" and "3/4 sleeve top" are garments.
		if day = strings.Trim(day, "*, "); (isDate(day) && len(wordsOf(day)) <= 4 || mark != " " && isPartialDay(day)) && !namesGarment(day) {
			return day, strings.TrimLeft(rest, "*-–— ")
		}
	}
	return "", ""
}

// isPartialDay reports whether text is a weekday, or a date without its year.
func isPartialDay(text string) bool {
	if m := dayWithoutYear().FindStringSubmatch(text); m != nil {
		month := strings.ToLower(m[1] + m[2])
		return month == "" || monthOf(month) > 0 && strings.HasPrefix(strings.ToLower(time.Month(monthOf(month)).String()), month)
	}
	return isOneOf(strings.ToLower(text), known().Lists.Weekdays)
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
