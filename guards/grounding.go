package guards

import (
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/claims"
	"wardrobe/internal/wardrobe"
)

// Grounding names the guard whose warning means that some or all of a rationale is not shown.
const Grounding = "grounding"

// grounding takes out of the trial's rationale each sentence that is false or cannot be checked, and warns of it.
func (c *Checker) grounding(t *trial) []objection {
	const mostNamed = 3
	if t.SkipRationale {
		return nil
	}
	if strings.TrimSpace(t.Rationale) == "" {
		t.Rationale = ""
		return warn("", wardrobe.Msg("guard.no_rationale"))
	}
	var flaws []claims.Flaw
	t.Rationale, flaws = claims.Evidence{Brief: c.brief, Items: t.look.Items()}.Sift(t.Rationale)
	if len(flaws) == 0 {
		return nil
	}
	partly := t.Rationale != ""
	flaws = slices.DeleteFunc(flaws, func(f claims.Flaw) bool { return f.Topic == claims.OfNothingKnown })
	if len(flaws) == 0 {
		return warn("", wardrobe.Msg("guard.unchecked", "partly", partly))
	}
	var untrue []string
	for _, flaw := range flaws {
		if quoted := strconv.Quote(flaw.Claim); flaw.Topic == flaws[0].Topic && len(untrue) < mostNamed && !slices.Contains(untrue, quoted) {
			untrue = append(untrue, quoted)
		}
	}
	code := map[claims.Topic]string{
		claims.OfOutfit: "guard.untrue_of_outfit", claims.OfForecast: "guard.untrue_of_forecast", claims.OfHistory: "guard.untrue_of_history",
	}[flaws[0].Topic]
	return warn("", wardrobe.Msg(code, "claims", untrue, "partly", partly))
}
