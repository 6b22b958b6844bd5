package lexicon

import (
	"sync"

	"wardrobe/internal/wardrobe"
)

const solid = wardrobe.Solid

var patternWords = sync.OnceValue(func() lexicon[string] {
	return newLexicon(map[string]string{
		solid:       "solid, plain, none",
		"striped":   "striped, stripe, stripy, stripey, pinstripe, pinstriped, breton",
		"plaid":     "plaid, check, checked, checkered, chequered, tartan, gingham, houndstooth, windowpane, madras",
		"floral":    "floral, flower, flowered, flowery, botanical, tropical, hawaiian",
		"dotted":    "dotted, dot, polka, spot, spotted, spotty",
		"animal":    "animal, leopard, cheetah, zebra, snake, snakeskin, python, tiger",
		"graphic":   "graphic, logo, slogan",
		"sparkly":   "sparkly, sparkle, glitter, glittery, sequin, sequined, sequinned, rhinestone, bejeweled, bejewelled",
		"patterned": "patterned, print, printed, paisley, geometric, abstract, argyle, fair isle, camo, camouflage, tie dye, herringbone, chevron, christmas",
	})
})

// PatternIn returns the pattern that text names, or "".
func PatternIn(text string) string { return patternAmong(stems(text)) }

// patternAmong returns the most telling pattern that the words name, or "".
func patternAmong(words []string) string {
	pattern := ""
	for _, h := range patternWords().find(words) {
		if pattern == "" || pattern == solid || pattern == "patterned" {
			pattern = h.meaning
		}
	}
	return pattern
}

var materialWords = sync.OnceValue(func() lexicon[string] {
	return newLexicon(map[string]string{
		"cotton":       "cotton, poplin, chambray, seersucker",
		"linen":        "linen",
		"wool":         "wool, woolen, woollen, woolly, merino, lambswool, alpaca, mohair, tweed",
		"cashmere":     "cashmere",
		"silk":         "silk",
		"satin":        "satin",
		"chiffon":      "chiffon",
		"denim":        "denim",
		"corduroy":     "corduroy",
		"flannel":      "flannel",
		"fleece":       "fleece, sherpa",
		"leather":      "leather",
		"faux leather": "faux leather, vegan leather, pleather",
		"suede":        "suede, nubuck",
		"velvet":       "velvet, velour",
		"lace":         "lace",
		"":             "lace up, button down",
		"canvas":       "canvas",
		"nylon":        "nylon",
		"polyester":    "polyester",
		"viscose":      "viscose, rayon",
		"down":         "down",
		"fur":          "fur",
		"faux fur":     "faux fur, fake fur",
		"shearling":    "shearling, sheepskin",
		"rubber":       "rubber",
		"straw":        "straw",
	})
})

// materialAmong returns the first material that the words name, or "".
func materialAmong(words []string) string {
	for _, h := range materialWords().find(words) {
		if h.meaning != "" {
			return h.meaning
		}
	}
	return ""
}
