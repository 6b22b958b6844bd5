package main

import (
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// fieldFlag sets one field of a garment. A list's flag may be repeated.
type fieldFlag struct {
	edits wardrobe.Edits
	field wardrobe.Field
}

func (f fieldFlag) String() string { return "" }

func (f fieldFlag) Type() string {
	if f.field.IsYesNo() {
		return "bool"
	}
	return "string"
}

func (f fieldFlag) Set(text string) error {
	if earlier := f.edits[f.field]; earlier != "" && f.field.IsList() {
		text = earlier + "|" + text
	}
	f.edits[f.field] = text
	return nil
}

// garmentFlags gives cmd a flag for each field, and returns the edits that they fill.
func garmentFlags(cmd *cobra.Command) wardrobe.Edits {
	help := map[wardrobe.Field]string{
		wardrobe.FieldName:       "what you call it, like \"navy wool peacoat\"",
		wardrobe.FieldType:       "its type, like peacoat or chinos",
		wardrobe.FieldCategory:   words.Either(wardrobe.Categories()),
		wardrobe.FieldColors:     "its colors, the main one first",
		wardrobe.FieldPattern:    "solid, striped, plaid, floral and so on",
		wardrobe.FieldMaterial:   "wool, linen, suede and so on",
		wardrobe.FieldWarmth:     "the weather it suits, from 1 (hot) to 5 (freezing)",
		wardrobe.FieldFormality:  "from 1 (lounge or sport) to 5 (formal)",
		wardrobe.FieldWaterproof: "it keeps rain out; --waterproof=false says it does not",
		wardrobe.FieldWindproof:  "it stops the wind; --windproof=false says it does not",
		wardrobe.FieldOccasions:  "suggest it only for these, or only when \"pinned\"; empty for any",
		wardrobe.FieldSet:        "a name shared by garments worn together, like a suit",
		wardrobe.FieldBrand:      "who made it",
		wardrobe.FieldPrice:      "what it cost",
		wardrobe.FieldBought:     "when it was bought, like 2026-03-05",
		wardrobe.FieldQuantity:   "how many of it you own",
		wardrobe.FieldNotes:      "anything else",
		wardrobe.FieldWashAfter:  "wears between washes; 0 for never, empty for the type's usual",
		wardrobe.FieldLent:       "someone else has it; --lent=false says it is back",
		wardrobe.FieldTags:       "all its tags, like \"travel, summer\"",
		wardrobe.FieldSize:       "its size, like M or 32/34",
		wardrobe.FieldCare:       "how it is cleaned, like \"hand wash\"",
		wardrobe.FieldLocation:   "where it is kept",
		wardrobe.FieldPackedAway: "it is stored for a season; --packed-away=false brings it back",
		wardrobe.FieldRetiredAs:  "what became of a retired one: " + words.Either(wardrobe.Disposals()),
		wardrobe.FieldRetiredOn:  "when it was retired, like 2026-03-05",
		wardrobe.FieldSoldFor:    "what a retired one sold for",
	}
	edits := wardrobe.Edits{}
	for _, field := range wardrobe.Fields() {
		value := fieldFlag{edits, field}
		name := strings.ReplaceAll(string(field), "_", "-")
		flag := cmd.Flags().VarPF(value, name, "", help[field])
		if value.Type() == "bool" {
			flag.NoOptDefVal = "true"
		}
		if field == wardrobe.FieldColors {
			flag.Hidden = true
			cmd.Flags().Var(value, "color", help[field])
		}
	}
	return edits
}
