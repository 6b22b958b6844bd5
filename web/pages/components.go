package pages

import (
	"cmp"
	"fmt"
)

// bar is one row of a barChart.
type bar struct {
	Label, Text string
	Value       float64
	// Of is what a full bar stands for; by default the chart's largest value.
	Of float64
	// Tone is "", "warn" or "bad".
	Tone string
}

func longestBar(bars []bar) (longest float64) {
	for _, b := range bars {
		longest = max(longest, b.Value)
	}
	return longest
}

func (b bar) width(longest float64) string {
	return fmt.Sprintf("%.1f%%", 100*b.Value/cmp.Or(b.Of, longest, 1))
}

func toneIcon(tone string) string {
	return map[string]string{"": "info", "good": "check", "warn": "alert", "bad": "alert"}[tone]
}
