package sheet

import (
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// english has the commonest German, French and Spanish words of a closet.
//
//nolint:misspell // several languages
var english = sync.OnceValue(func() map[string]string {
	return byWord(map[string]string{
		"tops": "oberteil haut arriba", "bottoms": "unterteil bas abajo", "shoes": "schuh chaussure zapato calzado",
		"accessories": "accessoire accesorio complemento", "dress": "kleid kleider vestido",
		"shirt": "hemd chemise camisa", "t-shirt": "camiseta playera remera", "blouse": "bluse chemisier blusa",
		"tank top": "debardeur", "sweater": "pulli pull sueter chandail", "sweatshirt": "sudadera", "cardigan": "strickjacke rebeca",
		"blazer": "sakko americana", "vest": "weste chaleco", "trousers": "hose pantalon", "jeans": "vaquero", "skirt": "rock rocke jupe falda",
		"jacket": "jacke veste blouson chaqueta cazadora", "coat": "mantel manteau abrigo", "rain jacket": "regenjacke chubasquero",
		"raincoat": "regenmantel impermeable", "puffer jacket": "daunenjacke doudoune plumifero", "trench coat": "gabardina",
		"sneakers": "turnschuh basket zapatilla", "boots": "stiefel botte bota", "ankle boots": "stiefelette bottine botin",
		"rain boots": "gummistiefel", "sandals": "sandale sandalia", "heels": "escarpin tacon", "loafers": "mocassin mocasin",
		"scarf": "schal echarpe foulard bufanda", "beanie": "mutze bonnet gorro", "hat": "hut chapeau sombrero", "gloves": "handschuh guante",
		"belt": "gurtel ceinture cinturon", "bag": "tasche sac bolso", "socks": "socke chaussette calcetin", "tights": "strumpfhose collant",
		"tie": "krawatte cravate corbata", "underwear": "unterhose unterhemd", "swim trunks": "badehose", "sweatpants": "jogginghose",
		"black": "schwarz noir negro negra", "white": "weiß weiss blanc blanche blanco blanca", "gray": "grau gris",
		"brown": "braun marron brun", "red": "rot rouge rojo roja", "pink": "rosa", "orange": "naranja", "yellow": "gelb jaune amarillo amarilla",
		"green": "grun vert verde", "olive": "oliv kaki", "blue": "blau bleu azul", "navy": "dunkelblau marine marino",
		"purple": "lila morado morada", "burgundy": "weinrot burdeos granate",
		"wool": "wolle laine lana", "cotton": "baumwolle coton algodon", "linen": "leinen lin lino", "leather": "leder cuir cuero piel",
		"silk": "seide soie seda", "suede": "wildleder daim ante", "striped": "gestreift raye raya", "plaid": "kariert carreaux cuadro",
		"summer": "sommer ete verano", "winter": "hiver invierno", "spring": "fruhling printemps primavera", "fall": "herbst automne otono",
	})
})

// translate puts in English the words of text that it knows.
func translate(text string) string {
	all := words(text)
	for i, word := range all {
		all[i] = translateWord(word)
	}
	return phrases().Replace(strings.Join(all, " "))
}

// phrases mends what word-by-word translation gets wrong.
var phrases = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("blue navy", "navy", "kurze trousers", "shorts", "trousers corto", "shorts")
})

// translateWord allows for endings, and for German compounds, whose last part decides.
func translateWord(word string) string {
	const shortestPart, longestWord = 4, 30
	for start := 0; len(word) <= longestWord && (start == 0 || len(word)-start >= shortestPart); start = max(start+1, 3) {
		for _, ending := range [...]string{"", "s", "e", "n", "es", "er", "en"} {
			stem, ok := strings.CutSuffix(word[start:], ending)
			if known := english()[stem]; ok && known != "" && (start == 0 || isOneOf(stem, compounding)) {
				return known
			}
		}
	}
	return word
}

const compounding = "hemd bluse hose jacke mantel kleid schuh stiefel pulli schal mutze weste gurtel tasche blau grau grun braun"

// typeIn returns the type that text names in any language we know, or nil.
func typeIn(text string) *wardrobe.GarmentType {
	t, _ := lexicon.TypeIn(text)
	if t == nil {
		t, _ = lexicon.TypeIn(translate(text))
	}
	return t
}

func categoryOf(text string) (wardrobe.Category, bool) {
	if c, ok := lexicon.ParseCategory(text); ok {
		return c, true
	}
	return lexicon.ParseCategory(translate(text))
}

func colorsIn(text string) []string {
	if isCode := strings.Contains(text, "#"); isCode || !strings.ContainsAny(text, " ,/") {
		if colors := lexicon.ParseColors(text); isCode || len(colors) > 0 {
			return colors
		}
	}
	var colors []string
	for _, part := range splitValues(text) {
		colors = append(colors, lexicon.ParseColors(translate(part))...)
	}
	return colors
}
