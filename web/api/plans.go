package api

import (
	"cmp"
	"net/http"
	"path"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

const planWeather = "A `place`, or else the saved home, gives each day its own weather, and `expected` fills in where the forecast ends. " +
	"A `forecast` alone or a `scenario` holds for every day."

func planRoutes() []route {
	const all = inCloset + "/plans"
	return append(storedPlanRoutes(wardrobe.WeekPlan, all, "Plan", "week plan"),
		handleJSON(route{
			id: "planWeek", method: http.MethodPost, path: all, status: http.StatusCreated, summary: "Plan an outfit for each day at home",
			about: planWeather + " Kept days and the days of a trip stay.",
		}, func(c *call, body planRequest) (wardrobe.Plan, error) {
			return c.planReply(c.closet.PlanWeek(c.Context(), body.request(0)))
		}),
		handleJSON(route{
			id: "keepDays", method: http.MethodPost, path: all + "/{id}/keep", summary: "Keep days' outfits for the next plan, or free them",
		}, func(c *call, body keepRequest) (wardrobe.Plan, error) {
			return c.closet.KeepDays(c.Context(), c.id(), body.Days, !body.Undo)
		}),
		handleJSON(route{
			id: "redoDays", method: http.MethodPost, path: all + "/{id}/redo", summary: "Give days another outfit, and leave the rest",
		}, func(c *call, body redoRequest) (wardrobe.Plan, error) {
			return c.closet.RedoDays(c.Context(), c.id(), body.Days, body.Occasion)
		}),
	)
}

func tripRoutes() []route {
	const all = inCloset + "/trips"
	return append(storedPlanRoutes(wardrobe.Trip, all, "Trip", "packing list"),
		handleJSON(route{
			id: "pack", method: http.MethodPost, path: all, status: http.StatusCreated,
			summary: "Make a packing list, with an outfit for each day", about: planWeather,
		}, func(c *call, body tripRequest) (wardrobe.Plan, error) {
			return c.planReply(c.closet.Pack(c.Context(), body.request(body.WashEvery)))
		}),
		handleJSON(route{
			id: "tickGarments", method: http.MethodPost, path: all + "/{id}/tick", summary: "Mark garments as packed, or as not",
		}, func(c *call, body tickRequest) (wardrobe.Plan, error) {
			return c.closet.Tick(c.Context(), c.id(), body.GarmentIDs, !body.Undo)
		}),
	)
}

// storedPlanRoutes are those that both kinds of plan have.
func storedPlanRoutes(kind wardrobe.PlanKind, all, name, noun string) []route {
	one := all + "/{id}"
	read := func(c *call) (wardrobe.Plan, error) { return c.closet.Plan(c.Context(), kind, c.id()) }
	return []route{
		handle(route{id: "list" + name + "s", method: http.MethodGet, path: all, summary: "List " + noun + "s, the newest first"},
			func(c *call) (planList, error) {
				plans, err := c.closet.Plans(c.Context(), kind)
				return planList{plans}, err
			}),
		handle(route{id: "get" + name, method: http.MethodGet, path: one, summary: "Read a " + noun}, read),
		handle(route{
			id: "redo" + name, method: http.MethodPost, path: one + "/again", summary: "Make a " + noun + " again, with the same dates and wishes",
			about: "It keeps its id, its kept days and its ticks.",
		}, func(c *call) (wardrobe.Plan, error) { return c.closet.PlanAgain(c.Context(), kind, c.id()) }),
		handle(route{id: "delete" + name, method: http.MethodDelete, path: one, summary: "Delete a " + noun},
			func(c *call) (wardrobe.PlanSummary, error) { return c.closet.DeletePlan(c.Context(), kind, c.id()) }),
		handleFile(route{id: "get" + name + "Calendar", method: http.MethodGet, path: one + "/calendar", summary: "Download a " + noun + " as iCalendar"},
			func(c *call) (http.HandlerFunc, error) {
				plan, err := read(c)
				if err != nil {
					return nil, err
				}
				return sendEvents(c.closet.Events(c.Context(), plan.Days))
			}, "text/calendar"),
	}
}

type planList struct {
	Plans wardrobe.List[wardrobe.PlanSummary] `json:"plans"`
}

type planRequest struct {
	dayRequest
	Days      *int           `json:"days,omitempty" jsonschema:"minimum=1,maximum=60,default=7"`
	Occasions []string       `json:"occasions,omitempty" jsonschema_description:"The days take these in turn. One like sat=dinner, 4=wedding or 2026-05-07=hike is for that day."`
	Expected  *typedForecast `json:"expected,omitempty" jsonschema_description:"The weather of any day that has no forecast."`
	With      []string       `json:"with,omitempty" jsonschema_description:"Ids of garments to wear on the days that they suit."`
	Without   []string       `json:"without,omitempty" jsonschema_description:"Ids of garments to leave out."`
	Tag       string         `json:"tag,omitempty" jsonschema_description:"Use only the garments with this tag, and those in with."`
	Note      string         `json:"note,omitempty"`
}

type tripRequest struct {
	planRequest
	WashEvery int `json:"wash_every,omitempty" jsonschema_description:"The days between washes on the way; none unless set."`
}

type chosenDays struct {
	Days []string `json:"days" jsonschema_description:"Dates, weekdays or numbers counted from 1."`
}

type keepRequest struct {
	chosenDays
	Undo bool `json:"undo,omitempty" jsonschema_description:"Stop keeping them."`
}

type redoRequest struct {
	chosenDays
	Occasion string `json:"occasion,omitempty" jsonschema_description:"Each day's own unless set."`
}

type tickRequest struct {
	GarmentIDs []string `json:"garment_ids"`
	Undo       bool     `json:"undo,omitempty" jsonschema_description:"Mark them as not packed."`
}

func (r planRequest) request(washEvery int) app.PlanRequest {
	return app.PlanRequest{
		When: r.when(), Days: *cmp.Or(r.Days, new(app.DefaultPlanDays)), Occasions: r.Occasions, Expected: r.Expected.forecast(),
		With: r.With, Without: r.Without, Note: r.Note, Tag: r.Tag, WashEvery: washEvery,
	}
}

// planReply sets the Location of a new plan.
func (c *call) planReply(plan wardrobe.Plan, err error) (wardrobe.Plan, error) {
	if err == nil {
		c.setLocation(path.Base(c.URL.Path) + "/" + plan.ID)
	}
	return plan, err
}
