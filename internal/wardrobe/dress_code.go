package wardrobe

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// The names of the broad dress codes.
const (
	CodeCasual         = "casual"
	CodeErrands        = "errands"
	CodeHome           = "home"
	CodeTravel         = "travel"
	CodeDirtyWork      = "dirty work"
	CodeBusinessCasual = "business casual"
	CodeBusiness       = "business"
	CodeInterview      = "interview"
	CodeMourning       = "mourning"
	CodeWorship        = "worship"
	CodeWeddingDay     = "wedding day"
	CodeWeddingEvening = "wedding evening"
	CodeCocktail       = "cocktail"
	CodeBlackTie       = "black tie"
	CodeDinner         = "dinner"
	CodeDate           = "date"
	CodeParty          = "party"
	CodeHoliday        = "holiday"
	CodeClub           = "club"
	CodeBeach          = "beach"
	CodeGym            = "gym"
	CodeOutdoors       = "outdoors"
	CodeHike           = "hike"
	CodeSnow           = "snow"
)

// The finer dress codes that code asks about. The table has more.
const (
	CodeModestWorship     = "modest worship"
	CodeHighHolyDay       = "high holy day"
	CodeCourt             = "court"
	CodeSightseeing       = "sightseeing"
	CodeModestSightseeing = "modest sightseeing"
	CodeWhiteMourning     = "white mourning"
	CodeRaceDay           = "race day"
	CodeSwimming          = "swimming"
)

// Quality is something that several dress codes have in common.
type Quality string

// The qualities that code asks about. The table has more, and says what each asks of clothes.
const (
	// Dressed is any occasion at which sportswear is out of place.
	Dressed Quality = "dressed"
	// Polished is a step above that, with nothing from the weekend.
	Polished Quality = "polished"
	// Light is a happy occasion by day.
	Light   Quality = "light"
	Sober   Quality = "sober"
	Festive Quality = "festive"
	Evening Quality = "evening"
	// Indoors is dressed for the room, with a coat for the way there.
	Indoors Quality = "indoors"
	// Sheltered is a day on which the person does not go out.
	Sheltered Quality = "sheltered"
	Moving    Quality = "moving"
	Messy     Quality = "messy"
)

// Demands are what a dress code or a quality asks of clothes. Each entry
// describes garments, in the words that dress_codes.toml explains.
type Demands struct {
	// Wants are preferred, Avoids are worn for want of better, and Forbids bring a warning.
	Wants, Avoids, Forbids []string
	// Tolerates are exempt from Avoids, Forbids and the range of formality.
	Tolerates []string
}

// DressCode is a row of the table of dress codes. It must not be changed.
type DressCode struct {
	Name string
	// Of names the broad code of which this is a finer form. It is empty for a broad code.
	Of string
	// Near names the codes that a person is likeliest to choose in its place.
	Near []string
	// Kind is the nearest of Occasions, by which garments and rules may name it.
	Kind string
	// Garments from MinFormality to MaxFormality suit it; Formality suits it best.
	MinFormality int     `toml:"least"`
	Formality    float64 `toml:"best"`
	MaxFormality int     `toml:"most"`
	// WarmsByC is how much warmer the day feels at this activity.
	WarmsByC  float64   `toml:"warms_by_c"`
	Qualities []Quality `toml:"is"`
	// Brings describes garments to take along, on a day whose high is at least BringsFromC.
	Brings      []string
	BringsFromC float64 `toml:"brings_from_c"`
	// Demands include those of its qualities.
	Demands
}

// SpecialWear is a kind of garment that is kept for some dress codes, and worn at no other.
type SpecialWear struct {
	// Words are those of a garment's name or type that make it one.
	Words []string
	Codes []string
	// Feast, if set, has words of which the occasion must have one. In Month, Season will do too.
	Feast, Season []string
	Month         int
}

// Adjustment is how an owner's version of a dress code differs from the table's.
type Adjustment struct {
	// Formality, from 1 to 5, replaces the code's. Nil keeps it.
	Formality *int `json:"formality"`
	// Allow and Forbid have garment ids, or words that a Matcher understands. Forbid wins.
	Allow  List[string] `json:"allow"`
	Forbid List[string] `json:"forbid"`
}

//go:embed dress_codes.toml
var dressCodesTOML []byte

type dressCodeTable struct {
	Quality map[Quality]Demands
	Code    []*DressCode
	Special []SpecialWear
	byName  map[string]*DressCode
}

// The table is embedded and tested, so a fault in it is a panic.
var dressCodes = sync.OnceValue(func() (table dressCodeTable) {
	if err := toml.Unmarshal(dressCodesTOML, &table); err != nil {
		panic(err)
	}
	table.byName = map[string]*DressCode{}
	for _, code := range table.Code {
		if table.byName[code.Name] = code; code.Of != "" {
			code.inherit(table.byName[code.Of])
		}
	}
	for _, code := range table.Code {
		for _, quality := range code.Qualities {
			shared, ok := table.Quality[quality]
			if !ok {
				panic("dress_codes.toml: unknown quality " + quality)
			}
			code.Wants, code.Avoids = slices.Concat(code.Wants, shared.Wants), slices.Concat(code.Avoids, shared.Avoids)
			code.Forbids, code.Tolerates = slices.Concat(code.Forbids, shared.Forbids), slices.Concat(code.Tolerates, shared.Tolerates)
		}
	}
	return table
})

// inherit gives a finer code the broad code's value for each key that the table leaves out.
func (c *DressCode) inherit(broad *DressCode) {
	c.Kind, c.Formality = broad.Kind, cmp.Or(c.Formality, broad.Formality)
	c.MinFormality, c.MaxFormality = cmp.Or(c.MinFormality, broad.MinFormality), cmp.Or(c.MaxFormality, broad.MaxFormality)
	c.WarmsByC, c.BringsFromC = cmp.Or(c.WarmsByC, broad.WarmsByC), cmp.Or(c.BringsFromC, broad.BringsFromC)
	c.Qualities, c.Brings = orList(c.Qualities, broad.Qualities), orList(c.Brings, broad.Brings)
	c.Wants, c.Avoids = orList(c.Wants, broad.Wants), orList(c.Avoids, broad.Avoids)
	c.Forbids, c.Tolerates = orList(c.Forbids, broad.Forbids), orList(c.Tolerates, broad.Tolerates)
	c.Near = append([]string{broad.Name}, c.Near...)
}

func orList[T any](list, otherwise []T) []T {
	if list == nil {
		return otherwise
	}
	return list
}

// DressCodes returns every dress code, in the order in which they are offered.
func DressCodes() []*DressCode { return slices.Clone(dressCodes().Code) }

// SpecialWears returns the kinds of garment that are kept for special days.
func SpecialWears() []SpecialWear { return slices.Clone(dressCodes().Special) }

// codeOfKind has the dress code of each of Occasions that is not itself the name of one.
var codeOfKind = map[string]string{Work: CodeBusinessCasual, Formal: CodeCocktail, Sport: CodeGym}

// LookupDressCode returns the dress code of that name, or that of one of Occasions.
func LookupDressCode(name string) (*DressCode, bool) {
	if code, ok := codeOfKind[name]; ok {
		name = code
	}
	code, ok := dressCodes().byName[name]
	return code, ok
}

// Broad returns the name of the broad code that this is, or is a finer form of.
func (c *DressCode) Broad() string { return cmp.Or(c.Of, c.Name) }

// Adjustment returns the owner's adjustment of the code, or else that of its broad code.
func (c *DressCode) Adjustment(byName map[string]Adjustment) Adjustment {
	if own, ok := byName[c.Name]; ok {
		return own
	}
	return byName[c.Of]
}

// Is reports whether the dress code has the quality.
func (c *DressCode) Is(quality Quality) bool { return slices.Contains(c.Qualities, quality) }

// Occasion returns an occasion that has this dress code, under the name that the person gave it.
func (c *DressCode) Occasion(name string) Occasion {
	return Occasion{
		Name: name, Kind: c.Kind, Code: c.Name, Understood: true,
		MinFormality: c.MinFormality, Formality: c.Formality, MaxFormality: c.MaxFormality,
	}
}
