package api_test

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestLifeOfAGarment(t *testing.T) {
	c := newClient(t)
	c.do("GET garments").Want(200, `{"garments":[],"next":null}`)
	c.do("GET /api/v1/closets").Want(200, `{"closets":[]}`)
	added := c.do("POST garments", `{"name":"Navy wool peacoat","price":120.5,"warmth":null,"status":"draft"}`).
		Want(201, `"category":"outer"`, `"price":120.5`, `"status":"draft"`)
	added.Follow().Want(200, added.Body)
	c.do("POST garments/g1/retire").Want(409)
	c.do("POST garments/g1/confirm").Want(200, `"status":"confirmed"`)
	c.do("PATCH garments/g1", `{"colors":["charcoal","red"],"waterproof":true,"price":null,"bought":"2025-11-02"}`).
		Want(200, `"colors":["gray","red"]`, `"waterproof":true`, `"price":null`, `"bought":"2025-11-02"`, `"material":"wool"`)
	c.do("PATCH garments/g1", `{"status":"retired"}`).Want(200, `"status":"retired"`)
	c.do("DELETE garments/g1").Want(200, `"id":"g1"`)
	c.do("GET garments/g1").Want(404)
	c.do("POST garments", `{"name":"Blue jeans"}`).Want(201, `"id":"g2"`, `"status":"confirmed"`)
	c.do("POST garments/g1/undelete").Want(200, `"status":"retired"`)
}

func TestGarmentWithoutCategoryStaysADraft(t *testing.T) {
	c := newClient(t)
	c.do("POST garments", `{"name":"Whatsit"}`).Want(201, `"status":"draft"`, `"uncertain":["category"]`)
	c.do("POST garments/g1/confirm").Want(409)
	c.do("PATCH garments/g1", `{"brand":"Acme","status":"confirmed"}`).Want(409)
	c.do("GET garments/g1").Lacks("Acme")
	c.do("PATCH garments/g1", `{"category":"top","status":"confirmed"}`).Want(200, `"status":"confirmed"`)
}

func TestGarmentCanBeSentBack(t *testing.T) {
	c := newClient(t)
	fetched := c.do("POST garments", `{"name":"Navy wool peacoat"}`).Body
	c.do("PATCH garments/g1", fetched).Want(200, fetched)
	c.do("POST /api/v1/closets/copy/garments", fetched).Want(201, `"name":"Navy wool peacoat"`)

	var g wardrobe.Garment
	c.do("PATCH garments/g1", strings.Replace(fetched, `"brand":""`, `"brand":"Acme"`, 1)).Want(200).Decode(&g)
	if g.Brand != "Acme" || !g.Assumes(wardrobe.FieldWindproof) {
		t.Errorf("got %+v, want only the brand stated", g)
	}
	c.do("PATCH garments/g1", `{"windproof":true}`).Want(200).Decode(&g)
	if g.Assumes(wardrobe.FieldWindproof) {
		t.Error("a value that was given alone is still assumed")
	}
}

func TestPagingSurvivesDeletion(t *testing.T) {
	c := newClient(t)
	want := c.Add(slices.Repeat([]string{"White tee"}, 12)...)
	c.do("POST garments", `{"name":"Whatsit"}`)
	var got []string
	for after, pages := new(""), 0; after != nil; pages++ {
		var page struct {
			Garments []wardrobe.Garment
			Next     *string
		}
		c.do("GET garments?status=confirmed&limit=4&after=" + *after).Want(200).Decode(&page)
		if len(page.Garments) != 4 || pages > 2 {
			t.Fatalf("page %d has %d garments", pages, len(page.Garments))
		}
		for _, g := range page.Garments {
			got = append(got, g.ID)
			c.do("DELETE garments/" + g.ID).Want(200)
		}
		after = page.Next
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSeveralGarmentsAreTaggedRetiredAndUndone(t *testing.T) {
	c := newClient(t)
	c.do("POST garments", `{"name":"White tee","tags":["Summer"],"size":"M"}`).Want(201, `"tags":["summer"]`)
	c.do("POST garments", `{"name":"Blue jeans"}`).Want(201)
	c.do("POST garments", `{"name":"Red scarf","status":"wishlist"}`).Want(201, `"status":"wishlist"`)
	c.do("GET garments").Lacks("Red scarf")
	c.do("GET garments?status=all").Want(200, "Red scarf")
	bulk := c.do("PATCH garments", `{"garment_ids":["g1","g2","g9"],"fields":{"packed_away":true},"add_tags":["travel"]}`).
		Want(200, `"tags":["summer","travel"]`, `"tags":["travel"]`, "g9")
	c.do("GET garments?tag=travel&packed_away=true&size=m").Want(200, "White tee").Lacks("Blue jeans")
	c.do("POST recommendations", `{"tag":"beach","forecast":{"low_c":10,"high_c":15}}`).Want(400, `"field":"tag"`)
	c.do("POST garments/g2/retire", `{"retired_as":"sold","sold_for":20}`).Want(200, `"retired_as":"sold"`, `"sold_for":20`)
	c.do("POST undo", `{"change":"`+bulk.Header.Get("Wardrobe-Change")+`"}`).Want(200, `"tags":["summer"]`, "changed again since")
	c.do("DELETE garments/g1").Want(200)
	c.do("GET garments?status=deleted").Want(200, `"status":"deleted"`).Lacks("Blue jeans")
	c.do("POST undo").Want(200, "White tee", `"refused":null`)
	c.do("POST undo", `{"change":"other"}`).Want(409)
}

func TestJoiningASetIsTold(t *testing.T) {
	c := newClient(t)
	c.Add("Navy suit", "White shirt")
	for _, exchange := range [][3]string{
		{"PATCH garments/g3", `{"set":"Weekend"}`, ""},
		{"PATCH garments/g3", `{"set":"NAVY SUIT"}`, "g1 g2"},
		{"POST garments", `{"name":"Navy tie","set":"navy suit"}`, "g1 g2 g3"},
		{"PATCH garments", `{"garment_ids":["g3","g4"],"fields":{"set":"navy suit"}}`, "g1 g2"},
	} {
		if got := strings.Join(c.do(exchange[0], exchange[1]).Header.Values("Wardrobe-Set-Joined"), " "); got != exchange[2] {
			t.Errorf("%v: got %q", exchange, got)
		}
	}
}
