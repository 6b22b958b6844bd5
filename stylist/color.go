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
	return colorsByName[p.Colors[0]]
}

var colorsByName = map[string]color{
	"black": black, "white": white, "gray": gray, "beige": beige, "brown": brown, "navy": navy, "blue": blue, "olive": olive,
	"red": red, "burgundy": red, "pink": pink, "orange": orange, "yellow": yellow, "green": green, "teal": green, "purple": purple,
}

// colorCost breaks ties, and steers away from the few pairs of colors that most people avoid.
func colorCost(a, b *option) float64 {
	both := a.color | b.color
	switch {
	case a.color == 0 || b.color == 0 || a.Set != "" && a.Set == b.Set:
		return 0
	case both == black|brown && a.slot == outer && b.slot == shoes && a.Material == "leather":
		return twoLeathers
	case a.color == b.color:
		// People often echo a color in their shoes or accessories.
		return when(a.color != black && max(a.slot, b.slot) < shoes, repeatedColor)
	case both == red|green, both == red|pink, both == red|orange, both == pink|orange, both == purple|yellow, both == purple|orange:
		return clashingColors
	case both&^accents == 0:
		return twoAccents
	case both == black|brown, both == black|navy && b.slot != shoes, both == olive|green:
		return mutedClash
	}
	return 0
}
