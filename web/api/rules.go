package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func ruleRoutes() []route {
	const rules, routine = inCloset + "/rules", inCloset + "/routine"
	return []route{
		handle(route{id: "listRules", method: http.MethodGet, path: rules, summary: "List the standing rules, the oldest first"}, listRules),
		handleJSON(route{
			id: "addRule", method: http.MethodPost, path: rules, status: http.StatusCreated, summary: "Add a standing rule",
			about: "A rule that is there already is returned as it is.",
		}, addRule),
		handle(route{
			id: "removeRule", method: http.MethodDelete, path: rules + "/{id}", summary: "Remove a rule",
		}, func(c *call) (app.StandingRule, error) { return c.closet.RemoveRule(c.Context(), c.id()) }),
		handle(route{
			id: "getRoutine", method: http.MethodGet, path: routine, summary: "Read what holds week after week",
		}, func(c *call) (wardrobe.Routine, error) { return c.closet.Routine(c.Context()) }),
		handleJSON(route{
			id: "changeRoutine", method: http.MethodPatch, path: routine, summary: "Change parts of the routine",
			about: "A field that is left out or null stays as it is.",
		}, changeRoutine),
	}
}

type ruleList struct {
	Rules wardrobe.List[app.StandingRule] `json:"rules"`
}

func listRules(c *call) (ruleList, error) {
	rules, err := c.closet.Rules(c.Context())
	return ruleList{rules}, err
}

type ruleRequest struct {
	Kind      wardrobe.RuleKind `json:"kind" jsonschema:"enum=never,enum=always,enum=allow"`
	Subjects  []string          `json:"subjects" jsonschema_description:"One or two garment ids or descriptions, like sleeveless. For allow, the first goes over the second."`
	Occasions []string          `json:"occasions,omitempty" jsonschema_description:"Every occasion unless set."`
}

func addRule(c *call, body ruleRequest) (app.StandingRule, error) {
	return c.closet.AddRule(c.Context(), wardrobe.Rule{Kind: body.Kind, Subjects: body.Subjects, Occasions: body.Occasions})
}

// routineChange is app.RoutineChange with every field optional.
type routineChange struct {
	Occasions     map[string]string `json:"occasions,omitempty" jsonschema_description:"By weekday, or weekdays or weekend. An empty occasion clears the day."`
	WorkFormality *int              `json:"work_formality,omitempty" jsonschema_description:"From 1 to 5; 0 clears it."`
	LaundryDay    *string           `json:"laundry_day,omitempty" jsonschema_description:"A weekday; empty clears it."`
	Cycling       *bool             `json:"cycling,omitempty"`
}

func changeRoutine(c *call, body routineChange) (wardrobe.Routine, error) {
	return c.closet.ChangeRoutine(c.Context(), app.RoutineChange(body))
}
