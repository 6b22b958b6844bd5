package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func dressCodeRoutes() []route {
	const codes, occasions = inCloset + "/dress-codes", inCloset + "/occasions"
	return []route{
		handle(route{
			id: "listDressCodes", method: http.MethodGet, path: codes, summary: "List the dress codes, with the owner's words and adjustments",
		}, listDressCodes),
		handleJSON(route{
			id: "adjustDressCode", method: http.MethodPut, path: codes + "/{id}", summary: "Adjust a dress code",
			about: "The id is the code's name, like black-tie. The body replaces any earlier adjustment, so `{}` restores the usual code.",
		}, adjustDressCode),
		handle(route{
			id: "readOccasion", method: http.MethodGet, path: occasions, summary: "Find the dress code for an occasion's words",
			query: []parameter{{"words", "", "The occasion, like dinner after the funeral."}},
		}, func(c *call) (app.OccasionReading, error) {
			return c.closet.ReadOccasion(c.Context(), c.param("words"))
		}),
		handleJSON(route{
			id: "teachWords", method: http.MethodPost, path: occasions, summary: "Make words mean a dress code",
		}, teachWords),
		handle(route{
			id: "forgetWords", method: http.MethodDelete, path: occasions, summary: "Forget words that were taught",
			query: []parameter{{"words", "", "The words, as they were taught."}},
		}, func(c *call) (app.OwnDressCode, error) { return c.closet.Forget(c.Context(), c.param("words")) }),
	}
}

type dressCodeList struct {
	DressCodes wardrobe.List[app.OwnDressCode] `json:"dress_codes"`
}

func listDressCodes(c *call) (dressCodeList, error) {
	codes, err := c.closet.DressCodes(c.Context())
	return dressCodeList{codes}, err
}

type adjustmentRequest struct {
	Formality *int     `json:"formality,omitempty" jsonschema_description:"From 1 to 5; the code's own unless set."`
	Allow     []string `json:"allow,omitempty" jsonschema_description:"Garment ids or descriptions, like jeans."`
	Forbid    []string `json:"forbid,omitempty" jsonschema_description:"Garment ids or descriptions, like sleeveless."`
}

func adjustDressCode(c *call, body adjustmentRequest) (app.OwnDressCode, error) {
	return c.closet.AdjustDressCode(c.Context(), c.id(), wardrobe.Adjustment{Formality: body.Formality, Allow: body.Allow, Forbid: body.Forbid})
}

type teachRequest struct {
	Words     string `json:"words" jsonschema_description:"A word or phrase, like standup."`
	DressCode string `json:"dress_code" jsonschema_description:"The name of a dress code, like business casual."`
}

func teachWords(c *call, body teachRequest) (app.OwnDressCode, error) {
	return c.closet.Teach(c.Context(), body.Words, body.DressCode)
}
