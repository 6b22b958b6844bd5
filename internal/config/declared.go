package config

import (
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

// setting declares one setting, whose help is in the catalog. Its read function checks the text and puts the
// value in its place; it is not called for empty text.
type setting struct {
	name, env, fallback string
	secret              bool
	// personal marks what may differ from one person to the next.
	personal bool
	read     func(s *Settings, text string) error
}

// declared lists every setting but the data folder, which says where the rest are saved.
func declared() []setting {
	return []setting{
		{name: "closet", env: "WARDROBE_CLOSET", fallback: "default", read: readCloset},
		{name: Home, personal: true, read: func(*Settings, string) error { return nil }},
		{name: "units", personal: true, read: readUnits},
		{name: "hours", fallback: "8-20", personal: true, read: readHours},
		{name: "accessories", fallback: "on", personal: true, read: switchedOff(func(s *Settings) *bool { return &s.Unadorned })},
		{name: "model", env: "WARDROBE_MODEL", read: text(func(s *Settings) *string { return &s.Models.Stylist })},
		{name: "vision_model", env: "WARDROBE_VISION_MODEL", read: text(func(s *Settings) *string { return &s.Models.Vision })},
		{name: "weather_model", env: "WARDROBE_WEATHER_MODEL", read: text(func(s *Settings) *string { return &s.Models.Weather })},
		{name: "judge_model", env: "WARDROBE_JUDGE_MODEL", read: text(func(s *Settings) *string { return &s.Models.Judge })},
		{name: "base_url", env: "OPENAI_BASE_URL", read: address(func(s *Settings) *string { return &s.LLM.BaseURL })},
		{name: "api_key", env: "OPENAI_API_KEY", secret: true, read: text(func(s *Settings) *string { return &s.LLM.APIKey })},
		{name: "model_timeout", env: "WARDROBE_MODEL_TIMEOUT", fallback: "180s", read: readTimeout},
		{name: "effort", env: "WARDROBE_EFFORT", read: readEffort},
		{name: "prices", env: "WARDROBE_PRICES", read: readPrices},
		{name: "daily_budget", env: "WARDROBE_DAILY_BUDGET", read: readBudget},
		{name: "weather_url", env: "WARDROBE_WEATHER_URL", read: address(func(s *Settings) *string { return &s.WeatherURL })},
		{name: "geocode_url", env: "WARDROBE_GEOCODE_URL", read: address(func(s *Settings) *string { return &s.GeocodeURL })},
		{name: "weather_fallback_url", env: "WARDROBE_WEATHER_FALLBACK_URL", read: address(func(s *Settings) *string { return &s.WeatherFallbackURL })},
		// Other programs read HF_ENDPOINT too, so a wrong value is refused only by a download.
		{name: "hub_url", env: "HF_ENDPOINT", read: text(func(s *Settings) *string { return &s.HubURL })},
		{name: "contact", env: "WARDROBE_CONTACT", read: readContact},
		{name: "password", env: "WARDROBE_PASSWORD", secret: true, read: text(func(s *Settings) *string { return &s.Password })},
		{name: "public_url", env: "WARDROBE_PUBLIC_URL", read: address(func(s *Settings) *string { return &s.PublicURL })},
		{name: "ntfy_url", env: "WARDROBE_NTFY_URL", personal: true, secret: true, read: exactAddress(func(s *Settings) *string { return &s.Notify.Ntfy })},
		{name: "ntfy_token", env: "WARDROBE_NTFY_TOKEN", personal: true, secret: true, read: text(func(s *Settings) *string { return &s.Notify.NtfyToken })},
		{name: "webhook_url", env: "WARDROBE_WEBHOOK_URL", personal: true, secret: true, read: exactAddress(func(s *Settings) *string { return &s.Notify.Webhook })},
		{name: "notify_at", env: "WARDROBE_NOTIFY_AT", personal: true, read: readNotifyAt},
		{name: "notify_picture", env: "WARDROBE_NOTIFY_PICTURE", fallback: "on", personal: true, read: switchedOff(func(s *Settings) *bool { return &s.Notify.TextOnly })},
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
			return wardrobe.Invalid.Err("settings.bad_address")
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
		return wardrobe.Invalid.Err("settings.bad_closet_name", "name", name, "limit", maxClosetName)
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
		return wardrobe.Invalid.Err("settings.bad_choice", "choices", []wardrobe.Units{wardrobe.Metric, wardrobe.US})
	}
	return nil
}

// switchedOff reads "on" or "off" into a field that is true for off.
func switchedOff(field func(*Settings) *bool) func(*Settings, string) error {
	return func(s *Settings, text string) error {
		text = strings.ToLower(text)
		if *field(s) = text == "off"; text != "off" && text != "on" {
			return wardrobe.Invalid.Err("settings.bad_choice", "choices", []string{"on", "off"})
		}
		return nil
	}
}

func readHours(s *Settings, text string) (err error) {
	s.Hours, err = weather.ParseHours(text)
	return err
}

// readNotifyAt takes "off", with which a closet turns down the household's time.
func readNotifyAt(s *Settings, text string) error {
	if strings.EqualFold(text, "off") {
		return nil
	}
	text = strings.NewReplacer(" ", "", ".", ":").Replace(strings.ToLower(text))
	for _, layout := range []string{"15:04", "15", "3:04pm", "3pm"} {
		if t, err := time.Parse(layout, text); err == nil {
			s.Notify.At = t.Format("15:04")
			return nil
		}
	}
	return wardrobe.Invalid.Err("settings.bad_time")
}

func readEffort(s *Settings, text string) error {
	efforts := []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"}
	if s.LLM.Effort = strings.ToLower(text); !slices.Contains(efforts, s.LLM.Effort) {
		return wardrobe.Invalid.Err("settings.bad_choice", "choices", efforts)
	}
	return nil
}

func readContact(s *Settings, text string) error {
	if s.Contact = text; strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return wardrobe.Invalid.Err("settings.bad_contact")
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
		return wardrobe.Invalid.Err("settings.bad_duration")
	}
	return nil
}

func readBudget(s *Settings, text string) error {
	dollars, err := strconv.ParseFloat(strings.TrimPrefix(text, "$"), 64)
	if err != nil || dollars < 0 || math.IsNaN(dollars) || math.IsInf(dollars, 0) {
		return wardrobe.Invalid.Err("settings.bad_dollars")
	}
	s.LLM.DailyBudget = &dollars
	return nil
}
