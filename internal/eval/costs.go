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
}

// Cost is what some calls took. Retries have rows of their own.
type Cost struct {
	Name  string `json:"name"`
	Retry bool   `json:"retry"`
	wardrobe.Usage
	calls []wardrobe.Call
}

func charge(rows *wardrobe.List[Cost], name string, call wardrobe.Call) {
	i := slices.IndexFunc(*rows, func(c Cost) bool { return c.Name == name && c.Retry == call.Retry })
	if i < 0 {
		i, *rows = len(*rows), append(*rows, Cost{Name: name, Retry: call.Retry})
	}
	row := &(*rows)[i]
	row.calls = append(row.calls, call)
	row.Usage = wardrobe.UsageOf(row.calls)
}

func (r *record) costs() Costs {
	var costs Costs
	var all []wardrobe.Call
	add := func(c *caseRecord, check string, call wardrobe.Call) {
		all = append(all, call)
		charge(&costs.ByCase, c.Name, call)
		charge(&costs.ByAgent, string(call.Agent), call)
		if call.Retry || call.Agent == wardrobe.AgentJudge {
			charge(&costs.ByCheck, check, call)
		}
	}
	for c, t := range r.eachTrial {
		costs.CodeMS += max(0, t.DurationMS-wardrobe.UsageOf(t.Calls).DurationMS)
		for _, call := range t.Calls {
			add(c, t.chiefDropper(), call)
		}
		for _, v := range t.Verdicts {
			for _, call := range v.Calls {
				add(c, v.Judge, call)
			}
		}
	}
	costs.Total = wardrobe.UsageOf(all)
	return costs
}

// chiefDropper names the guard that dropped most of the first reply, to which a retry is charged.
func (t *trial) chiefDropper() (guard string) {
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
