package config

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"wardrobe/internal/wardrobe"
)

func sourceWithFile(t *testing.T, content string) (src Source, path string) {
	t.Helper()
	src = source(t, nil)
	path = filepath.Join(src.Data, fileName)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return src, path
}

func TestADamagedFileIsNamedAndLeftAsItIs(t *testing.T) {
	for content, cause := range map[string]string{
		``:                           "unexpected end",
		`{"values":{"api_key":"hush`: "unexpected end",
		"\x00\x00":                   "invalid character",
		`[]`:                         "a JSON array is out of place in it",
		`{"home":"Leeds"}`:           "a JSON string is out of place in home",
		`{"values":{"api_key":"hush","daily_budget":0.25}}`: "a JSON number is out of place in values",
	} {
		src, path := sourceWithFile(t, content)
		_, loadErr := src.Load()
		for _, err := range []error{loadErr, src.Save("units", "us"), src.SaveHome(nil)} {
			if wardrobe.KindOf(err) != wardrobe.Unreadable || !strings.Contains(err.Error(), path) ||
				!strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hush") {
				t.Errorf("%q gives %v", content, err)
			}
		}
		if after, err := os.ReadFile(path); err != nil || string(after) != content {
			t.Errorf("%q became %q (%v)", content, after, err)
		}
	}
}

func TestAHomeThatWasNeverLookedUpIsNotShownAsSaved(t *testing.T) {
	src, _ := sourceWithFile(t, `{"values":{"home":"Leeds"}}`)
	if s := load(t, src); s.Home != nil || shown(s, Home).Value != "" {
		t.Errorf("the home is %v, and shown as %+v", s.Home, shown(s, Home))
	}
}

func TestUnitsFollowTheHomeUnlessSaved(t *testing.T) {
	for content, want := range map[string]wardrobe.Units{
		`{}`:                        wardrobe.Metric,
		`{"home":{"country":"GB"}}`: wardrobe.Metric,
		`{"home":{"country":"US"}}`: wardrobe.US,
		`{"home":{"country":"US"},"values":{"units":"metric"}}`: wardrobe.Metric,
	} {
		src, _ := sourceWithFile(t, content)
		if got := load(t, src).Units; got != want {
			t.Errorf("%s gives %s", content, got)
		}
	}
}

func TestSaveAllSavesAllOrNone(t *testing.T) {
	src, _ := sourceWithFile(t, `{"values":{"model":"old"}}`)
	for _, wrong := range []string{"units", "no_such_setting"} {
		if err := src.SaveAll(map[string]string{"model": "new", wrong: "furlongs"}); wardrobe.KindOf(err) != wardrobe.Invalid || load(t, src).Models.Stylist != "old" {
			t.Errorf("a wrong %s gave %v, and the model is %s", wrong, err, load(t, src).Models.Stylist)
		}
	}
	if err := src.SaveAll(map[string]string{"WARDROBE_MODEL": "", "judge-model": "j"}); err != nil || load(t, src).Models != (Models{Judge: "j"}) {
		t.Errorf("got %v and %+v", err, load(t, src).Models)
	}
}

func TestSavesAtTheSameTimeAreAllKept(t *testing.T) {
	src := source(t, nil)
	var saving sync.WaitGroup
	for _, name := range []string{"model", "vision_model", "weather_model", "judge_model"} {
		saving.Go(func() {
			if err := src.Save(name, name[:1]); err != nil {
				t.Error(err)
			}
		})
	}
	saving.Wait()
	if got := load(t, src).Models; got != (Models{"m", "v", "w", "j"}) {
		t.Errorf("got %+v", got)
	}
}
