package lexicon

import (
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestParseColors(t *testing.T) {
	for text, want := range map[string]string{
		"Navy Blue": "navy", "navy, blue": "navy blue", "bottle green": "green", "Khaki Green": "olive", "off-white": "white",
		"Black, Red, Gold": "black red yellow", "tan/lavender": "beige purple", "#1F2A44": "navy", "denim": "blue",
		"black denim": "black", "decade": "", "": "",
	} {
		if got := strings.Join(ParseColors(text), " "); got != want {
			t.Errorf("ParseColors(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestNearestColor(t *testing.T) {
	want := map[string]string{"#BFD8EC": "blue", "70757A": "gray", "#5B6236": "olive", "#f00": "red", "red": "", "#12345": ""}
	for _, name := range wardrobe.Palette() {
		for _, shade := range shadesOf(name) {
			want[shade] = name
		}
	}
	for hex, name := range want {
		if got, ok := NearestColor(hex); got != name || ok != (name != "") {
			t.Errorf("NearestColor(%q) = %q, %v, want %q", hex, got, ok, name)
		}
	}
}
