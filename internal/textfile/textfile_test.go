package textfile

import (
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"":                           "",
		"é!":                         "é!",
		"\xef\xbb\xbfé!":             "é!",
		"\xff\xfe\xe9\x00!\x00":      "é!",
		"\xfe\xff\x00\xe9\x00!":      "é!",
		"\xe9\x00!\x00":              "é!",
		"\x00\xe9\x00!":              "é!",
		"a\x00b\x00\x1f\x04\x30\x04": "abПа",
		"caf\xe9":                    "caf\xe9",
	} {
		if got := string(Decode([]byte(data))); got != want {
			t.Errorf("Decode(%q) = %q, want %q", data, got, want)
		}
	}
}

func TestCodePage(t *testing.T) {
	for _, text := range []string{"Café tee", "Sézane blouse\nboots", "Écharpe d'été;Jupe plissée", "Levi’s jeans £40\nPiqué polo", "CAFÉ tee – 9 €, appliqué", "Étole créée"} {
		for _, want := range []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh} {
			data, err := want.NewEncoder().Bytes([]byte(text))
			if got := CodePage(data); err != nil || got != want {
				t.Errorf("%q in %v is taken for %v, %v", text, want, got, err)
			}
		}
	}
}

func TestWindowsTextIsNotTakenForAMacs(t *testing.T) {
	texts := []string{"Žižkov café", "Größe;weiß", "coração", "ÉTÉ", "“Big” coat – 40 €", "Arc’teryx™ ½ zip"}
	for _, letter := range "ßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿšœž" {
		texts = append(texts, "ma"+string(letter)+"a coat", "mat"+string(letter)+" coat")
	}
	for _, text := range texts {
		data, err := charmap.Windows1252.NewEncoder().Bytes([]byte(text))
		if got := CodePage(data); err != nil || got != charmap.Windows1252 {
			t.Errorf("%q is taken for %v, %v", text, got, err)
		}
	}
}
