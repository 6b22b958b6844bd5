package eval

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// Costs divide an eval's calls three ways. Each way sums to the total but ByCheck,
// which leaves out the stylist's first calls: those are paid with or without checks.
type Costs struct {
	Total   wardrobe.Usage      `json:"total"`
	ByCase  wardrobe.List[Cost] `json:"by_case"`
	ByAgent wardrobe.List[Cost] `json:"by_agent"`
	// ByCheck has each judge, and each guard with the retries that it caused.
	ByCheck wardrobe.List[Cost] `json:"by_check"`
	// CodeMS is the time that the pipeline took outside calls: shortlist, guards and built-in stylist.
	CodeMS int64 `json:"code_ms"`
	// stylist totals the stylist's calls, retries included.
	stylist wardrobe.Usage
}

// Cost is what some calls took. Retries have rows of their own.
type Cost struct {
	Name  string `json:"name"`
	Retry bool   `json:"retry"`
	wardrobe.Usage
}

// account gathers calls into rows, in the order in which the rows first come up.
type account struct {
	rows  []Cost
	calls [][]wardrobe.Call
}

func (a *account) charge(name string, call wardrobe.Call) {
	i := slices.IndexFunc(a.rows, func(c Cost) bool { return c.Name == name && c.Retry == call.Retry })
	if i < 0 {
		i = len(a.rows)
		a.rows, a.calls = append(a.rows, Cost{Name: name, Retry: call.Retry}), append(a.calls, nil)
	}
	a.calls[i] = append(a.calls[i], call)
}

func (a *account) totals() []Cost {
	for i := range a.rows {
		a.rows[i].Usage = wardrobe.UsageOf(a.calls[i])
	}
	return a.rows
}

func (r *record) costs() Costs {
	var costs Costs
	var byCase, byAgent, byCheck account
	var all, stylists []wardrobe.Call
	add := func(c *caseRecord, check string, call wardrobe.Call) {
		all = append(all, call)
		byCase.charge(c.Name, call)
		byAgent.charge(string(call.Agent), call)
		if call.Retry || call.Agent == wardrobe.AgentJudge {
			byCheck.charge(check, call)
		}
	}
	for c, t := range r.eachTrial {
		costs.CodeMS += max(0, t.DurationMS-wardrobe.UsageOf(t.Calls).DurationMS)
		stylists = append(stylists, t.Calls...)
		for _, call := range t.Calls {
			add(c, t.mainDropGuard(), call)
		}
		for _, v := range t.Verdicts {
			for _, call := range v.Calls {
				add(c, v.Judge, call)
			}
		}
	}
	costs.Total, costs.stylist = wardrobe.UsageOf(all), wardrobe.UsageOf(stylists)
	costs.ByCase, costs.ByAgent, costs.ByCheck = byCase.totals(), byAgent.totals(), byCheck.totals()
	return costs
}

// mainDropGuard names the guard that dropped most of the first reply, to which a retry is charged.
func (t *trial) mainDropGuard() (guard string) {
	drops := map[string]int{}
	for _, f := range t.Findings {
		if f.Severity == wardrobe.Drop && f.Attempt == 1 {
			if drops[f.Guard]++; drops[f.Guard] > drops[guard] {
				guard = f.Guard
			}
		}
	}
	return guard
}
