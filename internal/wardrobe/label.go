package wardrobe

import (
	"slices"
	"strings"
)

// Label returns a lower-case phrase for use in sentences: "navy wool peacoat".
func (g *Garment) Label() string {
	name := strings.ToLower(g.Name)
	if thing, color, ok := strings.Cut(strings.ReplaceAll(name, "–", "-"), " - "); ok {
		if _, isColor := colorWords()[phraseKey(color)]; isColor {
			return color + " " + thing
		}
	}
	if len(g.Colors) == 0 || len(colorsAmong(stems(name))) > 0 {
		return name
	}
	return g.Colors[0] + " " + name
}

// DisplayNames returns each garment's name by id. Garments that share a name get
// as many of color, pattern and brand as tell them apart, and failing those the
// id: "Cardigan (black)".
func DisplayNames(garments []Garment) map[string]string {
	namesakes := map[string][]*Garment{}
	for i := range garments {
		key := strings.ToLower(garments[i].Name)
		namesakes[key] = append(namesakes[key], &garments[i])
	}
	display := make(map[string]string, len(garments))
	for _, group := range namesakes {
		tellApart(group, nil, 0, display)
	}
	return display
}

// tellApart splits the group by each distinction from the given one on.
func tellApart(group []*Garment, details []string, distinction int, display map[string]string) {
	if len(group) == 1 || distinction == len(group[0].distinctions()) {
		for _, g := range group {
			display[g.ID] = g.Name
			if len(details) > 0 {
				display[g.ID] += " (" + strings.Join(details, ", ") + ")"
			}
		}
		return
	}
	parts := map[string][]*Garment{}
	for _, g := range group {
		detail := g.distinctions()[distinction]
		parts[detail] = append(parts[detail], g)
	}
	for detail, part := range parts {
		more := details
		if len(parts) > 1 && detail != "" {
			more = append(slices.Clip(details), detail)
		}
		tellApart(part, more, distinction+1, display)
	}
}

func (g *Garment) distinctions() [4]string {
	return [...]string{JoinWords(g.Colors, "and"), g.Pattern, g.Brand, g.ID}
}
