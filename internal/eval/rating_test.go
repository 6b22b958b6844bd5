package eval

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func TestRatingsOutliveTheirEvalAndRubric(t *testing.T) {
	rig, lab := scripted(t, nil)
	must(lab.Run(t.Context(), once()))(t)
	var liked []string
	for n := 18; n > 0; n-- {
		item := must(lab.NextItem("default"))(t)
		rating := Rating{Suitability: 3, Faithfulness: 5}
		if n%2 == 0 {
			rating.Suitability, liked = 4, append(liked, item.prompt())
		}
		if err := lab.Rate("default", item.Key, rating); err != nil || item.Left != n {
			t.Fatalf("with %d left, want %d: %v", item.Left, n, err)
		}
	}
	if item := must(lab.NextItem("default"))(t); item != nil {
		t.Errorf("%s is offered again", item.Key)
	}
	if err := os.RemoveAll(lab.path(evalsDir)); err != nil {
		t.Fatal(err)
	}
	check := func() Agreement {
		if err := lab.JudgeRatings(t.Context(), "default"); err != nil {
			t.Fatal(err)
		}
		return must(lab.Summary("default"))(t).Agreement[0]
	}
	a := check()
	check()
	wantRequests(t, rig, 6, 6+18)
	if near(t, "kappa of a judge that always passes", a.Kappa, 0); a.N != 18 || a.Agreed != 9 || a.Spearman != nil || !a.TooFew {
		t.Errorf("got %+v", a)
	}

	writeFile(t, lab.path(rubricsDir), "suitability.txt", "Think as the owner does.")
	rig.Model.Script("judge_suitability", llmtest.Func(func(r *llmtest.Request) llmtest.Reply { return scored(indicator(slices.Contains(liked, r.User))) }))
	if pending := must(lab.Summary("default"))(t).Pending; pending != 18 {
		t.Errorf("%d calls are pending after one rubric changed, want 18", pending)
	}
	a = check()
	near(t, "kappa", a.Kappa, 1)
	near(t, "Spearman's rho", a.Spearman, 1)
}

func TestWrongAnswersAreRefused(t *testing.T) {
	_, lab := scripted(t, nil)
	for _, test := range []struct {
		err  error
		want wardrobe.Kind
	}{
		{lab.Rate("default", "x", Rating{0, 3}), wardrobe.Invalid}, {lab.Rate("default", "x", Rating{3, 6}), wardrobe.Invalid},
		{lab.Rate("default", "../x", Rating{3, 3}), wardrobe.NotFound},
		{lab.Choose("default", "x", "c"), wardrobe.Invalid}, {lab.Choose("default", "../x", ChooseA), wardrobe.NotFound},
	} {
		if wardrobe.KindOf(test.err) != test.want {
			t.Errorf("got %v, want kind %d", test.err, test.want)
		}
	}
}

func TestBlindPairsEndInAVerdict(t *testing.T) {
	rig, lab := scripted(t, nil, map[string]string{"WARDROBE_PRICES": dollarACall})
	if must(lab.CanMakePairs(t.Context(), "default"))(t) {
		t.Error("an empty closet is said to make pairs")
	}
	rig.Seed()
	if !must(lab.CanMakePairs(t.Context(), "default"))(t) || lab.MakePairs(t.Context(), "default") != nil || must(lab.CanMakePairs(t.Context(), "default"))(t) {
		t.Fatal("pairs were not made exactly once")
	}
	wantRequests(t, rig, 6, 0)
	blindPairs, sides := must(lab.blindPairs("default"))(t), map[Choice]bool{}
	for i, d := range blindPairs {
		pair := must(lab.NextPair("default"))(t)
		if text := string(must(json.Marshal(pair))(t)); pair.Key != d.Pair.Key || strings.Contains(text, "Easy.") || strings.Contains(text, "model") {
			t.Fatalf("the pair is not blind: %s", text)
		}
		if sides[d.ModelSide] = true; lab.Choose("default", pair.Key, d.ModelSide) != nil {
			t.Fatal("the choice was refused")
		}
		if i == 2 {
			wantText(t, must(lab.Summary("default"))(t).Preferences, "preferred in 3 of 3", "too few to tell")
		}
	}
	wantText(t, must(lab.Summary("default"))(t).Preferences, "100.00 cents a request. You prefer the model.")
	if len(sides) != 2 || must(lab.NextPair("default"))(t) != nil || len(must(lab.Summary("other"))(t).Preferences) > 0 {
		t.Errorf("the model stood on the sides %v, or the pairs outlast the choices or show in another closet", sides)
	}
}
