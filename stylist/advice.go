package stylist

import (
	"fmt"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// advise returns what is worth saying though no guard objects.
func (s *Stylist) advise(outfits []wardrobe.Outfit) []string {
	advice := s.day.weatherAdvice(outfits)
	if n := len(outfits); n < s.brief.Count {
		advice = append(advice, s.shortfall(n))
	}
	if slices.ContainsFunc(outfits, s.wasSeen) {
		advice = append(advice, "You have now seen every outfit that suits the day, so some come round again.")
	}
	if slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool { return o.Source == wardrobe.SourceRules }) {
		advice = append(advice, s.noteAdvice(outfits)...)
	}
	return advice
}

func (s *Stylist) wasSeen(outfit wardrobe.Outfit) bool {
	return len(s.rack.seen) > 0 && slices.Contains(s.rack.seen, s.day.combinationOf(outfit.GarmentIDs()))
}

func (d *day) weatherAdvice(outfits []wardrobe.Outfit) []string {
	var advice []string
	exposed := slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool {
		return !wears(o, func(g *wardrobe.Garment) bool { return g.Category == wardrobe.Outer && g.Waterproof })
	})
	switch {
	case !d.wet || !exposed || d.snow:
	case d.brief.Cycling:
		advice = append(advice, "An umbrella is no use on a bicycle, so take a rain cape or a change of clothes.")
	case !d.umbrellaWeather():
		advice = append(advice, "The wind will make an umbrella hard to use, so try to stay out of the rain.")
	case d.NeedsRainCover():
		advice = append(advice, "Take an umbrella.")
	default:
		advice = append(advice, "Take an umbrella: it may rain, and it is too warm for a jacket.")
	}
	if d.brief.Constraints.Windproof && !d.NeedsWindCover() {
		advice = append(advice, "Expect some wind, though it is warm enough to go without a windproof layer.")
	}
	if low, _ := d.brief.Forecast.Feels(); low <= -15 {
		advice = append(advice, fmt.Sprintf("It will feel like %s: cover your ears and hands, and wear long underwear if you will be out for long.", d.brief.Units.Temp(low)))
	}
	return advice
}

func (s *Stylist) shortfall(n int) string {
	count := fmt.Sprintf("Only %d different outfits suit", n)
	if n == 1 {
		count = "Only one outfit suits"
	}
	text := fmt.Sprintf("%s this weather and %s, of the %d you asked for.", count, guards.OccasionPhrase(s.brief.Occasion), s.brief.Count)
	switch {
	case len(s.brief.Pinned) > 0:
		return text + " Pinning less would give more."
	case len(s.brief.Absent) > 0:
		return text + " Some of your garments are " + string(s.brief.Absent[0].Why) + "."
	}
	return text + " Adding a top, a bottom or a dress would give more."
}

// noteAdvice owns up to whatever of the note the built-in stylist could not use.
func (s *Stylist) noteAdvice(outfits []wardrobe.Outfit) []string {
	var advice []string
	ours := func(test func(wardrobe.Outfit) bool) bool {
		return slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool { return o.Source == wardrobe.SourceRules && test(o) })
	}
	for _, w := range s.wishes.wanted {
		if !slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool { return wears(o, w.matches) }) {
			advice = append(advice, fmt.Sprintf("Your note asks for “%s”, but that did not fit into today's outfits; pin a garment to wear it anyway.", w.words))
		}
	}
	for _, w := range s.wishes.unwanted {
		if ours(func(o wardrobe.Outfit) bool { return wears(o, w.matches) }) {
			advice = append(advice, fmt.Sprintf("Your note asks for no “%s”, but today's outfits could not do without.", w.words))
		}
	}
	if len(s.wishes.unread) > 0 {
		advice = append(advice, fmt.Sprintf("The built-in stylist made no use of this part of your note: “%s”.",
			guards.Plain(wardrobe.JoinWords(s.wishes.unread, "and"), 160)))
	}
	return advice
}

func wears(outfit wardrobe.Outfit, matches func(*wardrobe.Garment) bool) bool {
	for i := range outfit.Items {
		if matches(&outfit.Items[i].Garment) {
			return true
		}
	}
	return false
}
