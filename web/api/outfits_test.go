package api_test

import (
	"testing"

	"wardrobe/internal/app"
)

func TestAnOutfitIsCheckedFinishedSavedAndMended(t *testing.T) {
	c := newClient(t)
	c.Add("White oxford shirt", "Gray chinos", "Brown loafers", "Khaki shorts", "Blue jeans")
	const cold, mild = `"forecast":{"low_c":2,"high_c":6}`, `"forecast":{"low_c":17,"high_c":20}`
	c.do("POST outfits/check", `{"garment_ids":["g4"],`+cold+`}`).Want(200, `"incomplete"`, `"warmth"`, `"no_shoes"`)
	c.do("POST outfits/check", `{"garment_ids":["g9"]}`).Want(404)
	var check app.OutfitCheck
	if c.do("POST outfits/finish", `{"garment_ids":["g2"]}`).Want(200).Decode(&check); len(check.Items) != 3 || check.Forecast != nil {
		t.Errorf("finished as %+v", check)
	}
	c.do("POST outfits/matches", `{"garment_ids":["g1"],"slot":"bottom",`+cold+`}`).Want(200, `"caution"`)
	c.do("POST outfits/matches", `{"slot":"elbow"}`).Want(400)

	c.do("POST outfits", `{"garment_ids":["g3","g2","g1"],"name":"Monday","tags":["Spring"],"occasions":["work"]}`).Want(201, `"spring"`)
	c.do("GET favorites").Want(200, "Monday")
	c.do("GET outfits?tag=winter").Want(200).Lacks("Monday")
	c.do("POST outfits/ready", `{"occasion":"work",`+mild+`}`).Want(200, "Monday", `"suits"`)
	c.do("POST outfits/ready", `{"occasion":"sport",`+mild+`}`).Want(200).Lacks("Monday")

	c.do("DELETE garments/g2")
	c.do("GET outfits/f1").Want(200, `"deleted"`, "Blue jeans")
	c.do("POST outfits/check", `{"favorite":"f1"}`).Want(200, `"unavailable"`)
	var saved app.FavoriteOutfit
	c.do("PATCH outfits/f1", `{"replace":{"g2":"g5"},"tags":[]}`).Want(200).Decode(&saved)
	if saved.Name != "Monday" || len(saved.Garments) != 3 || len(saved.Missing)+len(saved.Tags) != 0 {
		t.Errorf("changed to %+v", saved)
	}
	c.do("DELETE outfits/f1").Want(200)
	c.do("GET outfits/f1").Want(404)
}
