package claims

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// spanDays has how far back each phrase of time reaches.
var spanDays = map[string]int{"yesterday": 1, "lately": 7, "long": 14, "month": 30}

// historyHolds checks what is said of past wearings and of taste. A past that names
// no time that the log can answer for does not hold.
func (r *reader) historyHolds(s sentence, i int) bool {
	garments := r.garmentsOf(s.only(garmentWord))
	if next := s.skip(i, 1, s.modifies); s.at(next).kind == garmentWord {
		garments = r.garmentsOf(s[next : next+1])
	} else if len(s[:i].only(garmentWord)) > 0 || len(garments) == 0 {
		garments = r.referents(s, i)
	}
	switch t := s[i]; {
	case t.meaning == "liked" || s.is(i, "likes"):
		return slices.ContainsFunc(garments, r.isLiked)
	case t.meaning == "past":
		return (t.text == "worn" || t.text == "wore") && slices.ContainsFunc(s, func(t term) bool { return t.kind == historyWord && spanDays[t.meaning] > 0 })
	case t.meaning == "long" && !s.has("negates", "idle") && !slices.ContainsFunc(s, func(t term) bool { return t.meaning == "past" }):
		return true // "if you are out for a while"
	}
	start, _ := s.clause(i)
	unworn := s[start:i].has("negates") || s.has("idle")
	return len(r.History) > 0 && slices.ContainsFunc(garments, func(d *described) bool { return r.woreWithin(d, spanDays[s[i].meaning]) != unworn })
}

func (r *reader) woreWithin(d *described, days int) bool {
	since := r.Date.AddDays(-days)
	return slices.ContainsFunc(r.History, func(w wardrobe.Wear) bool { return w.Date >= since && slices.Contains(w.GarmentIDs, d.Garment.ID) })
}

func (r *reader) isLiked(d *described) bool {
	return r.Taste.Leaning(&d.Garment) >= wardrobe.ClearLeaning ||
		slices.ContainsFunc(r.Taste.Favorites, func(ids []string) bool { return slices.Contains(ids, d.Garment.ID) })
}
