package claims

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// described is a garment of an outfit with all that is known of it.
type described struct {
	*wardrobe.Item
	facts lexicon.Facts
	stems []string
}

func describe(item *wardrobe.Item) *described {
	g := &item.Garment
	text := strings.Join(append([]string{g.Name, g.Type, g.Material, g.Pattern, g.Brand}, g.Colors...), " ")
	return &described{item, lexicon.FactsOf(g), append(lexicon.Stems(text), lexicon.Stems(strings.Join(spell(text), " "))...)}
}

// says reports whether the garment's own words include all of a phrase.
func (d *described) says(phrase string) bool {
	return !slices.ContainsFunc(lexicon.Stems(phrase), func(stem string) bool {
		return !slices.ContainsFunc(d.stems, func(own string) bool { return own == stem || own == stem+"ed" || own == stem+"d" || own+"d" == stem })
	})
}

// isA is generous: people call a parka a coat, and a blazer a jacket.
func (d *described) isA(t term) bool {
	if t.named != nil {
		return slices.Contains(t.named, d)
	}
	info, outer := d.Garment.TypeInfo(), d.Slot == wardrobe.Outer
	switch t.meaning {
	case "coat":
		return outer || d.says(t.text)
	case "jacket":
		return outer || d.Slot == wardrobe.Mid && !d.facts.Has(lexicon.Pullover) || d.says(t.text)
	case "raincoat":
		return outer && d.Garment.Waterproof || d.says(t.text)
	case "top":
		return d.Garment.Category == wardrobe.Top || d.says(t.text)
	case "collared":
		return d.Garment.Category == wardrobe.Top && d.facts.Has(lexicon.Collared)
	case "knit":
		return d.facts.Has(lexicon.Pullover) || d.says(t.text) || d.says("cardigan")
	case "suit":
		return d.facts.Has(lexicon.Suiting) || d.says("tuxedo")
	case "bottom", "shoes", "dress", "mid", "accessory":
		return string(d.Slot) == t.meaning
	}
	return t.garmentType != nil && (info.KindOf(t.garmentType) || info.Category == t.garmentType.Category && d.says(t.text))
}

// has reports whether the garment's record bears out a quality.
func (d *described) has(t term) bool {
	g := &d.Garment
	switch t.meaning {
	case "waterproof":
		return g.Waterproof || d.says("umbrella")
	case "windproof":
		return g.Windproof
	case "warm":
		return g.Warmth >= 3 || d.Slot == wardrobe.Mid || d.Slot == wardrobe.Outer
	case "thick":
		return g.Warmth >= 4 || g.Warmth == 3 && d.Slot != wardrobe.Outer || d.says(t.text)
	case "thin":
		return g.Warmth <= 3 || d.says(t.text)
	case "long_sleeved":
		return slices.Contains([]wardrobe.Category{wardrobe.Top, wardrobe.Mid, wardrobe.Dress, wardrobe.Outer}, d.Slot) && !d.facts.Has(lexicon.Sleeveless|lexicon.ShortSleeved)
	case "stated":
		return d.says(t.text) || d.isA(term{text: t.text, garmentType: t.garmentType}) || strings.HasPrefix(t.text, "hood") && d.says("hoodie")
	case wardrobe.Solid:
		return !d.facts.Has(lexicon.Patterned | lexicon.Graphic)
	case "patterned":
		return d.says(t.text) || strings.HasPrefix(t.text, "p") && t.text != "paisley" && (d.facts.Has(lexicon.Patterned|lexicon.Graphic) || g.Pattern == t.meaning)
	}
	return d.says(t.text) || d.facts.Is(wardrobe.Trait(t.meaning)) || d.says(t.meaning) ||
		slices.ContainsFunc(slices.Concat(closeTo[t.meaning], closeTo[t.text]), d.says)
}

// closeTo has the colors and materials that may fairly be called by another's name.
var closeTo = map[string][]string{
	"blue": {"navy", "teal"}, "navy": {"blue"}, "green": {"olive", "teal"}, "red": {"burgundy"},
	"cream": {"beige"}, "ivory": {"beige"}, "tan": {"brown"}, "camel": {"brown"}, "khaki": {"olive"},
	"cotton": {"denim", "canvas", "corduroy", "flannel"}, "wool": {"cashmere", "merino", "tweed"}, "leather": {"suede"},
}

// garmentsOf returns the garments of the outfit that any of the terms can mean.
func (r *reader) garmentsOf(terms sentence) []*described {
	return slices.DeleteFunc(slices.Clone(r.outfit), func(d *described) bool { return !slices.ContainsFunc(terms, d.isA) })
}

func anyHas(garments []*described, qualities ...term) bool {
	return slices.ContainsFunc(garments, func(d *described) bool {
		return !slices.ContainsFunc(qualities, func(t term) bool { return !d.has(t) })
	})
}

// garmentHolds requires a garment to be in the outfit, unless it is denied or only advised.
func (r *reader) garmentHolds(s sentence, i int) bool {
	if len(r.outfit) == 0 {
		return s[i].meaning != "raincoat" || needHolds(s, i, r.Constraints.Waterproof)
	}
	present := len(r.garmentsOf(s[i:i+1])) > 0
	if j := s.negator(i); j >= 0 {
		// "No coat" is true beside a blazer, so only the very word contradicts it.
		return s[j].text != "no" || !present || !r.outfitSays(s[i].text) || s.has("supposes", "indoors") || s[j:i].has("adjective")
	}
	return present || s.isAdvised(i)
}

// needHolds compares what is said of a protective layer with whether the day asks for one.
func needHolds(s sentence, i int, needed bool) bool {
	if s.negator(i) >= 0 {
		return !needed
	}
	return needed || s.has("supposes", "might")
}

// qualityHolds requires a quality of the garment that it is said of, or else of any.
func (r *reader) qualityHolds(s sentence, i int) bool {
	t := s[i]
	if len(r.outfit) == 0 {
		needed, proofs := map[string]bool{"waterproof": r.Constraints.Waterproof, "windproof": r.Constraints.Windproof}[t.meaning]
		return proofs && needHolds(s, i, needed) || !proofs && slices.Contains([]string{"warm", "thick", "thin", "long_sleeved", "short_sleeved"}, t.meaning)
	}
	subjects, linked := s.subjects(i)
	noun := s.skip(i, 1, func(j int) bool { return s.modifies(j) && (!linked || !s.is(j, "comma", "and")) })
	switch {
	case s.at(noun).kind == garmentWord:
		run := s[i:noun].only(qualityWord)
		return s.negator(noun) >= 0 || s.isAdvised(noun) || anyHas(r.garmentsOf(s[noun:noun+1]), run...)
	case linked && len(subjects) > 0:
		return r.subjectsHave(s, i, subjects)
	case s.negator(i) >= 0 || s.isAdvised(i) || s.isSupposed(i):
		return true
	case s.at(i-1).text == "all":
		return !slices.ContainsFunc(r.outfit, func(d *described) bool { return d.Slot != wardrobe.Accessory && d.Slot != wardrobe.Shoes && !d.has(t) })
	case linked:
		return anyHas(r.referents(s, i), t)
	}
	if of := s.skip(i, 1, func(j int) bool { return s.modifies(j) || s.is(j, "aspect") }); s.is(of, "locates") && s.is(of+1, "definite") {
		if owner := s.skip(of+1, 1, s.modifies); s.at(owner).kind == garmentWord {
			return anyHas(r.garmentsOf(s[owner:owner+1]), t)
		}
	}
	return anyHas(r.outfit, t)
}

// subjectsHave asks one quality of every subject, and each of several ("white and blue") of some subject.
func (r *reader) subjectsHave(s sentence, i int, subjects sentence) bool {
	denied := s.negator(i) >= 0
	if run := s[s.skip(i, -1, s.modifies)+1 : s.skip(i, 1, s.modifies)]; len(run.only(qualityWord)) > 1 || s[i].meaning == "warm" {
		return anyHas(r.garmentsOf(subjects), s[i]) != denied || denied && s[i].meaning == "warm"
	}
	return denied && s[i].meaning == "thick" || !slices.ContainsFunc(subjects, func(subject term) bool {
		garments := r.garmentsOf(sentence{subject})
		return len(garments) > 0 && anyHas(garments, s[i]) == denied
	})
}

// subjects returns the garments that a quality is linked back to: "the tee and the jeans
// are blue", "the coat, in navy wool". It is linked with no subjects after "it is".
func (s sentence) subjects(i int) (garments sentence, linked bool) {
	j := s.skip(i, -1, func(j int) bool {
		return s.modifies(j) || s.is(j, "copula", "links", "auxiliary", "indefinite", "aspect") || s[j].text == "not" || s.is(j, "comma") && s.is(j+1, "links")
	})
	if !s[j+1:i].has("copula", "links") {
		return nil, false
	}
	if s.at(j).kind != garmentWord {
		return nil, s.is(j, "pronoun") || s[j+1:i].has("pronoun")
	}
	// "The tee with navy" and "the tee, with red as the accent" say nothing of the tee.
	if between := s[j+1 : i]; slices.ContainsFunc(between, func(t term) bool { return t.text == "with" }) && !between.has("pronoun") && s[i].meaning != "stated" {
		return nil, false
	}
	first := s.skip(j, -1, func(k int) bool { return s[k].kind == garmentWord || s.describes(k) || s.is(k, "definite", "and") })
	if s.at(j+1).text == "are" && (first < 0 || s[first].text == "both") {
		return s[first+1 : j+1].only(garmentWord), true
	}
	return s[j : j+1], true
}

// referents returns the garments that a statement at i can be about: those named before it
// in its clause or its sentence, those that an opening pronoun stands for, or else all.
func (r *reader) referents(s sentence, i int) []*described {
	start, _ := s.clause(i)
	// In "the coat is smart and the boots keep you dry" the subject is the boots.
	for j := start + 1; j < i; j++ {
		if s.is(j, "and") && s.at(j-1).kind != garmentWord && len(s[j:i].only(garmentWord)) > 0 {
			start = j
		}
	}
	for _, named := range []sentence{s[start:i].only(garmentWord), s[:i].only(garmentWord)} {
		if len(named) > 0 {
			return r.garmentsOf(named)
		}
	}
	if s.is(0, "pronoun") && len(r.earlier) > 0 {
		return r.garmentsOf(r.earlier)
	}
	return r.outfit
}

// protection returns the quality that "keeps the rain off" or "blocks the wind" claims, or "".
func (s sentence) protection(i int) string {
	start, _ := s.clause(i)
	verb := s.skip(i, -1, func(j int) bool {
		return j >= start && !s.is(j, "protects", "keeps") && s[j].kind != garmentWord && !s.is(j, "time", "supposes") && s[j].text != "on"
	})
	claimed := s.is(verb, "protects") || s.is(i+1, "protects") || s.is(verb, "keeps") && (s.is(verb+1, "away") || s.is(i+1, "away") || s.is(i+2, "away"))
	switch s[i].meaning {
	case "stays_dry":
		return "waterproof"
	case "rain", "heavy_rain", "wet":
		if claimed {
			return "waterproof"
		}
	case "wind", "gale":
		if claimed {
			return "windproof"
		}
	}
	return ""
}

// protects reports whether the garments spoken of keep out rain or wind. A scarf does, where it covers.
func (r *reader) protects(s sentence, i int, quality string) bool {
	start, end := s.clause(i)
	if len(r.outfit) == 0 || s[start:i].has("negates") {
		return true
	}
	for j := range s {
		if s[j].kind == garmentWord && s.isAdvised(j) {
			return true
		}
	}
	garments := r.referents(s, i)
	if len(s[:i].only(garmentWord)) > 0 && slices.ContainsFunc(s[i:end], func(t term) bool { return t.text == "with" }) {
		garments = slices.Concat(garments, r.garmentsOf(s[i:end].only(garmentWord)))
	}
	return slices.ContainsFunc(garments, func(d *described) bool {
		return (d.Slot == wardrobe.Shoes || !strings.Contains(s[i].text, "feet")) && d.has(term{meaning: quality}) ||
			quality == "windproof" && d.Slot == wardrobe.Accessory && d.facts.Has(lexicon.Warming)
	})
}
