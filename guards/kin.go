package guards

import "strings"

func singular(word string) string {
	switch {
	case word == "scarves":
		return "scarf"
	case word == "dresses":
		return "dress"
	case strings.HasSuffix(word, "ss"):
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// garmentKin knows the nouns that can only mean a garment, and returns the other
// words that may fairly be called by one. Words with a second life (top, tie,
// suit, shell, watch) are left out, as is the umbrella, which is always fair advice.
func garmentKin(noun string) (kin string, known bool) {
	switch noun {
	case "coat", "outerwear", "jacket", "raincoat", "shirt", "blouse", "trouser", "pant", "slack", "short", "skirt", "dress",
		"shoe", "footwear", "boot", "sandal", "heel", "hat", "loafer", "legging", "belt", "jumpsuit", "polo", "peacoat":
		return "", true
	case "sweater", "jumper", "pullover", "cardigan":
		return "cardigan duster", true
	case "parka", "puffer", "anorak", "windbreaker":
		return "parka puffer anorak windbreaker", true
	case "overcoat":
		return "coat peacoat topcoat", true
	case "trench", "trenchcoat":
		return "trench trenchcoat", true
	case "blazer":
		return "suit sport", true
	case "hoodie", "sweatshirt":
		return "hoodie sweatshirt", true
	case "turtleneck":
		return "mockneck rollneck roll", true
	case "tee":
		return "t tshirt", true
	case "vest", "waistcoat", "gilet":
		return "vest waistcoat gilet tank", true
	case "jean":
		return "denim", true
	case "chino":
		return "khaki", true
	case "sneaker", "trainer":
		return "sneaker trainer running tenni athletic", true
	case "scarf":
		return "shawl snood headscarf", true
	case "glove", "mitten":
		return "glove mitten", true
	case "beanie":
		return "hat", true
	case "tight":
		return "stocking pantyhose", true
	case "sunglasse":
		return "sunnie shade", true
	}
	return "", false
}

// qualityKin returns the words that bear out a color, a material or a proofing,
// neighboring shades included. It is empty for any other word.
func qualityKin(word string) string {
	switch word {
	case "black", "pink", "orange", "yellow", "purple", "brown", "beige", "suede", "linen", "fleece", "velvet", "tweed", "cashmere",
		"waterproof", "rainproof", "windproof":
		return word
	case "white":
		return "cream ivory"
	case "gray", "grey", "charcoal":
		return "gray"
	case "cream", "ivory":
		return "white beige"
	case "tan", "camel", "khaki":
		return "beige brown"
	case "red", "burgundy", "maroon":
		return "red burgundy"
	case "green", "olive":
		return "green olive teal"
	case "blue", "navy":
		return "blue navy"
	case "teal":
		return "green blue"
	case "wool", "woolen", "woollen", "merino":
		return "wool merino cashmere tweed lambswool"
	case "leather":
		return "suede"
	case "silk", "satin":
		return "silk satin"
	case "denim":
		return "jean"
	case "cotton":
		return "denim canva corduroy flannel jersey"
	case "corduroy":
		return "cord"
	}
	return ""
}
