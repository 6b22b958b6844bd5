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

type typeTable struct {
	types []GarmentType
	// byName has each type under its exact name.
	byName map[string]*GarmentType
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
	t := &typeTable{make([]GarmentType, len(rows)), map[string]*GarmentType{}}
	for i, row := range rows {
		if t.types[i], err = parseType(row); err != nil {
			return nil, fmt.Errorf("%s: %w", row[0], err)
		}
		t.byName[row[0]] = &t.types[i]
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
		Wears: wears, Plural: row[11] == "plural", Families: cellList[string](row[12]), Aliases: cellList[string](row[13]),
	}, errors.Join(errWarmth, errFormality, errClo, errWears)
}

func cellList[T ~string](cell string) []T {
	var list []T
	for value := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == '|' }) {
		list = append(list, T(value))
	}
	return slices.Clip(list)
}

// Types returns the type table. The lists within its rows must not be changed.
func Types() []GarmentType { return slices.Clone(table().types) }

// TypeInfo returns the garment's row of the type table, or a plain row for its
// category if the type is unknown or belongs to another category. It is never
// nil and must not be changed.
func (g *Garment) TypeInfo() *GarmentType {
	if t, ok := TypeNamed(g.Type); ok && t.Category == g.Category {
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

// TypeNamed returns the type with exactly that name. The result must not be changed.
func TypeNamed(name string) (*GarmentType, bool) {
	t, ok := table().byName[name]
	return t, ok
}
