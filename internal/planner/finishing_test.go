package planner

import (
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestATripTakesFewerAccessoriesThanAWeekAtHome(t *testing.T) {
	closet := closetOf(t, "white shirt", "blue shirt", "navy polo", "gray t-shirt", "black blouse", "khaki chinos", "gray trousers", "black loafers",
		"black leather belt", "black handbag", "green tote", "black clutch", "gold hoop earrings", "gold stud earrings", "gold necklace", "black sunglasses")
	req := Request{Closet: closet, Days: daysOf(5, 19, 25, "casual", "work", "dinner")}
	trip, atHome := mustPack(t, req, 0), 0
	for _, g := range mustWeek(t, req).Garments {
		if g.Category == wardrobe.Accessory {
			atHome++
		}
	}
	if packed := pieces(trip, wardrobe.Accessory); packed == 0 || packed > 3 || atHome <= packed {
		t.Errorf("%d accessories on the trip and %d at home", packed, atHome)
	}
	closet.Unadorned = true
	if packed := pieces(mustPack(t, req, 0), wardrobe.Accessory); packed > 0 {
		t.Errorf("%d accessories with the setting off", packed)
	}
}
