package sheet

import (
	"regexp"
	"strings"
	"sync"
)

var (
	frontMatter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^---\n(?:\w+:.*\n| .*\n|- .*\n)+---\n\s*([^\s-]|- [^:\n]*\n)`)
	})
	// link finds "[text](address)" with any count before it, and an address by itself.
	link = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^(\d{1,2}) )?!?\[([^\]]*)\]\(([^)\s]+)[^)]*\)|[\s(<–—-]+(https?://[^\s)>]+)[)>]?`)
	})
)

// withoutFrontMatter blanks the settings at the top of a Markdown page, and keeps its line numbers.
func withoutFrontMatter(text string) string {
	at := frontMatter().FindStringSubmatchIndex(text)
	if at == nil || isAttribute(strings.SplitN(text[at[2]:], "\n", 2)[0]) {
		return text
	}
	return strings.Repeat("\n", strings.Count(text[:at[2]], "\n")) + text[at[2]:]
}

// withoutFences blanks the lines that open and close blocks of code. It also blanks the
// text around the blocks, as in a chatbot's answer, unless that lists garments too.
func withoutFences(text string) string {
	const fence = "```"
	// A fence after an open quotation mark is within a cell.
	if before, _, found := strings.Cut("\n"+text, "\n"+fence); !found || strings.Count(before, `"`)%2 == 1 {
		return text
	}
	var all, fenced strings.Builder
	inside, listsOutside := false, false
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, fence) {
			inside, line = !inside, "\n"
		}
		if all.WriteString(line); inside {
			fenced.WriteString(line)
			continue
		}
		fenced.WriteString("\n")
		line = strings.TrimSpace(clip(line))
		listsOutside = listsOutside || namesGarment(line) && !isProse(line)
	}
	if listsOutside {
		return all.String()
	}
	return fenced.String()
}

// cutLinks takes Markdown's marks and the addresses out of a name, since an address's words say nothing of the garment.
func cutLinks(name string) (rest string, addresses []string) {
	for _, mark := range [...]string{"**", "*", "`"} {
		if strings.Count(name, mark) == 2 && (mark == "**" || strings.HasPrefix(name, mark)) {
			name = strings.ReplaceAll(name, mark, "")
		}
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
