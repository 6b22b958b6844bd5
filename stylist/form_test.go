package stylist

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func TestNothingThatTheFormAllowsIsDropped(t *testing.T) {
	server := llmtest.NewServer(t)
	server.Script("outfits", llmtest.Anything(rand.New(rand.NewPCG(1, 2)).IntN, "An easy choice."))
	model, _ := server.Model(t)
	sample := sampleCloset()
	var briefs []wardrobe.Brief
	for _, closet := range [][]wardrobe.Garment{sample, largeCloset(300)} {
		for _, occasion := range []string{"casual", "work", "job interview", "dinner"} {
			for _, f := range []wardrobe.Forecast{dry(-6, -1), rainy(8, 12), dry(13, 19), dry(22, 29)} {
				briefs = append(briefs, briefFor(closet, f, occasion))
			}
		}
	}
	for i := 0; i < len(sample); i += 3 {
		brief := briefFor(sample, dry(10, 16), "work")
		brief.Pinned = []string{sample[i].ID}
		briefs = append(briefs, brief)
	}
	most := briefFor(largeCloset(300), dry(10, 16), "casual")
	most.Count = wardrobe.MaxCount
	for _, brief := range append(briefs, most) {
		s := mustNew(t, brief)
		for range 3 {
			answer, err := s.Ask(t.Context(), model, Selection{})
			if sel := s.Review(answer); err != nil || len(sel.Dropped) > 0 || len(sel.Outfits) != len(s.best) {
				t.Errorf("%s from %g °C with %v: kept %d, dropped %v, %v", brief.Occasion.Name, brief.Forecast.LowC, brief.Pinned, len(sel.Outfits), sel.Dropped, err)
				break
			}
		}
	}
	for _, request := range server.Requests("outfits") {
		if faults := request.Faults(); len(faults) > 0 {
			t.Fatal(faults)
		}
	}
}

func TestAModelThatFillsEveryFieldWearsOnlyTheAccessoriesOfTheDay(t *testing.T) {
	for _, c := range []struct {
		forecast        wardrobe.Forecast
		occasion        string
		offered, absent []string
	}{
		{dry(13, 19), "work", nil, []string{"Navy umbrella", "Black leather gloves", "Straw hat", "Black tights", "Burgundy scarf"}},
		{dry(23, 29), "casual", nil, []string{"Navy umbrella", "Navy silk tie"}},
		{dry(-6, -1), "dinner", []string{"Black leather gloves", "Burgundy scarf"}, []string{"Navy umbrella"}},
	} {
		offered := map[string]bool{}
		for _, f := range mustNew(t, briefFor(sampleCloset(), c.forecast, c.occasion)).fields() {
			for _, w := range slices.Concat(f.choices...) {
				offered[w.Name] = true
			}
		}
		for _, name := range slices.Concat(c.offered, c.absent) {
			if offered[name] != slices.Contains(c.offered, name) {
				t.Errorf("%s from %g °C: %s is offered: %v", c.occasion, c.forecast.LowC, name, offered[name])
			}
		}
	}
}

func TestAServerThatEnforcesNothingIsStillRead(t *testing.T) {
	for reply, want := range map[string][]string{
		`{"outfits":[{"garment_ids":["g1","g4","g6"],"rationale":""}]}`:                                 nil,
		`{"outfit_1":{"top":"g1","bottom":"g4","mid":"none","outer":null,"shoes":"g6","rationale":""}}`: nil,
		`{"outfits":[{"top":"g1","bottom":"g4","shoes":"g6","rationale":""}]}`:                          nil,
		`{"outfit_1":{"top":"<id>","bottom":"g4","shoes":"g6","rationale":""}}`:                         {"unknown_id"},
		`{"outfit_1":{"top":"none","bottom":"g4","shoes":"g6","rationale":""}}`:                         {"incomplete"},
		`{"outfit_1":{"top":1,"bottom":"g4","rationale":""}}`:                                           {"invalid"},
		`{"outfit_1":{"top":"g1","bottom":"g4"}}`:                                                       {"invalid"},
		`{}`: {"invalid"},
	} {
		server := llmtest.NewServer(t)
		server.Script("outfits", llmtest.Text(reply))
		model, ledger := server.Model(t)
		s := smallStylist(t, dry(17, 21))
		answer, err := s.Ask(t.Context(), model, Selection{})
		sel := s.Review(answer)
		var got []string
		if err != nil {
			got = append(got, string(ledger.Calls()[0].Outcome))
		}
		for _, d := range sel.Dropped {
			got = append(got, d.Finding.Guard)
		}
		if !slices.Equal(got, want) || want == nil && len(sel.Outfits) != 1 {
			t.Errorf("%s gave %v and %d outfits", reply, got, len(sel.Outfits))
		}
	}
}
