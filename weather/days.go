package weather

import (
	"context"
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
// the replies lack comes from the newest saved forecast that has it. The error
// is only ever the context's.
func (s *Service) Days(ctx context.Context, q Query, n int) ([]Outlook, error) {
	now := s.now()
	from := s.ask(ctx, &q, now, func(reply *Series) bool {
		_, date, err := q.day(reply, now)
		return err == nil || reply.endsBefore(date)
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	days := make([]Outlook, n)
	for i := range days {
		days[i] = from.outlook(&q, now)
		q.Date = days[i].Date.AddDays(1)
	}
	return days, nil
}

func (s *Series) endsBefore(date wardrobe.Date) bool {
	return s.search(date.At(0, time.UTC)) == len(s.Instants)
}
