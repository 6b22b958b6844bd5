package words_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/internal/words/wordstest"
)

func useCatalog(t *testing.T, tag language.Tag, text string) {
	common, _ := fs.ReadFile(words.English(), "common.toml")
	words.Use(tag, fstest.MapFS{"common.toml": {Data: common}, "test.toml": {Data: []byte(text)}})
	t.Cleanup(func() { words.Use(language.English, words.English()) })
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAStoredMessageIsWordedForItsReader(t *testing.T) {
	useCatalog(t, language.English, `
outer = '{{cap (the .garments)}} {{agree .garments "is" "are"}} for {{date "Monday" .day}}: {{.why}}, {{.big}}.'
inner = "{{degrees .low_c .high_c}}, {{.wind_kph}}, {{.rain_mm}}"`)
	jacket := wardrobe.Garment{ID: "g1", Name: "Denim jacket by levis", Type: "denim jacket", Category: wardrobe.Outer}
	made := wardrobe.Msg("test.outer", "garments", []wardrobe.Garment{jacket}, "day", wardrobe.Date("2026-03-05"), "big", 2e7,
		"why", wardrobe.Msg("test.inner", "low_c", 0.6, "high_c", 4.0, "wind_kph", new(40.0), "rain_mm", 2.9))
	data, err := json.Marshal(made)
	var stored wardrobe.Message
	if err := errors.Join(err, json.Unmarshal(data, &stored)); err != nil || !stored.Equal(made) {
		t.Fatalf("%s came back as %v, %v", data, stored, err)
	}
	expect(t, words.Writer{}.Say(stored), "The denim jacket by levis is for Thursday: 1 to 4 °C, 40 km/h, 2.9 mm, 20000000.")
	renamed := &wardrobe.Garment{ID: "g1", Name: "Old denim", Type: "jeans", Category: wardrobe.Bottom}
	us := words.Writer{Units: wardrobe.US, Garment: func(string) *wardrobe.Garment { return renamed }}
	expect(t, us.Say(stored), "The old denim are for Thursday: 33 to 39 °F, 25 mph, 0.11 in, 20000000.")
}

func TestErrors(t *testing.T) {
	useCatalog(t, language.English, `
missing.text = "there is no run {{quote .id}}"
missing.hint = "check the id"
missing.cli = "list the runs"
file = "{{.file}}: {{.cause}}"`)
	missing := wardrobe.WithField("run", wardrobe.NotFound.Err("test.missing", "id", "r9"))
	err := wardrobe.Wrap(missing, "test.file", "file", "a.json")
	page := words.Writer{Surface: words.Page}
	expect(t, err.Error(), `a.json: there is no run "r9"; list the runs`)
	expect(t, page.Error(fmt.Errorf("for the log: %w", err)), `a.json: there is no run "r9"; check the id`)
	expect(t, page.Hint(wardrobe.MessageOf(err)), "check the id")
	expect(t, page.Sentence(wardrobe.MessageOf(missing)), `There is no run "r9"; check the id.`)
	expect(t, page.Error(errors.Join(errors.New("first"), fmt.Errorf("dial: %w", context.Canceled))), "first\ninterrupted")
	expect(t, page.Text("test.unknown", "n", 1), "test.unknown map[n:1]")
	if wardrobe.KindOf(err) != wardrobe.NotFound || wardrobe.FieldOf(err) != "run" || !errors.Is(err, wardrobe.NotFound.Err("test.missing")) {
		t.Errorf("%#v lost its kind, field or cause", err)
	}
}

func TestATranslationBringsItsPluralRules(t *testing.T) {
	useCatalog(t, language.Polish, `
days = {one = "{{.count}} rok", few = "{{.count}} lata", many = "{{.count}} lat", other = "{{.count}} roku"}
all = '{{count 1 "test.days"}}, {{count 22 "test.days"}}, {{count .count "test.days"}}'`)
	expect(t, words.Text("test.all", "count", 5), "1 rok, 22 lata, 5 lat")
}

func TestNonsense(t *testing.T) {
	wordstest.Nonsense(t)
	if got := words.Warmth(3); !wordstest.Pattern.MatchString(got) {
		t.Errorf("got %q", got)
	}
}
