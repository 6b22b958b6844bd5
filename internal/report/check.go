package report

import (
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Check lists an outfit's garments, and under them all that the guards found.
func (t *Terminal) Check(items []wardrobe.Item, findings []wardrobe.Finding) {
	t.items(items)
	for _, f := range findings {
		t.hanging(t.alert("  ! "), t.writer.Say(f.Fact()), t.alert)
	}
	if len(findings) == 0 {
		t.hanging("  ", words.Text("outfit.nothing_found"), t.plain)
	}
}
