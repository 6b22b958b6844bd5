package wardrobe

// Palette returns the colors that a garment can have.
func Palette() []string {
	return []string{
		"black", "white", "gray", "beige", "brown", "red", "burgundy", "pink",
		"orange", "yellow", "green", "olive", "teal", "blue", "navy", "purple",
	}
}

// ColorHex returns a palette color as "#rrggbb", or "" for any other name.
func ColorHex(name string) string { return colorHex[name] }

var colorHex = map[string]string{
	"black": "#1c1c1e", "white": "#f7f6f2", "gray": "#8b8d91", "beige": "#d6c3a1",
	"brown": "#6f4a2f", "red": "#c62f2f", "burgundy": "#6d1f32", "pink": "#eba3b8",
	"orange": "#e07b2c", "yellow": "#e8c547", "green": "#2f7d4a", "olive": "#6b6f3a",
	"teal": "#1f7f82", "blue": "#3b6fb6", "navy": "#1f2a4d", "purple": "#6e4a9e",
}

// Solid is the pattern of a garment that has none.
const Solid = "solid"

// Patterns returns the patterns that other words for one are mapped to.
func Patterns() []string {
	return []string{Solid, "striped", "plaid", "floral", "dotted", "animal", "graphic", "sparkly", "patterned"}
}
