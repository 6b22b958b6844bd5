package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// changeHeader names, in a reply, the change that the request made to garments.
const changeHeader = "Wardrobe-Change"

// joinedHeader has, in a reply, the ids of the garments that were already in the set that the request named.
const joinedHeader = "Wardrobe-Set-Joined"

func (c *call) tellSetJoined(edits wardrobe.Edits, edited ...wardrobe.Garment) error {
	others, err := c.closet.OthersInSet(c.Context(), edits[wardrobe.FieldSet], wardrobe.IDsOf(edited))
	for i := 0; i < len(others) && len(edited) > 0; i++ {
		c.replyHeader.Add(joinedHeader, others[i].ID)
	}
	return err
}

func garmentChangeRoutes() []route {
	return []route{
		handleJSON(route{
			id: "editGarments", method: http.MethodPatch, path: inCloset + "/garments", summary: "Change several garments", undoable: true,
			about: "One that is refused does not stop the rest. If all are, the reply is a problem.",
		}, editGarments),
		handleJSON(route{
			id: "undo", method: http.MethodPost, path: inCloset + "/undo", summary: "Take back a change to garments",
			about: "It works for a day. A garment that has been changed since is left alone; if all have, the reply is a 409.",
		}, func(c *call, body undoRequest) (changedGarments, error) {
			return c.changedReply(c.closet.Undo(c.Context(), body.Change))
		}),
	}
}

type undoRequest struct {
	Change string `json:"change,omitempty" jsonschema_description:"The Wardrobe-Change header of the reply that made the change; the latest unless set."`
}

type bulkEdit struct {
	GarmentIDs []string      `json:"garment_ids"`
	Fields     garmentFields `json:"fields,omitempty"` //nolint:modernize // the tag makes it optional in the schema
	AddTags    []string      `json:"add_tags,omitempty"`
	RemoveTags []string      `json:"remove_tags,omitempty"`
}

type changedGarments struct {
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
	Refused  *string                         `json:"refused" jsonschema_description:"Why the others were left as they are; null if there are none."`
}

func (c *call) changedReply(changed []wardrobe.Garment, refusal error) (changedGarments, error) {
	if len(changed) == 0 || refusal == nil {
		return changedGarments{Garments: changed}, refusal
	}
	return changedGarments{changed, new(c.words().Say(wardrobe.MessageOf(refusal)))}, nil
}

func editGarments(c *call, body bulkEdit) (changedGarments, error) {
	switch {
	case len(body.GarmentIDs) == 0:
		return changedGarments{}, wrongField("garment_ids", "garment.required")
	case body.Fields.status != "" || body.Fields.id != "":
		return changedGarments{}, wrongField("status", "api.read_only", "settable", wardrobe.Fields())
	}
	tags := app.Retagging{Add: body.AddTags, Remove: body.RemoveTags}
	edited, refusal := c.closet.EditAndRetag(c.Context(), body.GarmentIDs, body.Fields.edits, tags)
	if err := c.tellSetJoined(body.Fields.edits, edited...); err != nil {
		return changedGarments{}, err
	}
	return c.changedReply(edited, refusal)
}

type retirement struct {
	RetiredAs wardrobe.Disposal `json:"retired_as,omitempty" jsonschema:"enum=sold,enum=donated,enum=worn_out"`
	RetiredOn *wardrobe.Date    `json:"retired_on,omitempty" jsonschema_description:"Today unless set."`
	SoldFor   *float64          `json:"sold_for,omitempty"`
}

func retireGarment(c *call, body retirement) (wardrobe.Garment, error) {
	given, edits := wardrobe.Garment{RetiredAs: body.RetiredAs, RetiredOn: body.RetiredOn, SoldFor: body.SoldFor}, wardrobe.Edits{}
	for _, f := range wardrobe.RetirementFields() {
		if text := given.Text(f); text != "" {
			edits[f] = text
		}
	}
	return c.closet.Revise(c.Context(), c.id(), edits, wardrobe.Retired)
}
