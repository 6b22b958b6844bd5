package weather

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

// sources is what asking the providers came to.
type sources struct {
	// answers are in the order of asking.
	answers []answer
	// saved has every forecast that is kept for the place, the newest first.
	saved []*Series
	// unreached has a clause for each provider that gave no usable reply.
	unreached []string
}

// answer is a provider's current forecast, with any notes for the person.
type answer struct {
	series *Series
	notes  []string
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
			from.unreached = append(from.unreached, p.title+" "+err.Error())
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
	failed := failures{unreached: from.unreached}
	for _, a := range from.answers {
		f, date, err := q.day(a.series, now)
		if err == nil {
			f.Notes = append(f.Notes, a.notes...)
			return Outlook{Date: date, Forecast: f}
		}
		if failed.uncovered == nil {
			failed.uncovered = err
		}
	}
	if old := q.firstCovering(from.saved, now); old != nil {
		f, date, err := q.day(old, now)
		f.Notes = append(f.Notes, failed.oldNote(now.Sub(*old.FetchedAt)))
		return Outlook{date, f, err}
	}
	date := from.date(q, now)
	return Outlook{Date: date, Err: failed.cause(date)}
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

// failures is why the providers gave no forecast.
type failures struct {
	unreached []string
	// uncovered is the error of the first whose reply lacked the day.
	uncovered error
}

const typeItIn = "type the weather in, like --low 8 --high 14"

func (f *failures) cause(date wardrobe.Date) error {
	if f.uncovered == nil {
		return wardrobe.Errorf(wardrobe.Unavailable, "%s, and no saved forecast covers %s", strings.Join(f.unreached, ", "), date)
	}
	others := ""
	if len(f.unreached) > 0 {
		others = " (" + strings.Join(f.unreached, ", ") + ")"
	}
	return wardrobe.Errorf(wardrobe.Unavailable, "%w%s", f.uncovered, others)
}

func (f *failures) oldNote(age time.Duration) string {
	why := "The weather services are offline or out of reach"
	if f.uncovered != nil {
		why = "The latest forecast does not have these hours"
	}
	return fmt.Sprintf("%s, so this is a saved forecast, %s old.", why, ageInWords(age))
}

func ageInWords(age time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case age < time.Hour:
		return wardrobe.CountOf(max(int(age.Minutes()), 1), "minute")
	case age < 2*day:
		return wardrobe.CountOf(int(age.Hours()), "hour")
	}
	return wardrobe.CountOf(int(age/day), "day")
}
