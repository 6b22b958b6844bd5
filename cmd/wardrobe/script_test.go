package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/sharedtest"
	"wardrobe/internal/testclock"
	"wardrobe/weather/weathertest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"wardrobe": mainOnTestClock})
}

// mainOnTestClock is main with the clock stopped and the machine's zone replaced:
// by those of $TEST_NOW if a script sets it, and otherwise by the test clock's.
func mainOnTestClock() {
	now, err := time.Parse(time.RFC3339, cmp.Or(os.Getenv("TEST_NOW"), testclock.Now().Format(time.RFC3339)))
	if err != nil {
		panic(err)
	}
	time.Local = time.FixedZone(now.Zone()) //nolint:forbidigo // replaced, not read
	os.Exit(runProcess(now.Local))
}

// TestScripts runs the real command through the scripts in testdata/script.
func TestScripts(t *testing.T) { runScripts(t, "script") }

// TestScriptsOnSharedData runs the scripts that read $SHARED.
func TestScriptsOnSharedData(t *testing.T) {
	runScripts(t, "shared", "SHARED="+sharedtest.Path(t, "."))
}

// runScripts gives each script its own data folder, weather service and model
// server, and three commands:
//
//	exits N ARG...          runs wardrobe, which must exit with N
//	json PATH WANT          checks a value in the last stdout; a last step of # is a length
//	reply SCHEMA TEXT...    scripts the model's replies
func runScripts(t *testing.T, dir string, vars ...string) {
	hub := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(hub.Close)
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", dir),
		Setup: func(env *testscript.Env) error {
			model, weather := llmtest.NewServer(t), weathertest.NewServer(t)
			weather.SetAll(weathertest.Weather{LowC: 9, HighC: 13, WindKPH: 5})
			env.Values["model"] = model
			env.Vars = append(env.Vars, vars...)
			env.Setenv("WARDROBE_DATA", filepath.Join(env.WorkDir, "data"))
			env.Setenv("OPENAI_BASE_URL", model.URL)
			env.Setenv("HF_ENDPOINT", hub.URL)
			for _, name := range []string{"WEATHER", "GEOCODE", "WEATHER_FALLBACK"} {
				env.Setenv("WARDROBE_"+name+"_URL", weather.URL)
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "json": jsonValue, "reply": reply},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec("wardrobe", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
}

func jsonValue(ts *testscript.TestScript, _ bool, args []string) {
	var value any
	ts.Check(json.NewDecoder(bytes.NewBufferString(ts.ReadFile("stdout"))).Decode(&value))
	for step := range strings.SplitSeq(args[0], ".") {
		var found bool
		switch v := value.(type) {
		case map[string]any:
			value, found = v[step]
		case []any:
			if i, err := strconv.Atoi(step); step == "#" {
				value, found = len(v), true
			} else if err == nil && i < len(v) {
				value, found = v[i], true
			}
		}
		if !found {
			ts.Fatalf("there is no %q in %s", step, args[0])
		}
	}
	if got := fmt.Sprint(value); got != args[1] {
		ts.Fatalf("%s is %s, want %s", args[0], got, args[1])
	}
}

func reply(ts *testscript.TestScript, _ bool, args []string) {
	var replies []llmtest.Reply
	for _, text := range args[1:] {
		replies = append(replies, llmtest.Text(text))
	}
	ts.Value("model").(*llmtest.Server).Script(args[0], replies...)
}
