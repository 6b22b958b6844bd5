package sheet

import (
	"cmp"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// grounds is how good the evidence for a row's category is. A row is confirmed only on
// good grounds, or on fair or weak ones among clothes.
type grounds int

const (
	// noGrounds is for a guess, or for clues that disagree.
	noGrounds grounds = iota
	// weakGrounds is for a name whose word has other meanings, as "bag" and "body" have.
	weakGrounds
	// fairGrounds is for a name that has a type's word and goes on: "Top Gun poster", "jeans size 8".
	fairGrounds
	goodGrounds
)

// A verdict is what a row is taken for. Its type may be nil and its category empty.
type verdict struct {
	t        *wardrobe.GarmentType
	category wardrobe.Category
	grounds  grounds
}

// judge weighs what says what a row is. The row's own cells outrank its
// heading, and either outranks a product's name.
func (r *reading) judge() verdict {
	name, group := r.edits[wardrobe.FieldName], r.group
	if t, sure := lexicon.TypeIn(r.edits[wardrobe.FieldType]); sure {
		return verdict{t, t.Category, goodGrounds}
	}
	if isData(name) {
		name = ""
	}
	if stated := wardrobe.Category(r.edits[wardrobe.FieldCategory]); stated != "" {
		return r.byStatedCategory(name, stated)
	}
	if t, sure := namedType(r.clues.Kind, ""); len(r.filed) == 0 && sure {
		return r.byFiling(name, filing{categories: []wardrobe.Category{t.Category}, used: r.used})
	}
	switch {
	case len(r.filed) > 0:
		return r.byFiling(name, filing{categories: r.filed, used: r.used, byWord: true})
	case isGear(name), r.otherGoods && !isPlain(name):
		return verdict{}
	case len(group.categories) > 0 && !group.poor:
		r.clues.Kind = group.kind + " " + r.clues.Kind
		return r.byFiling(name, filing{categories: group.categories, byHeading: true})
	}
	return r.byName(name)
}

// typeAmong reads the name together with the row's other words for the garment.
func (r *reading) typeAmong(name string, within wardrobe.Category) (*wardrobe.GarmentType, bool) {
	// A name in another language must not lose to a vaguer word in English.
	if t, _ := lexicon.TypeIn(name); t == nil {
		name = translate(name)
	}
	return namedType(r.clues.Look+" "+r.clues.Kind+" "+name, within)
}

func (r *reading) byStatedCategory(name string, category wardrobe.Category) verdict {
	t, _ := r.typeAmong(name, category)
	if named, _ := r.typeAmong(name, ""); t == nil && named != nil {
		if t = kindWithin(named, category); t == nil && lexicon.WornAbove(category) && lexicon.WornAbove(named.Category) {
			t = named
		}
	}
	return verdict{t, category, goodGrounds}
}

// byName judges a row of which nothing but its name and a poor heading is known.
func (r *reading) byName(name string) verdict {
	t, sure := r.typeAmong(name, "")
	if t == nil {
		if t = cmp.Or(typeIn(r.clues.About), typeIn(r.group.kind)); t != nil {
			return verdict{t, t.Category, noGrounds}
		} else if len(r.group.categories) > 0 {
			return verdict{category: r.group.categories[0]}
		}
		return verdict{}
	}
	v, vague := verdict{t, t.Category, noGrounds}, !sure || isOneOf(t.Name, known().Lists.VagueTypes)
	switch last := endsInType(name); {
	case slices.Contains(r.group.categories, t.Category):
		v.grounds = goodGrounds
	case isShortFor(name, known().Lists.BareCategories):
	case r.prose, !sure && (!last || len(r.group.categories) > 0):
	case last && (!vague || isPlain(name)):
		v.grounds = goodGrounds
	case vague:
		v.grounds = weakGrounds
	default:
		v.grounds = fairGrounds
	}
	return v
}

// A filing is where a row's cells or its heading put it.
type filing struct {
	// categories has several for a cell such as "Tops / Dresses".
	categories []wardrobe.Category
	// used has the categories that the sheet gives any row.
	used map[wardrobe.Category]bool
	// byWord says that a cell has the category's own name, and not only a type's.
	byWord, byHeading bool
}

func (r *reading) byFiling(name string, f filing) verdict {
	named, sure := r.typeAmong(name, "")
	if named != nil && slices.Contains(f.categories, named.Category) {
		return verdict{named, named.Category, goodGrounds}
	}
	category := f.categories[0]
	if sure && f.isLooseFor(named, name) {
		return verdict{named, named.Category, goodGrounds}
	}
	agreeing, _ := r.typeAmong(name, category)
	v := verdict{agreeing, category, goodGrounds}
	if agreeing == nil && named != nil {
		v.t = kindWithin(named, category)
	}
	switch {
	case len(f.categories) > 1 && v.t == nil:
		v.grounds = noGrounds
	case !sure:
		if v.t == nil {
			v.t, _ = namedType(r.clues.About, category)
		}
	case lexicon.WornAbove(category) && lexicon.WornAbove(named.Category):
		// A hoodie may well be worn as a coat, but a T-shirt is no coat, and a parka no top.
		v.t = cmp.Or(v.t, named)
		if category != wardrobe.Mid && !named.Is(wardrobe.Pullover) {
			v.grounds = noGrounds
		}
	case f.byHeading && isPlain(name):
		return verdict{named, named.Category, goodGrounds}
	case f.byHeading && (agreeing == nil || endsInType(name)):
		v.grounds = noGrounds
	case v.t == nil && (isPlain(name) || isOnlyPinned(named) && endsInType(name)), !f.byWord && isPlain(name):
		v.grounds = noGrounds
	}
	return v
}

// isLooseFor reports whether the filing is a broader word for the type's category, and so
// does not contradict it. Few sheets know mid layers, and some only tops and bottoms.
func (f filing) isLooseFor(t *wardrobe.GarmentType, name string) bool {
	filed, unused := f.categories[0], !f.used[t.Category]
	switch {
	case t.Category == wardrobe.Mid, t.Is(wardrobe.Pullover) && filed == wardrobe.Mid:
		return lexicon.WornAbove(filed)
	case t.Category == wardrobe.Outer:
		return lexicon.WornAbove(filed) && (f.byWord || f.byHeading) && (unused || f.byWord && filed == wardrobe.Mid) && endsInType(name)
	case t.Category == wardrobe.Shoes:
		return filed == wardrobe.Accessory && unused && isPlain(name)
	case t.Category == wardrobe.Dress:
		return (filed == wardrobe.Top || filed == wardrobe.Bottom) && (unused || isOnlyPinned(t)) && isPlain(name)
	}
	return t.Category == wardrobe.Accessory && filed == wardrobe.Bottom && (t.Name == "tights" || isOnlyPinned(t)) && isPlain(name)
}

// kindWithin returns a kind of the type that is of the category, or nil: among tops, a bra is a sports bra.
func kindWithin(broader *wardrobe.GarmentType, category wardrobe.Category) *wardrobe.GarmentType {
	if lexicon.WornAbove(broader.Category) {
		return nil // their families say nothing: not every jacket among mid layers is a cardigan
	}
	for _, row := range wardrobe.Types() {
		if t, _ := wardrobe.TypeNamed(row.Name); t.Category == category && t.KindOf(broader) {
			return t
		}
	}
	return nil
}

func isOnlyPinned(t *wardrobe.GarmentType) bool {
	return slices.Contains(t.Occasions, wardrobe.OnlyPinned)
}

// doubtStrays marks the rows that only their company could vouch for, unless more of the
// rows under the same heading are clothes than are not.
func doubtStrays(rows []Row) {
	clothes := map[string]int{}
	for i := range rows {
		if rows[i].grounds >= fairGrounds {
			clothes[rows[i].heading]++
		} else if rows[i].grounds == noGrounds {
			clothes[rows[i].heading]--
		}
	}
	for i := range rows {
		if row := &rows[i]; row.grounds < goodGrounds && row.pieces == nil && clothes[row.heading] <= 0 {
			row.Garment.Doubt(wardrobe.FieldCategory)
		}
	}
}
