package weather

import (
	"context"
	"slices"
	"time"

	"wardrobe/internal/wardrobe"
)

// Outlook is the weather of one day among several.
type Outlook struct {
	Date     wardrobe.Date
	Forecast wardrobe.Forecast
	// Err says why there is no forecast for the day.
	Err error
}

// Days returns the weather of n days from the query's date on. It asks no
// provider twice, and the next one only if the last was of no use. A day that
// the reply lacks comes from the newest saved forecast that has it. The error
// is only ever the context's.
func (s *Service) Days(ctx context.Context, q Query, n int) ([]Outlook, error) {
	now := s.now()
	var from sources
	for _, p := range providers() {
		c, notes, err := s.current(ctx, &p, &q, now)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		from.saved = append(from.saved, c.all()...)
		if err != nil {
			from.unreached = append(from.unreached, p.title+" "+err.Error())
			continue
		}
		from.latest, from.notes = c.Latest, notes
		if _, date, err := q.day(c.Latest, now); err == nil || c.Latest.endsBefore(date) {
			break
		}
	}
	slices.SortStableFunc(from.saved, newestFirst)
	q.Date = from.firstDate(&q, now)
	days := make([]Outlook, n)
	for i := range days {
		days[i] = from.outlook(&q, now)
		q.Date = q.Date.AddDays(1)
	}
	return days, nil
}

func newestFirst(a, b *Series) int { return b.FetchedAt.Compare(*a.FetchedAt) }

func (s *Series) endsBefore(date wardrobe.Date) bool {
	return s.search(date.At(0, time.UTC)) == len(s.Instants)
}

// sources is what asking the providers came to.
type sources struct {
	// latest is nil if none answered.
	latest           *Series
	saved            []*Series
	notes, unreached []string
}

// firstDate settles what today is, by the zone of a reply if there is one.
func (from *sources) firstDate(q *Query, now time.Time) wardrobe.Date {
	series := &Series{}
	if len(from.saved) > 0 {
		series = from.saved[0]
	}
	_, date, _ := q.day(series, now)
	return date
}

func (from *sources) outlook(q *Query, now time.Time) Outlook {
	failed := failures{unreached: from.unreached}
	if from.latest != nil {
		f, _, err := q.day(from.latest, now)
		if failed.uncovered = err; err == nil {
			f.Notes = append(f.Notes, from.notes...)
			return Outlook{Date: q.Date, Forecast: f}
		}
	}
	old := q.firstCovering(from.saved, now)
	if old == nil {
		return Outlook{Date: q.Date, Err: failed.cause(q.Date)}
	}
	f, _, err := q.day(old, now)
	f.Notes = append(f.Notes, failed.oldNote(now.Sub(*old.FetchedAt)))
	return Outlook{q.Date, f, err}
}
