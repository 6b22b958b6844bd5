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
			res.ID, res.StartedAt.Local().Format("2006-01-02 15:04"), res.Stylist(), res.Closet, weakness(res.Weakest(stageRaw)),
			tally(res.Dropped, res.Returned), strconv.Itoa(res.Calls), wardrobe.Captured(res.Costs.Total.CostUSD, wardrobe.Dollars), remark,
		})
	}
	return s
}

func weakness(weakest *Score) string {
	switch {
	case weakest == nil:
		return "nothing scored"
	case weakest.Passed == weakest.Total:
		return "all passed"
	}
	return fmt.Sprintf("%s %d/%d", weakest.Name, weakest.Passed, weakest.Total)
}
