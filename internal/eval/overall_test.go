package eval

// Overall counts the deterministic checks that passed at a stage. It adds grave
// faults to slight ones, so it suits a test of the extremes and no report.
func (res *Result) Overall(stage string) (passed, total int) {
	for _, s := range res.Scorers {
		if s.Kind == kindDeterministic && s.Stage == stage {
			passed, total = passed+s.Passed, total+s.Total
		}
	}
	return passed, total
}
