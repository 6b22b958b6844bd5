package lexicon

import (
	"testing"
	"unicode/utf8"

	"wardrobe/internal/wardrobe"
)

// FuzzOccasionAndNote checks that any words give a dress code that exists, and cut no character in two.
func FuzzOccasionAndNote(f *testing.F) {
	for _, text := range []string{"", "Gym then office, all black", "İstanbul wedding at 7pm", "not a date; no jeans or heels", "Łódź, then my nan's funreal"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("requests are cleaned before they are read")
		}
		reading := ReadOccasion(&wardrobe.Routine{}, text)
		if _, ok := wardrobe.LookupDressCode(reading.Occasion.Code); !ok {
			t.Errorf("the code is %q", reading.Occasion.Code)
		}
		for _, echoed := range [][]string{{reading.Occasion.Name}, reading.Wishes, reading.Unread, ReadNote(text).Unread} {
			for _, words := range echoed {
				if !utf8.ValidString(words) {
					t.Errorf("it echoes %q", words)
				}
			}
		}
	})
}
