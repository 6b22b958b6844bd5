package store

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// The limits of a backup, unpacked.
const (
	maxArchiveBytes  = 32 << 30
	maxDatabaseBytes = 4 << 30
	maxPictureBytes  = 64 << 20
	maxSettingsBytes = 1 << 20
	maxArchiveFiles  = 500_000
	// An archive may unpack to maxGrowth times its size, plus freeGrowth.
	maxGrowth, freeGrowth = 100, 16 << 20
)

// Unpacked is a backup that has been checked and brought to the present format,
// in a scratch folder that Close removes.
type Unpacked struct {
	dir string
	// files are paths below dir, with slashes.
	files  []string
	remove func()
}

// Unpack checks a backup and unpacks it below parent, touching no closet.
func Unpack(ctx context.Context, r io.Reader, parent string) (*Unpacked, error) {
	return unpackWith(ctx, r, parent, migrations)
}

func unpackWith(ctx context.Context, r io.Reader, parent string, schema fs.FS) (*Unpacked, error) {
	dir, remove, err := durable.TempDir(parent)
	if err != nil {
		return nil, err
	}
	u := &Unpacked{dir: dir, remove: remove}
	if err = u.unzip(ctx, r); err == nil {
		err = u.checkDatabases(ctx, schema)
	}
	if err == nil {
		return u, nil
	}
	u.Close()
	// Whichever step met it, neither of these says anything about the backup.
	if cause := cmp.Or(ctx.Err(), plainly(err)); ctx.Err() != nil || errors.Is(cause, wardrobe.ErrDiskFull) {
		err = wardrobe.Wrap(cause, "store.cannot_unpack")
	}
	return nil, err
}

// Close removes what was unpacked.
func (u *Unpacked) Close() { u.remove() }

// Files returns how many picture files the backup holds.
func (u *Unpacked) Files() int { return len(u.pictures()) }

func (u *Unpacked) pictures() []string {
	return slices.DeleteFunc(slices.Clone(u.files), func(name string) bool { return !isPicture(name) })
}

// Has reports whether the backup holds a file.
func (u *Unpacked) Has(name string) bool { return slices.Contains(u.files, name) }

// HasCloset reports whether there is a database at the top of the backup.
func (u *Unpacked) HasCloset() bool { return u.Has(fileName) }

// Names returns the paths of the backup's files, with slashes.
func (u *Unpacked) Names() []string { return u.files }

// Path returns where one of them is unpacked.
func (u *Unpacked) Path(name string) string { return filepath.Join(u.dir, filepath.FromSlash(name)) }

// Within returns a folder of the backup as a backup of its own, which is not to be closed.
func (u *Unpacked) Within(folder ...string) *Unpacked {
	part := &Unpacked{dir: u.Path(path.Join(folder...))}
	prefix := path.Join(folder...) + "/"
	for _, name := range u.files {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			part.files = append(part.files, rest)
		}
	}
	return part
}

// Closets returns the names of the closets in a household's backup, in order.
func (u *Unpacked) Closets() (names []string) {
	for _, file := range u.Within(ClosetsFolder).files {
		name, _, _ := strings.Cut(file, "/")
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func isPicture(name string) bool {
	return strings.HasPrefix(name, picturesFolder+"/") || path.Dir(name) == waitingFolder
}

// sizeLimit returns how large a file of a backup may be, or 0 if it does not belong in one of that kind.
func sizeLimit(name string, household bool) uint64 {
	top, rest, _ := strings.Cut(name, "/")
	switch {
	case !household && name == fileName, household && name == LedgerFolder+"/"+fileName:
		return maxDatabaseBytes
	case !household && name == SettingsFile, household && name == HouseholdFile:
		return maxSettingsBytes
	case !household && isPicture(name):
		return maxPictureBytes
	case household && top == MeasurementsFolder && rest != "" && !namesDatabase(path.Base(name)):
		return maxDatabaseBytes
	case household && top == ClosetsFolder:
		_, inCloset, _ := strings.Cut(rest, "/")
		return sizeLimit(inCloset, false)
	}
	return 0
}

func (u *Unpacked) unzip(ctx context.Context, r io.Reader) error {
	start := make([]byte, 2)
	if _, err := io.ReadFull(r, start); err != nil || string(start) != "PK" {
		return notABackup(wardrobe.Msg("store.not_zip"))
	}
	spool, err := os.Create(filepath.Join(u.dir, "backup.zip"))
	if err != nil {
		return err
	}
	defer spool.Close()
	size, err := io.Copy(spool, io.MultiReader(strings.NewReader("PK"), io.LimitReader(r, maxArchiveBytes)))
	if err != nil {
		return wardrobe.Wrap(err, "store.cannot_read_backup")
	} else if size > maxArchiveBytes {
		return wardrobe.TooLarge.Err("store.backup_too_large", "limit", maxArchiveBytes>>30)
	}
	archive, err := zip.NewReader(spool, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return damagedBackup(wardrobe.Internal.Err("store.archive_cut_short"))
	}
	files, err := checkEntries(archive.File, uint64(size))
	for i := 0; err == nil && i < len(files); i++ {
		err = errors.Join(u.extract(files[i]), ctx.Err())
	}
	return err
}

// checkEntries returns the files to unpack. Package zip holds each to its declared size.
func checkEntries(entries []*zip.File, packed uint64) (files []*zip.File, err error) {
	var total uint64
	var foreign string
	seen := map[string]bool{}
	household := slices.ContainsFunc(entries, func(f *zip.File) bool { return f.Name == HouseholdFile })
	for _, f := range entries {
		limit := sizeLimit(f.Name, household)
		switch name := strings.TrimSuffix(f.Name, "/"); {
		case !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.ContainsAny(name, "\\:\x00"):
			return nil, wardrobe.Unreadable.Err("store.path_outside", "path", f.Name)
		case f.Mode().IsDir() || strings.HasPrefix(name, "__MACOSX/") || path.Base(name) == ".DS_Store":
			continue
		case !f.Mode().IsRegular() || seen[name]:
			return nil, wardrobe.Unreadable.Err("store.link_or_twice", "path", name)
		case limit == 0:
			foreign = name
			continue
		case f.UncompressedSize64 > limit:
			return nil, wardrobe.TooLarge.Err("store.file_too_large", "path", name, "limit", limit>>20)
		}
		seen[f.Name], total, files = true, total+f.UncompressedSize64, append(files, f)
	}
	switch {
	case total > min(maxArchiveBytes, packed*maxGrowth+freeGrowth) || len(files) > maxArchiveFiles:
		return nil, wardrobe.TooLarge.Err("store.unpacks_too_large", "megabytes", total>>20, "files", len(files))
	case !household && !seen[fileName]:
		return nil, notABackup(wardrobe.Msg("store.no_database", "file", fileName))
	case foreign != "":
		return nil, wardrobe.Unreadable.Err("store.foreign_file", "path", foreign)
	}
	return files, nil
}

func (u *Unpacked) extract(f *zip.File) error {
	content, err := f.Open()
	if err != nil {
		return damagedBackup(err)
	}
	defer content.Close()
	target := u.Path(f.Name)
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	u.files = append(u.files, f.Name)
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	if _, ofDisk := errors.AsType[*fs.PathError](err); err != nil && !ofDisk {
		err = damagedBackup(wardrobe.Wrap(err, "closet.about", "subject", f.Name))
	}
	return errors.Join(err, file.Close())
}

func (u *Unpacked) checkDatabases(ctx context.Context, schema fs.FS) error {
	if u.HasCloset() {
		return u.checkDatabase(ctx, schema)
	}
	for _, name := range u.Closets() {
		if err := u.Within(ClosetsFolder, name).checkDatabase(ctx, schema); err != nil {
			return wardrobe.Wrap(err, "closet.about", "subject", name)
		}
	}
	if ledger := u.Within(LedgerFolder); ledger.HasCloset() {
		return ledger.checkDatabase(ctx, schema)
	}
	return nil
}

// checkDatabase also migrates it.
func (u *Unpacked) checkDatabase(ctx context.Context, schema fs.FS) error {
	db, err := openFile(u.dir)
	if err != nil {
		return err
	}
	defer db.Close()
	s := &Store{shared: &shared{db: db, now: time.Now}}
	if err := s.Check(ctx); err != nil {
		return damagedBackup(err)
	}
	if version, err := schemaVersion(ctx, db); err != nil || version == 0 {
		return notABackup(wardrobe.Msg("store.foreign_database"))
	}
	if err := migrate(ctx, db, u.dir, schema); wardrobe.KindOf(err) == wardrobe.Conflict {
		return wardrobe.Wrap(err, "store.backup_unusable")
	} else if err != nil {
		return damagedBackup(err)
	}
	if _, err := s.Garments(ctx, ""); err != nil {
		return damagedBackup(err)
	}
	return s.checkReferences(ctx)
}

func notABackup(reason wardrobe.Message) error {
	return wardrobe.Unreadable.Err("store.not_a_backup", "reason", reason)
}

func damagedBackup(cause error) error {
	return wardrobe.Unreadable.Err("store.backup_damaged", "cause", cause)
}
