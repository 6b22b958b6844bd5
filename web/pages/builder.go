package pages

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	builderPath, finishPath, saveOutfitPath = "/outfits/new", "/outfits/finish", "/outfits/save"
	// traySize is how many garments the builder offers at once.
	traySize = 24
)

func (s *site) registerBuilder() {
	s.handle("GET "+builderPath, showBuilder)
	s.handle("GET "+finishPath, finishOutfit)
}

// builderLink returns the path of the builder with some garments in it.
func builderLink(ids ...string) string { return query{}.set("garment", ids...).at(builderPath) }

// builderLink returns the path of the builder with a suggestion's garments, on the day that was asked about.
func (q query) builderLink(ids []string) string {
	return q.set("with").set("without").set("garment", ids...).set("back", q.at("/")).at(builderPath)
}

// builderQuery is Today's query with some more fields. It is all the state that the builder has.
func (v *visit) builderQuery() query {
	q := v.query()
	for _, name := range []string{"garment", "slot", "q", "layer", "weather", "id", "part", "back"} {
		if values := slices.DeleteFunc(v.r.URL.Query()[name], func(value string) bool { return value == "" }); len(values) > 0 {
			q[name] = values
		}
	}
	return q
}

// outfitDay leaves the weather aside if the query says so, or if there is no forecast to be had.
func (v *visit) outfitDay(q query) (*app.OutfitDay, error) {
	req, err := v.request(q)
	if remembered, ok := v.withRemembered(q); ok && err != nil {
		req, err = v.request(remembered)
	}
	if err == nil && q.get("weather") != "any" {
		if day, err := v.closet.OutfitDay(v.ctx, req); !isRefusal(err) {
			return day, err
		}
	}
	return v.closet.OutfitDayInAnyWeather(v.ctx, req)
}

// builderView is an outfit in the making, and the garments on offer for one of its slots.
type builderView struct {
	app.OutfitCheck
	query    query
	garments []wardrobe.Garment
	// slots has those that the closet can fill.
	slots       []wardrobe.Category
	slot        wardrobe.Category
	matches     []app.Match
	page, pages int
	// own has the garments that the owner chose, if the rest were added by finishing.
	own []string
}

func showBuilder(v *visit) error {
	b := builderView{query: v.builderQuery()}
	day, err := v.outfitDay(b.query)
	if err != nil {
		return err
	}
	if b.garments, err = v.closet.OutfitGarments(v.ctx, b.query["garment"]); err != nil {
		return err
	}
	if b.slots = day.Slots(); len(b.slots) == 0 {
		return v.show(words.Text("outfit.make"), emptyBuilderPage())
	}
	b.OutfitCheck, b.query["garment"] = day.Check(b.garments), wardrobe.IDsOf(b.garments)
	if len(b.query["seen"]) > 0 {
		b.own = v.r.URL.Query()["own"]
	}
	if b.slot = wardrobe.Category(b.query.get("slot")); !slices.Contains(b.slots, b.slot) {
		b.slot = cmp.Or(b.emptySlot(""), b.slots[0])
	}
	b.findMatches(day, v.r.URL.Query().Has("find"))
	b.matches, b.page, b.pages = onePage(b.matches, v.r.FormValue("page"), traySize)
	return v.show(words.Text("outfit.make"), builderPage(b))
}

// findMatches, for a new search that finds nothing in the open slot, opens one in which it does.
func (b *builderView) findMatches(day *app.OutfitDay, newSearch bool) {
	for _, slot := range append([]wardrobe.Category{b.slot}, b.slots...) {
		if b.matches = day.Matches(b.garments, slot, b.query.get("q")); len(b.matches) > 0 || !newSearch {
			b.slot = slot
			return
		}
	}
}

// finishOutfit leads back to the builder, which can then ask for another way to finish the same garments.
func finishOutfit(v *visit) error {
	q := v.builderQuery()
	day, err := v.outfitDay(q)
	if err != nil {
		return err
	}
	garments, err := v.closet.OutfitGarments(v.ctx, q["garment"])
	if err != nil {
		return err
	}
	seen := q["seen"][max(0, len(q["seen"])-maxSeen+1):]
	shown := make([][]string, len(seen))
	for i, ids := range seen {
		shown[i] = strings.Split(ids, ".")
	}
	ids, err := day.Finish(garments, shown)
	if err != nil {
		return v.refuse(q.at(builderPath), err)
	}
	q = q.set("garment", ids...).set("own", wardrobe.IDsOf(garments)...).set("q")
	q["seen"] = append(seen, strings.Join(ids, "."))
	return v.redirect(q.at(builderPath))
}

func (b builderView) finished() bool { return len(b.query["seen"]) > 0 }

func (b builderView) finishLink() string {
	if !b.finished() {
		return b.query.at(finishPath)
	}
	q := b.query.set("garment", b.own...)
	q["seen"] = b.query["seen"]
	return q.at(finishPath)
}

func (b builderView) inSlot(slot wardrobe.Category) (garments []wardrobe.Garment) {
	for _, item := range b.Items {
		if item.Slot == slot {
			garments = append(garments, item.Garment)
		}
	}
	return garments
}

// emptySlot returns the first slot that every outfit needs and this one would lack with another filled, or "".
func (b builderView) emptySlot(filling wardrobe.Category) wardrobe.Category {
	has := func(slot wardrobe.Category) bool { return slot == filling || len(b.inSlot(slot)) > 0 }
	for _, slot := range []wardrobe.Category{wardrobe.Top, wardrobe.Bottom, wardrobe.Shoes} {
		if slices.Contains(b.slots, slot) && !has(slot) && (slot == wardrobe.Shoes || !has(wardrobe.Dress)) {
			return slot
		}
	}
	return ""
}

func (b builderView) whole() bool { return len(b.Items) > 0 && b.emptySlot("") == "" }

func (b builderView) slotLink(slot wardrobe.Category) string {
	return b.query.set("slot", string(slot)).set("layer").at(builderPath)
}

func (b builderView) pageLink(page int) string {
	return b.query.set("slot", string(b.slot)).set("page", strconv.Itoa(page)).at(builderPath)
}

// trayTile is a garment on offer, with what a tap on it leads to.
type trayTile struct {
	garment      wardrobe.Garment
	worn         bool
	path, remark string
}

// tray leads with what is worn in the slot and not on this page, so that it can always be taken off.
func (b builderView) tray(w words.Writer) (tiles []trayTile) {
	here := b.query.set("slot", string(b.slot)).set("layer").set("page", strconv.Itoa(b.page))
	worn := b.inSlot(b.slot)
	for _, g := range worn {
		if !slices.ContainsFunc(b.matches, func(m app.Match) bool { return m.Garment.ID == g.ID }) {
			tiles = append(tiles, trayTile{garment: g, worn: true, path: here.remove("garment", g.ID).at(builderPath)})
		}
	}
	next := here
	if slot := b.emptySlot(b.slot); slot != "" && len(worn) == 0 {
		next = here.set("slot", string(slot)).set("q").set("page")
	}
	for _, m := range b.matches {
		tile := trayTile{garment: *m.Garment, worn: slices.Contains(wardrobe.IDsOf(worn), m.Garment.ID), remark: words.Capitalize(w.Say(m.Remark()))}
		switch {
		case tile.worn:
			tile.path = here.remove("garment", m.Garment.ID).at(builderPath)
		case b.query.get("layer") != "":
			tile.path = here.add("garment", m.Garment.ID).at(builderPath)
		default:
			tile.path = next.set("garment", m.GarmentIDs...).at(builderPath)
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

// advice parts the findings into what is wrong and, while the outfit is not whole, what is still to come.
func (b builderView) advice() (wrong, toCome []wardrobe.Message) {
	for _, f := range b.Findings {
		aboutWorn := slices.ContainsFunc(f.GarmentIDs, func(id string) bool { return slices.Contains(b.query["garment"], id) })
		switch {
		case b.whole(), aboutWorn && f.Guard != "incomplete":
			wrong = append(wrong, f.Fact())
		case f.Guard != "comfort": // half an outfit is always too light
			toCome = append(toCome, f.Fact())
		}
	}
	return wrong, toCome
}

// searchFields are those that a search keeps.
func (b builderView) searchFields() url.Values {
	return url.Values(b.query.set("q").set("slot", string(b.slot)).set("find", "yes"))
}

func (b builderView) backPath() string {
	if path := b.query.get("back"); isPlainPath(path) {
		return path
	}
	return favoritesPath
}

// weatherLabel says which weather an outfit is checked against.
func weatherLabel(date, today wardrobe.Date, forecast *wardrobe.Forecast, units wardrobe.Units) string {
	if forecast == nil {
		return words.Text("outfit.any_weather")
	}
	return joinText(" · ", dayName(date, today), degreeRange(forecast.LowC, forecast.HighC, units))
}

// withOccasions returns the usual occasions, after those given that are in the person's own words.
func withOccasions(given ...string) []string {
	usual := wardrobe.Occasions()
	return append(slices.DeleteFunc(slices.Clone(given), func(name string) bool { return name == "" || slices.Contains(usual, name) }), usual...)
}

func (b builderView) slotOf(g wardrobe.Garment) wardrobe.Category {
	return b.Items[slices.IndexFunc(b.Items, func(item wardrobe.Item) bool { return item.Garment.ID == g.ID })].Slot
}

// trayName is the same for as long as the tray lists the same garments.
func (b builderView) trayName() string {
	return joinText("/", string(b.slot), strconv.Itoa(b.page), b.query.get("q"))
}

// dayFields put the outfit on the day that it is made for.
func (b builderView) dayFields() url.Values {
	return url.Values{"garment": b.query["garment"], "date": {string(b.Date)}, "part": b.query["part"], "back": b.query["back"]}
}
