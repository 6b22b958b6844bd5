// Package seed holds a sample closet and some fixed days to try it on, so that
// the product is useful before anything is entered.
//
// Its files are embedded and tested, so a fault in one is a panic, not an error.
package seed

import (
	"bytes"
	_ "embed"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	_ "wardrobe/internal/words" // for the text of errors
)

var (
	//go:embed closet.csv
	closetCSV []byte
	//go:embed scenarios.json
	scenariosJSON []byte
)

// Garments returns the sample closet: confirmed, with unique names and no ids.
func Garments() []wardrobe.Garment {
	rows, err := csv.NewReader(bytes.NewReader(closetCSV)).ReadAll()
	if err != nil {
		panic(fmt.Errorf("closet.csv: %w", err))
	}
	garments := make([]wardrobe.Garment, len(rows)-1)
	for i, row := range rows[1:] {
		if garments[i], err = garment(rows[0], row); err != nil {
			panic(fmt.Errorf("closet.csv: %s: %w", row[0], err))
		}
	}
	return garments
}

func garment(header, row []string) (wardrobe.Garment, error) {
	edits := wardrobe.Edits{}
	for i, cell := range row {
		edits[wardrobe.Field(header[i])] = cell
	}
	g, err := lexicon.Edit(wardrobe.Garment{Status: wardrobe.Confirmed, Source: wardrobe.SourceSample}, edits)
	g.Stated = nil // the values are real, but no person set them
	return g, err
}

// Scenario is a fixed forecast and occasion.
type Scenario struct {
	Name     string            `json:"name"`
	Occasion string            `json:"occasion"`
	Forecast wardrobe.Forecast `json:"forecast"`
	// WithoutWeatherproof leaves out every waterproof or windproof garment.
	WithoutWeatherproof bool `json:"without_weatherproof"`
}

// Scenarios returns every scenario.
func Scenarios() []Scenario {
	var scenarios []Scenario
	if err := json.Unmarshal(scenariosJSON, &scenarios); err != nil {
		panic(fmt.Errorf("scenarios.json: %w", err))
	}
	for i := range scenarios {
		scenarios[i].Forecast.Source = "scenario"
	}
	return scenarios
}

// FindScenario returns the named scenario, or an Invalid error that lists the names.
func FindScenario(name string) (Scenario, error) {
	var names []string
	for _, s := range Scenarios() {
		if strings.EqualFold(s.Name, strings.TrimSpace(name)) {
			return s, nil
		}
		names = append(names, s.Name)
	}
	return Scenario{}, wardrobe.Invalid.Err("seed.no_scenario", "name", name, "names", names)
}
