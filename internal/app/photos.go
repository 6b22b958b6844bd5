package app

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strings"
	"time"

	"wardrobe/catalog/photo"
	"wardrobe/internal/durable"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// PhotoSize selects one of a photo's two pictures.
type PhotoSize string

// The sizes: at most 480 and 1,600 pixels a side.
const (
	Thumbnail PhotoSize = "thumbnail"
	Display   PhotoSize = "display"
)

// MaxPhotoBytes is the size of the largest photo that is taken.
const MaxPhotoBytes = photo.MaxBytes

const (
	thumbnailSide = 480
	// unusedFileTime is how long a file that nothing refers to is left alone.
	unusedFileTime = 24 * time.Hour
)

func (c *Closet) photoFiles() store.PhotoFiles { return store.PhotoFiles{Dir: c.dir()} }

// PhotoPath returns the file of a picture, or a NotFound error. It is a JPEG,
// or a PNG if the photo has transparency, as its extension says, and never changes.
func (c *Closet) PhotoPath(key string, size PhotoSize) (string, error) {
	return c.photoFiles().Path(key, string(size))
}

// storePhoto saves a photo's pictures and returns the key for Garment.Photo.
// Pictures that no garment comes to use are removed after a day.
func (c *Closet) storePhoto(ctx context.Context, r io.Reader) (key string, err error) {
	original, key, err := c.receive(ctx, r)
	if err != nil {
		return "", err
	}
	defer c.discard(original)
	picture, err := c.app.decode(ctx, c.photoFiles().Incoming(original))
	if err == nil {
		err = c.savePictures(key, picture)
	}
	if err != nil {
		return "", err
	}
	return key, nil
}

// SetPhoto gives a garment a photo, or a new one. Nothing else about it changes.
func (c *Closet) SetPhoto(ctx context.Context, garmentID, fileName string, r io.Reader) (wardrobe.Garment, error) {
	g, err := c.Garment(ctx, garmentID)
	if err != nil {
		return g, err
	}
	key, err := c.storePhoto(ctx, r)
	if err != nil {
		return g, err
	}
	changed, err := c.update(ctx, []string{g.ID}, func(g wardrobe.Garment) (wardrobe.Garment, error) {
		g.Photo, g.File = key, baseName(fileName)
		return g, nil
	})
	if err != nil {
		return g, err
	}
	return changed[0], nil
}

// receive writes a photo to disk and checks its header. It returns the name of
// that original, which the caller must discard or queue, and the photo's key.
func (c *Closet) receive(ctx context.Context, r io.Reader) (original, key string, err error) {
	if _, err := c.preparePhotos(ctx); err != nil {
		return "", "", err
	}
	original = rand.Text()
	path := c.photoFiles().Incoming(original)
	err = durable.Write(path, func(w io.Writer) error {
		key, err = keyOf(io.TeeReader(r, w))
		return err
	})
	if err == nil {
		err = readPhoto(path, photo.Check)
	}
	if err != nil {
		c.discard(original)
		return "", "", err
	}
	return original, key, nil
}

func (c *Closet) preparePhotos(ctx context.Context) (*store.Store, error) {
	s, err := c.create(ctx)
	if err != nil {
		return nil, err
	}
	return s, c.photoFiles().Prepare()
}

func (c *Closet) discard(original string) {
	_ = os.Remove(c.photoFiles().Incoming(original)) // tidyPhotos removes what is left
}

// keyOf reads one byte past the limit on a photo's size, so that its check can tell.
func keyOf(r io.Reader) (string, error) {
	hash := sha256.New()
	if _, err := io.Copy(hash, io.LimitReader(r, photo.MaxBytes+1)); err != nil {
		return "", fmt.Errorf("the photo could not be read to its end: %w", err)
	}
	return hex.EncodeToString(hash.Sum(nil))[:store.KeyLength], nil
}

// readPhoto opens a file for reading only, and hands it to use.
func readPhoto(path string, use func(*io.SectionReader) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return unreadableFile(err)
	}
	if !info.Mode().IsRegular() {
		return wardrobe.Errorf(wardrobe.Unreadable, "it is not an ordinary file")
	}
	f, err := os.Open(path)
	if err != nil {
		return unreadableFile(err)
	}
	defer f.Close()
	return use(io.NewSectionReader(f, 0, info.Size()))
}

func unreadableFile(err error) error {
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		err = pathErr.Err
	}
	return wardrobe.Errorf(wardrobe.Unreadable, "the file cannot be read: %w", err)
}

func (a *App) decode(ctx context.Context, path string) (picture *image.RGBA, err error) {
	err = readPhoto(path, func(file *io.SectionReader) error {
		picture, err = a.cataloguer.decoder.Decode(ctx, file)
		return err
	})
	return picture, err
}

// savePictures writes even those that exist, which keeps them from being swept
// as unused just as they come back into use.
func (c *Closet) savePictures(key string, picture *image.RGBA) error {
	for size, side := range map[PhotoSize]int{Display: photo.MaxSide, Thumbnail: thumbnailSide} {
		content, ext, err := photo.Encode(picture, side)
		if err == nil {
			err = c.photoFiles().Save(key, string(size), ext, content)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tidyPhotos removes the pictures and originals that nothing refers to any more.
func (c *Closet) tidyPhotos(ctx context.Context) error {
	if !c.photoFiles().Any() {
		return nil
	}
	s, err := c.open(ctx)
	if err != nil {
		return err
	}
	inUse, err := s.FilesInUse(ctx)
	if err != nil {
		return err
	}
	return c.photoFiles().Sweep(inUse, unusedFileTime)
}

// baseName returns the last part of a path from any system, as one printable line.
func baseName(path string) string {
	const longest = 255
	name := strings.ToValidUTF8(path[strings.LastIndexAny(path, `/\`)+1:], "\uFFFD")
	letters := []rune(strings.NewReplacer("\n", " ", "\t", " ").Replace(wardrobe.Printable(name)))
	return string(letters[max(len(letters)-longest, 0):])
}
