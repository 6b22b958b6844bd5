package recognize

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"slices"

	"github.com/sourcegraph/conc"

	"wardrobe/catalog/cutout"
	"wardrobe/catalog/pretrained"
	"wardrobe/catalog/vit"
)

// installed is the pretrained recognizer: SigLIP tells the fields, and DINOv2 finds the outline.
type installed struct{ dir string }

// Recognize fails only if ctx ends.
func (r installed) Recognize(ctx context.Context, picture image.Image) (Result, error) {
	var result Result
	err := pretrained.Use(ctx, r.dir, func(siglip, dino *vit.Model) (err error) {
		result, err = recognizeWith(ctx, siglip, dino, asRGBA(picture))
		return err
	})
	if err == nil || ctx.Err() != nil {
		return result, ctx.Err()
	}
	result = Recognize(picture)
	if !errors.Is(err, pretrained.ErrMissing) {
		result.Damage = err
	}
	return result, nil
}

func asRGBA(picture image.Image) *image.RGBA {
	if rgba, ok := picture.(*image.RGBA); ok {
		return rgba
	}
	rgba := image.NewRGBA(picture.Bounds())
	draw.Draw(rgba, rgba.Rect, picture, rgba.Rect.Min, draw.Src)
	return rgba
}

func recognizeWith(ctx context.Context, siglip, dino *vit.Model, photo *image.RGBA) (Result, error) {
	// Both models see less than this, and scaling a large photo once is quicker than twice.
	const workingSide = 640
	reduced := cutout.Within(photo, workingSide)
	// Each model uses every core, but the steps around it use one, so the two are run side by side.
	var (
		seen            features
		outline         cutout.Outline
		seeErr, findErr error
		both            conc.WaitGroup
	)
	both.Go(func() { seen, seeErr = readFeatures(ctx, siglip, reduced) })
	both.Go(func() { outline, findErr = cutout.Find(ctx, dino, reduced) })
	both.Wait() // passes a panic on to the caller
	if err := errors.Join(seeErr, findErr); err != nil {
		return Result{}, err
	}
	squeezed := squeeze(reduced)
	result := trainedHeads().decide(seen, featureless(squeezed))
	if !slices.Contains([]string{"solid", "sparkly"}, result.Pattern) {
		result.Colors = furtherColors(result.Colors[0], squeezed, outline)
	}
	known := cutout.Known{Solid: result.PatternSure && result.Pattern == "solid"}
	if result.ColorSure {
		known.Color = result.Colors[0]
	}
	result.Cutout = outline.Cut(photo, known)
	result.CutoutGood = outline.Good && result.Cutout != nil && result.Subject != NotClothes
	return result, nil
}

// furtherColors returns the main color, then others that cover much of a patterned garment.
// The training photos name only a main color, so the embedded network names the pixels.
func furtherColors(main string, picture grid, outline cutout.Outline) []string {
	s := sight{pixels: everyOtherPixel(picture), shares: newGrid(pictureSide/2, 1)}
	side := s.shares.side
	for i := range s.shares.values {
		s.shares.values[i] = outline.Chance((float64(i%side)+0.25)/float64(side), (float64(i/side)+0.25)/float64(side))
	}
	apportion(s.shares.values, s.pixels)
	tallies := builtIn().vote(s)
	return distinctColors(tallies[slices.Index(builtIn().Colors, main)], tallies)
}
