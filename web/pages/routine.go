package pages

import (
	"cmp"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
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
	readings := map[string]app.OccasionReading{}
	for day, occasion := range routine.Occasions {
		if readings[day], err = v.closet.ReadOccasion(v.ctx, occasion); err != nil {
			return err
		}
	}
	return v.show(words.Text("page.routine"), routinePage(f, readings))
}

func saveRoutine(v *visit, f *form) error {
	formality, err := strconv.Atoi(cmp.Or(f.Get("work_formality"), "0"))
	if err != nil {
		return v.showAgain(f, wrongField("work_formality", "form.bad_work_formality"), words.Text("page.routine"), routinePage(f, nil))
	}
	change := app.RoutineChange{Occasions: map[string]string{}, WorkFormality: &formality, Cycling: new(f.chosen("cycling", "yes"))}
	for _, day := range wardrobe.Weekdays() {
		change.Occasions[day] = f.Get(day)
	}
	if _, err := v.closet.ChangeRoutine(v.ctx, change); err != nil {
		return v.showAgain(f, err, words.Text("page.routine"), routinePage(f, nil))
	}
	return v.done(routinePath, words.Text("flash.saved"))
}

// routineQuestions returns the weekdays' occasions that are not understood, each once.
func routineQuestions(readings map[string]app.OccasionReading) (questions []app.OccasionReading) {
	for _, day := range wardrobe.Weekdays() {
		r := readings[day]
		if needsTeaching(r) && !slices.ContainsFunc(questions, func(q app.OccasionReading) bool { return q.Words == r.Words }) {
			questions = append(questions, r)
		}
	}
	return questions
}

func workFormalities() []option {
	return slices.Concat(namedOptions("label.work_", "", "1"), fieldOptions(wardrobe.FieldFormality)[1:])
}
