package photos

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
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

// Size selects one of a photo's two pictures.
type Size string

// The sizes: a photo is at most 480 and 1,600 pixels a side, and a cut-out 360 and 800.
const (
	Thumbnail Size = "thumbnail"
	Display   Size = "display"
)

// MaxBytes is the size of the largest photo that is taken.
const MaxBytes = photo.MaxBytes

const (
	thumbnailSide = 480
	// unusedFileTime is how long a file that nothing refers to is left alone.
	unusedFileTime = 24 * time.Hour
)

func (l *Library) files() store.PhotoFiles { return store.PhotoFiles{Dir: l.closet.Dir} }

// Path returns the file of a photo or a cut-out, or a NotFound error. Its extension
// gives its format, and its content never changes.
func (l *Library) Path(key string, size Size) (string, error) {
	return l.files().Path(key, string(size))
}

// Store saves a photo with its cut-out, and returns the key for Garment.Photo.
// A photo that no garment comes to use is removed after a day.
func (l *Library) Store(ctx context.Context, r io.Reader) (key string, err error) {
	original, key, err := l.receive(ctx, r)
	if err != nil {
		return "", err
	}
	defer l.discard(original)
	picture, err := l.decodeAndSave(ctx, key, l.files().Incoming(original))
	if err != nil {
		return "", err
	}
	s, err := l.closet.Create(ctx)
	if err == nil {
		_, err = l.recognize(ctx, s, key, "", picture, false)
	}
	if err != nil {
		return "", err
	}
	return key, nil
}

// receive writes a photo to disk and checks its header. It returns the name of
// that original, which the caller must discard or queue, and the photo's key.
func (l *Library) receive(ctx context.Context, r io.Reader) (original, key string, err error) {
	if _, err := l.prepare(ctx); err != nil {
		return "", "", err
	}
	original = rand.Text()
	path := l.files().Incoming(original)
	err = durable.Write(path, func(w io.Writer) error {
		key, err = keyOf(io.TeeReader(r, w))
		return err
	})
	if err == nil {
		err = readPhoto(path, photo.Check)
	}
	if err != nil {
		l.discard(original)
		return "", "", err
	}
	return original, key, nil
}

func (l *Library) prepare(ctx context.Context) (*store.Store, error) {
	s, err := l.closet.Create(ctx)
	if err != nil {
		return nil, err
	}
	return s, l.files().Prepare()
}

func (l *Library) discard(original string) {
	if original != "" {
		_ = os.Remove(l.files().Incoming(original)) // tidy removes what is left
	}
}

// keyOf reads one byte past the limit on a photo's size, so that its check can tell.
func keyOf(r io.Reader) (string, error) {
	hash := sha256.New()
	if _, err := io.Copy(hash, io.LimitReader(r, photo.MaxBytes+1)); err != nil {
		return "", wardrobe.Wrap(err, "photos.cut_short")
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
		return wardrobe.Unreadable.Err("photos.not_a_file")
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
	return wardrobe.Unreadable.Err("photos.unreadable", "cause", err)
}

func (l *Library) decode(ctx context.Context, path string) (picture *image.RGBA, err error) {
	err = readPhoto(path, func(file *io.SectionReader) error {
		picture, err = l.service.decoder.Decode(ctx, file)
		return err
	})
	return picture, err
}

func (l *Library) decodeStored(ctx context.Context, key string) (*image.RGBA, error) {
	path, err := l.Path(key, Display)
	if err != nil {
		return nil, err
	}
	return l.decode(ctx, path)
}

// decodeAndSave decodes an original and saves its pictures.
func (l *Library) decodeAndSave(ctx context.Context, key, path string) (*image.RGBA, error) {
	picture, err := l.decode(ctx, path)
	if err != nil {
		return nil, err
	}
	return picture, l.savePictures(key, picture)
}

// savePictures rewrites files that already exist, which keeps them from being swept
// as unused just as they come back into use.
func (l *Library) savePictures(key string, picture *image.RGBA) error {
	for size, side := range map[Size]int{Display: photo.MaxSide, Thumbnail: thumbnailSide} {
		content, ext, err := photo.Encode(picture, side)
		if err == nil {
			err = l.files().Save(key, string(size), ext, content)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tidy removes the pictures and originals that nothing refers to any more.
func (l *Library) tidy(ctx context.Context) error {
	if !l.files().Any() {
		return nil
	}
	s, err := l.closet.Open(ctx)
	if err != nil {
		return err
	}
	inUse, err := s.FilesInUse(ctx, unusedFileTime)
	if err != nil {
		return err
	}
	return l.files().Sweep(inUse, unusedFileTime)
}

// BaseName returns the last part of a path from any system, as one printable line.
func BaseName(path string) string {
	const longest = 255
	name := strings.ToValidUTF8(path[strings.LastIndexAny(path, `/\`)+1:], "\uFFFD")
	letters := []rune(strings.NewReplacer("\n", " ", "\t", " ").Replace(wardrobe.Printable(name)))
	return string(letters[max(len(letters)-longest, 0):])
}
