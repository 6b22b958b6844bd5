package pages

import (
	"cmp"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

const routinePath = "/rules/routine"

func showRoutine(v *visit) error {
	routine, err := v.closet.Routine(v.ctx)
	if err != nil {
		return err
	}
	f := newForm(nil)
	for day, occasion := range routine.Occasions {
		f.Set(day, occasion)
	}
	if routine.WorkFormality != nil {
		f.Set("work_formality", strconv.Itoa(*routine.WorkFormality))
	}
	if routine.Cycling {
		f.Set("cycling", "yes")
	}
	return v.show("Routine", routinePage(f))
}

func saveRoutine(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	formality, err := strconv.Atoi(cmp.Or(f.Get("work_formality"), "0"))
	if err != nil {
		return v.showAgain(f, wardrobe.Errorf(wardrobe.Invalid, "choose how formal work is from the list"), "Routine", routinePage(f))
	}
	change := app.RoutineChange{Occasions: map[string]string{}, WorkFormality: &formality, Cycling: new(f.chosen("cycling", "yes"))}
	for _, day := range wardrobe.Weekdays() {
		change.Occasions[day] = f.Get(day)
	}
	if _, err := v.closet.ChangeRoutine(v.ctx, change); err != nil {
		return v.showAgain(f, err, "Routine", routinePage(f))
	}
	return v.done(routinePath, "Saved.")
}

func workFormalities() []option {
	return []option{{"", "Smart casual and up"}, {"1", "Anything goes"}, {"2", "Casual"}, {"3", "Smart casual"}, {"4", "Business"}, {"5", "Formal"}}
}
