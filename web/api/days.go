package api

import (
	"cmp"
	"io"
	"net/http"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func dayRoutes() []route {
	const all, one = inCloset + "/days", inCloset + "/days/{date}"
	within := []parameter{firstDayParameter(), dayCountParameter()}
	return []route{
		handle(route{
			id: "listDays", method: http.MethodGet, path: all, query: within, summary: "Read days of the calendar",
			about: "Each is checked against the closet, the forecast and the hours as they are now.",
		}, listDays),
		handleFile(route{id: "getDaysCalendar", method: http.MethodGet, path: inCloset + "/days.ics", query: within, summary: "Download days as iCalendar"},
			getDaysCalendar, "text/calendar"),
		handle(route{id: "getDay", method: http.MethodGet, path: one, summary: "Read a day"}, getDay),
		handleJSON(route{
			id: "changeDay", method: http.MethodPatch, path: one, summary: "Give a day an outfit, an occasion, a place, hours or a note",
			about: "No outfit is refused for being a poor one: its warnings say what the guards find. On a day that is over it is logged as worn.",
		}, changeDay),
		handleJSON(route{id: "swapOnDay", method: http.MethodPost, path: one + "/swap", summary: "Put another garment in one's place"},
			func(c *call, body daySwap) (wardrobe.CalendarDay, error) {
				return c.closet.SwapOnDay(c.Context(), c.date(), body.GarmentID, body.With)
			}),
		handleJSON(route{id: "redoDay", method: http.MethodPost, path: one + "/redo", summary: "Have the stylist give a day an outfit that it has not had"},
			func(c *call, body dayRedo) (wardrobe.CalendarDay, error) {
				return c.closet.RedoDay(c.Context(), c.date(), body.Occasion)
			}),
		handleFile(route{
			id: "getDayPhoto", method: http.MethodGet, path: one + "/photo", summary: "Read a day's photo",
		}, getDayPhoto, "image/jpeg", "image/png"),
		handle(route{id: "setDayPhoto", method: http.MethodPut, path: one + "/photo", files: fileField, oneFile: true, summary: "Give a day a photo"},
			func(c *call) (wardrobe.CalendarDay, error) {
				return withFile(c, func(photo io.Reader) (wardrobe.CalendarDay, error) {
					return c.closet.ChangeDay(c.Context(), c.date(), app.DayChange{Photo: photo})
				})
			}),
		handle(route{id: "removeDayPhoto", method: http.MethodDelete, path: one + "/photo", summary: "Remove a day's photo"},
			func(c *call) (wardrobe.CalendarDay, error) {
				return c.closet.ChangeDay(c.Context(), c.date(), app.DayChange{RemovePhoto: true})
			}),
	}
}

func firstDayParameter() parameter {
	return parameter{"date", "", "The first day, like 2026-03-05 or monday; today unless set."}
}

func dayCountParameter() parameter {
	return parameter{"days", app.DefaultPlanDays, "How many: 7 unless set."}
}

func (c *call) date() wardrobe.Date { return wardrobe.Date(c.PathValue("date")) }

func (c *call) dayRange() (first wardrobe.Date, n int, err error) {
	text := cmp.Or(c.param("days"), strconv.Itoa(app.DefaultPlanDays))
	if n, err = strconv.Atoi(text); err != nil {
		return "", 0, wrongField("days", "calendar.days_not_a_number", "value", text)
	}
	return wardrobe.Date(c.param("date")), n, nil
}

func listDays(c *call) (wardrobe.Calendar, error) {
	first, n, err := c.dayRange()
	if err != nil {
		return wardrobe.Calendar{}, err
	}
	days, err := c.closet.Days(c.Context(), first, n)
	return wardrobe.Calendar{Days: days}, err
}

func getDaysCalendar(c *call) (http.HandlerFunc, error) {
	first, n, err := c.dayRange()
	if err != nil {
		return nil, err
	}
	return sendEvents(c.closet.DayEvents(c.Context(), first, n))
}

func sendEvents(events string, err error) (http.HandlerFunc, error) {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/calendar; charset=utf-8")
		_, _ = io.WriteString(w, events) // fails only if the client has disconnected
	}, err
}

func getDay(c *call) (wardrobe.CalendarDay, error) { return c.closet.Day(c.Context(), c.date()) }

func getDayPhoto(c *call) (http.HandlerFunc, error) {
	day, err := getDay(c)
	if err != nil {
		return nil, err
	}
	if day.Photo == "" {
		return nil, wardrobe.NotFound.Err("calendar.no_photo", "date", day.Date)
	}
	return pictureFile(c, day.Photo)
}

type dayChange struct {
	outfitChoice
	Second   bool    `json:"second,omitempty" jsonschema_description:"The outfit, clear and occasion are about the day's second outfit."`
	Clear    bool    `json:"clear,omitempty" jsonschema_description:"Take the outfit off the day."`
	Kept     *bool   `json:"kept,omitempty" jsonschema_description:"Whether a plan leaves the outfit. Setting an outfit keeps it."`
	Occasion *string `json:"occasion,omitempty"`
	Place    *string `json:"place,omitempty" jsonschema_description:"Empty for home."`
	Hours    *string `json:"hours,omitempty" jsonschema_description:"Like 9-17; empty for the saved ones."`
	Note     *string `json:"note,omitempty"`
}

type daySwap struct {
	GarmentID string `json:"garment_id"`
	With      string `json:"with,omitempty" jsonschema_description:"The id of the garment that takes its place; none unless set."`
}

type dayRedo struct {
	Occasion string `json:"occasion,omitempty" jsonschema_description:"The day's own unless set."`
}

func changeDay(c *call, body dayChange) (wardrobe.CalendarDay, error) {
	change := app.DayChange{Clear: body.Clear, Kept: body.Kept, Occasion: body.Occasion, Place: body.Place, Hours: body.Hours, Note: body.Note}
	if body.Second {
		change.Part = 1
	}
	if outfit := app.OutfitChoice(body.outfitChoice); !outfit.IsZero() {
		change.Outfit = &outfit
	}
	return c.closet.ChangeDay(c.Context(), c.date(), change)
}
