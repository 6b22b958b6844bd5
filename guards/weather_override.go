package guards

import (
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// OpenFlags says which flags the forecast leaves to a model's judgment: those
// whose figure is known and lies in its ambiguous band.
type OpenFlags struct {
	Waterproof, Windproof bool
}

// WeatherOverride returns a model's constraints with each field that it may
// not change put back to the rules' value, and a warning for each such field.
// It may change an open flag, and move each end of the window one step.
func WeatherOverride(rules, model wardrobe.Constraints, open OpenFlags) (wardrobe.Constraints, []wardrobe.Finding) {
	kept := model
	kept.WarmthMin, kept.WarmthMax = allowedWindow(rules, model)
	var findings []wardrobe.Finding
	if kept.WarmthMin != model.WarmthMin {
		findings = append(findings, warmthOverruled(true, model.WarmthMin, rules.WarmthMin))
	}
	if kept.WarmthMax != model.WarmthMax {
		findings = append(findings, warmthOverruled(false, model.WarmthMax, rules.WarmthMax))
	}
	if !open.Waterproof && model.Waterproof != rules.Waterproof {
		kept.Waterproof = rules.Waterproof
		findings = append(findings, flagOverruled(wardrobe.FieldWaterproof, model.Waterproof))
	}
	if !open.Windproof && model.Windproof != rules.Windproof {
		kept.Windproof = rules.Windproof
		findings = append(findings, flagOverruled(wardrobe.FieldWindproof, model.Windproof))
	}
	return kept, findings
}

// allowedWindow puts both ends back if putting one back would turn the window
// upside down.
func allowedWindow(rules, model wardrobe.Constraints) (least, most int) {
	allowed := func(ruled, asked int) int {
		if asked < ruled-1 || asked > ruled+1 {
			return ruled
		}
		return asked
	}
	least, most = allowed(rules.WarmthMin, model.WarmthMin), allowed(rules.WarmthMax, model.WarmthMax)
	if least > most {
		return rules.WarmthMin, rules.WarmthMax
	}
	return least, most
}

func warmthOverruled(lightest bool, asked, kept int) wardrobe.Finding {
	return weatherOverruled(wardrobe.Msg("guard.warmth_overruled", "lightest", lightest, "asked", asked, "kept", kept))
}

func flagOverruled(quality wardrobe.Field, asked bool) wardrobe.Finding {
	if asked {
		return weatherOverruled(wardrobe.Msg("guard.flag_refused", "quality", quality))
	}
	return weatherOverruled(wardrobe.Msg("guard.flag_restored", "quality", quality))
}

func weatherOverruled(m wardrobe.Message) wardrobe.Finding {
	return wardrobe.Finding{
		Guard: "weather_override", Severity: wardrobe.Warn, Cause: wardrobe.CauseModel, Stage: wardrobe.StageConstraints, Attempt: 1,
		Code: m.Code, Args: m.Args, Message: words.Writer{}.Say(m),
	}
}
