package textfile

import "testing"

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"":                      "",
		"é!":                    "é!",
		"\xef\xbb\xbfé!":        "é!",
		"\xff\xfe\xe9\x00!\x00": "é!",
		"\xfe\xff\x00\xe9\x00!": "é!",
		"\xe9\x00!\x00":         "é!",
		"\x00\xe9\x00!":         "é!",
		"caf\xe9":               "caf\xe9",
	} {
		if got := string(Decode([]byte(data))); got != want {
			t.Errorf("Decode(%q) = %q, want %q", data, got, want)
		}
	}
}
