package app

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/stylist"
)

// DefaultCount is how many outfits are suggested unless another number is asked for.
const DefaultCount = 3

const (
	maxOccasionLength = 80
	maxNoteLength     = 2000
	// maxSeen is how many of the outfits already shown are kept in mind, the latest.
	maxSeen = 60
	// maxOutfitSize is the most garments that count as one outfit.
	maxOutfitSize = 30
)

// Request asks for outfits. It is stored with its run.
type Request struct {
	When
	// Occasion is the weekday's, or else casual, unless given.
	Occasion string `json:"occasion"`
	// DressCode, unless empty, names the one to use whatever the occasion's words say.
	DressCode string `json:"dress_code,omitempty"`
	// Count is from 1 to wardrobe.MaxCount.
	Count   int      `json:"count"`
	With    []string `json:"with"`
	Without []string `json:"without"`
	Note    string   `json:"note"`
	// Tag, unless empty, keeps the outfits to the garments that have it, and the pinned ones.
	Tag string `json:"tag,omitempty"`
	// Packed, unless empty, keeps the outfits to the garments that are on a trip, and the pinned ones.
	Packed []string `json:"packed,omitempty"`
	// Strict halts where a built-in agent would stand in for a model that failed.
	Strict bool `json:"strict"`
	// BuiltIn leaves every model out of this request.
	BuiltIn bool `json:"built_in"`
	// Seen has the garment ids of outfits already shown, when others are wanted.
	Seen [][]string `json:"seen"`
	// Overlooked has the ids of wears that do not count toward laundry and rotation:
	// those logged from the page that asks.
	Overlooked []string `json:"overlooked,omitempty"`
}

// checked returns the request with its defaults filled in and its weather settled.
func (c *Closet) checked(ctx context.Context, req Request) (_ Request, err error) {
	req.Occasion = singleLine(req.Occasion)
	req.Note = strings.TrimSpace(wardrobe.Printable(req.Note))
	req.Tag = lexicon.CleanTag(req.Tag)
	req.With, req.Without = cleanIDs(req.With), cleanIDs(req.Without)
	req.Seen = slices.Clone(req.Seen[max(0, len(req.Seen)-maxSeen):])
	for i, ids := range req.Seen {
		req.Seen[i] = cleanIDs(ids[:min(len(ids), maxOutfitSize)])
	}
	switch {
	case req.Count < 1 || req.Count > wardrobe.MaxCount:
		return req, wardrobe.WithField("count", wardrobe.Invalid.Err("request.bad_count", "limit", wardrobe.MaxCount, "asked", req.Count))
	case utf8.RuneCountInString(req.Occasion) > maxOccasionLength:
		return req, wardrobe.WithField("occasion", wardrobe.Invalid.Err("request.occasion_too_long", "limit", maxOccasionLength))
	case utf8.RuneCountInString(req.Note) > maxNoteLength:
		return req, wardrobe.WithField("note", wardrobe.Invalid.Err("request.note_too_long", "limit", maxNoteLength))
	}
	if req.DressCode != "" {
		code, err := lexicon.ParseDressCode(req.DressCode)
		if err != nil {
			return req, err
		}
		req.DressCode = code.Name
	}
	if req, err = c.DayRequest(ctx, req); err != nil {
		return req, err
	}
	if req.When, err = c.app.settle(req.When); err != nil {
		return req, err
	}
	if req.Scenario != "" {
		return c.withScenario(ctx, req)
	}
	if req.Occasion != "" {
		return req, nil
	}
	routine, err := c.Routine(ctx)
	req.Occasion = lexicon.DayOccasion(&routine, cmp.Or(req.Date, c.app.Today()), "").Name
	return req, err
}

// DayOf checks a request and returns the day that it is for. It refuses a closet that does not exist.
func (c *Closet) DayOf(ctx context.Context, req Request) (wardrobe.Date, error) {
	req, err := c.checked(ctx, req)
	if err == nil && !c.Exists() {
		err = c.nothingToWear(0)
	}
	return cmp.Or(req.Date, c.app.Today()), err
}

func singleLine(text string) string {
	return strings.Join(strings.Fields(wardrobe.Printable(text)), " ")
}

// withScenario adds what a scenario fixes besides the forecast. An occasion
// that was asked for, like a pin, is the owner's word and stands.
func (c *Closet) withScenario(ctx context.Context, req Request) (Request, error) {
	scenario, err := seed.FindScenario(req.Scenario)
	if err != nil {
		return req, err
	}
	req.Occasion = cmp.Or(req.Occasion, scenario.Occasion)
	if err := c.seedIfEmpty(ctx); err != nil || !scenario.WithoutWeatherproof {
		return req, err
	}
	garments, err := c.Garments(ctx, wardrobe.Confirmed)
	for _, g := range garments {
		if (g.Waterproof || g.Windproof) && !slices.Contains(req.With, g.ID) {
			req.Without = append(req.Without, g.ID)
		}
	}
	return req, err
}

// outline is the part of a brief that the request alone gives.
func (req Request) outline() wardrobe.Brief {
	return wardrobe.Brief{Date: req.Date, Occasion: req.read(&wardrobe.Routine{}).Occasion, Count: req.Count, Note: req.Note, Pinned: req.With}
}

func (req Request) read(routine *wardrobe.Routine) *lexicon.Reading {
	reading := lexicon.ReadOccasion(routine, req.Occasion)
	reading.Choose(req.DressCode)
	return &reading
}

// brief sorts the closet for a request. It refuses pins that cannot be honored
// and a closet that cannot make any outfit, so that neither costs a call.
func (c *Closet) brief(ctx context.Context, req Request) (wardrobe.Brief, error) {
	now, err := c.situation(ctx)
	if err != nil {
		return wardrobe.Brief{}, err
	}
	now.SameDay = true
	if len(req.Overlooked) > 0 {
		now.History = slices.DeleteFunc(slices.Clone(now.History), func(w wardrobe.Wear) bool { return slices.Contains(req.Overlooked, w.ID) })
	}
	date := cmp.Or(req.Date, c.app.Today())
	brief := req.read(&now.Routine).Brief(&now, date, req.Note)
	brief.Date, brief.Count, brief.Units = req.Date, req.Count, c.app.Settings().Units
	brief.Pinned, brief.Seen = req.With, req.Seen
	if err := checkTag(now.Garments, req.Tag); err != nil {
		return brief, err
	}
	brief.KeepTagged(req.Tag, req.With)
	brief.KeepPacked(req.Packed, req.With)
	brief.LeaveOut(req.Without)
	if len(now.Garments) > 0 && len(req.With)+len(req.Without) == 0 {
		return brief, stylist.CheckCloset(brief.Available, brief.Absent)
	}
	all, err := c.Garments(ctx, wardrobe.AnyStatus)
	if err != nil {
		return brief, err
	}
	if err := checkChoices(all, req, &brief); err != nil {
		return brief, err
	}
	if len(now.Garments) == 0 {
		return brief, c.nothingToWear(len(all))
	}
	return brief, stylist.CheckCloset(brief.Available, brief.Absent)
}

func (c *Closet) nothingToWear(unconfirmed int) error {
	if unconfirmed > 0 {
		return wardrobe.Conflict.Err("request.only_drafts", "closet", c.name)
	}
	return wardrobe.Conflict.Err("request.empty_closet", "closet", c.name)
}

// checkChoices checks the garments that a request pins or leaves out.
func checkChoices(all []wardrobe.Garment, req Request, brief *wardrobe.Brief) error {
	indexOf := make(map[string]int, len(all))
	for i := range all {
		indexOf[all[i].ID] = i
	}
	var pinned []wardrobe.Garment
	for n, id := range slices.Concat(req.With, req.Without) {
		i, found := indexOf[id]
		switch {
		case !found:
			return wardrobe.Invalid.Err("request.no_garment", "id", id)
		case n >= len(req.With):
		case all[i].Status != wardrobe.Confirmed:
			return wardrobe.WithField("with", wardrobe.Invalid.Err("request.pin_unconfirmed", "id", id, "name", all[i].Name, "status", all[i].Status))
		case slices.Contains(req.Without, id):
			return wardrobe.WithField("with", wardrobe.Invalid.Err("request.pinned_and_left_out", "id", id, "name", all[i].Name))
		default:
			pinned = append(pinned, all[i])
		}
	}
	return stylist.CheckPins(pinned, brief)
}
