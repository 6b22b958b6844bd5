package app_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

func mustChange(t *testing.T) func([]wardrobe.Garment, error) []wardrobe.Garment {
	return func(changed []wardrobe.Garment, err error) []wardrobe.Garment {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return changed
	}
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	if got := wardrobe.MessageOf(err).Code; got != code {
		t.Errorf("got %q (%v), want %s", got, err, code)
	}
}

func searchIDs(t *testing.T, r *apptest.Rig, q app.GarmentQuery) (all []string) {
	t.Helper()
	found, err := r.Closet.Search(t.Context(), q)
	for _, g := range mustChange(t)(found.Garments, err) {
		all = append(all, g.ID)
	}
	return all
}

func TestATagBoundsOutfitsPlansAndTrips(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	capsule := ids(tee, blouse, chinos, boot)
	mustChange(t)(r.Closet.EditAndRetag(ctx, capsule, nil, app.Retagging{Add: ids("#Travel")}))
	req := mildDay()
	req.Tag, req.With = "TRAVEL ", ids(sneakers)
	report := recommend(t, r, req)
	outfits := report.Outfits
	for _, plan := range []func(context.Context, app.PlanRequest) (wardrobe.Plan, error){r.Closet.PlanWeek, r.Closet.Pack} {
		made, err := plan(ctx, app.PlanRequest{When: req.When, Days: 3, Tag: "travel", With: req.With})
		if err != nil {
			t.Fatal(err)
		}
		for _, day := range made.Days {
			outfits = append(outfits, day.Outfit)
		}
	}
	for _, outfit := range outfits {
		if slices.ContainsFunc(outfit.GarmentIDs(), func(id string) bool { return id != sneakers && !slices.Contains(capsule, id) }) {
			t.Errorf("%v leaves the capsule", outfit.GarmentIDs())
		}
	}
	why, _ := r.Closet.Why(ctx, jeans, report.ID)
	equal(t, "outfits and the reason", []any{len(outfits) > 6, why.Reason}, []any{true, "outside_capsule"})
	req.Tag = "beach"
	_, err := r.Closet.Recommend(ctx, req)
	wantCode(t, err, "garment.no_tag")
}

func TestWhatIsPackedAwayOrWishedForIsNotSuggested(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	mustChange(t)(r.Closet.Edit(ctx, ids(jeans, cords, dress), wardrobe.Edits{"packed_away": "yes"}))
	wish, err := r.Closet.AddAs(ctx, wardrobe.Edits{"name": "black jeans"}, wardrobe.Wishlist)
	if err != nil {
		t.Fatal(err)
	}
	report := recommend(t, r, mildDay())
	for _, outfit := range report.Outfits {
		equal(t, "has the chinos", slices.Contains(outfit.GarmentIDs(), chinos), true)
	}
	why, _ := r.Closet.Why(ctx, jeans, report.ID)
	equal(t, "reason", why.Reason, "packed_away")
	for status, want := range map[wardrobe.Status][]string{"": {jeans}, wardrobe.Wishlist: {wish.ID}, wardrobe.AnyStatus: {jeans, wish.ID}} {
		equal(t, string(status), searchIDs(t, r, app.GarmentQuery{Search: "jeans", Status: status}), want)
	}
	_, err = r.Closet.Retire(ctx, ids(wish.ID))
	wantCode(t, err, "garment.retire_wish")
	bought := mustChange(t)(r.Closet.Confirm(ctx, ids(wish.ID)))[0]
	equal(t, "bought", bought.Text("bought"), string(r.App.Today()))
}

func TestRetiringRecordsWhatBecameOfAGarment(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	record := func(changed []wardrobe.Garment, err error) []string {
		g := mustChange(t)(changed, err)[0]
		return []string{g.Text("retired_as"), g.Text("retired_on"), g.Text("sold_for")}
	}
	today := string(r.App.Today())
	equal(t, "sold", record(r.Closet.RetireAs(ctx, ids(tee), wardrobe.Edits{"sold_for": "$12.50"})), ids("sold", today, "12.5"))
	equal(t, "corrected", record(r.Closet.Edit(ctx, ids(tee), wardrobe.Edits{"retired_as": "Worn out"})), ids("worn_out", today, ""))
	_, err := r.Closet.Edit(ctx, ids(tee), wardrobe.Edits{"sold_for": "3"})
	wantCode(t, err, "garment.not_sold")
	equal(t, "brought back", record(r.Closet.Confirm(ctx, ids(tee))), ids("", "", ""))
	_, err = r.Closet.Edit(ctx, ids(tee), wardrobe.Edits{"retired_as": "sold"})
	wantCode(t, err, "garment.not_retired")
}

func TestAGarmentIsBoughtAndRetiredOnADayThatHasBeen(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	for _, day := range []string{"0026-03-05", "1899-12-31", "2099-01-01", string(r.App.Today().AddDays(1))} {
		_, added := r.Closet.Add(ctx, wardrobe.Edits{"name": "cap", "bought": day})
		_, edited := r.Closet.Edit(ctx, ids(tee), wardrobe.Edits{"bought": day})
		_, retired := r.Closet.RetireAs(ctx, ids(tee), wardrobe.Edits{"retired_on": day})
		equal(t, day, ids(wardrobe.FieldOf(added), wardrobe.FieldOf(edited), wardrobe.FieldOf(retired)), ids("bought", "bought", "retired_on"))
	}
	mustChange(t)(r.Closet.Edit(ctx, ids(tee), wardrobe.Edits{"bought": string(r.App.Today())}))
	r.SetNow(r.Now().AddDate(0, 0, -3))
	mustChange(t)(r.Closet.Edit(ctx, ids(tee), wardrobe.Edits{"brand": "A stored date is not checked again"}))
}

func TestSearchFoldsNamesAndCountsMatchesOfAnotherStatus(t *testing.T) {
	r, ctx := apptest.New(t), t.Context()
	r.Add("Café shirt", "Levi’s jeans", "Norrøna jacket", "Weißes Hemd shirt", "Levi´s cap", "Levi's belt")
	mustChange(t)(r.Closet.Edit(ctx, ids("g1"), wardrobe.Edits{"pattern": "Shibori", "tags": "Été", "size": "XL", "care": "Dry clean only", "location": "Attic, box 2"}))
	mustChange(t)(r.Closet.Retire(ctx, ids("g5")))
	mustChange(t)(r.Closet.Delete(ctx, ids("g6")))
	for q, want := range map[app.GarmentQuery][]string{
		{Search: "cafe"}: {"g1"}, {Search: "levis"}: {"g2", "g5"}, {Search: "LEVI‘S"}: {"g2", "g5"}, {Search: "norrona"}: {"g3"}, {Search: "weisses"}: {"g4"},
		{Search: "shibori ete attic xl clean"}: {"g1"}, {Tag: "ÉTÉ", Size: "xl", Care: "dry clean", Location: "attic"}: {"g1"},
		{Size: "L"}: nil, {Location: "box 22"}: nil, {Status: wardrobe.Deleted}: {"g6"},
	} {
		equal(t, q.Search+q.Size, searchIDs(t, r, q), want)
	}
	found, _ := r.Closet.Search(ctx, app.GarmentQuery{Search: "levis", Status: wardrobe.Confirmed})
	equal(t, "elsewhere", found.Elsewhere, map[wardrobe.Status]int{wardrobe.Retired: 1, wardrobe.Deleted: 1})
}

func TestUndoNeverErasesALaterEdit(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	before := mustChange(t)(r.Closet.Garments(ctx, ""))
	undoable, bulk := app.Undoable(ctx)
	mustChange(t)(r.Closet.Edit(undoable, ids(tee, jeans), wardrobe.Edits{"warmth": "5"}))
	mustChange(t)(r.Closet.Delete(undoable, ids(tee)))
	mustChange(t)(r.Closet.Edit(ctx, ids(jeans), wardrobe.Edits{"brand": "Later"}))
	r.Restart()

	restored, err := r.Closet.Undo(ctx, bulk.ID())
	wantCode(t, err, "garment.changed_since")
	after := mustChange(t)(r.Closet.Garments(ctx, ""))
	equal(t, "restored", []any{restored, after[1]}, []any{before[1:2], before[1]})
	equal(t, "the later edit", []any{after[3].Brand, after[3].Warmth}, []any{"Later", 5})
	_, err = r.Closet.Undo(ctx, bulk.ID())
	wantCode(t, err, "garment.nothing_to_undo")
}

func TestUndoStepsBackThroughADay(t *testing.T) {
	r, ctx := smallCloset(t), t.Context()
	for _, brand := range []string{"Old", "First", "Second", "Second"} {
		undoable, _ := app.Undoable(ctx)
		mustChange(t)(r.Closet.Edit(undoable, ids(tee), wardrobe.Edits{"brand": brand}))
		if brand == "Old" {
			r.SetNow(r.Now().Add(25 * time.Hour))
		}
	}
	for _, want := range []string{"First", "Old"} {
		equal(t, "brand", mustChange(t)(r.Closet.Undo(ctx, ""))[0].Brand, want)
	}
	_, err := r.Closet.Undo(ctx, "")
	wantCode(t, err, "garment.nothing_to_undo")
}
