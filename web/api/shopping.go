package api

import (
	"cmp"
	"errors"
	"mime/multipart"
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func shoppingRoutes() []route {
	const considerations, wish = inCloset + "/considerations", inCloset + "/wishlist/{id}"
	keep := parameter{"keep", false, "If true, it is also put on the wishlist. Otherwise nothing changes."}
	return []route{
		handle(route{
			id: "getPairs", method: http.MethodGet, path: inCloset + "/garments/{id}/pairs", summary: "Count and show the good outfits that a garment makes",
		}, func(c *call) (app.Pairs, error) { return c.closet.Pairs(c.Context(), c.id()) }),
		handleJSON(route{
			id: "considerPurchase", method: http.MethodPost, path: considerations, summary: "Say what a purchase would add",
			about: "A name is enough. A price gives a cost per wear.", query: []parameter{keep},
		}, func(c *call, fields garmentFields) (wardrobe.Consideration, error) {
			return c.closet.Consider(c.Context(), app.Prospect{Fields: fields.edits, Keep: c.flag("keep")})
		}),
		handle(route{
			id: "considerPhoto", method: http.MethodPost, path: considerations + "/photo", files: fileField, oneFile: true, summary: "Say the same from a photo",
			query: []parameter{keep, {"name", "navy blazer", "What it is, in place of what the photo is taken for."}, {"price", "80", "What it costs."}},
		}, considerPhoto),
		handle(route{id: "listWishlist", method: http.MethodGet, path: inCloset + "/wishlist", summary: "List the wishlist, the newest first"}, listWishlist),
		handle(route{
			id: "considerWish", method: http.MethodGet, path: wish, summary: "Consider a garment on the wishlist again",
		}, func(c *call) (wardrobe.Consideration, error) { return c.closet.ConsiderWish(c.Context(), c.id()) }),
		handle(route{
			id: "buyWish", method: http.MethodPost, path: wish + "/bought", summary: "Move a garment, or a suit, from the wishlist into the closet", undoable: true,
			query: []parameter{{"price", "80", "What was paid, if it differs."}},
		}, func(c *call) (wishedGarments, error) {
			bought, err := c.closet.Bought(c.Context(), c.id(), c.param("price"))
			return wishedGarments{bought}, err
		}),
		handle(route{
			id: "removeWish", method: http.MethodDelete, path: wish, summary: "Take a garment, or a suit, off the wishlist", undoable: true,
		}, func(c *call) (wishedGarments, error) {
			removed, err := c.closet.Unwish(c.Context(), c.id())
			return wishedGarments{removed}, err
		}),
		handle(route{
			id: "getLetGo", method: http.MethodGet, path: inCloset + "/let-go", summary: "List what the closet could do without, and what was retired",
		}, func(c *call) (wardrobe.LetGo, error) { return c.closet.LetGo(c.Context()) }),
	}
}

type wishedGarments struct {
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
}

type wishlist struct {
	Wishes wardrobe.List[wardrobe.Wish] `json:"wishes"`
}

func listWishlist(c *call) (wishlist, error) {
	wishes, err := c.closet.Wishlist(c.Context())
	return wishlist{wishes}, err
}

func considerPhoto(c *call) (wardrobe.Consideration, error) {
	prospect := app.Prospect{Fields: wardrobe.Edits{}, FromPhoto: true, Keep: c.flag("keep")}
	for _, field := range []wardrobe.Field{wardrobe.FieldName, wardrobe.FieldPrice} {
		if text := c.param(string(field)); text != "" {
			prospect.Fields[field] = text
		}
	}
	err := c.eachFile(fileField, func(file *multipart.Part) (err error) {
		prospect.Seen, err = c.closet.Photos().Describe(c.Context(), file.FileName(), file, prospect.Keep)
		return cmp.Or(err, errStop)
	})
	if !errors.Is(err, errStop) {
		return wardrobe.Consideration{}, err
	}
	return c.closet.Consider(c.Context(), prospect)
}
