package api_test

import (
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/web/webtest"
)

func TestPairsConsiderationsAndTheWishlist(t *testing.T) {
	c := newClient(t)
	c.Add("White shirt", "Blue jeans", "Black derbies")
	c.do("GET garments/g1/pairs").Want(200, `"outfits":1,"estimated":false`, "Blue jeans", `"saved":[]`, `"worn":[]`)
	c.do("GET garments/g9/pairs").Want(404)
	c.do("POST considerations", `{"name":"White shirt"}`).Want(200, `"verdict":"owned_already"`, `"cost_per_wear":null`)
	c.do("POST considerations", `{"name":"Whatsit"}`).Want(400, `"field":"name"`)
	photo := webtest.File{Field: "file", Name: "beige-chinos.jpg", Content: phototest.JPEG(t, 1)}
	c.checked(c.PostFiles(closet+"considerations/photo?price=50", nil, photo)).Want(200, `"type":"chinos"`, `"price":50`, `"photo":""`)
	c.do("GET wishlist").Want(200, `"wishes":[]`)

	c.do("POST considerations?keep=true", `{"name":"Navy suit","price":400}`).Want(200, `"id":"g4"`, `"id":"g5"`, `"status":"wishlist"`)
	c.do("GET wishlist").Want(200, `"price":400,"outfits":1`)
	c.do("GET wishlist/g4").Want(200, `"outfits":1,`)
	c.do("POST wishlist/g4/bought?price=300").Want(200, `"id":"g5"`, `"price":150`).Lacks(`"wishlist"`)
	c.do("DELETE wishlist/g4").Want(409)
	c.do("PATCH garments/g2", `{"status":"retired","sold_for":12.5}`).Want(200)
	c.do("GET let-go").Want(200, `"sold":1`, `"sold_for":12.5`)
}
