package recognize

import (
	"context"
	"image"
	"slices"

	"wardrobe/catalog/cutout"
	"wardrobe/catalog/vit"
	"wardrobe/catalog/weights"
)

// This file follows training/pretrained/features.py step for step.

const (
	// siglipSide is the side of the square that SigLIP sees, and the longest side of the training photos.
	siglipSide = 224
	// pixelStep is how far apart the pixels are that the color statistics read.
	pixelStep = 4
)

// features are what the heads read.
type features struct {
	// vector is SigLIP's pooled output, then the garment's mean in some of the layers.
	vector []float32
	// colors are the statistics of the garment's pixels.
	colors []float32
}

func readFeatures(ctx context.Context, siglip *vit.Model, photo *image.RGBA) (features, error) {
	// A photo is first made as small as those that the heads learned from.
	pixels := cutout.OnWhite(cutout.Scale(cutout.Within(photo, siglipSide), siglipSide, siglipSide))
	centered := make([]float32, len(pixels))
	for i, v := range pixels {
		centered[i] = 2*v - 1
	}
	seen, err := siglip.Run(ctx, centered, siglipSide, siglipSide, 1, 3, 6, 9)
	if err != nil {
		return features{}, err
	}
	width := siglip.Config().Width
	for _, layer := range seen.Layers {
		for patch := range slices.Chunk(layer, width) {
			copy(patch, weights.Normalized(patch))
		}
	}
	shares := garmentShares(seen.Layers[len(seen.Layers)-1])
	vector := seen.Pooled
	for _, layer := range seen.Layers {
		mean := make([]float32, width)
		for i, share := range shares {
			addScaled(mean, layer[i*width:], share)
		}
		vector = append(vector, mean...)
	}
	return features{vector, colorStatistics(samplePixels(grid{siglipSide, 3, pixels}, shares, siglip.Config().PatchSize))}, nil
}

// garmentShares returns the part that each patch has in the garment. They add up to 1.
func garmentShares(patches []float32) []float32 {
	shares := trainedHeads().layers.Apply("finder", patches)
	var total float32
	for i, v := range shares {
		shares[i] = mass(min(max(v, 0), 1))
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

// samplePixels takes single pixels, not means: stripes of navy and white are not gray.
func samplePixels(picture grid, patchShares []float32, patchSide int) (pixels []sharedPixel) {
	perPatch := float32(patchSide * patchSide / (pixelStep * pixelStep))
	for y := pixelStep / 2; y < picture.side; y += pixelStep {
		for x := pixelStep / 2; x < picture.side; x += pixelStep {
			share := patchShares[y/patchSide*(picture.side/patchSide)+x/patchSide]
			pixels = append(pixels, sharedPixel{picture.at(x, y), share / perPatch})
		}
	}
	return pixels
}
