package stylist

import "wardrobe/guards"

// color is a garment's main color, as far as matching goes.
type color uint16

const (
	black color = 1 << iota
	white
	gray
	beige
	brown
	navy
	blue
	olive
	red
	pink
	orange
	yellow
	green
	purple

	accents = red | pink | orange | yellow | green | purple
)

// colorOf returns 0 if the color is unknown.
func colorOf(p *guards.Piece) color {
	if len(p.Colors) == 0 {
		return 0
	}
	switch p.Colors[0] {
	case "black":
		return black
	case "white":
		return white
	case "gray":
		return gray
	case "beige":
		return beige
	case "brown":
		return brown
	case "navy":
		return navy
	case "blue":
		return blue
	case "olive":
		return olive
	case "red", "burgundy":
		return red
	case "pink":
		return pink
	case "orange":
		return orange
	case "yellow":
		return yellow
	case "green", "teal":
		return green
	case "purple":
		return purple
	}
	return 0
}

// colorCost is kept small, since rules of color predict little of what people
// like: it breaks ties, and steers away from the few pairs that most avoid.
func colorCost(a, b *option) float64 {
	both := a.color | b.color
	switch {
	case a.color == 0 || b.color == 0 || a.Set != "" && a.Set == b.Set:
		return 0
	case a.color == b.color:
		// People often echo a color in their shoes or accessories.
		return when(a.color != black && max(a.slot, b.slot) < shoes, 0.6)
	case both == red|green, both == red|pink, both == red|orange, both == pink|orange, both == purple|yellow, both == purple|orange:
		return 1.8
	case both&^accents == 0:
		return 1
	case both == black|brown, both == black|navy && b.slot != shoes, both == olive|green:
		return 0.4
	}
	return 0
}
