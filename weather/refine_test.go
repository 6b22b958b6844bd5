package weather_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

const schema = "weather_constraints"

func answer(least, most int, waterproof, windproof bool, reason string) llmtest.Reply {
	return llmtest.JSON(fields{"warmth_min": least, "warmth_max": most, "waterproof": waterproof, "windproof": windproof, "reason": reason})
}

type refined struct {
	wardrobe.Constraints
	findings []wardrobe.Finding
	err      error
	calls    []wardrobe.Call
	requests []llmtest.Request
}

func refine(t *testing.T, f wardrobe.Forecast, reply llmtest.Reply) refined {
	t.Helper()
	server := llmtest.NewServer(t)
	server.Script(schema, reply)
	model, ledger := server.Model(t)
	c, findings, err := weather.Refine(t.Context(), model, f, wardrobe.Metric)
	return refined{c, findings, err, ledger.Calls(), server.Requests(schema)}
}

func TestRefineCallsOnlyOnAnAmbiguousDay(t *testing.T) {
	for _, tt := range bandEdges() {
		rules := weather.Rules(tt.forecast, wardrobe.Metric)
		got := refine(t, tt.forecast, answer(rules.WarmthMin, rules.WarmthMax, rules.Waterproof, rules.Windproof, "Agreed."))
		calls, source := 0, wardrobe.SourceRules
		if strings.Contains(tt.want, "ambiguous") {
			calls, source = 1, wardrobe.SourceModel
		}
		if len(got.requests) != calls || len(got.calls) != calls || got.Source != source || gist(got.Constraints) != tt.want || got.err != nil {
			t.Errorf("%s: %d requests gave %+v, %v; want %d and %s", tt.name, len(got.requests), got.Constraints, got.err, calls, tt.want)
		}
	}
}

func TestRefineWithoutAModel(t *testing.T) {
	f := typed(6, 11, 40, 25)
	c, findings, err := weather.Refine(t.Context(), nil, f, wardrobe.US)
	if c != weather.Rules(f, wardrobe.US) || findings != nil || err != nil {
		t.Errorf("got %+v, %v, %v", c, findings, err)
	}
}

func TestRefineKeepsOnlyWhatTheModelMayChange(t *testing.T) {
	const why = "Layers suit a cool start."
	for _, tt := range []struct {
		name     string
		forecast wardrobe.Forecast
		reply    llmtest.Reply
		want     string
		findings int
	}{
		{"open flags", typed(6, 11, 40, 25), answer(3, 4, true, false, why), "3-4 waterproof ambiguous changed", 0},
		{"one step", typed(6, 11, 40, 25), answer(2, 5, false, true, why), "2-5 windproof ambiguous changed", 0},
		{"decisive rain off", typed(6, 11, 90, 25), answer(3, 4, false, true, why), "3-4 waterproof windproof ambiguous", 1},
		{"the rest stands", typed(6, 11, 90, 25), answer(4, 4, false, false, why), "4-4 waterproof ambiguous changed", 1},
		{"decisive calm on", typed(6, 11, 40, 5), answer(3, 4, false, true, why), "3-4 ambiguous", 1},
		{"unknowns on", wardrobe.Forecast{LowC: 7, HighC: 22}, answer(2, 4, true, true, why), "2-4 ambiguous", 2},
		{"too far", typed(6, 11, 40, 25), answer(1, 5, false, true, why), "3-5 windproof ambiguous changed", 1},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := refine(t, tt.forecast, tt.reply)
			if gist(got.Constraints) != tt.want || len(got.findings) != tt.findings || got.Source != wardrobe.SourceModel || got.err != nil {
				t.Errorf("got %+v, %+v, %v; want %s", got.Constraints, got.findings, got.err, tt.want)
			}
			if len(got.requests) != 1 {
				t.Errorf("made %d requests", len(got.requests))
			}
			if shown := got.Reason == why; shown != (tt.findings == 0) || got.Reason == "" {
				t.Errorf("the reason is %q", got.Reason)
			}
		})
	}
}

func TestRefineShowsOnlyWhatHoldsOfTheReason(t *testing.T) {
	f := typed(6, 11, 40, 25)
	for reason, want := range map[string]string{
		"The wind is 25 km/h. Snow is likely. See example.com.": "The wind is 25 km/h.",
		"It is a hot, calm day.":                                weather.Rules(f, wardrobe.Metric).Reason,
	} {
		if got := refine(t, f, answer(3, 4, false, true, reason)); got.Reason != want || len(got.findings) > 0 {
			t.Errorf("%q: got %q with %v", reason, got.Reason, got.findings)
		}
	}
}

func TestRefineFailureLeavesTheRules(t *testing.T) {
	f := typed(6, 11, 40, 25)
	for name, tt := range map[string]struct {
		reply llmtest.Reply
		want  wardrobe.Outcome
	}{
		"truncated":     {llmtest.Truncated(`{"warmth_min":3,"wa`), wardrobe.OutcomeTruncated},
		"too high":      {answer(3, 6, true, true, "x"), wardrobe.OutcomeInvalid},
		"too low":       {answer(0, 4, true, true, "x"), wardrobe.OutcomeInvalid},
		"min above max": {answer(4, 3, true, true, "x"), wardrobe.OutcomeInvalid},
		"missing flag":  {llmtest.Text(`{"warmth_min":3,"warmth_max":4,"waterproof":true,"reason":"x"}`), wardrobe.OutcomeInvalid},
		"prose":         {llmtest.Text("Take a coat."), wardrobe.OutcomeInvalid},
		"refused":       {llmtest.Refusal("No."), wardrobe.OutcomeRefused},
		"no quota":      {llmtest.NoQuota(), wardrobe.OutcomeError},
	} {
		t.Run(name, func(t *testing.T) {
			got := refine(t, f, tt.reply)
			if got.Constraints != weather.Rules(f, wardrobe.Metric) || got.findings != nil || got.err == nil {
				t.Errorf("got %+v, %v, %v", got.Constraints, got.findings, got.err)
			}
			if len(got.requests) != 1 || len(got.calls) != 1 || got.calls[0].Outcome != tt.want || got.calls[0].Agent != wardrobe.AgentWeather {
				t.Errorf("%d requests were recorded as %+v, want one that is %s", len(got.requests), got.calls, tt.want)
			}
		})
	}
}

func TestRefineCleansTheReason(t *testing.T) {
	got := refine(t, typed(6, 11, 40, 25), answer(3, 4, false, true, "Gusty\x1b\u202e\r\nday."+strings.Repeat(" Cool day.", 100)))
	if !strings.HasPrefix(got.Reason, "Gusty day. Cool day.") || utf8.RuneCountInString(got.Reason) > 400 {
		t.Errorf("the reason is %q", got.Reason)
	}
}

func TestRefinePrompt(t *testing.T) {
	f := usualHours(openMeteoReply(day, nil, columns{"temperature_2m": hourItself, "precipitation_probability": always(90)}))
	f.Place = "Leeds"
	request := refine(t, f, answer(2, 4, true, false, "x")).requests[0]
	wantWords(t, request.System, "warmth_min", "warmth_max", "waterproof", "windproof", "reason")
	wantWords(t, request.User, "8 to 20 °C", "Wind: unknown", "09:00 9 °C, chance of rain 90%", "waterproof: true (fixed)")
	if strings.Contains(request.User, "Leeds") {
		t.Error("the model was told where the person is")
	}
}
