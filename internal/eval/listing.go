package eval

import (
	"fmt"
	"strconv"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Listing gives a row for each eval.
func Listing(results []Result) wardrobe.Section {
	s := wardrobe.Section{Header: words.Columns("eval.listing_columns")}
	for _, res := range results {
		remark := ""
		if res.Stopped != nil {
			remark = words.Text("eval.incomplete")
		} else if res.RescoredFrom != nil {
			remark = words.Text("eval.rescores", "id", res.RescoredFrom)
		}
		s.Rows = append(s.Rows, []string{
			res.ID, res.StartedAt.Local().Format("2006-01-02 15:04"), res.Stylist(), res.Closet, res.weakness(stageRaw),
			tally(res.Dropped, res.Returned), strconv.Itoa(res.Calls), words.Captured(res.Costs.Total.CostUSD, words.Dollars), remark,
		})
	}
	return s
}

func (res *Result) weakness(stage string) string {
	switch passed, total := res.Overall(stage); total {
	case 0:
		return words.Text("eval.nothing_scored")
	case passed:
		return words.Text("eval.all_passed")
	}
	weakest := res.Weakest(stage)
	return fmt.Sprintf("%s %d/%d", weakest.Name, weakest.Passed, weakest.Total)
}
