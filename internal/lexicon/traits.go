package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// Traits returns the type's traits, corrected by the words of the name: a
// "long-sleeve tank dress" covers the arms. The result must not be changed.
func Traits(g *wardrobe.Garment) []wardrobe.Trait {
	traits := g.TypeInfo().Traits
	var buffers [2][16]byte
	var previous []byte
	for rest, i := g.Name, 0; rest != ""; i++ {
		var word []byte
		word, rest = cutWord(rest, buffers[i%2][:0])
		traits = correct(g, traits, previous, word)
		previous = word
	}
	if len(g.Occasions) == 1 && g.Occasions[0] == wardrobe.Sport {
		traits = with(traits, wardrobe.Sporty)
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

func correct(g *wardrobe.Garment, traits []wardrobe.Trait, previous, word []byte) []wardrobe.Trait {
	switch string(word) {
	case "workout", "gym", "running", "athletic", "yoga", "activewear":
		if string(word) != "athletic" || !strings.Contains(strings.ToLower(g.Name), "fit") {
			return with(traits, wardrobe.Sporty)
		}
	}
	switch g.Category {
	case wardrobe.Top, wardrobe.Mid:
		return correctSleeves(traits, previous, word)
	case wardrobe.Dress:
		return correctLength(correctSleeves(traits, previous, word), previous, word)
	case wardrobe.Bottom:
		return correctLength(correctLegs(traits, previous, word), previous, word)
	case wardrobe.Shoes:
		return correctShoes(traits, previous, word)
	}
	return traits
}

func correctSleeves(traits []wardrobe.Trait, previous, word []byte) []wardrobe.Trait {
	switch string(word) {
	case "sleeveless", "strapless", "halter", "halterneck", "tank", "cami", "spaghetti", "strappy":
		return with(without(traits, wardrobe.ShortSleeved), wardrobe.Sleeveless)
	case "longsleeve", "longsleeved":
		return without(without(traits, wardrobe.ShortSleeved), wardrobe.Sleeveless)
	case "sleeve", "sleeves", "sleeved":
		switch string(previous) {
		case "long", "full":
			return without(without(traits, wardrobe.ShortSleeved), wardrobe.Sleeveless)
		case "short", "cap":
			return with(without(traits, wardrobe.Sleeveless), wardrobe.ShortSleeved)
		}
	}
	return traits
}

// correctLegs matters most where the type is as plain as "bottoms".
func correctLegs(traits []wardrobe.Trait, previous, word []byte) []wardrobe.Trait {
	switch {
	case string(word) == "shorts":
		return with(with(traits, wardrobe.Shorts), wardrobe.BareLegs)
	case string(word) == "long" && !slices.Contains(traits, wardrobe.Shorts):
		return without(traits, wardrobe.BareLegs)
	case string(word) != "skirt" || slices.Contains(traits, wardrobe.Skirted):
		return traits
	case string(previous) == "maxi":
		return with(traits, wardrobe.Skirted)
	}
	return with(with(traits, wardrobe.Skirted), wardrobe.BareLegs)
}

func correctLength(traits []wardrobe.Trait, previous, word []byte) []wardrobe.Trait {
	if !slices.Contains(traits, wardrobe.Skirted) {
		return traits
	}
	switch string(word) {
	case "maxi":
		return without(traits, wardrobe.BareLegs)
	case "mini", "midi":
		return with(traits, wardrobe.BareLegs)
	case "length", "skirt", "dress":
		switch string(previous) {
		case "floor", "ankle", "full", "long":
			return without(traits, wardrobe.BareLegs)
		case "knee", "short":
			return with(traits, wardrobe.BareLegs)
		}
	}
	return traits
}

func correctShoes(traits []wardrobe.Trait, previous, word []byte) []wardrobe.Trait {
	switch string(word) {
	case "heel", "heels", "heeled", "stiletto", "wedge":
		if string(previous) != "flat" && string(previous) != "no" {
			return with(traits, wardrobe.Heeled)
		}
	case "boot", "boots":
		return with(traits, wardrobe.Boot)
	case "peeptoe", "sandal", "sandals":
		if string(previous) == "toe" { // "open-toe" or "closed-toe" has had its say
			return traits
		}
		return with(traits, wardrobe.Open)
	case "toe", "toed":
		switch string(previous) {
		case "open", "peep":
			return with(traits, wardrobe.Open)
		case "closed":
			return without(traits, wardrobe.Open)
		}
	}
	return traits
}
