package store

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// Backup writes the closet in dir as a zip archive, and returns how many picture
// files it holds. Others may write to the closet meanwhile.
func (s *Store) Backup(ctx context.Context, dir string, w io.Writer) (files int, err error) {
	scratch, remove, err := durable.TempDir(dir)
	if err != nil {
		return 0, err
	}
	defer remove()
	a := archiver{Writer: zip.NewWriter(w), added: map[string]bool{}}
	// Pictures are gathered on both sides of the snapshot, so that it finds those
	// that are removed just after it and those that were added just before.
	if err := a.addPictures(ctx, s, os.DirFS(dir)); err != nil {
		return 0, err
	}
	if _, err := s.db.ExecContext(ctx, "VACUUM INTO ?", filepath.Join(scratch, fileName)); err != nil {
		return 0, wardrobe.Wrap(plainly(err), "store.cannot_copy")
	}
	if err := a.addPictures(ctx, s, os.DirFS(dir)); err != nil {
		return 0, err
	}
	if err := a.add(os.DirFS(scratch), fileName, zip.Deflate); err != nil {
		return 0, err
	}
	return len(a.added), a.Close()
}

type archiver struct {
	*zip.Writer
	added map[string]bool
}

// addPictures takes the originals that wait to be catalogued first, since each
// becomes pictures before it is removed.
func (a archiver) addPictures(ctx context.Context, s *Store, closet fs.FS) error {
	waiting, err := s.WaitingUploads(ctx)
	for i := 0; err == nil && i < len(waiting); i++ {
		if !waiting[i].Again {
			err = a.addOnce(closet, path.Join(waitingFolder, waiting[i].Original))
		}
	}
	if err != nil {
		return err
	}
	return fs.WalkDir(closet, picturesFolder, func(name string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err == nil && entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			err = a.addOnce(closet, name)
		}
		return errors.Join(err, ctx.Err())
	})
}

// addOnce passes over a file that has just been removed.
func (a archiver) addOnce(closet fs.FS, name string) error {
	if a.added[name] {
		return nil
	}
	err := a.add(closet, name, zip.Store)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	a.added[name] = true
	return err
}

func (a archiver) add(folder fs.FS, name string, method uint16) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	w, err := a.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: info.ModTime()})
	if err == nil {
		_, err = io.Copy(w, file)
	}
	return err
}
