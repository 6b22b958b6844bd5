// Package app holds the use cases, one file for each subject. It wires the
// agents to the store; commands and pages only parse, call it and render.
package app

import (
	"context"
	"path/filepath"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"wardrobe/internal/config"
	"wardrobe/internal/llm"
	"wardrobe/internal/photos"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/weather"
)

// App is one data folder, as the household or one closet sees it. That decides which
// settings are read and saved, and so the home, the date and the units. New returns the
// household's, and each Closet has its own. It is safe for concurrent use.
type App struct {
	*shared
	// closet is empty for the household.
	closet string
	// confinedTo, unless empty, is the only closet that can be reached.
	confinedTo string
}

// shared is what all the Apps of one data folder have in common.
type shared struct {
	source   config.Source
	version  string
	now      func() time.Time
	route    Route
	settings atomic.Pointer[config.Settings]
	// reloading keeps an earlier reading of the settings from replacing a later one.
	reloading sync.Mutex

	photos           *photos.Service
	modelRuns        modelRuns
	weatherRequests  singleflight.Group
	forecasts        weather.Decoded
	weatherQuestions llm.Questions
	stores           *store.Pool
}

// Option changes how an App works.
type Option func(*App)

// Route takes a recommendation through its stages.
type Route func(context.Context, *pipeline.Progress, *pipeline.Recommendation) error

// WithRoute replaces the declared order of stages, for a benchmark of other routes.
func WithRoute(route Route) Option { return func(a *App) { a.route = route } }

func declaredRoute(ctx context.Context, p *pipeline.Progress, r *pipeline.Recommendation) error {
	return pipeline.Run(ctx, p, r, pipeline.RecommendationStages()...)
}

// New loads the settings. It opens no closet and writes nothing. The zone of the
// times that now returns is used while no home is saved.
func New(source config.Source, version string, now func() time.Time, options ...Option) (*App, error) {
	if err := store.CheckBuild(); err != nil {
		return nil, err
	}
	a := &App{shared: &shared{source: source, version: version, now: now, route: declaredRoute, stores: store.NewPool(now)}}
	for _, option := range options {
		option(a)
	}
	if err := a.Reload(); err != nil {
		return nil, err
	}
	a.photos = photos.NewService(a.ModelsDir())
	return a, nil
}

// Settings returns the settings in force. They must not be changed.
func (a *App) Settings() *config.Settings { return a.settings.Load().Of(a.closet) }

// Reload reads the saved settings again. On an error the old ones stay in force.
// If nothing has changed, Settings goes on returning the same pointer.
func (a *App) Reload() error {
	a.reloading.Lock()
	defer a.reloading.Unlock()
	settings, err := a.source.Load()
	if err == nil && !reflect.DeepEqual(settings, a.settings.Load()) {
		a.settings.Store(settings)
	}
	return err
}

// Close closes every closet that was opened.
func (a *App) Close() error {
	a.modelRuns.stop()
	a.photos.StopInstall()
	return a.stores.Close()
}

func (a *App) cache() store.Cache {
	return store.Cache{Dir: filepath.Join(a.Settings().Data, "cache")}
}

// MeasurementsDir returns the folder of evals, ratings and benchmarks, which need not exist.
func (a *App) MeasurementsDir() string { return filepath.Join(a.Settings().Data, "measurements") }
