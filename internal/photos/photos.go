// Package photos does the work on a closet's photos: it keeps their files, runs the
// recognizer and the cataloguer on them, and says how each is shown.
package photos

import (
	"context"
	"sync"

	"wardrobe/catalog/photo"
	"wardrobe/catalog/recognize"
	"wardrobe/internal/config"
	"wardrobe/internal/llm"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Service is what the closets of one data folder share. It is safe for concurrent use.
type Service struct {
	// ModelsDir is where the pretrained recognizer is installed.
	ModelsDir string
	// Recognizer looks at every photo. Tests may replace it before any work starts.
	Recognizer recognize.Recognizer

	installer installer
	decoder   *photo.Decoder
	wake      chan struct{}
	// rounds has, by closet name, the context.CancelFunc of the work under way.
	rounds sync.Map
}

// NewService returns a service that has read nothing yet.
func NewService(modelsDir string) *Service {
	return &Service{ModelsDir: modelsDir, Recognizer: recognize.In(modelsDir), decoder: photo.NewDecoder(), wake: make(chan struct{}, 1)}
}

// Closet is what the work needs of a closet.
type Closet struct {
	Name, Dir string
	Settings  *config.Settings
	// Open returns an empty store that takes no writes if the closet does not exist. Create makes it.
	Open, Create func(context.Context) (*store.Store, error)
	// Model returns the named model with its calls recorded in the closet, or nil for no name.
	Model func(name string) *llm.Model
	// CheckBudget refuses a daily budget that could not be kept with these models.
	CheckBudget func(models ...string) error
}

// Library is the photos of one closet.
type Library struct {
	service *Service
	closet  Closet
}

// Library returns the photos of a closet, which need not exist yet.
func (s *Service) Library(c Closet) *Library { return &Library{s, c} }

// photographed returns a garment that has a photo, by an id as a person may type it.
func photographed(ctx context.Context, s *store.Store, id string) (wardrobe.Garment, error) {
	g, err := garment(ctx, s, id)
	if err == nil && g.Photo == "" {
		err = wardrobe.Conflict.Err("photos.garment_has_none", "id", g.ID)
	}
	return g, err
}

func garment(ctx context.Context, s *store.Store, id string) (wardrobe.Garment, error) {
	return s.Garment(ctx, wardrobe.CleanID(id))
}
