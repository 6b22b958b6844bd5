package pages

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/wardrobe"
	"wardrobe/web/httpstatus"
)

var idInPassing = regexp.MustCompile(` \(g\d+\)`)

// sentence writes an error as a person reads it on a page.
func sentence(err error) string { return plain(err.Error()) }

// plain writes a message as a sentence, without its advice for the command line.
func plain(message string) string { return capitalized(plainUncapitalized(message)) }

// plainUncapitalized is plain for a message that may begin with a model's name.
func plainUncapitalized(message string) string {
	text := httpstatus.WithoutCommands(message)
	if strings.HasSuffix(text, "?") {
		return text
	}
	return strings.TrimSuffix(text, ".") + "."
}

// withoutIDs is plain, for pages that show garments as pictures.
func withoutIDs(message string) string { return pictured(plain(message)) }

// pictured drops the ids that tell like garments apart, where their pictures do that.
func pictured(text string) string { return idInPassing.ReplaceAllString(text, "") }

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// dayName is "Today", "Tomorrow", or else the weekday.
func dayName(date, today wardrobe.Date) string {
	if name, ok := map[int]string{-1: "Yesterday", 0: "Today", 1: "Tomorrow"}[date.DaysSince(today)]; ok {
		return name
	}
	return date.Format("Monday")
}

// town is the first part of a place's name, unless that is a pair of coordinates.
func town(place string) string {
	if name, _, _ := strings.Cut(place, ","); strings.ContainsFunc(name, unicode.IsLetter) {
		return name
	}
	return place
}

// labelOf writes a name meant for programs, such as wet_fabric, as a label.
func labelOf(name string) string { return capitalized(strings.ReplaceAll(name, "_", " ")) }

// relativeDay is "today", "yesterday", "tomorrow" or "March 2".
func relativeDay(date, today wardrobe.Date) string {
	if days := date.DaysSince(today); days < -1 || days > 1 {
		return date.Format("January 2")
	}
	return strings.ToLower(dayName(date, today))
}

// known writes a figure, or says that there is none.
func known[T any](figure *T, write func(T) string) string {
	if figure == nil {
		return "unknown"
	}
	return write(*figure)
}

// firstRefusal returns the first of several errors that were joined.
func firstRefusal(err error) error {
	first, _, _ := strings.Cut(err.Error(), "\n")
	return wardrobe.Errorf(wardrobe.KindOf(err), "%s", first)
}
