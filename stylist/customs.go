package stylist

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// customsOf returns the customs, of any part of the day, that an outfit cannot show.
func customsOf(brief *wardrobe.Brief) (advice []wardrobe.Message) {
	has := func(code string) bool {
		return brief.Occasion.Code == code || slices.ContainsFunc(brief.OtherParts, func(p wardrobe.DayPart) bool { return p.Occasion.Code == code })
	}
	if has(wardrobe.CodeModestWorship) {
		advice = append(advice, wardrobe.Msg("occasion.modest_custom"))
	}
	if has(wardrobe.CodeHighHolyDay) {
		advice = append(advice, wardrobe.Msg("occasion.holy_day_custom"))
	} else if brief.Occasion.DressCode().Broad() == wardrobe.CodeWorship && lexicon.SaysSynagogue(brief.Occasion.Name) {
		advice = append(advice, wardrobe.Msg("occasion.synagogue_custom"))
	}
	if has(wardrobe.CodeWhiteMourning) {
		advice = append(advice, wardrobe.Msg("occasion.white_mourning_custom"))
	}
	if has(wardrobe.CodeRaceDay) {
		advice = append(advice, wardrobe.Msg("occasion.race_day_custom"))
	}
	return advice
}
