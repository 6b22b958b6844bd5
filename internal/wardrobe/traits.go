package wardrobe

import (
	"math"
	"slices"
	"strings"
)

// Traits returns the type's traits, corrected by the words of the name: a
// "long-sleeve tank dress" covers the arms. The result must not be changed.
func (g *Garment) Traits() []Trait {
	traits := g.TypeInfo().Traits
	var buffers [2][16]byte
	var previous []byte
	for rest, i := g.Name, 0; rest != ""; i++ {
		var word []byte
		word, rest = cutWord(rest, buffers[i%2][:0])
		traits = g.correct(traits, previous, word)
		previous = word
	}
	if len(g.Occasions) == 1 && g.Occasions[0] == Sport {
		traits = with(traits, Sporty)
	}
	return traits
}

// cutWord puts the first ASCII word of text in buffer, in lower case and cut to
// fit. Unlike stems it does not allocate, as Traits runs for a whole closet.
func cutWord(text string, buffer []byte) (word []byte, rest string) {
	for i := range len(text) {
		switch c := text[i] | 0x20; {
		case c >= 'a' && c <= 'z':
			if len(buffer) < cap(buffer) {
				buffer = append(buffer, c)
			}
		case len(buffer) > 0:
			return buffer, text[i:]
		}
	}
	return buffer, ""
}

func (g *Garment) correct(traits []Trait, previous, word []byte) []Trait {
	switch string(word) {
	case "workout", "gym", "running", "athletic", "yoga", "activewear":
		if string(word) != "athletic" || !strings.Contains(strings.ToLower(g.Name), "fit") {
			return with(traits, Sporty)
		}
	}
	switch g.Category {
	case Top, Mid:
		return correctSleeves(traits, previous, word)
	case Dress:
		return correctLength(correctSleeves(traits, previous, word), previous, word)
	case Bottom:
		return correctLength(correctLegs(traits, previous, word), previous, word)
	case Shoes:
		return correctShoes(traits, previous, word)
	}
	return traits
}

func correctSleeves(traits []Trait, previous, word []byte) []Trait {
	switch string(word) {
	case "sleeveless", "strapless", "halter", "halterneck", "tank", "cami", "spaghetti", "strappy":
		return with(without(traits, ShortSleeved), Sleeveless)
	case "longsleeve", "longsleeved":
		return without(without(traits, ShortSleeved), Sleeveless)
	case "sleeve", "sleeves", "sleeved":
		switch string(previous) {
		case "long", "full":
			return without(without(traits, ShortSleeved), Sleeveless)
		case "short", "cap":
			return with(without(traits, Sleeveless), ShortSleeved)
		}
	}
	return traits
}

// correctLegs matters most where the type is as plain as "bottoms".
func correctLegs(traits []Trait, previous, word []byte) []Trait {
	switch {
	case string(word) == "shorts":
		return with(with(traits, Shorts), BareLegs)
	case string(word) == "long" && !slices.Contains(traits, Shorts):
		return without(traits, BareLegs)
	case string(word) != "skirt" || slices.Contains(traits, Skirted):
		return traits
	case string(previous) == "maxi":
		return with(traits, Skirted)
	}
	return with(with(traits, Skirted), BareLegs)
}

func correctLength(traits []Trait, previous, word []byte) []Trait {
	if !slices.Contains(traits, Skirted) {
		return traits
	}
	switch string(word) {
	case "maxi":
		return without(traits, BareLegs)
	case "mini", "midi":
		return with(traits, BareLegs)
	case "length", "skirt", "dress":
		switch string(previous) {
		case "floor", "ankle", "full", "long":
			return without(traits, BareLegs)
		case "knee", "short":
			return with(traits, BareLegs)
		}
	}
	return traits
}

func correctShoes(traits []Trait, previous, word []byte) []Trait {
	switch string(word) {
	case "heel", "heels", "heeled", "stiletto", "wedge":
		if string(previous) != "flat" && string(previous) != "no" {
			return with(traits, Heeled)
		}
	case "boot", "boots":
		return with(traits, Boot)
	case "peeptoe", "sandal", "sandals":
		if string(previous) == "toe" { // "open-toe" or "closed-toe" has had its say
			return traits
		}
		return with(traits, Open)
	case "toe", "toed":
		switch string(previous) {
		case "open", "peep":
			return with(traits, Open)
		case "closed":
			return without(traits, Open)
		}
	}
	return traits
}

// Clo returns the garment's insulation. Published thin and thick versions of a
// garment differ by about 45%, which is taken as two steps of warmth.
func (g *Garment) Clo() float64 {
	const perStep = 1.2
	t := g.TypeInfo()
	return t.Clo * math.Pow(perStep, float64(g.Warmth-t.Warmth))
}
