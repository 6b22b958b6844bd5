package wardrobe

import (
	_ "embed"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed types.csv
var typesCSV string

// sureness is how firmly a phrase names a type.
type sureness int

const (
	// narrows only picks a type out within a family: "denim", of jackets.
	narrows sureness = iota
	// suggests names a type if nothing surer does: "flannel".
	suggests
	names
)

// A sense is one thing that a phrase can mean.
type sense struct {
	*GarmentType
	sureness sureness
}

type typeTable struct {
	types []GarmentType
	// byName has each type under its exact name.
	byName map[string]*GarmentType
	// senses has the surest sense of each phrase first.
	senses lexicon[[]sense]
}

var table = sync.OnceValue(func() *typeTable {
	t, err := parseTypes(typesCSV)
	if err != nil {
		panic("types.csv: " + err.Error())
	}
	return t
})

func parseTypes(text string) (*typeTable, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	rows = rows[1:]
	t := &typeTable{make([]GarmentType, len(rows)), map[string]*GarmentType{}, lexicon[[]sense]{}}
	for i, row := range rows {
		if t.types[i], err = parseType(row); err != nil {
			return nil, fmt.Errorf("%s: %w", row[0], err)
		}
		t.index(&t.types[i], cellList[string](row[12]))
	}
	return t, nil
}

func parseType(row []string) (GarmentType, error) {
	warmth, errWarmth := strconv.Atoi(row[2])
	formality, errFormality := strconv.Atoi(row[3])
	clo, errClo := strconv.ParseFloat(row[4], 64)
	wears, errWears := strconv.Atoi(row[10])
	return GarmentType{
		Name: row[0], Category: Category(row[1]),
		Warmth: warmth, Formality: formality, Clo: clo, Material: row[5],
		Waterproof: strings.Contains(row[6], "water"), Windproof: strings.Contains(row[6], "wind"),
		Covers: BodyPlace(row[7]), Traits: cellList[Trait](row[8]), Occasions: cellList[string](row[9]),
		Wears: wears, Families: cellList[string](row[11]),
	}, errors.Join(errWarmth, errFormality, errClo, errWears)
}

func cellList[T ~string](cell string) []T {
	var list []T
	for value := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == '|' }) {
		list = append(list, T(value))
	}
	return slices.Clip(list)
}

func (t *typeTable) index(gt *GarmentType, aliases []string) {
	t.byName[gt.Name] = gt
	t.addSense(gt.Name, sense{gt, names})
	for _, alias := range aliases {
		switch alias[0] {
		case '+':
			t.addSense(alias, sense{gt, narrows})
		case '~':
			t.addSense(alias, sense{gt, suggests})
			gt.Aliases = append(gt.Aliases, alias[1:])
		default:
			t.addSense(alias, sense{gt, names})
			gt.Aliases = append(gt.Aliases, alias)
		}
	}
}

func (t *typeTable) addSense(phrase string, s sense) {
	key := phraseKey(phrase)
	t.senses[key] = append(t.senses[key], s)
	slices.SortStableFunc(t.senses[key], func(a, b sense) int { return int(b.sureness - a.sureness) })
}

// Types returns the type table. The lists within its rows must not be changed.
func Types() []GarmentType { return slices.Clone(table().types) }

// LookupType finds a type by its name or an alias, whatever the case, hyphens
// or number. The result must not be changed.
func LookupType(name string) (*GarmentType, bool) {
	if t, ok := table().byName[name]; ok {
		return t, true
	}
	if senses := table().senses[phraseKey(name)]; len(senses) > 0 && senses[0].sureness > narrows {
		return senses[0].GarmentType, true
	}
	return nil, false
}

// TypeInfo returns the garment's row of the type table, or a plain row for its
// category if the type is unknown or belongs to another category. It is never
// nil and must not be changed.
func (g *Garment) TypeInfo() *GarmentType {
	if t, ok := LookupType(g.Type); ok && t.Category == g.Category {
		return t
	}
	return plainType(g.Category)
}

func plainType(c Category) *GarmentType {
	name := string(c)
	switch c {
	case Top, Dress, Shoes, Accessory:
	case Mid:
		name = "layer"
	case Bottom:
		name = "trousers"
	case Outer:
		name = "jacket"
	default:
		return &GarmentType{Warmth: 3, Formality: 2}
	}
	return table().byName[name]
}
