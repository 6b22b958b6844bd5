package lexicon

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
)

// A suitWord is a key of [suits] in words.toml.
type suitWord string

const (
	plainSuit  suitWord = "suit"
	tuxedoSuit suitWord = "tuxedo"
	skirtSuit  suitWord = "skirt"
	threePiece suitWord = "three_piece"
	notASuit   suitWord = "other"
)

var suitWords = section[suitWord]("suits")

// suit is what a description says of a whole suit.
type suit struct {
	tuxedo, skirt, waistcoat bool
	// start and end are the words that call it a suit. listsPieces says that its pieces follow them.
	start, end  int
	listsPieces bool
}

// SuitPieces returns the fields of each piece, the jacket first, if the fields describe a whole
// suit, and otherwise nil. The pieces share a set, and divide the price equally.
// kind is a looser word for what it is, such as a sheet's subcategory.
func SuitPieces(fields wardrobe.Edits, kind string) []wardrobe.Edits {
	name, typed := oneLine(fields[wardrobe.FieldName]), fields[wardrobe.FieldType]
	if first, rest, ok := strings.Cut(name, " "); ok && strings.EqualFold(first, "a") {
		name = rest // "a suit trousers" is no name
	}
	s, named := readSuit(Stems(name))
	ofKind, kindIsSuit := readSuit(Stems(cmp.Or(typed, kind)))
	if !named && !kindIsSuit {
		return nil
	}
	whole, err := NewGarment(fields)
	if err != nil || !kindIsSuit && isOnePiece(&whole, kind) {
		return nil
	}
	if !named {
		if _, sure := TypeIn(name); sure || slices.ContainsFunc(suitWords().find(Stems(name)), means(notASuit)) {
			return nil
		}
		name += " suit"
		s.start, s.end = len(Stems(name))-1, len(Stems(name))
	}
	s.tuxedo, s.skirt, s.waistcoat = s.tuxedo || ofKind.tuxedo, s.skirt || ofKind.skirt, s.waistcoat || ofKind.waistcoat
	return s.pieces(fields, name, &whole)
}

// isOnePiece reports whether the type, category or kind says that a garment with a suit's name is only part of one.
func isOnePiece(g *wardrobe.Garment, kind string) bool {
	if _, known := LookupType(g.Type); known && g.States(wardrobe.FieldType) {
		return true
	}
	if t, known := LookupType(kind); known && (t.Is(wardrobe.Tailored) || t.Category == wardrobe.Bottom) {
		return true
	}
	return g.States(wardrobe.FieldCategory) && !WornAbove(g.Category) && g.Category != wardrobe.Dress
}

func means(word suitWord) func(hit[suitWord]) bool {
	return func(h hit[suitWord]) bool { return h.meaning == word }
}

// readSuit reports whether words name a whole suit, and not a piece of one or a swimsuit.
func readSuit(words []string) (s suit, ok bool) {
	hits := suitWords().find(words)
	at := slices.IndexFunc(hits, func(h hit[suitWord]) bool { return h.meaning != threePiece })
	if at < 0 || slices.ContainsFunc(hits, means(notASuit)) {
		return s, false
	}
	s = suit{
		start: hits[at].start, end: hits[at].end, tuxedo: slices.ContainsFunc(hits, means(tuxedoSuit)),
		skirt: slices.ContainsFunc(hits, means(skirtSuit)), waistcoat: slices.ContainsFunc(hits, means(threePiece)),
	}
	if _, sure := findType(words[:s.start], ""); sure == definite || s.end < len(words) && equipmentWords()[words[s.end]] {
		return s, false
	}
	return s, s.readPieces(words[s.end:])
}

// readPieces reads what follows "suit". It reports false if that is the garment itself, as in "suit jacket".
func (s *suit) readPieces(words []string) bool {
	var jacket, bottom, own bool
	for _, h := range typeSenses().find(words) {
		t := h.meaning[0]
		if t.certainty != definite {
			continue
		}
		s.listsPieces = true
		own = own || !slices.ContainsFunc(words[:h.start], func(word string) bool { return prepositions()[word] })
		jacket, bottom = jacket || WornAbove(t.Category), bottom || t.Category == wardrobe.Bottom
		s.skirt = s.skirt || t.Category == wardrobe.Bottom && t.Is(wardrobe.Skirted)
		s.waistcoat = s.waistcoat || t.Category == wardrobe.Mid && t.Is(wardrobe.Sleeveless)
	}
	return !own || jacket && bottom
}

func (s *suit) pieces(fields wardrobe.Edits, name string, whole *wardrobe.Garment) []wardrobe.Edits {
	type piece struct{ noun, typeName string }
	word, parts := "suit", []piece{{"jacket", "suit jacket"}, {"trousers", "suit trousers"}}
	if s.tuxedo {
		word, parts[0].typeName = "tuxedo", "tuxedo jacket"
	}
	if s.skirt {
		parts[1] = piece{"skirt", "pencil skirt"}
	}
	if s.waistcoat {
		parts = append(parts, piece{"waistcoat", "waistcoat"})
	}
	before, after := s.around(name)
	pieces := make([]wardrobe.Edits, len(parts))
	for i, part := range parts {
		p := maps.Clone(fields)
		delete(p, wardrobe.FieldCategory)
		p[wardrobe.FieldName], p[wardrobe.FieldType] = inCaseOf(name, before+word+" "+part.noun+after), part.typeName
		p[wardrobe.FieldSet] = cmp.Or(whole.Set, setName(whole, name))
		if whole.Price != nil {
			p[wardrobe.FieldPrice] = shareOf(*whole.Price, i, len(parts))
		}
		pieces[i] = p
	}
	return pieces
}

// around returns the name as it is written before and after the words that call it a suit.
func (s *suit) around(name string) (before, after string) {
	start, end := 0, len(name)
	for i, r := range name {
		n := len(Stems(name[:i]))
		if n <= s.start {
			start = i
		}
		if n >= s.end && !unicode.IsLetter(r) {
			end = i
			break
		}
	}
	if s.listsPieces {
		return name[:start], ""
	}
	return name[:start], name[end:]
}

// inCaseOf begins text with a capital if name does.
func inCaseOf(name, text string) string {
	if name[0] >= 'A' && name[0] <= 'Z' {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

func setName(whole *wardrobe.Garment, name string) string {
	const longest = 72 // leaves room for a number
	g := *whole
	g.Name = name
	label := []rune(Label(&g))
	return strings.TrimSpace(string(label[:min(len(label), longest)]))
}

// shareOf divides a price to the cent, with the remainder in the first share.
func shareOf(price float64, i, shares int) string {
	cents := int64(math.Round(price * 100))
	share := cents / int64(shares)
	if i == 0 {
		share += cents % int64(shares)
	}
	return strconv.FormatFloat(float64(share)/100, 'f', 2, 64)
}

// SetNames has the keys of the sets in a closet.
type SetNames map[string]bool

// SetNamesOf returns the sets that the garments are in.
func SetNamesOf(garments []wardrobe.Garment) SetNames {
	names := SetNames{}
	for i := range garments {
		names[wardrobe.SetKey(garments[i].Set)] = true
	}
	return names
}

// Claim returns the name, with a number after it if it is taken, so that a second navy suit is a set of its own.
func (names SetNames) Claim(name string) string {
	free := name
	for n := 2; names[wardrobe.SetKey(free)]; n++ {
		free = name + " " + strconv.Itoa(n)
	}
	names[wardrobe.SetKey(free)] = true
	return free
}
