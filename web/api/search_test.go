package api_test

import (
	"strings"
	"testing"
)

func TestGarmentsAreSearchedFilteredAndSortedAcrossPages(t *testing.T) {
	c := newClient(t)
	c.Add("White tee", "Gray chinos", "Navy wool peacoat", "Blue striped shirt", "Gray cardigan")
	c.do("PATCH garments/g3", `{"lent":true,"warmth":5}`).Want(200)
	c.do("POST wears", `{"garment_ids":["g4","g2"]}`).Want(201)
	for query, want := range map[string]string{
		"":                         "g1 g2 g3 g4 g5",
		"search=grey+pants":        "g2",
		"color=grey&sort=name":     "g5 g2",
		"category=top&sort=newest": "g4 g1",
		"pattern=striped":          "g4",
		"warmth=5&lent=true":       "g3",
		"sort=most-worn":           "g2 g4 g1 g3 g5",
		"sort=name&no_photo=true":  "g4 g5 g2 g3 g1",
		"status=retired":           "",
	} {
		var ids []string
		for after, more := "", true; more; more = after != "" {
			var page struct {
				Garments []struct{ ID string }
				Next     string
			}
			c.do("GET garments?limit=2&after=" + after + "&" + query).Want(200).Decode(&page)
			for _, g := range page.Garments {
				ids = append(ids, g.ID)
			}
			after = page.Next
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%q lists %q, want %q", query, got, want)
		}
	}
}
