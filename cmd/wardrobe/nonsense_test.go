package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/words/wordstest"
)

// aWeekOfUse has commands that succeed, that fail and that are wrong. Spaces separate
// arguments, and "_" is a space within one.
const aWeekOfUse = `
recommend --low 5 --high 9
seed
recommend --low 8 --high 12 --rain 90 --wind 40 --occasion errands
recommend --scenario rainy-errands-no-raincoat
recommend --low 24 --high 31 --rain 80 --occasion formal --note no_jeans
recommend --low 6 --high 11 --model MODEL
runs list
runs show r1
runs stats
why g1
why g30
wear --outfit 1
wear --outfit 9
wash list
taste like --outfit 2
rules never shorts --occasion work
rules never jeans
rules never shorts --occasion work
rules always jeans
rules
plan --days 10 --low 2 --high 9 --rain 80 --occasion work
plan redo 2
pack --days 9 --low 14 --high 24 --rain 75 --occasion 3=wedding
config set home Leeds
pack --place Leeds --days 30
notify --dry-run
insights
list --search grey_pants
edit g998 g999 g1 --warmth 2
recommend --low 9 --high 2
recommend --with g999 --scenario mild-office
config set units stones
doctor
eval
lst
add --closet small --name White_shirt
add --closet small --name Blue_jeans
add --closet small --name Beige_trench_coat
recommend --closet small --low 8 --high 12 --rain 90
recommend --closet small --low 8 --high 12 --without g2
plan --closet small --days 4 --low 8 --high 12 --rain 90
`

type outcome struct {
	command        string
	status         int
	stdout, stderr string
}

// useForAWeek runs the commands in this process, where the catalog can be replaced.
func useForAWeek(t *testing.T, flags ...string) (outcomes []outcome) {
	r := apptest.New(t)
	r.Model.Script("outfits", llmtest.Text(`{"outfits":[{"garment_ids":["g999"],"rationale":"x"}]}`), llmtest.Text("no JSON"))
	for line := range strings.Lines(strings.TrimSpace(aWeekOfUse)) {
		args := strings.Fields(line)
		for i := range args {
			args[i] = strings.NewReplacer("_", " ", "MODEL", llmtest.ModelName).Replace(args[i])
		}
		var stdout, stderr bytes.Buffer
		c := &cli{stdout: &stdout, stderr: &stderr, getenv: func(name string) string { return r.Env[name] }, now: r.Now}
		status := c.run(t.Context(), append(args, flags...))
		outcomes = append(outcomes, outcome{strings.TrimSpace(line), status, strings.ReplaceAll(stdout.String(), r.Env["WARDROBE_DATA"], "DATA"), stderr.String()})
	}
	return outcomes
}

func TestNonsenseMessagesChangeNoResult(t *testing.T) {
	english := useForAWeek(t, "--json")
	for _, o := range useForAWeek(t) {
		if strings.Contains(o.stdout+o.stderr, "map[") {
			t.Errorf("%s shows a message that could not be written:\n%s%s", o.command, o.stdout, o.stderr)
		}
	}
	wordstest.Nonsense(t)
	nonsense, asText := useForAWeek(t, "--json"), useForAWeek(t)
	for i, want := range english {
		got := nonsense[i]
		if got.status != want.status || asText[i].status != want.status {
			t.Errorf("%s: exit status %d, or %d as text, want %d", want.command, got.status, asText[i].status, want.status)
		}
		for _, difference := range differences("", decoded(t, want.stdout), decoded(t, got.stdout)) {
			t.Errorf("%s: %s", want.command, difference)
		}
		for line := range strings.Lines(asText[i].stderr) {
			if !wordstest.Pattern.MatchString(line) {
				t.Errorf("%s: this is not from the catalog: %s", want.command, line)
			}
		}
	}
	for _, part := range []string{`"question": "waterproof"`, `"severity": "drop"`, `"wash_first": true`, `"reason": "outscored"`} {
		if !slices.ContainsFunc(nonsense, func(o outcome) bool { return strings.Contains(o.stdout, part) }) {
			t.Errorf("no command gave %s, so that was not compared", part)
		}
	}
}

func decoded(t *testing.T, text string) (tree any) {
	if err := json.Unmarshal([]byte(text), &tree); err != nil && text != "" {
		t.Fatal(err)
	}
	return tree
}

// differences compares two JSON values, apart from durations and text from the catalog.
func differences(path string, want, got any) (found []string) {
	switch got := got.(type) {
	case map[string]any:
		if want, ok := want.(map[string]any); ok && len(want) == len(got) {
			for key := range got {
				found = append(found, differences(path+"."+key, want[key], got[key])...)
			}
			return found
		}
	case []any:
		if want, ok := want.([]any); ok && len(want) == len(got) {
			for i := range got {
				found = append(found, differences(fmt.Sprint(path, ".", i), want[i], got[i])...)
			}
			return found
		}
	default:
		if text, _ := got.(string); got == want || wordstest.Pattern.MatchString(text) || strings.Contains(path, "_ms") {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %.200s, want %.200s", path, fmt.Sprint(got), fmt.Sprint(want))}
}
