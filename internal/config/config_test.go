package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

func load(t *testing.T, src Source) *Settings {
	t.Helper()
	s, err := src.Load()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func shown(s *Settings, name string) Value {
	return s.Values[slices.IndexFunc(s.Values, func(v Value) bool { return v.Name == name })]
}

func TestAFlagBeatsTheEnvironmentBeatsWhatWasSavedBeatsTheDefault(t *testing.T) {
	for _, c := range []struct{ flag, env, saved, want, from string }{
		{"a", "b", "c", "a", "flag"},
		{"", "b", "c", "b", "environment"},
		{" ", "\n", "c", "c", "saved"},
		{"", "", "", "default", "default"},
		{"", "default", "c", "default", "environment"},
		{"a", "../wrong", "", "a", "flag"},
	} {
		src := source(t, map[string]string{"WARDROBE_CLOSET": c.env})
		src.Closet = c.flag
		if err := src.Save("closet", c.saved); err != nil {
			t.Fatal(err)
		}
		if s := load(t, src); s.Closet != c.want || shown(s, "closet").From != c.from || s.ClosetNamed != (c.from != "default") {
			t.Errorf("%+v gives %+v, named %t", c, shown(s, "closet"), s.ClosetNamed)
		}
	}
}

func TestValuesAreReadAsPeopleWriteThem(t *testing.T) {
	s := load(t, source(t, map[string]string{
		"WARDROBE_MODEL_TIMEOUT": "90", "WARDROBE_DAILY_BUDGET": "$0.25", "WARDROBE_NOTIFY_AT": "6.45 PM", "WARDROBE_EFFORT": "Low",
		"OPENAI_BASE_URL": " http://127.0.0.1:8081/v1/\r\n", "WARDROBE_WEBHOOK_URL": "https://hook.example/path/",
	}))
	got := fmt.Sprintln(s.LLM.Timeout, *s.LLM.DailyBudget, s.Notify.At, s.LLM.Effort, s.LLM.BaseURL, s.Notify.Webhook)
	if want := "1m30s 0.25 18:45 low http://127.0.0.1:8081/v1 https://hook.example/path/\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSecretsAreNeverShown(t *testing.T) {
	const secret = "hush"
	env := map[string]string{
		"OPENAI_API_KEY": secret, "WARDROBE_PASSWORD": secret, "WARDROBE_NTFY_TOKEN": secret, "OPENAI_BASE_URL": "https://me:" + secret + "@model.example/v1",
		"WARDROBE_NTFY_URL": "https://ntfy.example/" + secret, "WARDROBE_WEBHOOK_URL": "https://hook.example/" + secret,
	}
	if s := load(t, source(t, env)); strings.Contains(fmt.Sprint(s.Values), secret) || s.LLM.APIKey != secret {
		t.Errorf("the key is %q, and shown is %v", s.LLM.APIKey, s.Values)
	}
	for _, name := range []string{"OPENAI_BASE_URL", "WARDROBE_NTFY_URL", "WARDROBE_WEBHOOK_URL"} {
		wrong := "https://a b/" + secret
		_, loadErr := source(t, map[string]string{name: wrong}).Load()
		for _, err := range []error{loadErr, source(t, nil).Save(name, wrong)} {
			if err == nil || strings.Contains(err.Error(), secret) {
				t.Errorf("a wrong %s gives %v", name, err)
			}
		}
	}
}

func TestAClosetsNameIsOnePlainFolder(t *testing.T) {
	for name, sound := range map[string]bool{
		"default": true, "Zoë_2-b": true, "e\u0301": true, "衣": true, "7": true, strings.Repeat("a", 64): true,
		"": false, ".": false, "..": false, "a/b": false, `a\b`: false, "a b": false, "-a": false, "_a": false, "\u0301e": false,
		"a\n": false, "a\x00": false, "a\xff": false, "\xff": false, strings.Repeat("a", 65): false,
	} {
		if err := CheckClosetName(name); (err == nil) != sound {
			t.Errorf("%q gives %v", name, err)
		}
	}
}
