package api

import (
	"net/http"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/share"
)

func shareRoutes() []route {
	caption := parameter{"caption", "", "The words at the top, up to 80 characters."}
	format := parameter{"format", "", "png, the default, or jpg."}
	return []route{
		handleFile(route{
			id: "pictureOutfit", method: http.MethodGet, path: inCloset + "/share/outfit", summary: "Make one picture of an outfit",
			about: "Name the outfit by its garments, as a favorite, or by its place in a run.",
			query: []parameter{
				{"garment_ids", "", "Garment ids, joined by commas."}, {"favorite", "", "A favorite's id."},
				{"run", "", "A run's id; the latest unless set."}, {"outfit", 0, "The outfit's number in the run."}, caption, format,
			},
		}, picture(pictureOutfit), "image/png", "image/jpeg"),
		handleFile(route{
			id: "pictureTrip", method: http.MethodGet, path: inCloset + "/share/trips/{id}", summary: "Make one picture of a packing list",
			query: []parameter{caption, format},
		}, picture(func(c *call, format share.Format) ([]byte, error) {
			return share.Trip(c.Context(), c.closet, c.id(), c.param("caption"), format)
		}), "image/png", "image/jpeg"),
	}
}

func pictureOutfit(c *call, format share.Format) (_ []byte, err error) {
	choice := app.OutfitChoice{Favorite: c.param("favorite"), Run: c.param("run")}
	choice.GarmentIDs = strings.FieldsFunc(strings.Join(c.URL.Query()["garment_ids"], ","), func(r rune) bool { return r == ',' })
	if text := c.param("outfit"); text != "" {
		if choice.Outfit, err = strconv.Atoi(text); err != nil {
			return nil, wrongField("outfit", "share.bad_number", "value", text)
		}
	}
	return share.Outfit(c.Context(), c.closet, choice, c.param("caption"), format)
}

func picture(paint func(*call, share.Format) ([]byte, error)) func(*call) (http.HandlerFunc, error) {
	return func(c *call) (http.HandlerFunc, error) {
		format, err := share.ParseFormat(c.param("format"))
		if err != nil {
			return nil, err
		}
		file, err := paint(c, format)
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", format.MediaType())
			_, _ = w.Write(file) // fails only if the client has disconnected
		}, err
	}
}
