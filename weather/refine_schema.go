package weather

import (
	"encoding/json"
	"strconv"

	"github.com/invopop/jsonschema"

	"wardrobe/guards"
	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
)

// maxAskedReason is in characters.
const maxAskedReason = 200

// allow narrows the reply's schema to answers that the guard lets stand. The two
// ends' ranges meet in one step at most, so that no window is upside down.
func allow(schema *jsonschema.Schema, rules wardrobe.Constraints, open guards.OpenFlags) {
	const lightest, warmest = 1, 5
	between := func(name string, least, most int) {
		field := schema.Properties.Value(name)
		field.Minimum, field.Maximum = json.Number(strconv.Itoa(least)), json.Number(strconv.Itoa(most))
	}
	meeting := min(rules.WarmthMin+1, rules.WarmthMax)
	between("warmth_min", max(rules.WarmthMin-1, lightest), meeting)
	between("warmth_max", max(rules.WarmthMax-1, meeting), min(rules.WarmthMax+1, warmest))
	if !open.Waterproof {
		schema.Properties.Value("waterproof").Enum = []any{rules.Waterproof}
	}
	if !open.Windproof {
		schema.Properties.Value("windproof").Enum = []any{rules.Windproof}
	}
	schema.Properties.Value("reason").MaxLength = new(uint64(maxAskedReason))
}

// finishReason leaves out a sentence that the schema's limit cut short.
func finishReason(reply map[string]any) {
	if reason, ok := reply["reason"].(string); ok {
		reply["reason"] = llm.WholeSentences(reason, maxAskedReason)
	}
}
