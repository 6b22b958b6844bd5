package weather

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/wardrobe"
)

// candidate is one of the geocoder's results, which come best first.
type candidate struct {
	Name        string   `json:"name"`
	Latitude    *float64 `json:"latitude"`
	Longitude   *float64 `json:"longitude"`
	Zone        string   `json:"timezone"`
	Country     string   `json:"country"`
	CountryCode string   `json:"country_code"`
	Region      string   `json:"admin1"`
	County      string   `json:"admin2"`
}

func (c *candidate) usable() bool {
	return fold(c.Name) != "" && within(c.Latitude, -90, 90) != nil && within(c.Longitude, -180, 180) != nil
}

func (c *candidate) label() string {
	parts := nameParts(c.Name + "," + c.Region + "," + c.Country)
	return plainText(strings.Join(slices.Compact(parts), ", "), maxPlaceLength)
}

func (c *candidate) place() wardrobe.Place {
	return wardrobe.Place{
		Name: c.label(), Latitude: *c.Latitude, Longitude: *c.Longitude,
		Zone: plainText(c.Zone, 60), Country: plainText(c.CountryCode, 3),
	}
}

// liesIn reports whether area names the candidate's county, region or country.
func (c *candidate) liesIn(area string) bool {
	names := []string{c.County, strings.TrimSuffix(c.County, " County"), c.Region, c.Country, c.CountryCode}
	names = append(names, shortNames(c.CountryCode, c.Region)...)
	return slices.ContainsFunc(names, func(name string) bool { return name != "" && fold(name) == fold(area) })
}

func narrowed(all []candidate, areas []string) []candidate {
	return slices.DeleteFunc(slices.Clone(all), func(c candidate) bool {
		return slices.ContainsFunc(areas, func(area string) bool { return !c.liesIn(area) })
	})
}

// choose takes the best match, and names a few others of the same name.
func choose(query string, matches, all []candidate) Located {
	found, n := Located{Place: matches[0].place()}, 0
	for _, c := range matches[1:] {
		if name := fold(c.Name); n < len(found.Others) && (name == fold(matches[0].Name) || name == fold(query)) {
			found.Query, found.Others[n] = query, c.selectingQuery(all)
			n++
		}
	}
	return found
}

// selectingQuery returns a query that selects c from all: its full name if that
// is enough, and otherwise its coordinates.
func (c *candidate) selectingQuery(all []candidate) string {
	withCounty := *c
	withCounty.Region = c.County + "," + c.Region
	for _, label := range []string{c.label(), withCounty.label()} {
		if matches := narrowed(all, nameParts(label)[1:]); len(matches) > 0 && matches[0] == *c {
			return strconv.Quote(label)
		}
	}
	return fmt.Sprintf(`"%s,%s" (%s)`, coordinate(*c.Latitude), coordinate(*c.Longitude), c.label())
}

// fold makes names comparable: "Île-de-France" and "ile de france" are alike,
// and so are "The Netherlands" and "Netherlands".
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFD.String(strings.TrimPrefix(strings.ToLower(name), "the ")))
}
