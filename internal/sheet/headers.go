package sheet

import (
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

// A meaning is what a column holds: a field of a garment, or one of those below.
type meaning = wardrobe.Field

const (
	// These give clues, and are kept as notes too.
	asDescription meaning = "description"
	asTags        meaning = "tags"
	asSeason      meaning = "season"
	asStyle       meaning = "style"

	asHex   meaning = "hex"
	asPhoto meaning = "photo"
	// These settle how a column of dates is read.
	asDayFirst   meaning = "bought-dmy"
	asMonthFirst meaning = "bought-mdy"
	ignored      meaning = "ignore"

	// These are the columns of an export that no person sets.
	asID        meaning = "id"
	asStatus    meaning = "status"
	asUncertain meaning = "uncertain"
	asAssumed   meaning = "assumed"
	asStated    meaning = "stated"
	asSource    meaning = "source"
	asFile      meaning = "file"
	asStamp     meaning = "stamp"
)

func bookkeeping() []meaning {
	return []meaning{asID, asStatus, asUncertain, asAssumed, asStated, asSource, asFile, asStamp}
}

// Meanings returns what a Correction may say that a column holds.
func Meanings() []string {
	var names []string
	for _, m := range append(wardrobe.Fields(), asDescription, asTags, asSeason, asStyle, asHex, asPhoto, asDayFirst, asMonthFirst, ignored) {
		names = append(names, string(m))
	}
	return names
}

// parseMeaning also takes a usual header for the meaning, such as "color".
func parseMeaning(text string) (meaning, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if m := meaning(text); slices.Contains(Meanings(), text) || slices.Contains(bookkeeping(), m) {
		return m, true
	} else if isOneOf(text, "skip none -") || text == "" {
		return ignored, true
	}
	m, ok := headerWords()[headerKey(text)]
	return m, ok
}

// headerKey is the same for "Sub-Category" and "subcategory", and leaves off a
// remark such as the one in "Price (USD)".
func headerKey(header string) string {
	header, _, _ = strings.Cut(header, "(")
	return strings.Join(words(header), "")
}

//nolint:misspell // several languages
var headerWords = sync.OnceValue(func() map[string]meaning {
	return byWord(map[meaning]string{
		wardrobe.FieldName: "name item items itemname garment garmentname title product productname producttitle itemtitle piece article " +
			"lineitemname clothingitem displayname productdisplayname artikel bezeichnung kleidungsstuck teil titel produkt " +
			"nom vetement designation produit nombre prenda articulo producto nome naam",
		wardrobe.FieldType:       "type subcategory subtype kind itemtype garmenttype producttype articletype typ art unterkategorie souscategorie tipo subcategoria",
		wardrobe.FieldCategory:   "category categories maincategory mastercategory kategorie categorie categoria",
		wardrobe.FieldColors:     "color colour colors colours colorway colourway basecolour basecolor farbe farben couleur couleurs colores colore kleur",
		wardrobe.FieldPattern:    "pattern print muster motif estampado",
		wardrobe.FieldMaterial:   "material materials fabric fabrics fiber fibre composition stoff matiere tissu tela tejido",
		wardrobe.FieldWarmth:     "warmth howwarm warmthrating warmthlevel thickness insulation warme chaleur",
		wardrobe.FieldFormality:  "formality dressiness howformal howdressy",
		wardrobe.FieldWaterproof: "waterproof waterresistance waterresistant rainproof rain wasserdicht impermeable",
		wardrobe.FieldWindproof:  "windproof windresistance windresistant wind winddicht coupevent cortavientos",
		wardrobe.FieldOccasions:  "occasions",
		wardrobe.FieldSet:        "set",
		wardrobe.FieldBrand:      "brand maker designer manufacturer vendor marke hersteller marque marca merk",
		wardrobe.FieldPrice:      "price cost paid spent howmuch amountpaid pricepaid purchaseprice unitprice itemprice lineitemprice preis kaufpreis prix prixdachat precio prezzo prijs",
		wardrobe.FieldBought: "bought purchased purchasedate dateofpurchase datebought datepurchased boughton purchasedon acquired dateacquired orderdate ordered " +
			"gekauft gekauftam kaufdatum achete achetele datedachat comprado fechadecompra",
		wardrobe.FieldQuantity:  "quantity qty count howmany anzahl menge stuck quantite qte cantidad",
		wardrobe.FieldNotes:     "notes note comment comments remarks memo notiz notizen bemerkung bemerkungen remarques commentaire notas comentarios",
		wardrobe.FieldWashAfter: "washafter",
		wardrobe.FieldLent:      "lent",
		asDescription:           "description desc details itemdescription features beschreibung descripcion",
		asTags:                  "tags tag labels keywords etiquetas etiquettes",
		asSeason:                "season seasons weather temperature climate saison jahreszeit temporada estacion",
		asStyle:                 "style styles occasion dresscode usage use anlass stil ocasion estilo",
		asHex:                   "hex hexcode hexcolor colorhex colourhex",
		asPhoto:                 "photo photos image images picture pic img filename attachments foto bild imagen",
	})
})

// How firmly a column has its meaning. Of two with one meaning the firmer keeps it.
type firmness int

const (
	byValues firmness = iota
	byOneWord
	byHeader
	byOurHeader
	byCorrection
)

// meaningOf returns what a header suggests, or "".
func meaningOf(header string, corrections []Correction) (meaning, firmness) {
	for _, c := range slices.Backward(corrections) {
		if m, ok := parseMeaning(c.Meaning); ok && c.names(header) {
			return m, byCorrection
		}
	}
	const longestHeader = 60
	if len(header) > longestHeader {
		return "", byValues
	}
	key := headerKey(header)
	if m, ok := headerWords()[key]; ok && isOurs(key) {
		return m, byOurHeader
	} else if ok {
		return m, byHeader
	}
	return meaningByOneWord(words(header)), byOneWord
}

// meaningByOneWord reads a header such as "Main color" or "Fabric type".
func meaningByOneWord(all []string) meaning {
	if len(all) > 3 || isOtherMoney(all) || slices.ContainsFunc(all, func(w string) bool { return isOneOf(w, "total id code") }) {
		return ""
	}
	for _, word := range all {
		if isOneOf(word, "color colour brand fabric material pattern price cost season warmth formality quantity qty waterproof windproof category photo image") {
			return headerWords()[word]
		}
	}
	if slices.ContainsFunc(all, func(w string) bool { return isOneOf(w, "bought purchased acquired") }) &&
		slices.ContainsFunc(all, func(w string) bool { return isOneOf(w, "when date day") }) {
		return wardrobe.FieldBought
	}
	return ""
}

// isOtherMoney reports whether a header's words are of an amount that is not what the garment cost.
func isOtherMoney(all []string) bool {
	return slices.ContainsFunc(all, func(w string) bool { return isOneOf(w, "per cpw shipping tax discount sale sold resale") })
}

func isOurs(key string) bool {
	return key == "washafter" || slices.Contains(wardrobe.Fields(), meaning(key)) || slices.Contains(bookkeeping(), meaning(key))
}
