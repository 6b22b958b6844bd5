package api_test

import (
	"slices"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func TestWordsAreTaughtAndCodesAdjusted(t *testing.T) {
	c := newClient(t)
	c.Add("White oxford shirt", "Gray chinos", "Brown loafers")
	taken := func(fields string) wardrobe.CodeTaken {
		var report wardrobe.Report
		c.do("POST recommendations", `{"forecast":{"low_c":18,"high_c":22},"occasion":"standup"`+fields+`}`).Want(201).Decode(&report)
		return report.DressCode
	}
	if got := taken(""); got.Understood {
		t.Errorf("before teaching: %+v", got)
	}
	c.do("POST occasions", `{"words":"standup","dress_code":"business"}`).Want(200)
	if got := taken(""); got.Name != "business" || !got.Understood {
		t.Errorf("after teaching: %+v", got)
	}
	if got := taken(`,"dress_code":"date"`); got.Name != "date" {
		t.Errorf("with a chosen code: %+v", got)
	}
	var reading app.OccasionReading
	if c.do("GET occasions?words=gym+then+standup").Want(200).Decode(&reading); reading.Words != "standup" || len(reading.OtherParts) != 1 {
		t.Errorf("read as %+v", reading)
	}
	c.do("PUT dress-codes/business-casual", `{"formality":2,"allow":["Jeans"]}`).Want(200)
	c.do("GET routine").Want(200)
	var list struct {
		DressCodes []app.OwnDressCode `json:"dress_codes"`
	}
	c.do("GET dress-codes").Want(200).Decode(&list)
	if !slices.ContainsFunc(list.DressCodes, func(d app.OwnDressCode) bool {
		return d.Name == "business casual" && d.MinFormality == 2 && slices.Contains(d.Adjustment.Allow, "jeans")
	}) {
		t.Errorf("listed %+v", list)
	}
	c.do("DELETE occasions?words=standup").Want(200)
	c.do("DELETE occasions?words=standup").Want(404)
}
