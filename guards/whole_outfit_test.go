package guards_test

import (
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func closetForEveryCode(t *testing.T) []wardrobe.Garment {
	t.Helper()
	closet := testCloset(t)
	for _, row := range [][2]string{
		{"tank", "black tank top"}, {"gloves", "black gloves"}, {"denim", "blue denim jacket"}, {"tie", "navy tie"}, {"tights", "black tights"},
		{"white", "white midi dress"}, {"sparkly", "purple sparkly cutout dress"}, {"black", "black midi dress"}, {"heels", "black heels"},
		{"navyjacket", "navy suit jacket"}, {"grayjacket", "gray suit jacket"}, {"graytrousers", "gray suit trousers"},
	} {
		g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: row[1]})
		if err != nil {
			t.Fatal(err)
		}
		g.ID = row[0]
		closet = append(closet, g)
	}
	return closet
}

func TestTheWholeOutfitIsJudged(t *testing.T) {
	for _, c := range []struct {
		name, code, note string
		low, high        float64
		adjustment       wardrobe.Adjustment
		ids, want, says  string
	}{
		{name: "a tank top and no coat", low: -5, high: 8, ids: "tank jeans boots", want: "warn comfort model", says: "too light"},
		{name: "a tank top under a peacoat", low: -25, high: -25, ids: "tank jeans coat boots", want: "warn comfort model", says: "too light"},
		{name: "enough layers", low: -25, high: -25, ids: "shirt sweater jeans parka boots"},
		{name: "a T-shirt under a peacoat", low: 2, high: 2, ids: "tee jeans coat boots", want: "warn comfort model", says: "warm layer"},
		{name: "woolens with shorts", low: 17, high: 26, ids: "tee shorts sneakers beanie scarf gloves", want: "warn comfort model", says: "gloves"},
		{name: "three layers", low: 17, high: 27, ids: "tee cardigan denim jeans sneakers", want: "warn comfort model", says: "too warm"},
		{name: "three layers on a day that starts cold", low: 7, high: 22, ids: "tee cardigan denim jeans sneakers"},
		{name: "a hoodie that cannot come off", low: 17, high: 28, ids: "hoodie jeans sneakers", want: "warn comfort model", says: "more than is needed"},
		{name: "a T-shirt on a day that never warms", low: 10, high: 13, ids: "tee jeans sneakers", want: "warn comfort model", says: "too light"},
		{name: "a jacket on a hot, dry day", low: 20, high: 30, ids: "tee shorts denim sneakers", want: "warn comfort model", says: "more than is needed"},
		{name: "gloves on a mild day", low: 13, high: 19, ids: "shirt jeans sneakers gloves", want: "warn comfort model", says: "gloves"},
		{name: "halves of two suits", code: wardrobe.CodeBusiness, ids: "shirt navyjacket graytrousers heels", want: "warn dress_code model", says: "different suits"},
		{name: "one suit", code: wardrobe.CodeBusiness, ids: "shirt grayjacket graytrousers heels"},
		{name: "bare legs in frost", low: -3, high: 3, ids: "dress sweater coat boots", want: "warn comfort model", says: "legs bare"},
		{name: "tights in frost", low: -3, high: 3, ids: "dress sweater coat boots tights"},
		{name: "no coat at home", code: wardrobe.CodeHome, low: -3, high: 3, ids: "hoodie jeans sneakers"},
		{name: "a tie on a T-shirt", ids: "tee jeans sneakers tie", want: "warn accessories model", says: "collar"},

		{name: "jeans against the note", note: "no jeans", ids: "tee jeans sneakers", want: "warn note model", says: "against your note"},
		{name: "a wish passed over", note: "with my scarf", ids: "tee jeans sneakers", want: "warn note model", says: "scarf"},
		{name: "heels for walking", code: wardrobe.CodeDinner, note: "lots of walking", ids: "black heels", want: "warn note model", says: "walking"},

		{name: "sparkle at a funeral", code: wardrobe.CodeMourning, ids: "sparkly heels", want: "warn dress_code model", says: "out of place"},
		{name: "black at a funeral", code: wardrobe.CodeMourning, ids: "black heels"},
		{name: "one warning for a hoodie at a wake", code: wardrobe.CodeMourning, ids: "black hoodie heels", want: "warn formality model"},
		{name: "white at a wedding", code: wardrobe.CodeWeddingDay, ids: "white heels", want: "warn dress_code model"},
		{name: "white at a dinner", code: wardrobe.CodeDinner, ids: "white heels"},
		{name: "allowed by the owner", code: wardrobe.CodeMourning, adjustment: wardrobe.Adjustment{Allow: []string{"white"}}, ids: "white heels"},
		{name: "jeans allowed at work", code: wardrobe.CodeBusinessCasual, adjustment: wardrobe.Adjustment{Allow: []string{"jeans"}}, ids: "shirt jeans loafers"},
		{name: "forbidden by the owner", adjustment: wardrobe.Adjustment{Forbid: []string{"sneakers"}}, ids: "tee jeans sneakers", want: "warn dress_code model"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.low == 0 {
				c.low, c.high = 14, 18
			}
			brief := &wardrobe.Brief{
				Occasion: wardrobe.Occasion{Code: c.code}.DressCode().Occasion("the day"), Note: c.note, Adjustment: c.adjustment,
				Forecast: wardrobe.Forecast{LowC: c.low, HighC: c.high}, Available: closetForEveryCode(t),
				Constraints: wardrobe.Constraints{WarmthMin: wardrobe.WarmthAt(c.high), WarmthMax: wardrobe.WarmthAt(c.low)},
			}
			got, messages := summarize(guards.NewChecker(brief).Check(propose(c.ids), guards.Round{Source: wardrobe.SourceModel, SkipRationale: true}))
			if got != c.want || !strings.Contains(messages, c.says) {
				t.Errorf("got %q (%s), want %q saying %q", got, messages, c.want, c.says)
			}
		})
	}
}
