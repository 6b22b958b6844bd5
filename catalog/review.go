package catalog

import (
	"maps"
	"slices"
	"strings"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// How many choices a question offers. Types that no recognizer ranked need more.
const (
	maxChoices       = 5
	maxUnrankedTypes = 10
)

// A Review is a draft with all that its owner needs to check it.
type Review struct {
	Draft wardrobe.Garment
	// Subject is set while the draft has no category because its photo is not of a known garment.
	Subject wardrobe.Subject
	// SameAs is an earlier garment that the photo may show again, or nil.
	SameAs *wardrobe.Garment
	// Asked is about what is in doubt. Unasked is about the rest of type, color and pattern.
	Asked, Unasked []Question
	// PutOff says that the owner has left the draft for later.
	PutOff bool
	// Notes say why the recognizer stood in for a model, or where it disagreed with it.
	Notes []wardrobe.Message
}

// A Question is about one field of a draft. That of colors is about the main one.
type Question struct {
	Field wardrobe.Field
	// Current is the draft's value, or "".
	Current string
	// Choices are the likeliest values, starting with Current if there is one.
	// A field that has only a few values has them all, in their own order.
	Choices []string
	// Suggested is the choice that the owner made for a garment that looks alike, or "".
	Suggested string
}

// A Reviewer works out the questions about the drafts of one closet.
type Reviewer struct {
	garments  []wardrobe.Garment
	sightings map[string]wardrobe.Sighting
	// corrected has, for each field, the garments in which the owner replaced the recognizer's guess.
	corrected map[wardrobe.Field][]*wardrobe.Garment
}

// NewReviewer takes all of a closet's garments, and the sightings by photo key.
func NewReviewer(garments []wardrobe.Garment, sightings map[string]wardrobe.Sighting) *Reviewer {
	r := &Reviewer{garments: garments, sightings: sightings, corrected: map[wardrobe.Field][]*wardrobe.Garment{}}
	for i := range garments {
		g := &garments[i]
		for _, f := range rankedFields() {
			guess, value := r.firstGuess(g, f), answerOf(g, f)
			if guess != "" && value != "" && value != guess && (g.States(f) || g.States(wardrobe.FieldName) && namedFields(g)[f]) {
				r.corrected[f] = append(r.corrected[f], g)
			}
		}
	}
	return r
}

// rankedFields are those whose values a recognizer ranks.
func rankedFields() []wardrobe.Field {
	return []wardrobe.Field{wardrobe.FieldType, wardrobe.FieldColors, wardrobe.FieldPattern}
}

func (r *Reviewer) firstGuess(g *wardrobe.Garment, f wardrobe.Field) string {
	if guesses := r.sightings[g.Photo].Guesses[f]; len(guesses) > 0 {
		return guesses[0]
	}
	return ""
}

func answerOf(g *wardrobe.Garment, f wardrobe.Field) string {
	if f == wardrobe.FieldColors {
		return g.MainColor()
	}
	return g.Text(f)
}

// Review returns the questions about a draft.
func (r *Reviewer) Review(draft wardrobe.Garment) Review {
	review := Review{Draft: draft}
	if draft.Category == "" {
		review.Subject = r.sightings[draft.Photo].Subject
	}
	if draft.Doubts(wardrobe.FieldPhoto) {
		review.SameAs = SameGarment(&draft, r.garments, r.sightings)
	}
	asked := askedFields(&draft)
	for _, f := range asked {
		review.Asked = append(review.Asked, r.question(&draft, f))
	}
	for _, f := range rankedFields() {
		if !slices.Contains(asked, f) {
			review.Unasked = append(review.Unasked, r.question(&draft, f))
		}
	}
	return review
}

// askedFields returns the fields in doubt, less those that an answer about the type settles.
func askedFields(g *wardrobe.Garment) []wardrobe.Field {
	asksType := g.Doubts(wardrobe.FieldType) || g.Doubts(wardrobe.FieldCategory) && g.Type == ""
	return slices.DeleteFunc(wardrobe.Fields(), func(f wardrobe.Field) bool {
		switch {
		case f == wardrobe.FieldType:
			return !asksType
		case asksType && (f == wardrobe.FieldCategory || g.Assumes(f)):
			return true
		}
		return !g.Doubts(f)
	})
}

func (r *Reviewer) question(g *wardrobe.Garment, f wardrobe.Field) Question {
	q := Question{Field: f, Current: answerOf(g, f), Suggested: r.suggestion(g, f)}
	if q.Choices = allAnswers(f); q.Choices != nil {
		return q
	}
	guesses := r.sightings[g.Photo].Guesses[f]
	limit := maxChoices
	if f == wardrobe.FieldType && len(guesses) <= 1 {
		limit = maxUnrankedTypes
	}
	for _, value := range slices.Concat([]string{q.Current, q.Suggested}, guesses, usualAnswers(g, f)) {
		if value != "" && len(q.Choices) < limit && !slices.Contains(q.Choices, value) {
			q.Choices = append(q.Choices, value)
		}
	}
	return q
}

// allAnswers returns the values of a field that has only a few, and otherwise nil.
func allAnswers(f wardrobe.Field) (values []string) {
	switch f {
	case wardrobe.FieldCategory:
		for _, c := range wardrobe.Categories() {
			values = append(values, string(c))
		}
	case wardrobe.FieldWarmth, wardrobe.FieldFormality:
		values = []string{"1", "2", "3", "4", "5"}
	case wardrobe.FieldWaterproof, wardrobe.FieldWindproof, wardrobe.FieldLent, wardrobe.FieldPackedAway:
		values = []string{"no", "yes"}
	}
	return values
}

// usualAnswers fill the choices that the recognizer leaves open.
func usualAnswers(g *wardrobe.Garment, f wardrobe.Field) []string {
	switch {
	case f == wardrobe.FieldName:
		return []string{lexicon.GeneratedName(g)}
	case f == wardrobe.FieldType && g.Doubts(wardrobe.FieldCategory):
		return acrossCategories(g.Category)
	case f == wardrobe.FieldType:
		return commonTypes(g.Category)
	case f == wardrobe.FieldColors:
		return slices.Concat([]string(g.Colors), similarColors()[g.MainColor()])
	case f == wardrobe.FieldPattern:
		return commonPatterns()
	case f == wardrobe.FieldMaterial:
		return []string{g.TypeInfo().Material, "cotton", "wool", "polyester", "leather"}
	}
	return nil
}

// suggestion returns the owner's correction of the garment that looks most like the draft, or "".
// Garments that look alike share a type but not a color or pattern, so those
// corrections carry over only to a draft that has the same wrong guess.
func (r *Reviewer) suggestion(draft *wardrobe.Garment, f wardrobe.Field) string {
	if draft.States(f) {
		return ""
	}
	own := recognize.Signature(r.sightings[draft.Photo].Signature)
	var value string
	var most float64
	for _, g := range r.corrected[f] {
		if g.Photo == draft.Photo || f != wardrobe.FieldType && r.firstGuess(g, f) != answerOf(draft, f) {
			continue
		}
		other := r.sightings[g.Photo].Signature
		if likeness := own.Likeness(other); likeness >= most && own.Alike(other) {
			value, most = answerOf(g, f), likeness
		}
	}
	if value == answerOf(draft, f) {
		return ""
	}
	return value
}

// AnswerText returns one of a question's choices as the text of an edit. A color replaces the main one
// and the others stay. If it was one of the others, the two change places.
func AnswerText(draft *wardrobe.Garment, f wardrobe.Field, choice string) string {
	if f != wardrobe.FieldColors || len(draft.Colors) == 0 {
		return choice
	}
	colors := slices.Clone(draft.Colors)
	if i := slices.Index(colors, choice); i >= 0 {
		colors[i] = colors[0]
	}
	colors[0] = choice
	return strings.Join(colors, "|")
}

// Answer is lexicon.Edit for a draft in review. The generated name, if it is chosen, goes on following
// the fields. A type settles the category and warmth, unless it is one that may suit any weather.
func Answer(draft wardrobe.Garment, answers wardrobe.Edits) (wardrobe.Garment, error) {
	answers = maps.Clone(answers)
	if name := answers[wardrobe.FieldName]; name == lexicon.GeneratedName(&draft) && draft.Doubts(wardrobe.FieldName) {
		draft.Name, draft.Uncertain = name, withoutField(draft.Uncertain, wardrobe.FieldName)
		delete(answers, wardrobe.FieldName)
	}
	g, err := lexicon.Edit(draft, answers)
	if _, typeGiven := answers[wardrobe.FieldType]; err != nil || !typeGiven {
		return g, err
	}
	if _, known := lexicon.LookupType(g.Type); !known && g.Category != "" {
		g.Uncertain = withoutField(g.Uncertain, wardrobe.FieldCategory)
	}
	if g.Assumes(wardrobe.FieldWarmth) {
		if g.Uncertain = withoutField(g.Uncertain, wardrobe.FieldWarmth); suitsAnyWeather(g.Type) {
			g.Doubt(wardrobe.FieldWarmth)
		}
	}
	return g, nil
}

func withoutField(fields []wardrobe.Field, f wardrobe.Field) []wardrobe.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(other wardrobe.Field) bool { return other == f })
}
