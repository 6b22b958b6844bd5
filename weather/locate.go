package weather

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/wardrobe"
)

// Located is the place that a query was taken to mean.
type Located struct {
	Place wardrobe.Place `json:"place"`
	// Note is set if the query could mean another place, and says how to choose it.
	Note string `json:"note"`
}

// LookupError is why the geocoder could not be asked, with no advice on what to do instead.
type LookupError struct {
	name  string
	cause error
}

func (e *LookupError) Error() string {
	return fmt.Sprintf("cannot look up %q: Open-Meteo's geocoder %v", e.name, e.cause)
}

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
		return Located{}, wardrobe.Errorf(wardrobe.Invalid, "%q is not a place; write it like Leeds or 53.8,-1.55", plainText(query, 40))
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
		return Located{}, wardrobe.Errorf(wardrobe.Invalid,
			"%g,%g is not on the map; give the latitude (-90 to 90) and then the longitude (-180 to 180), like 53.8,-1.55", lat, lon)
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
		return Located{}, wardrobe.Errorf(wardrobe.NotFound,
			"no place called %q was found; check the spelling, or give a nearby town or coordinates like 53.8,-1.55", query)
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
		return Located{}, wardrobe.Errorf(wardrobe.NotFound,
			"no place called %q was found; try %q, or coordinates like 53.8,-1.55", query, all[0].label())
	}
	place := matches[0].place()
	note := fmt.Sprintf("%q was taken to be %s. For another place, give its coordinates, like 53.8,-1.55.", query, place.Name)
	return Located{place, note}, nil
}

func (s *Service) geocode(ctx context.Context, name string) ([]candidate, error) {
	address := baseURL(s.GeocodeURL, "https://geocoding-api.open-meteo.com") + "/v1/search?" +
		url.Values{"name": {name}, "count": {"100"}, "language": {"en"}}.Encode()
	resp, err := s.get(ctx, address, "")
	var reply struct {
		Results []candidate `json:"results"`
	}
	if err == nil && (json.Unmarshal(resp.body, &reply) != nil || errorReason(resp.body) != "") {
		err = errors.New("sent a reply that is not a list of places")
	}
	if err != nil {
		return nil, wardrobe.Errorf(wardrobe.Unavailable, "%w; give coordinates like 53.8,-1.55; or %s", &LookupError{name, err}, typeItIn)
	}
	return slices.DeleteFunc(reply.Results, func(c candidate) bool { return !c.usable() }), nil
}
