package weather

import (
	"context"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Located is the place that a query was taken to mean.
type Located struct {
	Place wardrobe.Place `json:"place"`
	// Note is set if the query could mean another place, and says how to choose it.
	Note string `json:"note"`
	// Query is set with Note, and Others has the queries for other places of the same name.
	Query  string    `json:"query,omitempty"`
	Others [3]string `json:"others,omitzero"`
}

// Notes returns the Note as a message, or nothing if there is none.
func (l Located) Notes() []wardrobe.Message {
	switch others := slices.DeleteFunc(l.Others[:], func(other string) bool { return other == "" }); {
	case len(others) > 0:
		return []wardrobe.Message{wardrobe.Msg("weather.several_places", "query", l.Query, "place", l.Place.Name, "others", others)}
	case l.Query != "":
		return []wardrobe.Message{wardrobe.Msg("weather.place_guessed", "query", l.Query, "place", l.Place.Name)}
	case l.Note != "": // cached before there were codes
		return []wardrobe.Message{wardrobe.Verbatim(l.Note)}
	}
	return nil
}

// LookupError is why the geocoder could not be asked, with no advice on what to do instead.
type LookupError struct{ cause error }

func (e *LookupError) Error() string { return e.cause.Error() }

func (e *LookupError) Unwrap() error { return e.cause }

const maxPlaceLength = 200

var coordinatePair = regexp.MustCompile(`^\(?([-+]?\d*\.?\d+)°?\s?([NS]?)\s?[,; ]\s?([-+]?\d*\.?\d+)°?\s?([EW]?)\)?$`)

// Locate finds "Leeds", "Paris, Texas" or "53.8,-1.55". A name is looked up
// once and then answered from the cache. The error is NotFound if nothing has
// the name, and Unavailable if the geocoder cannot be asked.
func (s *Service) Locate(ctx context.Context, query string) (Located, error) {
	query = plainText(query, maxPlaceLength+1)
	if m := coordinatePair.FindStringSubmatch(strings.ReplaceAll(query, "−", "-")); m != nil {
		return atCoordinates(degrees(m[1], m[2]), degrees(m[3], m[4]))
	}
	parts := nameParts(query)
	if len(parts) == 0 || utf8.RuneCountInString(query) > maxPlaceLength {
		return Located{}, wardrobe.WithField("place", wardrobe.Invalid.Err("weather.not_a_place", "query", plainText(query, 40)))
	}
	key := "place/" + strings.ToLower(strings.Join(parts, ","))
	var found Located
	if s.load(ctx, key, &found) && found.Place.Name != "" {
		return found, nil
	}
	found, err := s.lookUp(ctx, query, parts)
	if ctx.Err() != nil {
		return Located{}, ctx.Err()
	}
	if err != nil {
		return Located{}, err
	}
	found.Note = words.Writer{}.Paragraph(found.Notes())
	_ = s.save(ctx, key, found) // Forecast, which follows, reports a cache that cannot be written.
	return found, nil
}

func degrees(number, hemisphere string) float64 {
	n, _ := strconv.ParseFloat(number, 64) // the pattern admits only numbers
	if n > 0 && (hemisphere == "S" || hemisphere == "W") {
		return -n
	}
	return n
}

func atCoordinates(lat, lon float64) (Located, error) {
	if !inRange(lat, -90, 90) || !inRange(lon, -180, 180) {
		return Located{}, wardrobe.WithField("place", wardrobe.Invalid.Err("weather.off_the_map", "latitude", lat, "longitude", lon))
	}
	return Located{Place: wardrobe.Place{Name: coordinate(lat) + "," + coordinate(lon), Latitude: lat, Longitude: lon}}, nil
}

// nameParts splits "Paris, Texas" into the name and what narrows it.
func nameParts(query string) []string {
	var parts []string
	for part := range strings.SplitSeq(query, ",") {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// lookUp asks for the bare name and narrows the answer itself, since versions
// of the geocoder differ in what they make of a region after a comma.
func (s *Service) lookUp(ctx context.Context, query string, parts []string) (Located, error) {
	all, err := s.geocode(ctx, parts[0])
	if i := strings.LastIndex(parts[0], " "); err == nil && len(all) == 0 && i > 0 {
		parts = slices.Concat([]string{parts[0][:i], parts[0][i+1:]}, parts[1:]) // "Portland Maine"
		all, err = s.geocode(ctx, parts[0])
	}
	if err != nil {
		return Located{}, err
	}
	if matches := narrowed(all, parts[1:]); len(matches) > 0 {
		return choose(query, matches, all), nil
	}
	if len(all) == 0 {
		return Located{}, wardrobe.WithField("place", wardrobe.NotFound.Err("weather.no_place", "query", query, "nearest", ""))
	}
	return s.lookUpWhole(ctx, query, all)
}

// lookUpWhole lets the geocoder narrow the name, as it knows more regions and
// more places than one page of results holds.
func (s *Service) lookUpWhole(ctx context.Context, query string, all []candidate) (Located, error) {
	matches, err := s.geocode(ctx, query)
	if err != nil {
		return Located{}, err
	}
	if len(matches) == 0 {
		return Located{}, wardrobe.WithField("place", wardrobe.NotFound.Err("weather.no_place", "query", query, "nearest", all[0].label()))
	}
	return Located{Place: matches[0].place(), Query: query}, nil
}

func (s *Service) geocode(ctx context.Context, name string) ([]candidate, error) {
	address := baseURL(s.GeocodeURL, "https://geocoding-api.open-meteo.com") + "/v1/search?" +
		url.Values{"name": {name}, "count": {"100"}, "language": {"en"}}.Encode()
	resp, err := s.get(ctx, address, "")
	var reply struct {
		Results []candidate `json:"results"`
	}
	if err == nil && (json.Unmarshal(resp.body, &reply) != nil || errorReason(resp.body) != "") {
		err = wardrobe.Unavailable.Err("weather.not_places")
	}
	if err != nil {
		return nil, wardrobe.Unavailable.Err("weather.no_geocoder", "cause", &LookupError{wardrobe.Wrap(err, "weather.lookup_failed", "name", name)})
	}
	return slices.DeleteFunc(reply.Results, func(c candidate) bool { return !c.usable() }), nil
}
