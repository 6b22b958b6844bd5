package api

import (
	"net/http"

	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
)

func pictureRoutes() []route {
	const garment = inCloset + "/garments/{id}"
	small := parameter{"thumbnail", false, "Give the small picture."}
	return []route{
		handleFile(route{
			id: "getPhoto", method: http.MethodGet, path: garment + "/photo", summary: "Read a garment's photo", query: []parameter{small},
			about: "It is the photo as it was added, however the garment is shown.",
		}, getPhoto, "image/jpeg", "image/png"),
		handle(route{
			id: "removePhoto", method: http.MethodDelete, path: garment + "/photo", summary: "Remove a garment's photo and its cut-out",
			undoable: true,
		}, removePhoto),
		handleFile(route{
			id: "getCutout", method: http.MethodGet, path: garment + "/cutout", summary: "Read a garment's cut-out", query: []parameter{small},
			about: "The garment alone on transparency. Answers 404 if there is none, or only a poor one that the owner has not chosen.",
		}, getCutout, "image/png"),
		handle(route{
			id: "getPicture", method: http.MethodGet, path: garment + "/picture", summary: "Read how a garment's photo is shown",
		}, func(c *call) (photos.Shown, error) { return changePicture(c, pictureChange{}) }),
		handleJSON(route{
			id: "changePicture", method: http.MethodPatch, path: garment + "/picture", summary: "Choose the cut-out or the photo, or turn them",
		}, changePicture),
	}
}

type pictureChange struct {
	Show   string `json:"show,omitempty" jsonschema:"enum=cutout,enum=photo"`
	Rotate int    `json:"rotate,omitempty" jsonschema_description:"Degrees to turn it further, clockwise: a multiple of 90."`
}

func changePicture(c *call, body pictureChange) (photos.Shown, error) {
	return c.closet.Photos().Adjust(c.Context(), c.id(), photos.Adjustment{Show: wardrobe.View(body.Show), Degrees: body.Rotate})
}

func removePhoto(c *call) (wardrobe.Garment, error) {
	g, _, err := c.closet.Photos().Remove(c.Context(), c.id())
	return g, err
}

func getPhoto(c *call) (http.HandlerFunc, error) {
	g, err := getGarment(c)
	if err != nil {
		return nil, err
	}
	if g.Photo == "" {
		return nil, wardrobe.NotFound.Err("photos.garment_has_none", "id", g.ID)
	}
	return pictureFile(c, g.Photo)
}

func getCutout(c *call) (http.HandlerFunc, error) {
	key, err := c.closet.Photos().Cutout(c.Context(), c.id())
	if err != nil {
		return nil, err
	}
	return pictureFile(c, key)
}

func pictureFile(c *call, key string) (http.HandlerFunc, error) {
	size := photos.Display
	if c.flag("thumbnail") {
		size = photos.Thumbnail
	}
	path, err := c.closet.Photos().Path(key, size)
	return func(w http.ResponseWriter, r *http.Request) {
		// A garment may be given an older picture, so the file's date cannot tell that it changed.
		w.Header().Set("ETag", `"`+key+`"`)
		http.ServeFile(w, r, path)
	}, err
}
