package report

import "wardrobe/internal/wardrobe"

// Check lists an outfit's garments, and under them all that the guards found.
func (t *Terminal) Check(items []wardrobe.Item, findings []wardrobe.Finding) {
}
