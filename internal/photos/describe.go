package photos

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"io"
	"slices"

	"wardrobe/catalog"
	"wardrobe/catalog/photo"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
)

// Describe returns drafts of the garments in a photo as cataloguing would, and adds none to the closet. With hold it
// saves the photo as Store does, and the drafts have its key. Otherwise only a model's call is recorded.
func (l *Library) Describe(ctx context.Context, fileName string, r io.Reader, hold bool) (drafts []wardrobe.Garment, _ error) {
	if err := l.closet.CheckBudget(l.closet.Settings.Models.Vision); err != nil {
		return nil, err
	}
	var content bytes.Buffer
	key, err := keyOf(io.TeeReader(r, &content))
	if err != nil {
		return nil, err
	}
	file, calls := BaseName(fileName), catalog.NewBatch(l.closet.Model(l.closet.Settings.Models.Vision))
	decode := func(ctx context.Context) (catalog.Sight, error) {
		original := io.NewSectionReader(bytes.NewReader(content.Bytes()), 0, int64(content.Len()))
		if err := photo.Check(original); err != nil {
			return catalog.Sight{}, err
		}
		picture, err := l.service.decoder.Decode(ctx, original)
		if err != nil {
			return catalog.Sight{}, err
		}
		if hold {
			return l.holdAndSee(ctx, key, file, picture, calls != nil)
		}
		seen, err := l.service.Recognizer.Recognize(ctx, picture)
		if err != nil {
			return catalog.Sight{}, err
		}
		return catalog.See(picture, file, seen, calls != nil)
	}
	take := func(_ context.Context, entry pipeline.Entry) error {
		drafts = entry.Drafts
		for i := 0; hold && i < len(drafts); i++ {
			drafts[i].Photo, drafts[i].File = key, file
		}
		return nil
	}
	unsaved := &pipeline.Progress{Save: func(context.Context, wardrobe.Checkpoint) error { return nil }}
	err = (&pipeline.Cataloguing{Decode: decode, Batch: calls, Hold: take}).Run(ctx, unsaved)
	return drafts, err
}

// DescribeFile is Describe for a file.
func (l *Library) DescribeFile(ctx context.Context, path string, hold bool) (drafts []wardrobe.Garment, err error) {
	err = readPhoto(path, func(file *io.SectionReader) error {
		drafts, err = l.Describe(ctx, path, file, hold)
		return err
	})
	return drafts, err
}

func (l *Library) holdAndSee(ctx context.Context, key, file string, picture *image.RGBA, forModel bool) (catalog.Sight, error) {
	s, err := l.prepare(ctx)
	if err == nil {
		err = l.savePictures(key, picture)
	}
	if err != nil {
		return catalog.Sight{}, err
	}
	seen, err := l.recognize(ctx, s, key, file, picture, forModel)
	return seen.sight, err
}

// PicturesWith is Pictures with a photo that Describe holds, and no garment has.
func (l *Library) PicturesWith(ctx context.Context, key string) (Pictures, error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return nil, err
	}
	all, err := s.Pictures(ctx)
	if err != nil || key == "" || all.Of(key).Photo != "" {
		return all, err
	}
	held, err := s.Picture(ctx, key)
	return slices.SortedFunc(slices.Values(append(slices.Clip(all), held)), func(a, b wardrobe.Picture) int { return cmp.Compare(a.Photo, b.Photo) }), err
}
