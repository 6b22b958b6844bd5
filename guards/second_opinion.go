package guards

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// farSteps is how far apart two values of warmth or formality are when they disagree.
const farSteps = 2

// Opinion is what the recognizer holds to be true of a photo. What it doubts is zero.
type Opinion struct {
	Category wardrobe.Category
	Color    string
	// Daylight says that Color is corrected for the room's light, so that a neighboring shade disagrees too.
	Daylight      bool
	Type, Pattern string
	// Material counts if SeesMaterial is set. Empty then means none of those that show in a photo.
	Material          string
	SeesMaterial      bool
	Warmth, Formality int
	NoClothing        bool
}

// doubts collects the objections to one draft.
type doubts struct {
	draft    wardrobe.Garment
	findings []wardrobe.Finding
	// objected lists the fields that have a finding.
	objected []wardrobe.Field
}

// add marks a field as uncertain. Only its first objection makes a finding.
func (d *doubts) add(f wardrobe.Field, why wardrobe.Message) {
	if slices.Contains(d.objected, f) {
		return
	}
	d.draft.Doubt(f)
	d.objected = append(d.objected, f)
	d.findings = append(d.findings, wardrobe.Finding{
		Guard: "second_opinion", Severity: wardrobe.Warn, Cause: wardrobe.CauseModel, Stage: wardrobe.StageValidate, Attempt: 1,
		Code: why.Code, Args: why.Args, Message: words.Writer{}.Say(why),
	})
}

func (d *doubts) disagree(f wardrobe.Field, seen any) {
	d.add(f, wardrobe.Msg("catalog.disagreement", "field", f, "said", strings.Split(d.draft.Text(f), "|"), "seen", seen))
}

// SecondOpinion returns a vision model's draft with each field marked uncertain
// on which the recognizer disagrees, and a warning for each. No value changes.
func SecondOpinion(draft wardrobe.Garment, seen Opinion) (wardrobe.Garment, []wardrobe.Finding) {
	d := doubts{draft: draft}
	d.compare(seen)
	return d.draft, d.findings
}

// CheckDescription is SecondOpinion with the checks that need no recognizer: for unknown words, for
// values that do not fit together, and for a repeat of an earlier draft of the same photo.
func CheckDescription(draft wardrobe.Garment, earlier []wardrobe.Garment, seen Opinion) (wardrobe.Garment, []wardrobe.Finding) {
	d := doubts{draft: draft}
	d.compare(seen)
	d.checkWords()
	d.checkAgainstType()
	if len(lexicon.NameConflicts(&draft)) > 0 || !namesAGarment(&draft) {
		d.add(wardrobe.FieldName, wardrobe.Msg("catalog.name_conflict", "name", draft.Name))
	}
	if slices.ContainsFunc(earlier, func(g wardrobe.Garment) bool { return g.Type == draft.Type && g.MainColor() == draft.MainColor() }) {
		d.add(wardrobe.FieldType, wardrobe.Msg("catalog.repeated", "name", draft.Name))
	}
	return d.draft, d.findings
}

func namesAGarment(g *wardrobe.Garment) bool {
	t, _ := lexicon.TypeIn(g.Name)
	return t != nil || strings.Contains(strings.ToLower(g.Name), strings.ToLower(g.Type))
}

// Overlooked takes the recognizer's draft of a photo in which a model saw no clothing, and marks its type.
func Overlooked(draft wardrobe.Garment) (wardrobe.Garment, []wardrobe.Finding) {
	d := doubts{draft: draft}
	d.add(wardrobe.FieldType, wardrobe.Msg("catalog.overlooked"))
	return d.draft, d.findings
}

func (d *doubts) compare(seen Opinion) {
	g := d.draft
	if seen.NoClothing {
		d.add(wardrobe.FieldType, wardrobe.Msg("catalog.no_clothing_seen"))
	}
	if seen.disputesType(&g) {
		d.disagree(wardrobe.FieldType, seen.Type)
	}
	if seen.DisputesCategory(g.Category) {
		if g.Type != "" {
			d.draft.Doubt(wardrobe.FieldType) // a type of the wrong category is wrong too
		}
		d.disagree(wardrobe.FieldCategory, seen.Category)
	}
	if seen.disputesColors(g.Colors) {
		d.disagree(wardrobe.FieldColors, seen.Color)
	}
	if seen.Pattern != "" && seen.Pattern != g.Pattern {
		d.disagree(wardrobe.FieldPattern, seen.Pattern)
	}
	if seen.disputesMaterial(&g) && seen.Material != "" {
		d.disagree(wardrobe.FieldMaterial, seen.Material)
	} else if seen.disputesMaterial(&g) {
		d.add(wardrobe.FieldMaterial, wardrobe.Msg("catalog.material_unseen", "said", g.Material))
	}
	if farApart(g.Warmth, seen.Warmth) {
		d.disagree(wardrobe.FieldWarmth, seen.Warmth)
	}
	if farApart(g.Formality, seen.Formality) {
		d.disagree(wardrobe.FieldFormality, seen.Formality)
	}
}

func farApart(said, expected int) bool {
	return expected != 0 && max(said-expected, expected-said) >= farSteps
}

func (d *doubts) checkWords() {
	g := d.draft
	unknown := func(f wardrobe.Field) { d.add(f, wardrobe.Msg("catalog.unknown_word", "field", f, "said", g.Text(f))) }
	if _, known := lexicon.LookupType(g.Type); !known && g.Type != "" {
		unknown(wardrobe.FieldType)
	}
	if !slices.Contains(wardrobe.Patterns(), g.Pattern) {
		unknown(wardrobe.FieldPattern)
	}
	if g.Material != "" && !g.Assumes(wardrobe.FieldMaterial) && !lexicon.IsMaterial(g.Material) {
		unknown(wardrobe.FieldMaterial)
	}
}

// checkAgainstType marks values that are far from those of the draft's own type.
func (d *doubts) checkAgainstType() {
	g := d.draft
	t, known := lexicon.LookupType(g.Type)
	if !known {
		return
	}
	unusual := func(f wardrobe.Field, is bool) {
		if is {
			d.add(f, wardrobe.Msg("catalog.unusual", "field", f, "said", g.Text(f), "type", t.Name))
		}
	}
	unusual(wardrobe.FieldWarmth, farApart(g.Warmth, t.Warmth))
	unusual(wardrobe.FieldFormality, farApart(g.Formality, t.Formality))
	// Outer layers and boots of any type are made to keep out the weather.
	mayProtect := t.Category == wardrobe.Outer || t.Is(wardrobe.Boot)
	unusual(wardrobe.FieldWaterproof, g.Waterproof && !t.Waterproof && !mayProtect)
	unusual(wardrobe.FieldWindproof, g.Windproof && !t.Windproof && !mayProtect)
}

// DisputesCategory lets a mid layer pass for a top or an outer layer: a picture
// shows little of the difference between a cardigan, a shirt and a jacket.
func (o Opinion) DisputesCategory(c wardrobe.Category) bool {
	if c == wardrobe.Mid && (o.Category == wardrobe.Top || o.Category == wardrobe.Outer) {
		return false
	}
	return o.Category != "" && o.Category != c
}

// disputesType lets a more exact type pass if it is worn in the same way: chinos for trousers, but not sweatpants.
func (o Opinion) disputesType(g *wardrobe.Garment) bool {
	seen, known := lexicon.LookupType(o.Type)
	if !known || seen.Name == g.Type {
		return false
	}
	said := g.TypeInfo()
	return said.Name != g.Type || !said.KindOf(seen) || said.Category != seen.Category || farApart(said.Formality, seen.Formality) ||
		said.Is(wardrobe.Collared) != seen.Is(wardrobe.Collared)
}

func (o Opinion) disputesColors(colors []string) bool {
	switch {
	case o.Color == "" || len(colors) == 0:
		return false
	case o.Daylight:
		return colors[0] != o.Color
	}
	// A room's light moves a color as far as its neighboring shade.
	shades := map[string]string{"blue": "navy", "red": "burgundy", "green": "olive"}
	return !slices.ContainsFunc(colors, func(c string) bool { return c == o.Color || shades[c] == o.Color || shades[o.Color] == c })
}

// disputesMaterial compares only what shows in a photo. Knit and quilting can be of any fiber.
func (o Opinion) disputesMaterial(g *wardrobe.Garment) bool {
	if !o.SeesMaterial || g.Assumes(wardrobe.FieldMaterial) || g.Material == "" {
		return false
	}
	for _, shown := range []string{"denim", "leather", "lace", "knit", "quilted"} {
		if strings.Contains(g.Material, shown) {
			return o.Material != shown
		}
	}
	return o.Material == "denim" || o.Material == "lace" || o.Material == "leather" && g.Material != "suede"
}
