package weather

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

// Hours are the parts of a day that a person is out. The zero value is 8-20.
type Hours struct {
	// spans are in order and do not touch.
	spans []hourSpan
	// typed is the text that they were read from, and likely what it probably meant, if that is something else.
	typed, likely string
}

// hourSpan runs between two hours of the clock. An end past 24 is on the next day.
type hourSpan struct{ from, to int }

var clockHour = regexp.MustCompile(`^(\d{1,2})(?::00)?(am|pm)?$`)

// ParseHours reads "8-20", "8-9,17-18" or "22-2", which ends on the next day.
// Empty text is the default.
func ParseHours(text string) (Hours, error) {
	plain := strings.NewReplacer("–", "-", "—", "-", "to", "-").Replace(strings.ToLower(text))
	if strings.TrimSpace(plain) == "" {
		return Hours{}, nil
	}
	var spans, meant []hourSpan
	for part := range strings.SplitSeq(plain, ",") {
		span, ok := parseHourSpan(part)
		if !ok {
			return Hours{}, wardrobe.WithField("hours", wardrobe.Invalid.Err("weather.not_hours", "text", text))
		}
		spans, meant = append(spans, span), append(meant, asDaytime(span, part))
	}
	spans = merged(spans)
	if slices.ContainsFunc(spans, func(s hourSpan) bool { return s.to > 24 && s.to-s.from >= 24 }) {
		return Hours{}, wardrobe.WithField("hours", wardrobe.Invalid.Err("weather.too_many_hours", "text", text))
	}
	hours := Hours{spans: spans, typed: strings.TrimSpace(text)}
	if likely := (Hours{spans: merged(meant)}).String(); likely != hours.String() {
		hours.likely = likely
	}
	return hours, nil
}

// asDaytime reads a span such as 9-5, which runs from a morning through the next night, as
// ending that afternoon. One whose end is written with "am" or a leading zero is meant as it is.
func asDaytime(span hourSpan, text string) hourSpan {
	_, end, _ := strings.Cut(text, "-")
	end = strings.TrimSpace(end)
	if span.from <= 12 && span.to > 24 && !strings.HasSuffix(end, "m") && !strings.HasPrefix(end, "0") {
		span.to -= 12
	}
	return span
}

// AsTyped writes the hours so that ParseHours reads them with the same Doubt.
func (h Hours) AsTyped() string { return cmp.Or(h.typed, h.String()) }

// Doubt says how hours such as 9-5 were read, and returns those that were probably
// meant. Both are empty for hours that can be read in only one way.
func (h Hours) Doubt() (note wardrobe.Message, likely string) {
	if h.likely == "" {
		return note, ""
	}
	long := h.spans[slices.IndexFunc(h.spans, func(s hourSpan) bool { return s.to > 24 })]
	return wardrobe.Msg("weather.hours_overnight", "typed", h.typed, "from", long.from, "to", long.to-24, "length", long.to-long.from, "likely", h.likely), h.likely
}

func parseHourSpan(text string) (hourSpan, bool) {
	start, end, _ := strings.Cut(text, "-")
	from, fromOK := parseHour(start)
	to, toOK := parseHour(end)
	if !fromOK || !toOK || from == to || from == 24 {
		return hourSpan{}, false
	}
	if to < from {
		to += 24
	}
	return hourSpan{from, to}, true
}

func parseHour(text string) (int, bool) {
	m := clockHour.FindStringSubmatch(strings.NewReplacer(" am", "am", " pm", "pm").Replace(strings.TrimSpace(text)))
	if m == nil {
		return 0, false
	}
	hour, _ := strconv.Atoi(m[1])
	switch m[2] {
	case "am":
		return hour % 12, hour >= 1 && hour <= 12
	case "pm":
		return hour%12 + 12, hour >= 1 && hour <= 12
	}
	return hour, hour <= 24
}

// merged joins spans that overlap, so that no rain is counted twice.
func merged(spans []hourSpan) []hourSpan {
	slices.SortFunc(spans, func(a, b hourSpan) int { return a.from - b.from })
	joined := spans[:1]
	for _, span := range spans[1:] {
		if last := &joined[len(joined)-1]; span.from <= last.to {
			last.to = max(last.to, span.to)
		} else {
			joined = append(joined, span)
		}
	}
	return joined
}

func (h Hours) orDefault() []hourSpan {
	if len(h.spans) == 0 {
		return []hourSpan{{8, 20}}
	}
	return h.spans
}

// String writes the hours as ParseHours reads them.
func (h Hours) String() string {
	var parts []string
	for _, span := range h.orDefault() {
		if span.to > 24 {
			span.to -= 24
		}
		parts = append(parts, fmt.Sprintf("%d-%d", span.from, span.to))
	}
	return strings.Join(parts, ",")
}

// on places the hours on a date, by the clocks of zone.
func (h Hours) on(date wardrobe.Date, zone *time.Location) window {
	var w window
	for _, span := range h.orDefault() {
		w = append(w, interval{date.At(span.from, zone), date.At(span.to, zone)})
	}
	return w
}

// interval is a stretch of real time, both ends included.
type interval struct{ from, to time.Time }

func (i interval) holds(t time.Time) bool { return !t.Before(i.from) && !t.After(i.to) }

// window is the hours of one particular day.
type window []interval

// overlap returns how much of the period lies within the window.
func (w window) overlap(p *period) time.Duration {
	var total time.Duration
	for _, i := range w {
		from, to := max(i.from.Unix(), p.From.Unix()), min(i.to.Unix(), p.To.Unix())
		total += time.Duration(max(to-from, 0)) * time.Second
	}
	return total
}
