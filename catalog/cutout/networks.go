package cutout

import (
	_ "embed"
	"fmt"
	"math"
	"sync"

	"wardrobe/catalog/weights"
)

// This file follows training/pretrained/outline_networks.py step for step.

//go:embed weights.bin
var weightsFile []byte

var layers = sync.OnceValue(func() weights.Layers {
	read, err := weights.Read(weightsFile, new(struct{}))
	if err != nil {
		panic(fmt.Errorf("cutout: embedded weights: %w", err))
	}
	return read
})

const (
	// patchCells is how many logits the patch network gives along each side of a patch.
	patchCells = 4
	// colorRadius is how many pixels each way the colors near a pixel are averaged over.
	colorRadius = 10
)

// patchInputs joins DINOv2's outputs, each normalized by the patch.
func patchInputs(columns, rows int, outputs [][]float32) grid {
	width := len(outputs[0]) / (columns * rows)
	joined := grid{columns, rows, width * len(outputs), nil}
	for i := range joined.cells() {
		for _, output := range outputs {
			joined.values = append(joined.values, weights.Normalized(output[i*width:][:width])...)
		}
	}
	return joined
}

// findCells runs the patch network, and returns a logit for each cell.
func findCells(patches grid) grid {
	hidden := compare(patches, patches.apply("reduce").rectified())
	hidden.add(hidden.convolve("near", 1).rectified())
	hidden.add(hidden.convolve("far", 2).rectified())
	tiles := hidden.convolve("cells", 1)
	cells := newGrid(patchCells*tiles.width, patchCells*tiles.height, 1)
	for i := range cells.values {
		x, y := i%cells.width, i/cells.width
		cells.values[i] = tiles.at(x/patchCells, y/patchCells)[y%patchCells*patchCells+x%patchCells]
	}
	return cells
}

// compare guesses which patches are garment, then tells each patch how like the garment as a
// whole it is, and how like the background.
func compare(patches, hidden grid) grid {
	placed := hidden.extended(func(i int) []float32 {
		x := (float32(i%hidden.width)+0.5)/float32(hidden.width)*2 - 1
		y := (float32(i/hidden.width)+0.5)/float32(hidden.height)*2 - 1
		return []float32{x*x + y*y}
	})
	first := placed.apply("first").values
	garment := typical(patches, func(i int) float32 { return sigmoid(first[i]) })
	background := typical(patches, func(i int) float32 { return sigmoid(-first[i]) })
	return placed.extended(func(i int) []float32 {
		return []float32{sigmoid(first[i]), dot(patches.cell(i), garment), dot(patches.cell(i), background)}
	}).apply("compare").rectified()
}

// typical returns the direction of the patches that have a high chance, scaled so that its
// product with a patch is at most 4.
func typical(patches grid, chance func(i int) float32) []float32 {
	sum := make([]float32, patches.depth)
	for i := range patches.cells() {
		weight := chance(i) * chance(i)
		for c, v := range patches.cell(i) {
			sum[c] += weight * v
		}
	}
	scale := 4 / float32(max(math.Sqrt(float64(dot(sum, sum))*float64(len(sum))), 1e-12))
	for c := range sum {
		sum[c] *= scale
	}
	return sum
}

func dot(a, b []float32) (sum float32) {
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}

// pixelInputs tells each pixel its logit, which comes first, and how its color differs from
// those of the garment and the background near it.
func pixelInputs(photo, cells grid) grid {
	const cellPixels = patchPixels / patchCells
	logits, chances := make([]float32, photo.cells()), make([]float32, photo.cells())
	for i := range logits {
		logits[i] = cells.sample((float64(i%photo.width)+0.5)/cellPixels, (float64(i/photo.width)+0.5)/cellPixels)
		chances[i] = sigmoid(logits[i])
	}
	garment := colorSums(photo, func(i int) float32 { return chances[i] })
	background := colorSums(photo, func(i int) float32 { return 1 - chances[i] })
	inputs := newGrid(photo.width, photo.height, 8)
	for i, logit := range logits {
		offset, toGarment := difference(photo.cell(i), garment.cell(i))
		_, toBackground := difference(photo.cell(i), background.cell(i))
		nearer := (toBackground - toGarment) / (toBackground + toGarment + 0.05)
		copy(inputs.cell(i), []float32{
			min(max(logit, -8), 8) / 4, 4 * offset[0], 4 * offset[1], 4 * offset[2],
			4 * toGarment, 4 * toBackground, 2 * nearer, chances[i],
		})
	}
	return inputs
}

// colorSums adds up red, green, blue and weight near each pixel. Pixels with a high chance weigh most.
func colorSums(photo grid, chance func(i int) float32) grid {
	weighted := newGrid(photo.width, photo.height, 4)
	for i := range photo.cells() {
		rgb, square := photo.cell(i), chance(i)*chance(i)
		weight := square*square + 1e-4
		copy(weighted.cell(i), []float32{weight * rgb[0], weight * rgb[1], weight * rgb[2], weight})
	}
	return weighted.sumsNear(colorRadius)
}

// difference returns how a color differs from the mean of sums, by the channel and in all.
func difference(rgb, sums []float32) (offset [3]float32, distance float32) {
	for c := range offset {
		offset[c] = rgb[c] - sums[c]/sums[3]
		distance += offset[c] * offset[c]
	}
	return offset, float32(math.Sqrt(float64(distance)))
}

// findEdges runs the pixel network, and returns a logit for each pixel.
func findEdges(inputs grid) grid {
	hidden := inputs.convolve("pixels", 1).rectified()
	hidden.add(hidden.convolve("wider", 2).rectified())
	hidden.add(hidden.convolve("widest", 4).rectified())
	logits := hidden.convolve("edge", 1)
	for i := range logits.values {
		logits.values[i] += 4 * inputs.cell(i)[0]
	}
	return logits
}
