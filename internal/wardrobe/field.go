package wardrobe

import (
	"strconv"
	"strings"
)

// Fields returns the fields that a person can set, in the order they are shown.
func Fields() []Field {
	return []Field{
		FieldName, FieldType, FieldCategory, FieldColors, FieldPattern, FieldMaterial,
		FieldWarmth, FieldFormality, FieldWaterproof, FieldWindproof, FieldOccasions,
		FieldSet, FieldBrand, FieldPrice, FieldBought, FieldQuantity, FieldNotes, FieldWashAfter, FieldLent,
		FieldTags, FieldSize, FieldCare, FieldLocation, FieldPackedAway, FieldRetiredAs, FieldRetiredOn, FieldSoldFor,
	}
}

// RetirementFields returns the fields that only a retired garment fills.
func RetirementFields() []Field { return []Field{FieldRetiredAs, FieldRetiredOn, FieldSoldFor} }

// IsYesNo reports whether the field holds yes or no.
func (f Field) IsYesNo() bool {
	_, is := new(Garment).field(f).(*bool)
	return is
}

// IsList reports whether the field holds several words.
func (f Field) IsList() bool {
	_, is := new(Garment).field(f).(*List[string])
	return is
}

// Text returns a field as Edit reads it. What is unknown is "".
func (g *Garment) Text(f Field) string {
	switch value := g.field(f).(type) {
	case *string:
		return *value
	case *Category:
		return string(*value)
	case *Disposal:
		return string(*value)
	case *List[string]:
		return strings.Join(*value, "|")
	case *int:
		return strconv.Itoa(*value)
	case *bool:
		if *value {
			return "yes"
		}
		return "no"
	}
	switch {
	case f == FieldPrice && g.Price != nil:
		return amountText(*g.Price)
	case f == FieldSoldFor && g.SoldFor != nil:
		return amountText(*g.SoldFor)
	case f == FieldRetiredOn && g.RetiredOn != nil:
		return string(*g.RetiredOn)
	case f == FieldBought && g.Bought != nil:
		return string(*g.Bought)
	case f == FieldWashAfter && g.WashAfter != nil:
		return strconv.Itoa(*g.WashAfter)
	}
	return ""
}

func amountText(amount float64) string {
	text := strconv.FormatFloat(amount, 'f', -1, 64)
	if IsAmbiguousAmount(text) {
		text += "0"
	}
	return text
}

// field returns a pointer to a field that always has a value, or else nil.
func (g *Garment) field(f Field) any {
	switch f {
	case FieldName:
		return &g.Name
	case FieldType:
		return &g.Type
	case FieldCategory:
		return &g.Category
	case FieldColors:
		return &g.Colors
	case FieldPattern:
		return &g.Pattern
	case FieldMaterial:
		return &g.Material
	case FieldWarmth:
		return &g.Warmth
	case FieldFormality:
		return &g.Formality
	case FieldWaterproof:
		return &g.Waterproof
	case FieldWindproof:
		return &g.Windproof
	case FieldOccasions:
		return &g.Occasions
	case FieldSet:
		return &g.Set
	case FieldBrand:
		return &g.Brand
	case FieldQuantity:
		return &g.Quantity
	case FieldNotes:
		return &g.Notes
	case FieldLent:
		return &g.Lent
	case FieldTags:
		return &g.Tags
	case FieldSize:
		return &g.Size
	case FieldCare:
		return &g.Care
	case FieldLocation:
		return &g.Location
	case FieldPackedAway:
		return &g.PackedAway
	case FieldRetiredAs:
		return &g.RetiredAs
	}
	return nil
}

// IsAmbiguousAmount reports whether the dot could mark decimals or thousands, as in 1.234.
func IsAmbiguousAmount(amount string) bool {
	whole, part, _ := strings.Cut(amount, ".")
	return len(part) == 3 && len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' && strings.Trim(whole+part, "0123456789") == ""
}

// Edits are values for fields as a person writes them, in a flag, a form or a cell.
type Edits map[Field]string
