package config

import (
	"errors"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// setting declares one setting. Its read function checks the text and puts the
// value in its place; it is not called for empty text.
type setting struct {
	name, env, fallback string
	secret              bool
	help                string
	read                func(s *Settings, text string) error
}

// declared lists every setting but the data folder, which says where the rest are saved.
func declared() []setting {
	return []setting{
		{name: "closet", env: "WARDROBE_CLOSET", fallback: "default", help: "the closet to use", read: readCloset},
		{name: Home, help: "the place whose weather is used", read: func(*Settings, string) error { return nil }},
		{name: "units", help: "metric or us; follows the home unless set", read: readUnits},
		{name: "hours", fallback: "8-20", help: "the hours you are out, like 8-20 or 8-9,17-18", read: readHours},
		{name: "model", env: "WARDROBE_MODEL", help: "the text model; nothing is sent to any model unless one is named",
			read: text(func(s *Settings) *string { return &s.Models.Stylist })},
		{name: "vision_model", env: "WARDROBE_VISION_MODEL", help: "the model that reads photos; the text model unless set, or none",
			read: text(func(s *Settings) *string { return &s.Models.Vision })},
		{name: "weather_model", env: "WARDROBE_WEATHER_MODEL", help: "the model for ambiguous days; the text model unless set, or none",
			read: text(func(s *Settings) *string { return &s.Models.Weather })},
		{name: "judge_model", env: "WARDROBE_JUDGE_MODEL", help: "the model that judges evals; the text model unless set, or none",
			read: text(func(s *Settings) *string { return &s.Models.Judge })},
		{name: "base_url", env: "OPENAI_BASE_URL", help: "an OpenAI-compatible server; OpenAI's unless set",
			read: address(func(s *Settings) *string { return &s.LLM.BaseURL })},
		{name: "api_key", env: "OPENAI_API_KEY", secret: true, help: "the server's key; a local server needs none",
			read: text(func(s *Settings) *string { return &s.LLM.APIKey })},
		{name: "model_timeout", env: "WARDROBE_MODEL_TIMEOUT", fallback: "180s", help: "the time for one call, re-sends included", read: readTimeout},
		{name: "effort", env: "WARDROBE_EFFORT", help: "reasoning effort; the provider's own unless set, and none on loopback", read: readEffort},
		{name: "prices", env: "WARDROBE_PRICES", help: "MODEL=IN/OUT,… in dollars per million tokens", read: readPrices},
		{name: "daily_budget", env: "WARDROBE_DAILY_BUDGET", help: "dollars a day; once spent, the built-in agents take over", read: readBudget},
		{name: "weather_url", env: "WARDROBE_WEATHER_URL", help: "scheme and host of Open-Meteo's forecast",
			read: address(func(s *Settings) *string { return &s.WeatherURL })},
		{name: "geocode_url", env: "WARDROBE_GEOCODE_URL", help: "scheme and host of Open-Meteo's geocoder",
			read: address(func(s *Settings) *string { return &s.GeocodeURL })},
		{name: "weather_fallback_url", env: "WARDROBE_WEATHER_FALLBACK_URL", help: "scheme and host of MET Norway",
			read: address(func(s *Settings) *string { return &s.WeatherFallbackURL })},
		// Other programs read HF_ENDPOINT too, so a wrong value is refused only by a download.
		{name: "hub_url", env: "HF_ENDPOINT", help: "a mirror of huggingface.co to install the recognizer from",
			read: text(func(s *Settings) *string { return &s.HubURL })},
		{name: "contact", env: "WARDROBE_CONTACT", help: "an email or web address sent to the weather providers, which MET Norway asks for", read: readContact},
		{name: "password", env: "WARDROBE_PASSWORD", secret: true, help: "the web app's password; required beyond loopback",
			read: text(func(s *Settings) *string { return &s.Password })},
		{name: "public_url", env: "WARDROBE_PUBLIC_URL", help: "the web app's address behind a proxy",
			read: address(func(s *Settings) *string { return &s.PublicURL })},
		{name: "ntfy_url", env: "WARDROBE_NTFY_URL", secret: true, help: "the ntfy topic that gets the day's outfit, like https://ntfy.sh/TOPIC",
			read: exactAddress(func(s *Settings) *string { return &s.Notify.Ntfy })},
		{name: "ntfy_token", env: "WARDROBE_NTFY_TOKEN", secret: true, help: "the access token of a protected ntfy topic",
			read: text(func(s *Settings) *string { return &s.Notify.NtfyToken })},
		{name: "webhook_url", env: "WARDROBE_WEBHOOK_URL", secret: true, help: "the webhook that gets the day's outfit as JSON",
			read: exactAddress(func(s *Settings) *string { return &s.Notify.Webhook })},
		{name: "notify_at", env: "WARDROBE_NOTIFY_AT", help: "the time at home at which the server sends the day's outfit, like 7:30", read: readNotifyAt},
	}
}

func text(field func(*Settings) *string) func(*Settings, string) error {
	return func(s *Settings, text string) error {
		*field(s) = text
		return nil
	}
}

// address reads the start of an address, to which paths are added.
func address(field func(*Settings) *string) func(*Settings, string) error {
	return func(s *Settings, text string) error { return exactAddress(field)(s, strings.TrimRight(text, "/")) }
}

func exactAddress(field func(*Settings) *string) func(*Settings, string) error {
	return func(s *Settings, text string) error {
		u, err := url.Parse(text)
		if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return errors.New("it must be an address that starts with http:// or https://")
		}
		*field(s) = text
		return nil
	}
}

// maxClosetName is in bytes.
const maxClosetName = 64

// CheckClosetName refuses a name that would not be one plain folder inside the data folder.
func CheckClosetName(name string) error {
	first, _ := utf8.DecodeRuneInString(name)
	foreign := func(r rune) bool { return r != '_' && r != '-' && !unicode.In(r, unicode.L, unicode.M, unicode.N) }
	if len(name) > maxClosetName || !unicode.In(first, unicode.L, unicode.N) || strings.ContainsFunc(name, foreign) {
		return wardrobe.Errorf(wardrobe.Invalid, "%q cannot name a closet; use up to %d letters, digits, - and _", name, maxClosetName)
	}
	return nil
}

func readCloset(s *Settings, text string) error {
	s.Closet = text
	return CheckClosetName(text)
}

func readUnits(s *Settings, text string) error {
	s.Units = wardrobe.Units(strings.ToLower(text))
	if s.Units != wardrobe.Metric && s.Units != wardrobe.US {
		return errors.New("it must be metric or us")
	}
	return nil
}

func readHours(s *Settings, text string) (err error) {
	s.Hours, err = weather.ParseHours(text)
	return err
}

func readNotifyAt(s *Settings, text string) error {
	text = strings.NewReplacer(" ", "", ".", ":").Replace(strings.ToLower(text))
	for _, layout := range []string{"15:04", "15", "3:04pm", "3pm"} {
		if t, err := time.Parse(layout, text); err == nil {
			s.Notify.At = t.Format("15:04")
			return nil
		}
	}
	return errors.New("it must be a time of day, like 7:30 or 6:45am")
}

func readEffort(s *Settings, text string) error {
	efforts := []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"}
	if s.LLM.Effort = strings.ToLower(text); !slices.Contains(efforts, s.LLM.Effort) {
		return errors.New("it must be " + wardrobe.JoinWords(efforts, "or"))
	}
	return nil
}

func readContact(s *Settings, text string) error {
	if s.Contact = text; strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return errors.New("it must be an email or web address in plain ASCII")
	}
	return nil
}

func readPrices(s *Settings, text string) (err error) {
	s.LLM.Prices, err = llm.ParsePrices(text)
	return err
}

func readTimeout(s *Settings, text string) (err error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	if s.LLM.Timeout, err = time.ParseDuration(text); err != nil || s.LLM.Timeout <= 0 {
		return errors.New("it must be a length of time, like 90s or 5m")
	}
	return nil
}

func readBudget(s *Settings, text string) error {
	dollars, err := strconv.ParseFloat(strings.TrimPrefix(text, "$"), 64)
	if err != nil || dollars < 0 || math.IsNaN(dollars) || math.IsInf(dollars, 0) {
		return errors.New("it must be an amount of dollars, like 0.25")
	}
	s.LLM.DailyBudget = &dollars
	return nil
}
