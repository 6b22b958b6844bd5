package store

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// The layout of a backup. That of one closet has the closet's files at the top.
const (
	// SettingsFile is a closet's own settings, beside its database.
	SettingsFile = "settings.json"
	// HouseholdFile has the household's settings, and marks the backup of a household.
	HouseholdFile = "household.json"
	// ClosetsFolder has a folder for each closet of a household.
	ClosetsFolder = "closets"
	// MeasurementsFolder has plain files.
	MeasurementsFolder = "measurements"
	// LedgerFolder has the database of the calls that measurements made, which has a closet's format.
	LedgerFolder = "ledger"
)

// Archive is a backup that is being written. It needs no room on the data folder's disk.
type Archive struct {
	zip   *zip.Writer
	now   time.Time
	added map[string]bool
}

// NewArchive starts a backup, which is whole only once Close has returned nil.
func NewArchive(w io.Writer, now time.Time) *Archive {
	return &Archive{zip: zip.NewWriter(w), now: now, added: map[string]bool{}}
}

// Close ends the archive.
func (a *Archive) Close() error { return a.zip.Close() }

// AddCloset adds the closet in dir under a folder of the archive, and returns how many
// garments and picture files it has. Others may write to the closet meanwhile.
func (a *Archive) AddCloset(ctx context.Context, dir, as string) (garments, files int, err error) {
	s, err := openToCopy(ctx, dir)
	if err != nil {
		return 0, 0, wardrobe.Wrap(plainly(err), "store.cannot_copy")
	}
	defer s.Close()
	before := len(a.added)
	// Originals are gathered on both sides of the snapshot, so that it finds those
	// that are catalogued just after it and those that came just before.
	if err := a.addWaiting(ctx, s, dir, as); err != nil {
		return 0, 0, err
	}
	database, remove, err := s.snapshot(ctx, dir)
	if err != nil {
		return 0, 0, wardrobe.Wrap(plainly(err), "store.cannot_copy")
	}
	defer remove()
	if err := s.db.QueryRowContext(ctx, "SELECT count(*) FROM garments WHERE deleted_at IS NULL").Scan(&garments); err != nil {
		return 0, 0, cannotRead(err)
	}
	if err := a.addWaiting(ctx, s, dir, as); err != nil {
		return 0, 0, err
	}
	if _, err := a.addFolder(ctx, filepath.Join(dir, picturesFolder), path.Join(as, picturesFolder), zip.Store); err != nil {
		return 0, 0, err
	}
	return garments, len(a.added) - before, a.Add(path.Join(as, fileName), database)
}

// openToCopy opens a closet in whatever format it has. On a full disk SQLite cannot make the file
// through which processes share a database, so then it is opened for this one alone.
func openToCopy(ctx context.Context, dir string) (s *Store, err error) {
	for _, locking := range []string{"NORMAL", "EXCLUSIVE"} {
		s = &Store{shared: &shared{}}
		if s.db, err = openFileWith(dir, options+"&mode=rw&_locking_mode="+locking); err != nil {
			return nil, err
		}
		s.db.SetMaxOpenConns(1)
		if _, err = schemaVersion(ctx, s.db); err == nil {
			return s, nil
		}
		if _ = s.Close(); !errors.Is(plainly(err), wardrobe.ErrDiskFull) {
			break
		}
	}
	return nil, err
}

// snapshot copies the database as of one moment: into a scratch file in dir or, if the disk is full, into memory.
func (s *Store) snapshot(ctx context.Context, dir string) (_ io.Reader, remove func(), err error) {
	if file, remove, err := s.snapshotFile(ctx, dir); !errors.Is(plainly(err), wardrobe.ErrDiskFull) {
		return file, remove, err
	}
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return nil, nil, err
	}
	defer conn.Close()
	var content []byte
	err = conn.Raw(func(raw any) (err error) {
		content, err = serialize(raw)
		return err
	})
	return bytes.NewReader(content), func() {}, err
}

func (s *Store) snapshotFile(ctx context.Context, dir string) (file *os.File, remove func(), err error) {
	scratch, removeScratch, err := durable.TempDir(dir)
	if err != nil {
		return nil, nil, err
	}
	if _, err = s.db.ExecContext(ctx, "VACUUM INTO ?", filepath.Join(scratch, fileName)); err == nil {
		file, err = os.Open(filepath.Join(scratch, fileName))
	}
	if err != nil {
		removeScratch()
		return nil, nil, err
	}
	return file, func() {
		file.Close()
		removeScratch()
	}, nil
}

func (a *Archive) addWaiting(ctx context.Context, s *Store, dir, as string) error {
	originals, err := s.selectStrings(ctx, "SELECT original FROM uploads WHERE state = 'waiting' AND original <> ''")
	for i := 0; err == nil && i < len(originals); i++ {
		name := path.Join(waitingFolder, originals[i])
		err = a.addFile(os.DirFS(dir), name, path.Join(as, name), zip.Store)
	}
	return err
}

// AddMeasurements adds the files below dir but for databases, and returns how many.
func (a *Archive) AddMeasurements(ctx context.Context, dir string) (files int, err error) {
	return a.addFolder(ctx, dir, MeasurementsFolder, zip.Deflate)
}

// addFolder leaves out what is hidden, and folders that hold a database. dir need not exist.
func (a *Archive) addFolder(ctx context.Context, dir, as string, method uint16) (files int, err error) {
	before, folder := len(a.added), os.DirFS(dir)
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case entry.IsDir() && (hidden || Exists(filepath.Join(dir, name))):
			return fs.SkipDir
		case entry.Type().IsRegular() && !hidden:
			err = a.addFile(folder, name, path.Join(as, name), method)
		}
		return errors.Join(err, ctx.Err())
	})
	return len(a.added) - before, err
}

// addFile adds a file once. It passes over one that has just been removed.
func (a *Archive) addFile(folder fs.FS, name, as string, method uint16) error {
	if a.added[as] {
		return nil
	}
	file, err := folder.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	a.added[as] = true
	return a.write(&zip.FileHeader{Name: as, Method: method, Modified: info.ModTime()}, file)
}

// Add adds one file.
func (a *Archive) Add(name string, content io.Reader) error {
	return a.write(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: a.now}, content)
}

func (a *Archive) write(header *zip.FileHeader, content io.Reader) error {
	w, err := a.zip.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(w, content)
	}
	return err
}
