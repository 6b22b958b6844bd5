package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func source(t *testing.T, env map[string]string) Source {
	return Source{Data: t.TempDir(), Getenv: func(name string) string { return env[name] }}
}

func TestEachAgentFollowsTheTextModelUnlessToldOtherwise(t *testing.T) {
	for name, c := range map[string]struct {
		env     map[string]string
		noModel bool
		want    Models
	}{
		"a key alone names no model": {map[string]string{"OPENAI_API_KEY": "k"}, false, Models{}},
		"one for all":                {map[string]string{"WARDROBE_MODEL": "m"}, false, Models{"m", "m", "m", "m"}},
		"one off, one apart": {
			map[string]string{"WARDROBE_MODEL": "m", "WARDROBE_WEATHER_MODEL": "none", "WARDROBE_JUDGE_MODEL": "j"},
			false, Models{Stylist: "m", Vision: "m", Judge: "j"},
		},
		"vision only": {map[string]string{"WARDROBE_VISION_MODEL": "v"}, false, Models{Vision: "v"}},
		"all off":     {map[string]string{"WARDROBE_MODEL": "m", "WARDROBE_VISION_MODEL": "v"}, true, Models{}},
	} {
		src := source(t, c.env)
		src.NoModel = c.noModel
		if s, err := src.Load(); err != nil || s.Models != c.want {
			t.Errorf("%s: %+v, %v; want %+v", name, s, err, c.want)
		}
	}
}

func TestAWrongValueNamesWhereItCameFrom(t *testing.T) {
	for name, value := range map[string]string{
		"WARDROBE_CLOSET": "../up", "OPENAI_BASE_URL": "localhost:8081", "WARDROBE_MODEL_TIMEOUT": "-1s",
		"WARDROBE_EFFORT": "hihg", "WARDROBE_PRICES": "m=1", "WARDROBE_DAILY_BUDGET": "NaN", "WARDROBE_CONTACT": "a\nb",
	} {
		_, err := source(t, map[string]string{name: value}).Load()
		if wardrobe.KindOf(err) != wardrobe.Invalid || !strings.Contains(err.Error(), name) {
			t.Errorf("%s=%q gives %v", name, value, err)
		}
	}
}

func TestSavingMendsAWrongValueAndKeepsUnknownOnes(t *testing.T) {
	src := source(t, nil)
	path := filepath.Join(src.Data, fileName)
	if err := os.WriteFile(path, []byte("\ufeff"+`{"values":{"units":"furlongs","from_the_future":"kept"}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := src.Load(); wardrobe.KindOf(err) != wardrobe.Invalid {
		t.Fatalf("loading gave %v", err)
	}
	if err := src.Save("UNITS", "US"); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(path)
	if s, err := src.Load(); err != nil || s.Units != wardrobe.US || !strings.Contains(string(content), "kept") {
		t.Errorf("settings %+v, error %v, file %s", s, err, content)
	}
}
