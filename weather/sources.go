package weather

import (
	"cmp"
	"context"
	"slices"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// sources is what the providers and the cache gave for one place.
type sources struct {
	// answers are in the order of asking.
	answers []answer
	// saved has every forecast that is kept for the place, the newest first.
	saved []*Series
	// unreached has the failure of each provider that gave no usable reply.
	unreached []wardrobe.Message
}

// answer is a provider's current forecast, with any notes for the person.
type answer struct {
	series *Series
	notes  []wardrobe.Message
}

// ask goes through the providers until one's reply is enough, or the context ends.
func (s *Service) ask(ctx context.Context, q *Query, now time.Time, enough func(*Series) bool) sources {
	var from sources
	for _, p := range providers() {
		if ctx.Err() != nil {
			break
		}
		c, notes, err := s.current(ctx, &p, q, now)
		from.saved = append(from.saved, c.all()...)
		if err != nil {
			from.unreached = append(from.unreached, wardrobe.Msg("weather.provider_failed", "provider", p.title, "cause", err))
			continue
		}
		if from.answers = append(from.answers, answer{c.Latest, notes}); enough(c.Latest) {
			break
		}
	}
	slices.SortStableFunc(from.saved, func(a, b *Series) int { return b.FetchedAt.Compare(*a.FetchedAt) })
	return from
}

// outlook takes the query's day from the first answer that has it, else from
// the newest saved forecast that does.
func (from *sources) outlook(q *Query, now time.Time) Outlook {
	var uncovered error
	for _, a := range from.answers {
		f, date, err := q.day(a.series, now)
		if err == nil {
			words.Writer{}.AddNotes(&f, a.notes...)
			return Outlook{Date: date, Forecast: f}
		}
		uncovered = cmp.Or(uncovered, err)
	}
	if old := q.firstCovering(from.saved, now); old != nil {
		f, date, err := q.day(old, now)
		words.Writer{}.AddNotes(&f, wardrobe.Msg("weather.saved_forecast", "offline", uncovered == nil, "age", ageMessage(now.Sub(*old.FetchedAt))))
		return Outlook{date, f, err}
	}
	date := from.date(q, now)
	if uncovered != nil {
		return Outlook{Date: date, Err: wardrobe.Unavailable.Err("weather.uncovered", "cause", uncovered, "failures", from.unreached)}
	}
	return Outlook{Date: date, Err: wardrobe.Unavailable.Err("weather.unreached", "failures", from.unreached, "date", date)}
}

// date settles which day a query means, by the zone of a reply if there is one.
func (from *sources) date(q *Query, now time.Time) wardrobe.Date {
	series := &Series{}
	if len(from.saved) > 0 {
		series = from.saved[0]
	}
	_, date, _ := q.day(series, now)
	return date
}

func ageMessage(age time.Duration) wardrobe.Message {
	const day = 24 * time.Hour
	switch {
	case age < time.Hour:
		return wardrobe.Msg("weather.minutes", "count", max(int(age.Minutes()), 1))
	case age < 2*day:
		return wardrobe.Msg("weather.hours", "count", int(age.Hours()))
	}
	return wardrobe.Msg("weather.days", "count", int(age/day))
}
