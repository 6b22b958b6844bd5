package lexicon

import (
	"slices"
	"strconv"
	"strings"
)

// clockPattern matches a time that is one in any place: "2pm", "6.30 p.m.", "18:00".
const clockPattern = `\d\d?(?:[:.]\d\d)?\s?[aApP]\.?[mM]\b|\d\d?:\d\d`

// timeOfDay returns the mark "@daytime" or "@evening" if the token at an index states a time, and else "".
// A bare hour from 9 to 11 could be either.
func timeOfDay(text string, tokens []token, at int) string {
	const noon, eveningFrom, bareEveningUntil = 12, 17, 20
	typed := strings.ToLower(text[tokens[at].word:tokens[at].end])
	rest := strings.TrimLeft(typed, "0123456789")
	hour, err := strconv.Atoi(strings.TrimSuffix(typed, rest))
	if err != nil {
		hour, rest = slices.Index([]string{"", "one", "two", "three", "four", "five", "six", "seven", "eight"}, typed), ""
	}
	half := strings.ReplaceAll(strings.TrimLeft(rest, ":.0123456789 "), ".", "")
	switch {
	case hour <= 0, hour > 23, rest == "" && !isBareHour(tokens, at):
		return ""
	case half == "pm":
		hour = hour%noon + noon
	case half == "am":
		if hour%noon <= 4 { // the end of a night
			return ""
		}
	case half != "":
		return ""
	case hour < noon && typed[0] != '0':
		if hour += noon; hour > bareEveningUntil {
			return ""
		}
	}
	if hour >= eveningFrom {
		return "@evening"
	}
	return "@daytime"
}

// isBareHour tells "at 3" from "at 3 Oak Lane" and "at one of the pubs".
func isBareHour(tokens []token, at int) bool {
	return at > 0 && slices.Contains([]string{"at", "from", "start", "half"}, tokens[at-1].stem) &&
		(at+1 == len(tokens) || !tokens[at+1].capital && tokens[at+1].stem != "of")
}
