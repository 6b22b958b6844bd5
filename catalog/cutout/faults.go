package cutout

import "math"

// faults are the signs of a poor outline.
type faults struct {
	// area is the share of the photo that the garment covers.
	area float64
	// doubt is how much the patch network was unsure of, and tidied how much was specks or holes.
	// Both are shares of the garment.
	doubt, tidied float64
	// cutOff is the share of the photo's border that the garment touches.
	cutOff float64
}

const (
	leastArea  = 0.02
	mostDoubt  = 0.2
	mostTidied = 0.1
	mostCutOff = 0.3
	// unsure is the logit within which a cell counts as doubtful.
	unsure = 1.5
)

func faultsOf(cells, logits, tidied grid) faults {
	var doubtful, changed, touching float64
	for _, v := range cells.values {
		if math.Abs(float64(v)) < unsure {
			doubtful++
		}
	}
	for i, v := range tidied.values {
		if v > 0 != (logits.values[i] > 0) {
			changed++
		}
		if v > 0 && tidied.onBorder(i) {
			touching++
		}
	}
	area := float64(max(tidied.area(), 1))
	return faults{
		area:   area / float64(tidied.cells()),
		doubt:  doubtful / float64(max(cells.area(), 1)),
		tidied: changed / area,
		cutOff: touching / float64(2*(tidied.width+tidied.height)),
	}
}

func (f faults) acceptable() bool {
	return f.area >= leastArea && f.doubt <= mostDoubt && f.tidied <= mostTidied && f.cutOff <= mostCutOff
}
