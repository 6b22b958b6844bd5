package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

func byIDs(ids ...string) app.OutfitChoice { return app.OutfitChoice{GarmentIDs: ids} }

// sure fails the test if what gave the value failed.
func sure[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func guardsOf(findings []wardrobe.Finding) (all []string) {
	for _, f := range findings {
		all = append(all, f.Guard+":"+strings.Join(f.GarmentIDs, "+"))
	}
	return all
}

func itemIDs(items []wardrobe.Item) []string { return wardrobe.Outfit{Items: items}.GarmentIDs() }

func addRule(t *testing.T, r *apptest.Rig, text string, occasions ...string) (app.StandingRule, error) {
	kind, subject, _ := strings.Cut(text, " ")
	return r.Closet.AddRule(t.Context(), wardrobe.Rule{Kind: wardrobe.RuleKind(kind), Subjects: []string{subject}, Occasions: occasions})
}

func TestACheckGivesEveryFindingAndRefusesNothing(t *testing.T) {
	r := smallCloset(t)
	more := r.Add("khaki shorts", "brown suede sandals")
	shorts, sandals := more[0], more[1]
	sure(addRule(t, r, "never shorts"))(t)
	sure(addRule(t, r, "never white oxford shirt"))(t)
	sure(r.Closet.Edit(t.Context(), ids(sneakers), wardrobe.Edits{wardrobe.FieldLent: "yes"}))(t)
	sure(r.Closet.Retire(t.Context(), ids(jeans)))(t)
	check := sure(r.Closet.CheckOutfit(t.Context(), day(1, 5, 90), byIDs(oxford, shorts, jeans, sandals, sneakers)))(t)
	got := guardsOf(check.Findings)
	for _, want := range []string{
		"unavailable:" + jeans, "laundry:" + sneakers, "incomplete:" + jeans + "+" + shorts, "slots:" + sneakers + "+" + sandals, "owner_rule:" + oxford,
		"owner_rule:" + shorts, "warmth:" + shorts, "warmth:" + sandals, "warmth:", "waterproof:", "wet_fabric:" + sandals,
	} {
		if !slices.Contains(got, want) {
			t.Errorf("%s is not among %v", want, got)
		}
	}
	if text := fmt.Sprint(check.Findings); !strings.Contains(text, `never to wear "white oxford shirt"`) {
		t.Errorf("a rule by id is not named in words: %s", text)
	}
	equal(t, "findings in a sound outfit", len(sure(r.Closet.CheckOutfit(t.Context(), mildDay(), byIDs(good3...)))(t).Findings), 0)
	equal(t, "runs", len(sure(r.Closet.Runs(t.Context(), 5))(t)), 0)
}

func TestWithNoWeatherAllElseIsChecked(t *testing.T) {
	r := smallCloset(t)
	check := sure(r.Closet.CheckOutfit(t.Context(), app.Request{}, byIDs(tee, parka)))(t)
	equal(t, "findings", guardsOf(check.Findings), ids("incomplete:"+tee, "no_shoes:"))
	equal(t, "has a forecast", check.Forecast != nil, false)
}

func TestAnyGarmentsCanBeCheckedMatchedAndFinished(t *testing.T) {
	r := apptest.New(t)
	r.Seed()
	all, random := sure(r.Closet.Garments(t.Context(), wardrobe.Confirmed))(t), rand.New(rand.NewPCG(1, 2))
	for range 60 {
		low := float64(random.IntN(36) - 8)
		req := day(low, low+6, float64(random.IntN(100)))
		req.Occasion = wardrobe.Occasions()[random.IntN(len(wardrobe.Occasions()))]
		d := sure(r.Closet.OutfitDay(t.Context(), req))(t)
		var chosen []wardrobe.Garment
		for _, i := range random.Perm(len(all))[:random.IntN(6)] {
			chosen = append(chosen, all[i])
		}
		own := itemIDs(d.Check(chosen).Items)
		equal(t, "garments checked", len(own), len(chosen))
		for _, slot := range d.Slots() {
			for _, m := range d.Matches(chosen, slot, "") {
				if !slices.Contains(m.GarmentIDs, m.Garment.ID) {
					t.Fatalf("%v with %s gives %v", own, m.Garment.ID, m.GarmentIDs)
				}
			}
		}
		whole, err := d.Finish(chosen, nil)
		if err != nil || slices.ContainsFunc(own, func(id string) bool { return !slices.Contains(whole, id) }) {
			t.Fatalf("%v was finished as %v: %v", own, whole, err)
		}
		for _, f := range d.Check(sure(r.Closet.OutfitGarments(t.Context(), whole))(t)).Findings {
			if slices.Contains([]string{"guard.no_top", "guard.no_bottom", "guard.no_clothes", "guard.shoes_missing"}, f.Code) {
				t.Errorf("%v was finished as %v: %s", own, whole, f.Message)
			}
		}
	}
}

func TestMatchesComeBestFirstAndSayWhatTheyDisplace(t *testing.T) {
	r := smallCloset(t)
	more := r.Add("khaki shorts", "navy suit")
	sure(r.Closet.Edit(t.Context(), ids(cords), wardrobe.Edits{wardrobe.FieldLent: "yes"}))(t)
	order := func(req app.Request, slot string, chosen ...string) (order []string) {
		for _, m := range sure(r.Closet.MatchOutfit(t.Context(), req, chosen, slot, ""))(t) {
			order = append(order, m.Garment.ID)
		}
		return order
	}
	cold := order(day(2, 8, 0), "bottom", oxford)
	equal(t, "the last bottom on a cold day", cold[len(cold)-1], cords)
	if slices.Index(cold, more[0]) < slices.Index(cold, jeans) {
		t.Errorf("shorts come before jeans in %v", cold)
	}
	work := mildDay()
	work.Occasion = "formal"
	equal(t, "the first bottom for a suit's jacket", order(work, "bottom", more[1])[0], "g14")
	equal(t, "the first coat in rain", order(day(10, 14, 95), "outer", good1...)[0], raincoat)
	equal(t, "the outfit with a dress", sure(r.Closet.MatchOutfit(t.Context(), mildDay(), good1, "dress", ""))(t)[0].GarmentIDs, ids(sneakers, dress))
}

func TestASavedOutfitIsOfferedWhenItSuits(t *testing.T) {
	r := apptest.New(t)
	r.Seed()
	own := r.Add("purple flannel shirt", "red corduroys", "green sneakers")
	sure(r.Closet.SaveOutfit(t.Context(), byIDs(own...), app.OutfitLabels{Occasions: ids("errands")}))(t)
	offered := func(req app.Request, occasion string) []string {
		req.Occasion = occasion
		if first := recommend(t, r, req).Outfits[0].GarmentIDs(); !slices.ContainsFunc(own, func(id string) bool { return !slices.Contains(first, id) }) {
			return first
		}
		return nil
	}
	equal(t, "on a day that it suits", offered(day(17, 20, 0), "errands"), own)
	equal(t, "for another occasion", offered(day(17, 20, 0), "formal"), nil)
	if wet := offered(day(9, 13, 95), "errands"); len(wet) <= len(own) {
		t.Errorf("in rain it is offered as %v, want it with a coat", wet)
	}
	without := day(17, 20, 0)
	without.Without = own[:1]
	equal(t, "with a piece left out", offered(without, "errands"), nil)
	if _, _, err := r.Closet.Wear(t.Context(), byIDs(own...), "yesterday"); err != nil {
		t.Fatal(err)
	}
	equal(t, "the day after it was worn", offered(day(17, 20, 0), "errands"), nil)
}

func TestOnlyCleanOutfitsThatSuitTheDayAreReady(t *testing.T) {
	r := smallCloset(t)
	summer := append(r.Add("white tank top", "khaki shorts"), sneakers)
	for _, outfit := range [][]string{good1, summer, good2, append(ids(parka), good3...)} {
		sure(r.Closet.SaveOutfit(t.Context(), byIDs(outfit...), app.OutfitLabels{}))(t)
	}
	if _, _, err := r.Closet.Wear(t.Context(), byIDs(tee), "yesterday"); err != nil {
		t.Fatal(err)
	}
	ready := func(req app.Request) (all []string) {
		for _, f := range sure(r.Closet.SavedOutfits(t.Context(), app.OutfitQuery{Day: sure(r.Closet.OutfitDay(t.Context(), req))(t), OnlyReady: true}))(t) {
			all = append(all, fmt.Sprint(f.ID, " ", f.Day.Suitability))
		}
		return all
	}
	equal(t, "ready in the cold", ready(day(1, 6, 0)), ids("f1 with_coat", "f4 suits"))
	if hot := ready(day(25, 31, 0)); !slices.Contains(hot, "f2 suits") || slices.Contains(hot, "f4 suits") {
		t.Errorf("ready in the heat: %v", hot)
	}
}

func TestAnOutfitThatLostAGarmentSaysSoAndStaysOne(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	spare := r.Add("black jeans")[0]
	sure(r.Closet.SaveOutfit(ctx, byIDs(good1...), app.OutfitLabels{Tags: ids("Spring, travel")}))(t)
	sure(r.Closet.Delete(ctx, ids(jeans)))(t)
	r.SetNow(r.Now().Add(30 * 24 * time.Hour))
	sure(r.Closet.Delete(ctx, ids(parka)))(t) // which ends older deletions for good
	sure(r.Closet.SaveOutfit(ctx, app.OutfitChoice{Favorite: "f1"}, app.OutfitLabels{Name: new("Monday")}))(t)
	sure(r.Closet.SaveOutfit(ctx, byIDs(oxford, sneakers), app.OutfitLabels{Name: new("Tuesday")}))(t)
	sure(r.Closet.Retire(ctx, ids(oxford)))(t)
	sure(r.Closet.Edit(ctx, ids(sneakers), wardrobe.Edits{wardrobe.FieldLent: "yes"}))(t)

	all := sure(r.Closet.SavedOutfits(ctx, app.OutfitQuery{Tag: "spring"}))(t)
	equal(t, "saved", fmt.Sprint(len(sure(r.Closet.Favorites(ctx))(t)), all[0].Name, all[0].Tags), "1Tuesday[spring travel]")
	var missing []string
	for _, m := range all[0].Missing {
		missing = append(missing, fmt.Sprint(m.ID, " ", m.Reason, " ", m.Replacements[0].Category))
	}
	equal(t, "missing", missing, ids(oxford+" retired top", jeans+" deleted bottom", sneakers+" lent shoes"))
	equal(t, "the best replacement for jeans", all[0].Missing[1].Replacements[0].ID, spare)

	changed := sure(r.Closet.ChangeOutfit(ctx, "f1", app.OutfitChange{Replace: map[string]string{jeans: spare, sneakers: ""}}))(t)
	equal(t, "garments", changed.GarmentIDs, ids(oxford, spare))
	sure(r.Closet.SaveOutfit(ctx, byIDs(good2...), app.OutfitLabels{}))(t)
	_, err := r.Closet.ChangeOutfit(ctx, "f1", app.OutfitChange{GarmentIDs: good2})
	equal(t, "making it another's double", wardrobe.KindOf(err), wardrobe.Conflict)
}

func TestARuleOnOneGarmentHoldsByItsID(t *testing.T) {
	r := smallCloset(t)
	r.Add("white T-shirt", "Jeans", "Cardigan", "Cardigan", "Shirt with stripes")
	garments := sure(r.Closet.Garments(t.Context(), wardrobe.Confirmed))(t)
	for i, subject := range app.RuleSubjects(garments) {
		rule := sure(addRule(t, r, "never "+subject))(t)
		equal(t, "the subjects of "+subject, rule.Subjects, ids(garments[i].ID))
	}
	sure(r.Closet.Edit(t.Context(), ids(oxford), wardrobe.Edits{wardrobe.FieldName: "Blue work top", wardrobe.FieldColors: "blue"}))(t)
	equal(t, "matches after a rename", sure(r.Closet.Rules(t.Context()))(t)[0].Matches, []wardrobe.List[string]{{oxford}})
	equal(t, "matches of a kind", sure(addRule(t, r, "never jeans"))(t).Matches, []wardrobe.List[string]{{jeans, "g13"}})
}

func TestARuleOnASuitCoversItsSet(t *testing.T) {
	r := smallCloset(t)
	r.Add("navy three-piece suit", "gray skirt suit", "black swimsuit", "navy blazer")
	equal(t, "suit", sure(addRule(t, r, "never suit"))(t).Matches[0], ids("g12", "g13", "g14", "g15", "g16"))
	equal(t, "gray suit", sure(addRule(t, r, "never gray suit"))(t).Matches[0], ids("g15", "g16"))
	equal(t, "suit jacket", sure(addRule(t, r, "never suit jacket"))(t).Matches[0], ids("g12", "g15"))
}

func TestRulesThatCannotAllBeKeptAreRefused(t *testing.T) {
	for rules, refused := range map[string]bool{
		"always jeans; always chinos":                                     true,
		"always jeans; always skirt":                                      true,
		"always jeans; always dress":                                      true,
		"always jeans; never pants":                                       true,
		"never pants; always jeans":                                       true,
		"always g4; never blue":                                           true,
		"always sneakers; always boots":                                   true,
		"always jeans; always sneakers; never sneakers with jeans":        true,
		"allow dress over pants; never pants with dress":                  true,
		"always jeans @work; always chinos":                               true,
		"always jeans @work; always chinos @dinner":                       false,
		"always jeans; always blue":                                       false,
		"always pants; never jeans":                                       false,
		"always jeans; always sneakers; always headscarf":                 false,
		"allow dress over pants; always jeans; always dress":              false,
		"always jeans; never jeans with sneakers; never shorts @outdoors": false,
	} {
		t.Run(rules, func(t *testing.T) {
			r := smallCloset(t)
			var err error
			for rule := range strings.SplitSeq(rules, "; ") {
				if err != nil {
					t.Fatal(err)
				}
				parts := strings.Split(rule, " @")
				_, err = addRule(t, r, parts[0], parts[1:]...)
			}
			if refused && wardrobe.MessageOf(err).Code != "closet.rule_contradicts" || !refused && err != nil {
				t.Errorf("the last rule gave %v", err)
			}
		})
	}
}

func TestTwoSpellingsAreOneSetAndANameInUseIsRefused(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	sure(r.Closet.Edit(ctx, ids(oxford), wardrobe.Edits{wardrobe.FieldSet: "Été set"}))(t)
	sure(r.Closet.Edit(ctx, ids(cords), wardrobe.Edits{wardrobe.FieldSet: "été  SET"}))(t)
	equal(t, "sets", len(sure(r.Closet.Sets(ctx))(t)), 1)
	req := mildDay()
	req.Count = wardrobe.MaxCount
	for _, outfit := range recommend(t, r, req).Outfits {
		if worn := outfit.GarmentIDs(); slices.Contains(worn, oxford) != slices.Contains(worn, cords) {
			t.Errorf("%v splits the set", worn)
		}
	}
	equal(t, "a name in use", wardrobe.MessageOf(r.Closet.MakeSet(ctx, "ÉTÉ SET", ids(tee, jeans), false)).Code, "outfit.set_taken")
	equal(t, "a piece of another set", wardrobe.MessageOf(r.Closet.MakeSet(ctx, "Other", ids(oxford, jeans), false)).Code, "outfit.in_other_set")
	equal(t, "joining", r.Closet.MakeSet(ctx, "ÉTÉ SET", ids(boot), true), nil)
	equal(t, "pieces", len(sure(r.Closet.Sets(ctx))(t)[0]), 3)
}

func TestARuleThatHoldsANameOutlastsARename(t *testing.T) {
	r := smallCloset(t)
	sure(addRule(t, r, "never pink silk blouse"))(t)
	sure(addRule(t, r, "never orange skirt"))(t)
	added := r.Add("Pink silk blouse", "Orange skirt", "Long orange skirt")
	sure(r.Closet.Edit(t.Context(), added[:1], wardrobe.Edits{wardrobe.FieldName: "Birthday top", wardrobe.FieldColors: "red"}))(t)
	sure(r.Closet.Edit(t.Context(), added[1:2], wardrobe.Edits{wardrobe.FieldName: "Short skirt"}))(t)
	rules := sure(r.Closet.Rules(t.Context()))(t)
	equal(t, "the subject that meant one garment", rules[0].Subjects[0], added[0])
	equal(t, "the subject that meant two", rules[1].Subjects[0], "orange skirt")
}
