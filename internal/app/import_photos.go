package app

import (
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"wardrobe/internal/photos"
	"wardrobe/internal/sheet"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// sheetPhoto is a stored photo, or why there is none. A dry run gives no key.
type sheetPhoto struct {
	key, file string
	err       error
}

// storePhotos stores the photos that rows will need. It is slow, so it comes
// before the transaction.
func (in *importer) storePhotos(ctx context.Context, c *Closet, s *store.Store, read *sheet.Sheet) error {
	if !read.NamesPhotos() {
		return nil
	}
	changes, err := mergeSheet(ctx, s, read)
	if err != nil {
		return err
	}
	for _, change := range changes {
		if _, done := in.photos[change.Photo]; done || change.Photo == "" || change.Outcome == sheet.Deleted && !in.Restore {
			continue
		}
		photo := in.takePhoto(ctx, c, change.Photo)
		if photo.err != nil && wardrobe.KindOf(photo.err) == wardrobe.Internal {
			return photo.err
		}
		in.photos[change.Photo] = photo
	}
	return ctx.Err()
}

func (in *importer) takePhoto(ctx context.Context, c *Closet, name string) sheetPhoto {
	file, err := openWithin(in.Folder, name)
	if err != nil {
		return sheetPhoto{err: err}
	}
	defer file.Close()
	photo := sheetPhoto{file: photos.BaseName(file.Name())}
	if !in.DryRun {
		photo.key, photo.err = c.Photos().Store(ctx, file)
	}
	return photo
}

// openWithin opens a file that a sheet names, however its program spells paths.
// Neither the path nor a link may leave the folder.
func openWithin(folder, name string) (*os.File, error) {
	if folder == "" {
		return nil, wardrobe.NotFound.Err("closet.photos_need_folder")
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, wardrobe.Unreadable.Err("closet.unreadable_folder")
	}
	defer root.Close()
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if whole, err := filepath.Abs(folder); err == nil {
		name = strings.TrimPrefix(name, whole+string(filepath.Separator))
	}
	info, err := root.Stat(name)
	if decoded, bad := url.PathUnescape(name); err != nil && bad == nil {
		name = decoded
		info, err = root.Stat(name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, wardrobe.NotFound.Err("closet.no_photo_file")
	} else if err != nil || !info.Mode().IsRegular() {
		return nil, wardrobe.Unreadable.Err("closet.photo_outside_folder")
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, wardrobe.Unreadable.Err("closet.unreadable_photo_file")
	}
	return file, nil
}

// attach reports whether it gave the row's garment a photo.
func (in *importer) attach(change *sheet.Change) bool {
	photo, ok := in.photos[change.Photo]
	if !ok {
		return false
	}
	if photo.err != nil {
		reason := wardrobe.Msg("closet.photo_not_attached", "file", change.Photo, "cause", photo.err)
		in.Warnings = append(in.Warnings, sheet.NewProblem(change.Place, reason))
		return false
	}
	change.Garment.Photo, change.Garment.File = photo.key, photo.file
	change.Memory.Photo, change.Remember = change.Photo, true
	return true
}
