package main

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/weather/weathertest"
)

// eachPage runs a subtest on the text of each page of the manual.
func eachPage(t *testing.T, test func(t *testing.T, path, text string)) {
	pages, _ := filepath.Glob("../../docs/*.md")
	reference, _ := filepath.Glob("../../docs/reference/*.md")
	for _, path := range slices.Concat(pages, reference, []string{"../../README.md", "../../CONTRIBUTING.md"}) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, path, string(text))
		})
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([^)#:"]*)(?:#([^)]+))?[)"]`)
	eachPage(t, func(t *testing.T, path, text string) {
		for _, m := range link.FindAllStringSubmatch(text, -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(m[1], filepath.Base(path)))
			if _, err := os.Stat(target); err != nil {
				t.Error(err)
			} else if m[2] != "" && !slices.Contains(anchors(t, target), m[2]) {
				t.Errorf("%s has no heading #%s", target, m[2])
			}
		}
	})
}

// anchors returns the names by which a page's headings are linked to.
func anchors(t *testing.T, path string) (names []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, m := range regexp.MustCompile(`(?m)^#+ (.+)`).FindAllStringSubmatch(string(text), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return names
}

func TestTheManualNamesOnlyRealSourceFiles(t *testing.T) {
	mention := regexp.MustCompile("`((?:\\.ci|catalog|cmd|guards|internal|scripts|seed|stylist|training|weather|web)/[\\w./-]*)`")
	eachPage(t, func(t *testing.T, _, text string) {
		for _, m := range mention.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join("../..", m[1])); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestTheManualNamesOnlyRealCommandsAndFlags(t *testing.T) {
	mention := regexp.MustCompile("(?m)(?:^|`)wardrobe ([a-z][^`#|\n]*)")
	eachPage(t, func(t *testing.T, _, text string) {
		for _, m := range mention.FindAllStringSubmatch(text, -1) {
			words := strings.Fields(m[1])
			cmd, _, err := (&cli{}).root().Find(words)
			if err != nil {
				t.Errorf("%s: %v", m[0], err)
				continue
			}
			for _, word := range words {
				name, isFlag := strings.CutPrefix(word, "--")
				if name, _, _ = strings.Cut(name, "="); isFlag && cmd.Flag(name) == nil && name != "help" && name != "FIELD" {
					t.Errorf("%s: there is no --%s", m[0], name)
				}
			}
		}
	})
}

// TestTheManualsExamplesRun runs the wardrobe commands in each page's shell
// blocks, in order, but for serve, which does not end, and the recognizer's large download.
func TestTheManualsExamplesRun(t *testing.T) {
	block := regexp.MustCompile("(?s)```sh\n(.*?)```")
	eachPage(t, func(t *testing.T, _, text string) {
		t.Parallel()
		var run func(string)
		for _, m := range block.FindAllStringSubmatch(text, -1) {
			for line := range strings.Lines(strings.ReplaceAll(m[1], "go run ./cmd/wardrobe", "wardrobe")) {
				if !strings.HasPrefix(line, "wardrobe ") || strings.HasPrefix(line, "wardrobe serve") || strings.HasPrefix(line, "wardrobe recognizer install") {
					continue
				}
				if run == nil {
					run = readersShell(t)
				}
				run(line)
			}
		}
	})
}

// readersShell returns a shell with what the examples take for granted: clothes,
// a home, a run, and the files that they name. Every service is on loopback.
func readersShell(t *testing.T) (run func(line string)) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need sh")
	}
	home, weather := t.TempDir(), weathertest.NewServer(t)
	weather.SetAll(weathertest.Weather{LowC: 12, HighC: 16, WindKPH: 5})
	anyService := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	t.Cleanup(anyService.Close)
	env := []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "WARDROBE_DATA=" + filepath.Join(home, "data"),
		"WARDROBE_WEATHER_URL=" + weather.URL, "WARDROBE_GEOCODE_URL=" + weather.URL, "WARDROBE_WEATHER_FALLBACK_URL=" + weather.URL,
		"OPENAI_BASE_URL=" + anyService.URL, "HF_ENDPOINT=" + anyService.URL, "WARDROBE_NTFY_URL=" + anyService.URL + "/topic",
	}
	run = func(line string) {
		shell := exec.CommandContext(t.Context(), "sh", "-ec", line)
		shell.Dir, shell.Env = home, env
		if out, err := shell.CombinedOutput(); err != nil {
			t.Errorf("%s%v\n%s", line, err, out)
		}
	}
	run(`wardrobe seed; wardrobe config set home Leeds; wardrobe recommend; mkdir -p Pictures/closet
		printf 'name\nred cardigan\n' >my-clothes.csv
		wardrobe import my-clothes.csv --closet other; wardrobe export --closet other --out my-clothes.xlsx`)
	if err := os.WriteFile(filepath.Join(home, "Pictures", "closet", "shirt.jpg"), phototest.JPEG(t, 1), 0o600); err != nil {
		t.Fatal(err)
	}
	return run
}
