package taste

import (
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
)

var closet = []wardrobe.Garment{
	{ID: "g1", Type: "shirt", Category: wardrobe.Top, Colors: []string{"red"}},
	{ID: "g2", Type: "shirt", Category: wardrobe.Top, Colors: []string{"white"}},
	{ID: "g3", Type: "jeans", Category: wardrobe.Bottom, Colors: []string{"blue"}},
}

func TestARefusalIsAttributedToWhatTheOutfitsDoNotShare(t *testing.T) {
	learned := Learn(closet, nil, slices.Repeat([]wardrobe.Opinion{
		{Verdict: wardrobe.TurnedDown, GarmentIDs: []string{"g1", "g3"}},
		{Verdict: wardrobe.Liked, GarmentIDs: []string{"g2", "g3"}},
	}, 3))
	if learned.Colors["red"] > -wardrobe.ClearLeaning || learned.Colors["white"] < wardrobe.ClearLeaning || learned.Colors["blue"] != 0 {
		t.Errorf("got %v", learned.Colors)
	}
}

func TestALikeWithdrawsARefusal(t *testing.T) {
	learned := Learn(closet, nil, []wardrobe.Opinion{
		{Verdict: wardrobe.TurnedDown, GarmentIDs: []string{"g1", "g3"}},
		{Verdict: wardrobe.Liked, GarmentIDs: []string{"g3", "g1"}},
	})
	if len(learned.TurnedDown) > 0 {
		t.Errorf("got %v", learned.TurnedDown)
	}
}

func TestTheWarmthShiftIsBounded(t *testing.T) {
	opinions := append(slices.Repeat([]wardrobe.Opinion{{Verdict: wardrobe.FeltCold}}, 10), wardrobe.Opinion{Verdict: wardrobe.FeltWarm})
	if got := Learn(closet, nil, opinions).ColderByC; got != 4.5 {
		t.Errorf("ten cold days and a warm one give %v °C, want 4.5", got)
	}
}
