package weather

import (
	"cmp"
	"encoding/json"
	"strings"

	"wardrobe/internal/wardrobe"
)

const ccBy4 = "https://creativecommons.org/licenses/by/4.0/"

// provider is one source of hourly forecasts.
type provider struct {
	// source is its name in reports and cache keys, and title in sentences.
	source, title string
	credit        wardrobe.Credit
	// address returns the URL of the forecast for a latitude and longitude.
	address func(s *Service, lat, lon string) string
	// marker is a top-level key that only its replies have.
	marker string
	parse  func(data []byte) (*Series, error)
}

// providers lists them in the order in which they are asked. Saved replies,
// the cache and the fallback all follow from this list.
func providers() []provider { return []provider{openMeteo(), metNorway()} }

func providerTitles() (titles []string) {
	for _, p := range providers() {
		titles = append(titles, p.title)
	}
	return titles
}

// read turns one of the provider's replies into a series. Its errors complete
// a sentence that begins with what was being read.
func (p *provider) read(data []byte) (*Series, error) {
	s, err := p.parse(data)
	if err != nil {
		return nil, err
	}
	s.Source, s.Credit = p.source, p.credit
	s.normalize()
	return s, nil
}

// object is a JSON object whose values are not yet read.
type object map[string]json.RawMessage

// baseURL returns the configured scheme and host, or the real service's.
func baseURL(configured, standard string) string {
	return strings.TrimRight(cmp.Or(configured, standard), "/")
}
