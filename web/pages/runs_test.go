package pages

import (
	"fmt"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestPercentilesSayWhenTheyLeaveOutPrunedCalls(t *testing.T) {
	for _, pruned := range []int{0, 12} {
		var card strings.Builder
		if err := render(t.Context(), &card, agentCard(wardrobe.AgentStats{Calls: 40, Pruned: pruned}), nil); err != nil {
			t.Fatal(err)
		}
		if said := strings.Contains(card.String(), fmt.Sprintf("leave out %d older call", pruned)); said != (pruned > 0) {
			t.Errorf("with %d pruned, the card reads %s", pruned, &card)
		}
	}
}
