package app

import (
	"context"

	"wardrobe/internal/llm"
	"wardrobe/internal/photos"
	"wardrobe/internal/words"
)

// Photos returns what the closets share for their photos: the recognizer and the queue's worker.
func (a *App) Photos() *photos.Service { return a.photos }

// Photos returns the closet's photos, under the settings now in force.
func (c *Closet) Photos() *photos.Library {
	return c.app.photos.Library(photos.Closet{
		Name: c.name, Dir: c.Dir(), Settings: c.app.Settings(), Open: c.open, Create: c.create, CheckBudget: c.app.checkBudget,
		Model: func(name string) *llm.Model { return c.model(name, "") },
	})
}

// RunCataloguer works through the photos that are queued in every closet, as photos.Service.Run does.
func (a *App) RunCataloguer(ctx context.Context) {
	a.photos.Run(ctx, func() (libraries []*photos.Library, err error) {
		closets, err := a.Closets()
		for _, c := range closets {
			libraries = append(libraries, c.Photos())
		}
		return libraries, err
	})
}

// checkPhotos says what describes photos, and fails if the pretrained recognizer is damaged or unfinished.
func (a *App) checkPhotos() Check {
	state := a.VerifyRecognizer().State
	check := Check{Name: "photos"}.Pass(a.photos.Describer(a.Settings()))
	if state == RecognizerDamaged || state == RecognizerPartial {
		check.Status, check.Fix = CheckFailed, words.Text("photos.mend", "damaged", state == RecognizerDamaged)
	}
	return check
}
