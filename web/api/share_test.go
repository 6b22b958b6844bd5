package api_test

import (
	"image"
	"strings"
	"testing"

	"wardrobe/web/webtest"
)

func TestAnOutfitIsGivenAsAPicture(t *testing.T) {
	const path = "/api/v1/closets/default/share/"
	site := webtest.New(t)
	site.Add("White shirt", "Blue jeans")
	for query, want := range map[string]string{"": "png", "&format=jpg&caption=Hello": "jpeg"} {
		reply := site.Get(path + "outfit?garment_ids=g1,g2" + query).Want(200)
		if _, format, err := image.DecodeConfig(strings.NewReader(reply.Body)); err != nil || format != want || reply.Header.Get("Content-Type") != "image/"+want {
			t.Errorf("%q gave %s as %s (%v)", query, format, reply.Header.Get("Content-Type"), err)
		}
	}
	for rest, status := range map[string]int{
		"outfit": 400, "outfit?garment_ids=g1&format=gif": 400, "outfit?outfit=first": 400, "outfit?garment_ids=g9": 404, "trips/p1": 404,
	} {
		site.Get(path + rest).Want(status)
	}
}
