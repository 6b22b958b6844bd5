package words

import (
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const maxLabelBytes = 80

// garment is a garment in a template. It prints as its label, and has .ID and .Name.
type garment struct{ *wardrobe.Garment }

func (w Writer) garment(ref wardrobe.GarmentRef) garment {
	if w.Garment != nil {
		if g := w.Garment(ref.ID); g != nil {
			return garment{g}
		}
	}
	return garment{&wardrobe.Garment{ID: ref.ID, Name: ref.Name, Type: ref.Type, Category: ref.Category, Colors: ref.Colors, Pattern: ref.Pattern}}
}

func (g garment) String() string { return Label(g.Garment) }

// Label names a garment inside a sentence: "navy wool peacoat".
func Label(g *wardrobe.Garment) string { return OneLine(lexicon.Label(g), maxLabelBytes) }

// IsPlural reports whether a garment takes a plural verb, as jeans and boots do. Its type decides.
func IsPlural(g *wardrobe.Garment) bool { return lexicon.IsPlural(g) }

// withArticles writes one garment or a list of them: "the navy peacoat and the jeans".
func withArticles(garments any) string {
	list, ok := garments.([]any)
	if !ok {
		return Text("common.the", "garment", garments.(garment).String())
	}
	names := make([]string, len(list))
	for i := range list {
		names[i] = withArticles(list[i])
	}
	return List(names)
}

// agree picks the form that agrees with one garment or a list of them.
func agree(subject any, singular, plural string) string {
	if list, ok := subject.([]any); ok && len(list) == 1 {
		subject = list[0]
	}
	if g, ok := subject.(garment); ok && !IsPlural(g.Garment) {
		return singular
	}
	return plural
}
