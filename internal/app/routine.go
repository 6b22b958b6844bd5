package app

import (
	"context"
	"maps"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Routine returns what holds for the owner week after week.
func (c *Closet) Routine(ctx context.Context) (wardrobe.Routine, error) {
	s, err := c.open(ctx)
	if err != nil {
		return wardrobe.Routine{}, err
	}
	routine, _, err := s.Habits(ctx)
	if routine.Occasions == nil {
		routine.Occasions = map[string]string{}
	}
	return routine, err
}

// RoutineChange names the parts of the routine to change. An empty occasion or
// laundry day, or a formality of 0, clears that part.
type RoutineChange struct {
	// Occasions is by weekday, or "weekdays" or "weekend".
	Occasions     map[string]string `json:"occasions"`
	WorkFormality *int              `json:"work_formality"`
	LaundryDay    *string           `json:"laundry_day"`
	Cycling       *bool             `json:"cycling"`
}

// ChangeRoutine makes all of a change or none, and returns the routine as it then stands.
func (c *Closet) ChangeRoutine(ctx context.Context, change RoutineChange) (wardrobe.Routine, error) {
	if len(change.Occasions) == 0 && change.WorkFormality == nil && change.LaundryDay == nil && change.Cycling == nil {
		return c.Routine(ctx)
	}
	if err := change.applyTo(&wardrobe.Routine{}); err != nil {
		return wardrobe.Routine{}, err
	}
	return c.editRoutine(ctx, change.applyTo)
}

// editRoutine stores what edit makes of the routine, unless it fails.
func (c *Closet) editRoutine(ctx context.Context, edit func(*wardrobe.Routine) error) (routine wardrobe.Routine, _ error) {
	s, err := c.create(ctx)
	if err != nil {
		return routine, err
	}
	err = s.Atomically(ctx, func(s *store.Store) (err error) {
		if routine, _, err = s.Habits(ctx); err != nil {
			return err
		}
		if err := edit(&routine); err != nil {
			return err
		}
		return s.SaveRoutine(ctx, routine)
	})
	return routine, err
}

func (change RoutineChange) applyTo(routine *wardrobe.Routine) (err error) {
	if change.Cycling != nil {
		routine.Cycling = *change.Cycling
	}
	switch formality := change.WorkFormality; {
	case formality == nil:
	case *formality == 0:
		routine.WorkFormality = nil
	case *formality < 1 || *formality > 5:
		return wardrobe.WithField("work_formality", wardrobe.Invalid.Err("closet.bad_work_formality", "formality", *formality))
	default:
		routine.WorkFormality = formality
	}
	switch day := change.LaundryDay; {
	case day == nil:
	case meansNone(*day):
		routine.LaundryDay = ""
	default:
		if routine.LaundryDay, err = lexicon.ParseWeekday(*day); err != nil {
			return err
		}
	}
	return change.setOccasions(routine)
}

// setOccasions lets a single day stand over "weekdays" or "weekend".
func (change RoutineChange) setOccasions(routine *wardrobe.Routine) error {
	week := wardrobe.Weekdays()
	spans := map[string][]string{"weekdays": week[:5], "weekend": week[5:], "weekends": week[5:]}
	ofSpans, ofDays := map[string]string{}, map[string]string{}
	for name, occasion := range change.Occasions {
		occasion = strings.ToLower(singleLine(occasion))
		if utf8.RuneCountInString(occasion) > maxOccasionLength {
			return wardrobe.WithField("occasions", wardrobe.Invalid.Err("closet.routine_occasion_too_long", "limit", maxOccasionLength))
		}
		span := spans[strings.ToLower(strings.TrimSpace(name))]
		for _, day := range span {
			ofSpans[day] = occasion
		}
		if span == nil {
			day, err := lexicon.ParseWeekday(name)
			if err != nil {
				return err
			}
			ofDays[day] = occasion
		}
	}
	occasions := map[string]string{}
	for _, layer := range []map[string]string{routine.Occasions, ofSpans, ofDays} {
		maps.Copy(occasions, layer)
	}
	maps.DeleteFunc(occasions, func(_, occasion string) bool { return meansNone(occasion) })
	routine.Occasions = occasions
	return nil
}

func meansNone(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || strings.EqualFold(text, "none")
}
