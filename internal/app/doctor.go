package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// Check is one of the doctor's results.
type Check struct {
	Name string `json:"name"`
	// Status is "ok", "failed", or "skipped" where there is nothing to check.
	Status string `json:"status"`
	// Code is that of the message in Detail.
	Code   string `json:"code"`
	Detail string `json:"detail"`
	// Fix says what to do, unless Detail already does.
	Fix string `json:"fix"`
}

// The statuses of a Check.
const (
	CheckOK      = "ok"
	CheckFailed  = "failed"
	CheckSkipped = "skipped"
)

// Pass returns the check with the status ok. Only the command line shows checks, so they are written at once.
func (c Check) Pass(detail wardrobe.Message) Check {
	return c.with(CheckOK, detail, wardrobe.Message{})
}

// Skip returns the check with the status skipped.
func (c Check) Skip(detail, fix wardrobe.Message) Check { return c.with(CheckSkipped, detail, fix) }

// Fail returns the check with the status failed. The fix may be zero.
func (c Check) Fail(err error, fix wardrobe.Message) Check {
	return c.with(CheckFailed, wardrobe.MessageOf(err), fix)
}

func (c Check) with(status string, detail, fix wardrobe.Message) Check {
	var w words.Writer
	return Check{Name: c.Name, Status: status, Code: detail.Code, Detail: w.Say(detail), Fix: w.Say(fix)}
}

// Doctor checks the data folder, the closet, the forecast, each model and the use of the
// disk. Checks made by other packages follow the forecast's. It makes one small call to each model.
func (c *Closet) Doctor(ctx context.Context, others ...Check) []Check {
	first := []Check{c.app.checkData(), c.checkCloset(ctx), c.app.checkForecast(ctx)}
	return slices.Concat(first, others, c.checkModels(ctx), []Check{c.app.checkPhotos(), c.app.checkDiskUse()})
}

// checkData writes a file in the data folder, or in the nearest folder above it that exists.
func (a *App) checkData() Check {
	check, data := Check{Name: "data folder"}, a.Settings().Data
	for dir := data; ; dir = filepath.Dir(dir) {
		probe, err := os.CreateTemp(dir, ".doctor-*")
		if errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir) {
			if _, statErr := os.Stat(dir); statErr != nil {
				continue
			}
		}
		if err == nil {
			_, err = probe.WriteString("probe")
			err = errors.Join(err, probe.Close(), os.Remove(probe.Name()))
		}
		if err != nil {
			return check.Fail(err, wardrobe.Msg("doctor.fix_data", "folder", data))
		}
		return check.Pass(wardrobe.Verbatim(data))
	}
}

func (c *Closet) checkCloset(ctx context.Context) Check {
	check := Check{Name: "closet"}
	s, err := c.open(ctx)
	if err == nil {
		err = s.Check(ctx)
	}
	if err != nil {
		return check.Fail(err, wardrobe.Msg("doctor.fix_closet", "folder", c.Dir()))
	}
	if all, err := s.Garments(ctx, ""); err == nil && len(all) == 0 {
		return check.Skip(wardrobe.Msg("doctor.no_clothes", "closet", c.name),
			wardrobe.Msg("doctor.fix_no_clothes"))
	}
	brief, err := c.brief(ctx, Request{})
	if err != nil {
		return check.Fail(err, wardrobe.Message{})
	}
	return check.Pass(wardrobe.Msg("doctor.closet_ok", "closet", c.name, "count", len(brief.Available)))
}

func (a *App) checkForecast(ctx context.Context) Check {
	check := Check{Name: "forecast"}
	settings := a.Settings()
	if settings.Home == nil {
		return check.Skip(wardrobe.Msg("doctor.no_home"), wardrobe.Msg("doctor.fix_no_home"))
	}
	q, err := a.query(When{Hours: settings.Hours.String()})
	if err != nil {
		return check.Fail(err, wardrobe.Message{})
	}
	// Tomorrow is whole at any hour, and with no cache an old forecast cannot hide an outage.
	q.Place, q.Date = *settings.Home, a.Today().AddDays(1)
	service := a.weather()
	service.Cache = nil
	forecast, _, err := service.Forecast(ctx, q)
	if err != nil {
		return check.Fail(err, wardrobe.Msg("doctor.fix_forecast"))
	}
	var fix wardrobe.Message
	if settings.Contact == "" {
		fix = wardrobe.Msg("doctor.fix_no_contact")
	}
	return check.with(CheckOK, wardrobe.Msg("doctor.forecast_ok", "provider", forecast.Source, "place", settings.Home.Name), fix)
}

// checkModels asks about all the models at once, so that a silent server is waited for once.
func (c *Closet) checkModels(ctx context.Context) []Check {
	check, names := Check{Name: "model"}, c.app.Settings().Models.Names()
	if len(names) == 0 {
		return []Check{check.Skip(wardrobe.Msg("doctor.no_model"),
			wardrobe.Msg("doctor.fix_no_model"))}
	}
	checks := make([]Check, len(names))
	var asking sync.WaitGroup
	for i, name := range names {
		asking.Go(func() {
			checks[i] = check.Pass(wardrobe.Msg("doctor.model_ok", "model", name))
			if err := c.app.tryModel(ctx, name); err != nil {
				checks[i] = check.Fail(err, wardrobe.Message{})
			}
		})
	}
	asking.Wait()
	return checks
}

// tryModel puts the weather agent's question, which is the shortest, about a made-up day.
// A server's list of models shows neither that a key is good nor that a model can answer.
func (a *App) tryModel(ctx context.Context, name string) error {
	meter, err := a.Meter(ctx, name)
	if err != nil {
		return err
	}
	model := meter.Model(name)
	if err := llm.Check(ctx, model); err != nil {
		return err
	}
	closeCall := wardrobe.Forecast{LowC: 6, HighC: 11, RainPct: new(40.0), WindKPH: new(25.0)}
	_, err = weather.Assess(ctx, model, closeCall, wardrobe.Metric)
	return err
}
