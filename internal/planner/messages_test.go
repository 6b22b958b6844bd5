package planner

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/internal/words/wordstest"
)

func codesOf(messages []wardrobe.Message) (codes []string) {
	for _, m := range messages {
		codes = append(codes, m.Code)
	}
	return codes
}

func TestAGarmentsNameIsNotTakenForLaundry(t *testing.T) {
	closet := closetOf(t, "white dress shirt", "jeans left in the wash", "black oxford shoes")
	plan := mustWeek(t, Request{Closet: closet, Days: daysOf(1, 18, 22, "formal"), With: []string{"g2"}})
	if !slices.ContainsFunc(plan.Days[0].Outfit.Warnings, func(f wardrobe.Finding) bool { return strings.Contains(f.Message, "in the wash") }) {
		t.Fatalf("no warning names the jeans: %v", plan.Days[0].Outfit.Warnings)
	}
	if want := "Clean clothes last through the plan."; plan.Advice[0] != want {
		t.Errorf("got %q, want %q", plan.Advice, want)
	}
}

// inEnglish returns a plan as JSON with every text written in English.
func inEnglish(t *testing.T, plan wardrobe.Plan) string {
	t.Helper()
	words.Writer{}.RewordPlan(&plan)
	data, err := json.Marshal(plan)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestPlansDoNotDependOnWording(t *testing.T) {
	plans := func(t *testing.T) []wardrobe.Plan {
		formal := closetOf(t, "blue dress shirt", "white oxford shirt", "gray suit trousers", "black oxford shoes")
		formal.Wear(monday.AddDays(-1), []string{"g1"})
		wet := closetOf(t, "red t-shirt", "blue t-shirt", "jeans", "trench coat", "sneakers")
		trip, err := planTrip(t.Context(), Request{Closet: wet, Days: []Day{dayOf(0, 23, 28, 90, "casual"), dayOf(1, 10, 14, 90, "casual")}}, 0)
		if err != nil {
			t.Fatal(err)
		}
		return []wardrobe.Plan{
			mustWeek(t, Request{Closet: formal, Days: daysOf(1, 20, 24, "formal")}), trip,
			mustWeek(t, Request{Closet: sample(), Days: daysOf(7, 2, 9, "work", "dinner", "sport")}),
		}
	}
	var scrambled []wardrobe.Plan
	t.Run("nonsense", func(t *testing.T) {
		wordstest.Nonsense(t)
		if scrambled = plans(t); !wordstest.Pattern.MatchString(scrambled[0].Advice[0]) {
			t.Errorf("%q is not from the catalog", scrambled[0].Advice)
		}
	})
	for i, plan := range plans(t) {
		if got, want := inEnglish(t, scrambled[i]), inEnglish(t, plan); got != want {
			t.Errorf("plan %d:\n got %s\nwant %s", i, got, want)
		}
	}
	for i, code := range []string{"planner.better_in_wash", "planner.umbrella"} {
		if got := codesOf(scrambled[i].AdviceCodes); !slices.Contains(got, code) {
			t.Errorf("plan %d advises %v, without %s", i, got, code)
		}
	}
}

func TestAStoredPlanIsWordedForItsReader(t *testing.T) {
	closet := closetOf(t, "blue shirt", "jeans", "navy peacoat", "black boots")
	data := inEnglish(t, mustWeek(t, Request{Closet: closet, Days: []Day{dayOf(0, 1, 12, 0, "casual")}}))
	var plan wardrobe.Plan
	if err := json.Unmarshal([]byte(data), &plan); err != nil {
		t.Fatal(err)
	}
	closet.Garments[2].Name = "Navy reefer"
	words.Writer{Units: wardrobe.US, Garment: func(id string) *wardrobe.Garment {
		return &closet.Garments[slices.IndexFunc(closet.Garments, func(g wardrobe.Garment) bool { return g.ID == id })]
	}}.RewordPlan(&plan)
	day := plan.Days[0]
	for _, text := range []string{day.Outfit.Rationale, day.Constraints.Reason} {
		if !strings.Contains(text, "34 to 54 °F") || strings.Contains(text, "°C") {
			t.Errorf("not in the reader's units: %s", text)
		}
	}
	if !strings.Contains(day.Outfit.Rationale, "navy reefer") || !slices.ContainsFunc(plan.Garments, func(g wardrobe.Garment) bool { return g.Name == "Navy reefer" }) {
		t.Errorf("the coat keeps its old name: %s", day.Outfit.Rationale)
	}
}
