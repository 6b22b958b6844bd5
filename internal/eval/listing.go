package eval

import (
	"fmt"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// Listing gives a row for each eval.
func Listing(results []Result) wardrobe.Section {
	s := wardrobe.Section{Header: []string{"ID", "STARTED", "STYLIST", "CLOSET", "WEAKEST SCORER, RAW", "DROP RATE", "CALLS", "COST", ""}}
	for _, res := range results {
		remark := ""
		if res.Stopped != nil {
			remark = "incomplete"
		} else if res.RescoredFrom != nil {
			remark = "re-scores " + *res.RescoredFrom
		}
		s.Rows = append(s.Rows, []string{
			res.ID, res.StartedAt.Local().Format("2006-01-02 15:04"), res.Stylist(), res.Closet, res.weakness(stageRaw),
			tally(res.Dropped, res.Returned), strconv.Itoa(res.Calls), wardrobe.Captured(res.Costs.Total.CostUSD, wardrobe.Dollars), remark,
		})
	}
	return s
}

func (res *Result) weakness(stage string) string {
	switch passed, total := res.Overall(stage); total {
	case 0:
		return "nothing scored"
	case passed:
		return "all passed"
	}
	weakest := res.Weakest(stage)
	return fmt.Sprintf("%s %d/%d", weakest.Name, weakest.Passed, weakest.Total)
}
