package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/daily"
)

func checksNamed(t *testing.T, r *apptest.Rig, name string) (checks []app.Check) {
	for _, check := range r.Closet.Doctor(t.Context(), daily.Check(t.Context(), r.Closet)) {
		if check.Name == name {
			checks = append(checks, check)
		}
	}
	return checks
}

func TestTheDoctorChecksEachModelOnce(t *testing.T) {
	r := apptest.New(t, map[string]string{
		"WARDROBE_MODEL": "priced", "WARDROBE_JUDGE_MODEL": "unpriced", "WARDROBE_PRICES": "priced=1/1", "WARDROBE_DAILY_BUDGET": "1",
	})
	r.Model.Script("weather_constraints", sensibleWeather())
	checks := checksNamed(t, r, "model")
	if len(checks) != 2 || checks[0].Status != app.CheckOK || checks[1].Status != app.CheckFailed || !strings.Contains(checks[1].Detail, "price of unpriced") {
		t.Errorf("got %+v", checks)
	}
}

func TestLargeMeasurementsAndCachesArePointedOut(t *testing.T) {
	r := apptest.New(t)
	if check := checksNamed(t, r, "disk use")[0]; check.Fix != "" || !r.App.MeasurementsNote().IsZero() {
		t.Errorf("with nothing saved: %+v", check)
	}
	for _, step := range []struct{ file, detail, fix string }{
		{"cache/forecast", "measurements take 0.0 MB and the cache 100.0 MB", "lose nothing"},
		{"measurements/evals/e1.json", "measurements take 100.0 MB and the cache 100.0 MB", "evals and benchmarks"},
	} {
		path := filepath.Join(r.App.Settings().Data, step.file)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600), os.Truncate(path, 100<<20)); err != nil {
			t.Fatal(err)
		}
		if check := checksNamed(t, r, "disk use")[0]; check.Status != app.CheckOK || check.Detail != step.detail || !strings.Contains(check.Fix, step.fix) {
			t.Errorf("with a large %s: %+v", step.file, check)
		}
	}
}
