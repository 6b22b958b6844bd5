package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
)

// Check is one of the doctor's results.
type Check struct {
	Name string `json:"name"`
	// Status is "ok", "failed", or "skipped" where there is nothing to check.
	Status string `json:"status"`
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

func passed(name, detail string) Check { return Check{Name: name, Status: CheckOK, Detail: detail} }

func skipped(name, detail, fix string) Check {
	return Check{Name: name, Status: CheckSkipped, Detail: detail, Fix: fix}
}

func failed(name string, err error, fix string) Check {
	return Check{Name: name, Status: CheckFailed, Detail: err.Error(), Fix: fix}
}

// Doctor checks the data folder, the closet, the forecast, the daily message, each
// model, and the room that measurements take. It makes no paid call, and sends nothing.
func (c *Closet) Doctor(ctx context.Context) []Check {
	checks := []Check{c.app.checkData(), c.checkCloset(ctx), c.app.checkForecast(ctx), c.checkNotify(ctx)}
	return append(append(checks, c.checkModels(ctx)...), c.app.checkPhotos(), c.app.checkDiskUse())
}

// checkData writes a file in the data folder, or in the nearest folder above it that exists.
func (a *App) checkData() Check {
	data := a.Settings().Data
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
			return failed("data folder", err, "Make "+data+" writable, or set WARDROBE_DATA to a folder that is.")
		}
		return passed("data folder", data)
	}
}

func (c *Closet) checkCloset(ctx context.Context) Check {
	const name = "closet"
	s, err := c.open(ctx)
	if err == nil {
		err = s.Check(ctx)
	}
	if err != nil {
		return failed(name, err, "If it is damaged, keep a copy of "+c.dir()+" and restore a backup.")
	}
	if all, err := s.Garments(ctx, ""); err == nil && len(all) == 0 {
		return skipped(name, fmt.Sprintf("%q has no clothes yet", c.name),
			"Add some with `wardrobe add` or `wardrobe import`, or try `wardrobe seed`.")
	}
	brief, err := c.brief(ctx, Request{})
	if err != nil {
		return failed(name, err, "")
	}
	return passed(name, fmt.Sprintf("%q is sound, with %s to wear", c.name, wardrobe.CountOf(len(brief.Available), "garment")))
}

func (a *App) checkForecast(ctx context.Context) Check {
	const name = "forecast"
	settings := a.Settings()
	if settings.Home == nil {
		return skipped(name, "no home is saved", "Save one with `wardrobe config set home Leeds`.")
	}
	q, err := a.query(When{Hours: settings.Hours.String()})
	if err != nil {
		return failed(name, err, "")
	}
	// Tomorrow is whole at any hour, and with no cache an old forecast cannot hide an outage.
	q.Place, q.Date = *settings.Home, a.Today().AddDays(1)
	service := a.weather()
	service.Cache = nil
	forecast, _, err := service.Forecast(ctx, q)
	if err != nil {
		return failed(name, err, "Check the network, and WARDROBE_WEATHER_URL if it is set.")
	}
	return passed(name, fmt.Sprintf("%s answers for %s", forecast.Source, settings.Home.Name))
}

// checkModels asks about all the models at once, so that a silent server is waited for once.
func (c *Closet) checkModels(ctx context.Context) []Check {
	names := c.app.Settings().Models.Names()
	if len(names) == 0 {
		return []Check{skipped("model", "none is named, so the built-in agents do the work",
			"To use one, set WARDROBE_MODEL, and OPENAI_BASE_URL or OPENAI_API_KEY.")}
	}
	checks := make([]Check, len(names))
	var asking sync.WaitGroup
	for i, name := range names {
		asking.Go(func() {
			checks[i] = passed("model", "the server answers, and does not rule out "+name)
			if err := llm.Check(ctx, c.model(name, "")); err != nil {
				checks[i] = failed("model", err, "")
			}
		})
	}
	asking.Wait()
	return checks
}

// checkNotify looks at the settings and at today's deliveries.
func (c *Closet) checkNotify(ctx context.Context) Check {
	const name = "notify"
	settings := c.app.Settings().Notify
	if settings.Ntfy+settings.Webhook+settings.At == "" {
		return skipped(name, "no address is saved", "To get each day's outfit on your phone, see `wardrobe notify --help`.")
	}
	targets, err := targetsOf(settings)
	if err == nil && settings.At != "" {
		err = When{}.checkOneSource(c.app.Settings().Home != nil)
	}
	if err != nil {
		return failed(name, err, "")
	}
	s, err := c.open(ctx)
	if err != nil {
		return failed(name, err, "")
	}
	var names []string
	for _, target := range targets {
		d, err := s.Delivery(ctx, c.app.Today(), target.Key())
		if err == nil && d.Error != "" {
			err = fmt.Errorf("today's outfit was not sent: %s", d.Error)
		}
		if err != nil {
			return failed(name, err, "Try again with `wardrobe notify`.")
		}
		names = append(names, target.String())
	}
	detail := "the outfit goes to " + wardrobe.JoinWords(names, "and")
	if settings.At != "" {
		detail += ", at " + settings.At + " while the server runs"
	}
	return passed(name, detail)
}
